package tsp

import (
	"fmt"
	"slices"
)

// Edge is a way from one city to another.
type Edge struct {
	From, To int
	Length   float64
}

func (p *Problem) edge(from, to int) Edge { return Edge{from, to, p.Distance(from, to)} }

// Improvement is the method that follows construction.
type Improvement uint8

const (
	TwoOpt Improvement = iota
	NoImprovement
)

// Search says which improving move a step makes.
type Search uint8

const (
	// AutoSearch is BestMove up to AutoBestMoveCities, and FirstMove beyond.
	AutoSearch Search = iota
	// BestMove makes the move that gains most in the whole tour.
	BestMove
	// FirstMove stops at the first city that has an improving move, and makes that city's best.
	FirstMove
)

const AutoBestMoveCities = 200

// Options choose the methods. The zero value is nearest neighbour from city 0, then 2-opt.
type Options struct {
	Start       int
	Improvement Improvement
	Search      Search
}

// Phase is what a run's next step will work on, or why there is none.
type Phase uint8

const (
	Constructing Phase = iota
	Improving
	// Constructed ends a run with NoImprovement.
	Constructed
	// LocalOptimum ends a run whose tour no move shortens.
	LocalOptimum
)

// Action is the kind of a step.
type Action uint8

const (
	// Begin is step 0: the traveller stands in the start city.
	Begin Action = iota
	// Visit goes to the nearest city that is open.
	Visit
	// FollowFixed goes where the fixed edges demand.
	FollowFixed
	// Close returns to the start city.
	Close
	// Exchange makes an improving move.
	Exchange
	// FindNoMove searches the whole tour in vain.
	FindNoMove
)

// Step says what a step did.
type Step struct {
	Action Action
	// Edge is the edge added by Visit, FollowFixed or Close.
	Edge Edge
	// Move is the move made by Exchange.
	Move         Move
	LengthBefore float64
}

// Run builds a tour, a city a step, and then improves it, a move a step. Its fields are for reading.
type Run struct {
	Problem *Problem
	// Options has AutoSearch resolved.
	Options Options
	Phase   Phase
	Last    Step
	// Length is the length of the path so far, and of the whole tour once it is closed.
	Length float64
	// ConstructedLength is the length of the tour when it was closed, and 0 before.
	ConstructedLength float64
	// Moves counts the improving moves so far.
	Moves int

	path         []int32 // nil once improvement has taken it over
	construction *nearestNeighbour
	improvement  *twoOpt
}

// NewRun validates the problem and returns a run at step 0.
func NewRun(p *Problem, options Options) (*Run, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	if options.Start < 0 || options.Start >= p.Len() {
		return nil, fmt.Errorf("the start is city %d, but the cities are 1 to %d", options.Start+1, p.Len())
	}
	if options.Improvement > NoImprovement || options.Search > FirstMove {
		return nil, fmt.Errorf("unknown improvement %d or search %d", options.Improvement, options.Search)
	}
	if options.Search == AutoSearch {
		options.Search = FirstMove
		if p.Len() <= AutoBestMoveCities {
			options.Search = BestMove
		}
	}
	fixed, err := linkFixedEdges(p)
	if err != nil {
		return nil, err
	}
	return &Run{
		Problem: p, Options: options, path: []int32{int32(options.Start)},
		construction: newNearestNeighbour(newKDTree(p), fixed, options.Start),
	}, nil
}

// Step adds one edge or makes one move. It returns false, changing nothing, once the run has ended.
func (r *Run) Step() bool {
	if r.Ended() {
		return false
	}
	r.Last = Step{LengthBefore: r.Length}
	switch {
	case r.Phase == Improving:
		r.improve()
	case len(r.path) < r.Problem.Len():
		r.visit()
	default:
		r.closeTour()
	}
	return true
}

func (r *Run) visit() {
	city, forced := r.construction.next(r.path)
	if forced {
		r.travel(FollowFixed, city)
	} else {
		r.travel(Visit, city)
	}
	r.path = append(r.path, int32(city))
}

func (r *Run) travel(action Action, city int) {
	r.Last.Action, r.Last.Edge = action, r.Problem.edge(int(r.path[len(r.path)-1]), city)
	r.Length += r.Last.Edge.Length
}

func (r *Run) closeTour() {
	r.travel(Close, r.Options.Start)
	r.Phase, r.ConstructedLength = Constructed, r.Length
	if r.Options.Improvement == TwoOpt {
		r.improvement = newTwoOpt(r.construction.open.tree, r.construction.fixed, r.path, r.Options.Search)
		r.Phase, r.path = Improving, nil
	}
	r.construction = nil
}

func (r *Run) improve() {
	move, found := r.improvement.improve()
	if !found {
		// Measuring afresh sheds the rounding that the gains have gathered.
		r.Last.Action, r.Phase, r.Length = FindNoMove, LocalOptimum, r.Problem.TourLength(r.Tour())
		return
	}
	r.Last.Action, r.Last.Move = Exchange, move
	r.Length -= move.Gain
	r.Moves++
}

// Ended reports whether the run has no more steps; Phase says why.
func (r *Run) Ended() bool { return r.Phase >= Constructed }

// Closed reports whether Tour is a whole tour, its edge back to the start included.
func (r *Run) Closed() bool { return r.Phase != Constructing }

// Tour returns a copy of the cities visited so far, in order from the start city.
func (r *Run) Tour() []int {
	order, first := r.path, 0
	if r.improvement != nil {
		order, first = r.improvement.ring.order, int(r.improvement.ring.place[r.Options.Start])
	}
	tour := make([]int, len(order))
	for i := range tour {
		tour[i] = int(order[(first+i)%len(order)])
	}
	return tour
}

// Clone returns an independent copy that shares the problem.
func (r *Run) Clone() *Run {
	c := *r
	c.path = slices.Clone(r.path)
	if r.construction != nil {
		c.construction = r.construction.clone()
	}
	if r.improvement != nil {
		c.improvement = r.improvement.clone()
	}
	return &c
}

// Bytes is the rough size of what Clone copies.
func (r *Run) Bytes() int {
	size := 400 + 4*len(r.path)
	if r.construction != nil {
		size += r.construction.bytes()
	}
	if r.improvement != nil {
		size += r.improvement.bytes()
	}
	return size
}
