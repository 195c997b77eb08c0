package tsp

import "slices"

// steadyCities is the size up to which a tour keeps its direction, so that people can follow it.
const steadyCities = 1000

// Edge is a way from one city to another.
type Edge struct {
	From, To int
	Length   float64
}

func (p *Problem) edge(from, to int) Edge { return Edge{from, to, p.Distance(from, to)} }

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
	// Begin is step 0: the traveller stands in the start city, or the given tour is laid out.
	Begin Action = iota
	// Visit goes to an open city, by the rule of the construction.
	Visit
	// FollowFixed goes where the fixed edges demand.
	FollowFixed
	// Close adds the last edge, which but for GreedyEdge returns to the start city.
	Close
	// Exchange makes an improving move.
	Exchange
	// FindNoMove searches the whole tour in vain.
	FindNoMove
	// Join adds the shortest edge that GreedyEdge may take.
	Join
)

// Step says what a step did.
type Step struct {
	Action Action
	// Edge is the edge added by Visit, FollowFixed, Join or Close.
	Edge Edge
	// Rank is 1 for a Visit to the nearest open city, 2 to the second nearest, and 0 to a random one.
	Rank int
	// Move is the move made by Exchange.
	Move         Move
	LengthBefore float64
}

// Run builds a tour, an edge a step, and then improves it, a move a step. Its fields are for reading.
type Run struct {
	Problem *Problem
	// Options has AutoSearch resolved.
	Options Options
	Phase   Phase
	Last    Step
	// Length is the length of the edges so far, and of the whole tour once it is closed.
	Length float64
	// ConstructedLength is the length of the tour when it was closed, and 0 before.
	ConstructedLength float64
	// Moves counts the improving moves so far.
	Moves int

	tree  *kdTree
	fixed fixedLinks
	// path and one of the builders serve until the tour is closed, and circuit from then on.
	path      []int32
	traveller *traveller
	greedy    *greedyEdges
	circuit   *Circuit
	search    *LocalSearch
}

// NewRun validates the problem and returns a run at step 0.
func NewRun(p *Problem, options Options) (*Run, error) {
	builder, err := NewBuilder(p)
	if err != nil {
		return nil, err
	}
	if options, err = options.resolved(p); err != nil {
		return nil, err
	}
	return builder.start(options), nil
}

func (b *Builder) start(options Options) *Run {
	r := &Run{Problem: b.tree.problem, Options: options, tree: b.tree, fixed: b.fixed, path: []int32{int32(options.Start)}}
	switch {
	case len(options.Tour) > 0:
		r.finishConstruction(Convert[int32](options.Tour))
	case options.Construction == GreedyEdge:
		r.greedy = newGreedyEdges(r.tree)
	default:
		r.traveller = newTraveller(r.tree, r.fixed, options)
	}
	return r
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
	case r.greedy != nil:
		r.join()
	default:
		r.travel()
	}
	return true
}

func (r *Run) travel() {
	from := int(r.path[len(r.path)-1])
	if len(r.path) == r.Problem.Len() {
		r.Last.Action, r.Last.Edge = Close, r.Problem.edge(from, r.Options.Start)
		r.finishConstruction(r.path)
		return
	}
	action, city, rank := r.traveller.next(r.path)
	r.Last.Action, r.Last.Edge, r.Last.Rank = action, r.Problem.edge(from, city), rank
	r.Length += r.Last.Edge.Length
	r.path = append(r.path, int32(city))
}

func (r *Run) join() {
	r.Last.Action, r.Last.Edge = r.greedy.add()
	r.Length += r.Last.Edge.Length
	if r.Last.Action == Close {
		r.finishConstruction(r.greedy.tour(r.Options.Start))
	}
}

func (r *Run) finishConstruction(order []int32) {
	r.circuit, r.path, r.traveller, r.greedy = NewCircuit(order), nil, nil, nil
	r.Phase, r.Length = Constructed, r.Problem.TourLength(r.Tour())
	r.ConstructedLength = r.Length
	moves := r.Options.Improvement
	if moves == NoImprovement {
		return
	}
	r.Phase = Improving
	r.search = &LocalSearch{moves: moves, tree: r.tree, fixed: r.fixed, distances: &Distances{problem: r.Problem}}
	if moves != TwoOpt && len(order) > AutoBestMoveCities {
		r.search.listCandidates(ListedNeighbours)
	}
}

func (r *Run) improve() {
	find, anchor := r.search.firstMove, int32(r.Options.Start)
	if r.Options.Search == BestMove {
		find = r.search.bestMove
	}
	move := find(r.circuit)
	if move.gain == 0 {
		// Measuring afresh sheds the rounding that the gains have gathered.
		r.Last.Action, r.Phase, r.Length = FindNoMove, LocalOptimum, r.Problem.TourLength(r.Tour())
		return
	}
	if r.Problem.Len() > steadyCities {
		anchor = none
	}
	move = r.search.settle(move, r.circuit, anchor)
	r.Last.Action, r.Last.Move = Exchange, move.describe(r.Problem, r.circuit)
	move.apply(r.circuit)
	r.Length -= move.gain
	r.Moves++
}

// Ended reports whether the run has no more steps; Phase says why.
func (r *Run) Ended() bool { return r.Phase >= Constructed }

// Closed reports whether Tour is a whole tour, its edge back to the start included.
func (r *Run) Closed() bool { return r.Phase != Constructing }

// Tour returns a copy of the cities visited so far, in order from the start city. GreedyEdge
// has only the start city until it closes the tour: see Edges.
func (r *Run) Tour() []int {
	if r.circuit == nil {
		return Convert[int](r.path)
	}
	order, first := r.circuit.order, r.circuit.place[r.Options.Start]
	return Convert[int](slices.Concat(order[first:], order[:first]))
}

// Edges returns the edges so far: in the order they were added while the tour is being built,
// and along the tour once it is closed.
func (r *Run) Edges() []Edge {
	if r.greedy != nil {
		return slices.Clone(r.greedy.edges)
	}
	tour := r.Tour()
	if r.Closed() {
		tour = append(tour, tour[0])
	}
	edges := make([]Edge, len(tour)-1)
	for i := range edges {
		edges[i] = r.Problem.edge(tour[i], tour[i+1])
	}
	return edges
}

// Clone returns an independent copy that shares the problem.
func (r *Run) Clone() *Run {
	c := *r
	c.path = slices.Clone(r.path)
	switch {
	case r.traveller != nil:
		c.traveller = r.traveller.clone()
	case r.greedy != nil:
		c.greedy = r.greedy.clone()
	default:
		c.circuit = r.circuit.Clone()
	}
	return &c
}

// Bytes is the rough size of what Clone copies.
func (r *Run) Bytes() int {
	size := 400 + 4*len(r.path)
	switch {
	case r.traveller != nil:
		return size + r.traveller.open.bytes()
	case r.greedy != nil:
		return size + r.greedy.bytes()
	}
	return size + r.circuit.Bytes()
}
