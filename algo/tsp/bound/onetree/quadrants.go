package onetree

import (
	"cmp"
	"math"
	"slices"

	"aiviz/algo/tsp"
)

// appendQuadrantEdges joins each place to the nearest, as the taxi drives, in each of its four
// quadrants. A sweep along x keeps the best place so far for each range of y in a Fenwick tree.
func appendQuadrantEdges(edges []Edge, places []tsp.Point) []Edge {
	n := len(places)
	byX, byY, rank := upTo(n), upTo(n), make([]int, n)
	slices.SortFunc(byX, func(a, b int32) int { return cmp.Or(cmp.Compare(places[a].X, places[b].X), int(a-b)) })
	slices.SortFunc(byY, func(a, b int32) int { return cmp.Or(cmp.Compare(places[a].Y, places[b].Y), int(a-b)) })
	type entry struct {
		reach float64
		// turn is the position in the sweep. The later wins a tie, which chains equal places.
		turn int
	}
	tree := make([]entry, n+1)
	for _, signY := range [2]float64{1, -1} {
		for i, place := range byY {
			rank[place] = i + 1
		}
		for _, signX := range [2]float64{1, -1} {
			for i := range tree {
				tree[i] = entry{math.Inf(-1), None}
			}
			for turn, place := range byX {
				best := tree[0]
				for i := rank[place]; i > 0; i &= i - 1 {
					if e := tree[i]; e.reach > best.reach || (e.reach == best.reach && e.turn > best.turn) {
						best = e
					}
				}
				if best.turn != None {
					edges = append(edges, Edge{place, byX[best.turn]})
				}
				own := entry{signX*places[place].X + signY*places[place].Y, turn}
				for i := rank[place]; i <= n && own.reach >= tree[i].reach; i += i & -i {
					tree[i] = own
				}
			}
			slices.Reverse(byX)
		}
		slices.Reverse(byY)
	}
	return edges
}
