package lk

import (
	"context"
	"math"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/bound/onetree"
)

var (
	neighbours     = 6
	candidateCount = 5
	ascent         = onetree.Schedule{Steps: 30, First: 0.5, Last: 0.05, Momentum: 0.5}
)

// Optimiser is a Lin-Kernighan local search for one problem. It never changes, so runs, their
// clones and goroutines can share it.
type Optimiser struct {
	problem    *tsp.Problem
	graph      *onetree.Graph
	candidates *onetree.Candidates
	greedy     []int32
}

// NewOptimiser validates the problem and chooses the candidate edges.
func NewOptimiser(ctx context.Context, p *tsp.Problem) (*Optimiser, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	g := onetree.NewGraph(p, 0)
	edges, err := g.NearEdges(ctx, neighbours)
	if err != nil {
		return nil, err
	}
	edges = g.Lists(edges).Edges()
	o := &Optimiser{problem: p, graph: g, greedy: g.GreedyTour(edges)}
	if p.Len() < 3 {
		return o, nil
	}
	lists, tree := g.Lists(onetree.AppendTourEdges(edges, o.greedy)), onetree.NewTree(g)
	if err := tree.Ascend(ctx, lists, ascent); err != nil {
		return nil, err
	}
	o.candidates = tree.Promising(lists, candidateCount)
	return o, nil
}

func (o *Optimiser) newSearch() *search {
	return &search{graph: o.graph, candidates: o.candidates, dirty: newQueue(o.graph.Len())}
}

// Improve makes Lin-Kernighan moves on a valid tour, in place, and returns its new length. It
// looks for moves at the dirty cities, or at all if dirty is nil, and again wherever a move changes
// an edge. The first city stays first.
func (o *Optimiser) Improve(tour, dirty []int) float64 {
	if len(tour) >= 3 {
		if dirty == nil {
			dirty = tour
		}
		s := o.newSearch()
		s.tour.set(o.graph, o.graph.AppendNodes(nil, tour))
		for _, node := range o.graph.AppendNodes(nil, dirty) {
			s.dirty.push(node)
		}
		s.descend(math.MaxInt)
		o.graph.AppendTour(tour[:0], s.tour.order, tour[0])
	}
	return o.problem.TourLength(tour)
}
