package space

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/plotting"
)

// layOut places the nodes of a graph, given each one's successors. A tree hangs from node 0.
// Any other graph starts from its breadth-first tree, and relaxes.
func layOut(out [][]int) []plotting.XY {
	near, arcs := make([][]int, len(out)), 0
	for i := range out {
		for _, j := range out[i] {
			if !slices.Contains(near[i], j) {
				near[i], near[j], arcs = append(near[i], j), append(near[j], i), arcs+1
			}
		}
	}
	apart := make([][]float64, len(out))
	for i := range apart {
		apart[i] = hops(near, i)
	}
	places := hang(near, apart[0])
	if arcs >= len(out) {
		relax(places, apart)
	}
	return places
}

// hops counts the edges from one node to each. Nodes that it cannot reach are a little further than any that it can.
func hops(near [][]int, from int) []float64 {
	count := slices.Repeat([]float64{-1}, len(near))
	count[from] = 0
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, j := range near[queue[0]] {
			if count[j] < 0 {
				count[j], queue = count[queue[0]]+1, append(queue, j)
			}
		}
	}
	beyond := slices.Max(count) + 1
	for i := range count {
		if count[i] < 0 {
			count[i] = beyond
		}
	}
	return count
}

// hang gives each leaf a column, and puts a parent over the middle of its children.
func hang(near [][]int, depth []float64) []plotting.XY {
	places, placed, column := make([]plotting.XY, len(near)), make([]bool, len(near)), 0.0
	var place func(i int)
	place = func(i int) {
		first := column
		placed[i] = true
		for _, j := range near[i] {
			if !placed[j] && depth[j] == depth[i]+1 {
				place(j)
			}
		}
		column = max(column, first+1)
		places[i] = plotting.XY{X: (first + column - 1) / 2, Y: -depth[i]}
	}
	for i := range near {
		if !placed[i] {
			place(i)
		}
	}
	return places
}

// relax is stress majorisation: it moves each node to where its distances best match its counts of hops.
func relax(places []plotting.XY, apart [][]float64) {
	const rounds = 60
	for i := range places {
		// Nodes in a line would stay in it.
		places[i].X += 0.1 * math.Sin(float64(i))
	}
	for range rounds {
		for i := range places {
			var sum plotting.XY
			weights := 0.0
			for j, wanted := range apart[i] {
				if away := r2.Sub(places[i], places[j]); away != (plotting.XY{}) {
					// The usual 1/d² lets neighbours crowd, where names need room.
					weight := 1 / wanted
					sum = r2.Add(sum, r2.Scale(weight, r2.Add(places[j], r2.Scale(math.Sqrt(wanted/r2.Norm2(away)), away))))
					weights += weight
				}
			}
			places[i] = r2.Scale(1/weights, sum)
		}
	}
}
