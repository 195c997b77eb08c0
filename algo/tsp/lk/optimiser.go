package lk

import (
	"context"
	"math"
	"slices"
	"sync"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/bound/onetree"
)

const (
	// A matrix has no directions to look in, so it gets more neighbours and promising edges.
	neighbours, matrixNeighbours = 6, 16
	promising, matrixPromising   = 4, 6
	maxCandidates                = 9
	// The ascent takes as many steps as ascentNodes pays for, within these bounds.
	minAscent, maxAscent, ascentNodes = 20, 50, 250_000
	// penaltyPercent is how much of the ascent's penalties guides the search. All of them would
	// hide moves whose first exchanges gain only in plain distance.
	penaltyPercent = 70
)

// Optimiser is a Lin-Kernighan local search for one problem. Runs, their clones and goroutines can
// share it: what it does depends on its arguments alone.
type Optimiser struct {
	problem    *tsp.Problem
	graph      *onetree.Graph
	candidates *onetree.Candidates
	greedy     []int32
	searches   sync.Pool
}

// NewOptimiser validates the problem and chooses the candidate edges.
func NewOptimiser(ctx context.Context, p *tsp.Problem) (*Optimiser, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	g := onetree.NewGraph(p)
	near, kept := neighbours, promising
	if p.Metric == tsp.Explicit {
		near, kept = matrixNeighbours, matrixPromising
	}
	edges, across, err := g.NearEdges(ctx, near)
	if err != nil {
		return nil, err
	}
	edges = g.Lists(edges).Edges()
	o := &Optimiser{problem: p, graph: g, greedy: g.GreedyTour(edges)}
	if p.Len() < 3 {
		return o, nil
	}
	edges = onetree.AppendTourEdges(edges, o.greedy)
	lists := g.Lists(edges)
	ascent := onetree.NewAscent(g, lists)
	plan := onetree.Schedule{Steps: max(minAscent, min(ascentNodes/g.Len(), maxAscent)), First: 0.5, Last: 0.05, Momentum: 0.5, Moats: 0.3}
	if err := ascent.Climb(ctx, lists, plan); err != nil {
		return nil, err
	}
	// The penalties can reorder a matrix's rows entirely, so its neighbours are chosen again.
	if p.Metric == tsp.Explicit {
		if edges, err = ascent.Extend(ctx, edges, near/2); err != nil {
			return nil, err
		}
		lists = g.Lists(edges)
		if err := ascent.Climb(ctx, lists, plan); err != nil {
			return nil, err
		}
	}
	edges = append(ascent.Promising(lists, kept), across...)
	for node, penalty := range g.Penalty {
		g.Penalty[node] = penalty / 100 * penaltyPercent
	}
	o.candidates = g.Shortlists(edges, maxCandidates)
	return o, nil
}

func (o *Optimiser) newSearch() *search {
	n := o.graph.Len()
	closing := slices.Repeat([]onetree.Candidate{{Node: onetree.None}}, n)
	return &search{graph: o.graph, candidates: o.candidates, dirty: newQueue(n), closing: closing}
}

// Improve makes Lin-Kernighan moves on a valid tour, in place, and returns its new length. It
// looks for moves at the dirty cities, or at all if dirty is nil, and again wherever a move changes
// an edge. The first city stays first.
func (o *Optimiser) Improve(tour, dirty []int) float64 {
	if len(tour) < 3 {
		return o.problem.TourLength(tour)
	}
	s, ok := o.searches.Get().(*search)
	if !ok {
		s = o.newSearch()
	}
	defer o.searches.Put(s)
	if dirty == nil {
		dirty = tour
	}
	for _, node := range o.graph.AppendNodes(s.tour.order[:0], dirty) {
		s.dirty.push(node)
	}
	s.tour.set(o.graph, o.graph.AppendNodes(s.tour.order[:0], tour))
	s.descend(math.MaxInt)
	return o.problem.TourLength(o.graph.AppendTour(tour[:0], s.tour.order, tour[0]))
}
