package onetree

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"aiviz/algo/tsp"
)

// neutralOrder lists the cities along a Z-order curve or, for a matrix, in a fixed shuffle.
func neutralOrder(p *tsp.Problem) []int32 {
	order := upTo(p.Len())
	if p.Metric == tsp.Explicit {
		rand.New(rand.NewPCG(0, 0)).Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		return order
	}
	low, high := boundingBox(p.Coords)
	side := max(high.X-low.X, high.Y-low.Y, math.SmallestNonzeroFloat64)
	curve := make([]uint64, len(order))
	for city, at := range p.Coords {
		const cellBits = 20
		x, y := uint64((at.X-low.X)/side*(1<<cellBits-1)), uint64((at.Y-low.Y)/side*(1<<cellBits-1))
		for bit := range cellBits {
			curve[city] |= (x>>bit&1 | y>>bit&1<<1) << (2 * bit)
		}
	}
	slices.SortFunc(order, func(a, b int32) int {
		if curve[a] != curve[b] {
			return cmp.Compare(curve[a], curve[b])
		}
		return cmp.Or(cmp.Compare(p.Coords[a].X, p.Coords[b].X), cmp.Compare(p.Coords[a].Y, p.Coords[b].Y), int(a-b))
	})
	return order
}
