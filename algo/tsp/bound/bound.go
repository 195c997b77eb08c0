// Package bound finds lengths that no tour can undercut.
package bound

import (
	"context"
	"fmt"
	"math"
	"math/big"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/bound/onetree"
)

// MaxCities is the limit of HeldKarp, which looks at every pair of cities.
const MaxCities = 20_000

const neighbours = 8

var plans = []onetree.Schedule{{Steps: 200, First: 2, Last: 0.02, Momentum: 0.7}, {Steps: 200, First: 0.5, Last: 0.002, Momentum: 0.7}}

// HeldKarp is a lower bound on the length of every tour: the length of a cheapest 1-tree, under
// penalties found by subgradient ascent. It is a whole number if all distances are.
//
// upper is the length of a known tour, or +Inf. The search ends early when it proves that tour
// optimal; the bound is true whatever upper is.
func HeldKarp(ctx context.Context, p *tsp.Problem, upper float64) (float64, error) {
	if err := p.Validate(); err != nil {
		return 0, err
	}
	if p.Len() > MaxCities {
		return 0, fmt.Errorf("%d cities are past the limit of 20,000 for the Held-Karp bound", p.Len())
	}
	if p.Len() < 3 {
		return p.TourLength([]int{0, 1}[:p.Len()]), nil
	}
	g := onetree.NewGraph(p)
	edges, _, err := g.NearEdges(ctx, neighbours)
	if err != nil {
		return 0, err
	}
	edges = onetree.AppendTourEdges(edges, g.GreedyTour(edges))
	tree, best := onetree.NewTree(g), math.Inf(-1)
	for _, plan := range plans {
		if err := tree.Ascend(ctx, g.Lists(edges), plan); err != nil {
			return 0, err
		}
		if err := tree.SpanAll(ctx); err != nil {
			return 0, err
		}
		treeEdges := tree.AppendEdges(nil)
		if best = max(best, proven(g, treeEdges)); best >= upper {
			break
		}
		edges = append(edges, treeEdges...)
	}
	return best, nil
}

// proven is the bound that a cheapest 1-tree gives. It is summed without rounding.
func proven(g *onetree.Graph, tree []onetree.Edge) float64 {
	var sum, term big.Int
	for node, edge := range tree {
		sum.Add(&sum, term.SetInt64(g.Cost(edge.A, edge.B)-2*g.Penalty[node]))
	}
	cost, _ := new(big.Float).SetPrec(53).SetMode(big.ToNegativeInf).SetInt(&sum).Float64()
	length := cost / g.Scale
	if g.Whole && math.Abs(length) < 1<<53 {
		return math.Ceil(length)
	}
	// A tour's length is a rounded sum, which may fall a little short of the true one.
	return length - math.Abs(length)*float64(len(tree))*0x1p-52
}
