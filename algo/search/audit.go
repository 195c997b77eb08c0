package search

import (
	"context"
	"errors"
	"fmt"
	"math"
)

// MaxArcs bounds the arcs of a problem that is audited.
const MaxArcs = 10_000_000

// ErrTooLarge is wrapped by the error of an audit that has passed a limit.
var ErrTooLarge = errors.New("the problem is too large to audit")

// Arc is a move with the state that it starts from.
type Arc struct {
	From State
	Move
}

// Audit is the truth about every state that can be reached from the start, even by way of a goal. It never changes.
type Audit struct {
	// States are in breadth-first order, the start first. Depth, H and Remaining are indexed likewise.
	States []State
	// Depth is the fewest moves from the start.
	Depth []int
	// H is the estimate, and Remaining is h*: the cost of a cheapest path to a goal, or +Inf if there is none.
	H, Remaining []float64
	Goals        []State
	Arcs         int
	// Overestimated lists the states where h > h*.
	Overestimated []State
	// Inconsistent lists the arcs along which h falls by more than the cost.
	Inconsistent []Arc

	numbers *numbering
}

// NewAudit explores a problem of at most limit states; 0 stands for DefaultLimit.
func NewAudit(ctx context.Context, p Problem, h Estimate, limit int) (*Audit, error) {
	limit, err := nodeLimit(limit)
	if err != nil {
		return nil, err
	}
	a := &Audit{numbers: newNumbering(p)}
	into, err := a.explore(ctx, p, h, limit)
	if err != nil {
		return nil, err
	}
	if err := a.findRemaining(ctx, into); err != nil {
		return nil, err
	}
	for i, s := range a.States {
		if exceeds(a.H[i], a.Remaining[i]) {
			a.Overestimated = append(a.Overestimated, s)
		}
	}
	return a, nil
}

// Index is a state's place in States, or −1 if it cannot be reached.
func (a *Audit) Index(s State) int { return int(a.numbers.find(s, len(a.States))) }

// Admissible reports whether h never overestimates.
func (a *Audit) Admissible() bool { return len(a.Overestimated) == 0 }

// Consistent reports whether h(n) ≤ c(n, m) + h(m) on every arc, and h is 0 at every goal. Given the first, the
// second is the same as being admissible.
func (a *Audit) Consistent() bool { return len(a.Inconsistent) == 0 && a.Admissible() }

// inbound holds a linked list of the arcs into each state.
type inbound struct {
	// last is indexed as States is. A link is a place in arcs plus 1.
	last []int32
	arcs paged[inboundArc]
}

type inboundArc struct {
	cost    float64
	from    NodeID
	earlier int32
}

func (a *Audit) explore(ctx context.Context, p Problem, h Estimate, limit int) (*inbound, error) {
	var (
		into  inbound
		check Outcome
		moves []Move
	)
	add := func(s State, depth int) int {
		a.numbers.add(s, NodeID(len(a.States)))
		a.States, a.Depth, a.H = append(a.States, s), append(a.Depth, depth), append(a.H, check.estimate(h, s))
		into.last = append(into.last, 0)
		if p.IsGoal(s) {
			a.Goals = append(a.Goals, s)
		}
		return len(a.States) - 1
	}
	for i := add(p.Start(), 0); i < len(a.States); i++ {
		moves = p.Successors(a.States[i], moves[:0])
		check.checkCosts(a.States[i], moves)
		for _, m := range moves {
			j := a.Index(m.To)
			if j < 0 {
				j = add(m.To, a.Depth[i]+1)
			}
			into.arcs.push(inboundArc{m.Cost, NodeID(i), into.last[j]})
			into.last[j] = int32(into.arcs.length)
			if exceeds(a.H[i], m.Cost+a.H[j]) {
				a.Inconsistent = append(a.Inconsistent, Arc{a.States[i], m})
			}
		}
		switch a.Arcs = into.arcs.length; {
		case check.Err != nil:
			return nil, check.Err
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case len(a.States) > limit:
			return nil, fmt.Errorf("%w: it has more than %d states", ErrTooLarge, limit)
		case a.Arcs > MaxArcs:
			return nil, fmt.Errorf("%w: it has more than %d arcs", ErrTooLarge, MaxArcs)
		}
	}
	return &into, nil
}

// Size and Index make the places in States the states of a dense problem.
func (in *inbound) Size() int         { return len(in.last) }
func (in *inbound) Index(s State) int { return int(s) }

func (in *inbound) predecessors(to State, moves []Move) []Move {
	for link := in.last[to]; link > 0; {
		arc := in.arcs.at(int(link) - 1)
		moves, link = append(moves, Move{To: State(arc.from), Cost: arc.cost}), arc.earlier
	}
	return moves
}

// findRemaining is a uniform-cost search back from all the goals.
func (a *Audit) findRemaining(ctx context.Context, into *inbound) error {
	goals := make([]State, len(a.Goals))
	for i, goal := range a.Goals {
		goals[i] = State(a.Index(goal))
	}
	s := newGraphSearch(denseNumbering(into), course{roots: goals, moves: into.predecessors, isTarget: never},
		GraphConfig{Strategy: UniformCost, Limit: math.MaxInt})
	for s.Step() {
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	a.Remaining = make([]float64, len(a.States))
	for i := range a.Remaining {
		a.Remaining[i] = math.Inf(1)
		if id := s.Find(State(i)); id != NoNode {
			a.Remaining[i] = s.Node(id).G
		}
	}
	return nil
}
