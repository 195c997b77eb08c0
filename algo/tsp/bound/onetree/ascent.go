package onetree

import (
	"context"
	"math"
)

// maxPenalty keeps sums of costs in range.
const maxPenalty = 1 << costBits

// Schedule sets the steps of an ascent. They shrink geometrically from the First to the Last, both
// in mean edges of the 1-tree.
type Schedule struct {
	Steps       int
	First, Last float64
	// Momentum is the share of each step that repeats the step before.
	Momentum float64
}

// Ascend moves the graph's penalties so that the 1-tree within the lists comes closer to a tour,
// raising them at nodes with more than two edges and lowering them at leaves (Held and Karp's
// subgradient ascent). It ends with the penalties that gave the highest bound, and their tree.
func (t *Tree) Ascend(ctx context.Context, lists *Candidates, plan Schedule) error {
	penalty := t.graph.Penalty
	n := len(penalty)
	best, bestBound := make([]int64, n), math.Inf(-1)
	excess, direction := make([]int32, n), make([]float64, n)
	step, shrink := 0.0, math.Pow(plan.Last/plan.First, 1/float64(plan.Steps))
	for i := range plan.Steps + 1 {
		if err := ctx.Err(); err != nil {
			return err
		}
		t.Span(lists)
		bound := t.measure(excess)
		if bound > bestBound {
			bestBound = bound
			copy(best, penalty)
		}
		if i == 0 {
			step = plan.First * t.meanEdge(lists)
		}
		isTour := true
		for node, e := range excess {
			isTour = isTour && e == 0
			direction[node] = float64(plan.Momentum*direction[node]) + float64((1-plan.Momentum)*float64(e))
			penalty[node] = max(-maxPenalty, min(penalty[node]+int64(step*direction[node]), maxPenalty))
		}
		if isTour {
			break
		}
		step *= shrink
	}
	copy(penalty, best)
	t.Span(lists)
	return nil
}

// measure finds how many edges past two each node has, and the bound less the fixed edges.
func (t *Tree) measure(excess []int32) (bound float64) {
	penalty := t.graph.Penalty
	for node := range excess {
		excess[node] = -2
	}
	count := func(a, b int32, cost int64) {
		excess[a]++
		excess[b]++
		if cost < forced/2 {
			cost -= forced
		}
		bound += float64(cost)
	}
	for _, node := range t.order[1:] {
		count(node, t.parent[node], t.key[node])
	}
	for _, edge := range t.closing {
		count(special, edge.Node, edge.Cost)
	}
	for _, p := range penalty {
		bound -= float64(2 * p)
	}
	return bound
}

// meanEdge is the scale of the costs.
func (t *Tree) meanEdge(lists *Candidates) float64 {
	g := t.graph
	sum, count := 0.0, 1e-9
	var nearest []Candidate
	for node := range int32(g.Len()) {
		nearest = nearest[:0]
		for _, edge := range lists.Of(node) {
			if edge.Cost != forced {
				nearest = keepCheapest(nearest, edge, 6)
			}
		}
		if len(nearest) > 1 {
			sum += float64(nearest[len(nearest)-1].Cost - nearest[0].Cost)
			count++
		}
	}
	return sum / count
}
