package onetree

import (
	"context"
	"math"
	"slices"
)

// maxPenalty keeps sums of costs in range.
const maxPenalty = 1 << costBits

// Schedule sets the steps of an ascent. They shrink geometrically from the First to the Last, both
// in units of the spread in cost among a node's nearest edges.
type Schedule struct {
	Steps       int
	First, Last float64
	// Momentum is the share of each step that repeats the step before.
	Momentum float64
	// Moats is the share of its distance from the rest by which a step of 1 moves a whole cluster.
	Moats float64
}

// Ascent is Held and Karp's subgradient ascent. It moves a graph's penalties so that the 1-tree
// comes closer to a tour, raising them at nodes with more than two edges and lowering them at leaves.
type Ascent struct {
	*Tree
	unit     float64
	clusters clusters
}

// NewAscent takes its scale from lists that hold the edges of some tour, before any penalty is set.
func NewAscent(g *Graph, lists *Candidates) *Ascent {
	a := &Ascent{Tree: newTree(g), unit: lists.spread()}
	a.span(lists)
	a.clusters = a.Tree.clusters(a.unit / 2)
	return a
}

// Climb follows a schedule within the lists. It ends with the penalties that gave the highest
// bound, and their tree.
func (a *Ascent) Climb(ctx context.Context, lists *Candidates, plan Schedule) error {
	penalty := a.graph.Penalty
	n := len(penalty)
	best, bestBound := make([]int64, n), math.Inf(-1)
	excess, direction, moves := make([]int32, n), make([]float64, n), make([]float64, n)
	step, shrink := plan.First, math.Pow(plan.Last/plan.First, 1/float64(plan.Steps))
	for range plan.Steps {
		if err := ctx.Err(); err != nil {
			return err
		}
		a.span(lists)
		bound := a.measure(excess)
		if !slices.ContainsFunc(excess, func(e int32) bool { return e != 0 }) {
			return nil
		}
		if bound > bestBound {
			bestBound = bound
			copy(best, penalty)
		}
		for node, e := range excess {
			// The conversions forbid a fused multiply-add, which would round differently on some processors.
			direction[node] = float64(plan.Momentum*direction[node]) + float64((1-plan.Momentum)*float64(e))
			moves[node] = step * a.unit * direction[node]
		}
		a.clusters.shift(moves, direction, plan.Moats*step)
		for node, move := range moves {
			penalty[node] = int64(max(-maxPenalty, min(float64(penalty[node])+move, maxPenalty)))
		}
		step *= shrink
	}
	copy(penalty, best)
	a.span(lists)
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

// Extend finds the cheapest 1-tree over all edges, and appends edges that the penalties have made
// attractive: the tree's own and, from a matrix, each node's k cheapest.
func (a *Ascent) Extend(ctx context.Context, edges []Edge, k int) ([]Edge, error) {
	if len(a.graph.placed.Coords) == 0 {
		near, _, err := a.graph.NearEdges(ctx, k)
		if err != nil {
			return nil, err
		}
		edges = append(edges, near...)
	}
	if err := a.spanAll(ctx); err != nil {
		return nil, err
	}
	return a.AppendEdges(edges), nil
}
