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

// schedules plans the rounds of the ascent. Each climbs among a few edges for each city, and ends
// with a look at all edges, of which a large problem can afford fewer.
func schedules(cities int) []onetree.Schedule {
	firstSteps := []float64{1, 0.45, 0.2, 0.1, 0.045, 0.02}
	if cities > 3000 {
		firstSteps = []float64{1, 0.2, 0.04}
	}
	var plans []onetree.Schedule
	for _, first := range firstSteps {
		plans = append(plans, onetree.Schedule{Steps: 150, First: first, Last: first / 10, Momentum: 0.8, Moats: 0.3})
	}
	return plans
}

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
	ascent, best := onetree.NewAscent(g, g.Lists(edges)), math.Inf(-1)
	for _, plan := range schedules(p.Len()) {
		if err := ascent.Climb(ctx, g.Lists(edges), plan); err != nil {
			return 0, err
		}
		if edges, err = ascent.Extend(ctx, edges, neighbours); err != nil {
			return 0, err
		}
		if best = max(best, proven(g, ascent.AppendEdges(nil))); best >= upper {
			break
		}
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
