package search

// State is a problem's state, packed as the problem likes. Equal states are equal numbers.
type State uint64

// Move is an arc of the state graph, seen from one of its ends.
type Move struct {
	// To is the other end: a successor, or from Predecessors the state that the arc comes from.
	To State
	// Cost is finite and not negative.
	Cost float64
	// Operator is the problem's own number for what is done, read forwards even in Predecessors.
	Operator int32
}

// Problem is a state graph, given by its rules. It never changes, and is safe for concurrent use.
type Problem interface {
	Start() State
	IsGoal(State) bool
	// Successors appends the moves from a state, always in the same order.
	Successors(from State, moves []Move) []Move
}

// Reversible is a problem that can be searched from its goals.
type Reversible interface {
	Problem
	// Goals lists every state for which IsGoal holds.
	Goals() []State
	// Predecessors appends the moves that lead to a state, always in the same order.
	Predecessors(to State, moves []Move) []Move
}

// Dense is a problem whose states can be kept in an array, which is quicker than a hash table.
type Dense interface {
	// Size is the array's length.
	Size() int
	// Index is a state's own place, from 0 to Size − 1.
	Index(State) int
}

// Estimate guesses the cost that remains from a state. It is never negative; +Inf says that there is no way. Nil stands for 0.
type Estimate func(State) float64

func (h Estimate) at(s State) float64 {
	if h == nil {
		return 0
	}
	return h(s)
}

// Heuristic is one of a problem's ways to estimate.
type Heuristic struct {
	// Name is a key, such as "manhattan".
	Name   string
	ToGoal Estimate
	// FromStart estimates the cost from the start to a state, and guides a backward search. It may be nil.
	FromStart Estimate
}

// Informed is a problem with heuristics of its own.
type Informed interface {
	// Heuristics lists them, the default first.
	Heuristics() []Heuristic
}

// Pruner is a problem that can tell early that a state leads to no goal.
type Pruner interface {
	Hopeless(State) bool
}

// Path is a way through the state graph.
type Path struct {
	From  State
	Moves []Move
}

// States lists the path's states, from its first to its last.
func (p Path) States() []State {
	states := append(make([]State, 0, len(p.Moves)+1), p.From)
	for _, m := range p.Moves {
		states = append(states, m.To)
	}
	return states
}

// Cost adds up the moves' costs.
func (p Path) Cost() (cost float64) {
	for _, m := range p.Moves {
		cost += m.Cost
	}
	return cost
}
