package search

import (
	"cmp"
	"math"
	"slices"
)

// Action is what a step of backtracking did.
type Action uint8

const (
	// Began put the start on an empty path: at step 0, and in each new round of iterative deepening.
	Began Action = iota
	Advanced
	Retreated
)

// Retreat is why backtracking leaves a node.
type Retreat uint8

const (
	// NoRetreat marks a node with a move still to try, or being tried.
	NoRetreat Retreat = iota
	// DeadEnd has no move at all.
	DeadEnd
	// NoOperatorLeft has had every move tried.
	NoOperatorLeft
	// Cycle repeats a state that is on the path.
	Cycle
	// AtDepthLimit has moves, but is as deep as a path may go.
	AtDepthLimit
	// Pruned is hopeless by the problem's own test, or by an estimate of +Inf.
	Pruned
	// OverCostLimit has g + h above the limit.
	OverCostLimit
	// AtGoal is a solution, and is left only to look for more.
	AtGoal
)

// Backtracking keeps one path. A step adds a node to it, or takes its last node off. The nodes that it has left are
// kept only to be shown, and play no part in the search.
type Backtracking struct {
	Outcome
	// Config has its defaults filled in, and must not be changed.
	Config BacktrackingConfig
	Action Action
	// Current ends the path, and is NoNode after the retreat from the start.
	Current NodeID
	// Left is the node that the last step retreated from, for the reason Why; or NoNode and NoRetreat.
	Left NodeID
	Why  Retreat
	// Retreats counts them by reason.
	Retreats [AtGoal + 1]int
	// Round counts from 1. DepthBound and CostBound are its limits: math.MaxInt and +Inf if there are none.
	Round      int
	DepthBound int
	CostBound  float64

	problem          Problem
	pruner           Pruner
	visits           *paged[visit]
	roots, solutions *paged[NodeID]
	// onPath is indexed by a state's number, so that a cycle check takes no longer on a long path.
	numbers *numbering
	onPath  *paged[bool]
	// tooDeep reports whether DepthBound has turned this round back, and leastOver is the least g + h above CostBound.
	tooDeep   bool
	leastOver float64
	moves     []Move
	// choices are the moves of the node choicesOf, in the order of trial. A node further up the path has its moves
	// listed again on return, so that a long path takes no room for them.
	choices   []choice
	choicesOf NodeID
}

type choice struct {
	Move
	h float64
}

type visit struct {
	choice
	g              float64
	parent         NodeID
	depth, untried int32
	// end is the first node after its subtree, and 0 while it is on the path.
	end NodeID
	why Retreat
}

// NewBacktracking starts a search with the start state on the path.
func NewBacktracking(p Problem, config BacktrackingConfig) (*Backtracking, error) {
	config, err := config.settled()
	if err != nil {
		return nil, err
	}
	b := &Backtracking{
		Config: config, Current: NoNode, Left: NoNode, problem: p,
		visits: &paged[visit]{}, roots: &paged[NodeID]{}, solutions: &paged[NodeID]{}, onPath: &paged[bool]{},
	}
	if config.Prune {
		b.pruner, _ = p.(Pruner)
	}
	if config.CheckCycles {
		b.numbers = newNumbering(p)
	}
	b.beginRound()
	b.checkLimit()
	return started(b, b.Err)
}

func (b *Backtracking) Step() bool {
	if b.Status != Running {
		return false
	}
	b.Steps++
	b.Left, b.Why = NoNode, NoRetreat
	switch {
	case b.Current == NoNode:
		b.beginRound()
	case b.mustRetreat():
		b.retreat()
	default:
		b.advance()
	}
	b.checkLimit()
	return true
}

func (b *Backtracking) mustRetreat() bool {
	return b.Current != NoNode && b.visits.at(int(b.Current)).why != NoRetreat
}

func (b *Backtracking) checkLimit() {
	if b.Nodes() >= b.Config.Limit && !b.mustRetreat() {
		b.end(LimitReached)
	}
}

func (b *Backtracking) advance() {
	from := b.visits.edit(int(b.Current))
	next := b.choices[len(b.choices)-int(from.untried)]
	from.untried--
	b.Action = Advanced
	b.enter(visit{choice: next, g: from.g + next.Cost, parent: b.Current, depth: from.depth + 1})
}

func (b *Backtracking) enter(v visit) {
	b.Current = NodeID(b.Nodes())
	v.why = b.examine(&v)
	b.visits.push(v)
	if v.why == AtGoal {
		b.solutions.push(b.Current)
		if !b.Config.AllSolutions {
			b.end(Solved)
		}
	}
}

// examine says why a new node must be left at once, or else lists its moves.
func (b *Backtracking) examine(v *visit) Retreat {
	switch {
	case b.Config.CheckCycles && b.mark(v.To, true):
		return Cycle
	case b.Config.Prune && math.IsInf(v.h, 1), b.pruner != nil && b.pruner.Hopeless(v.To):
		return Pruned
	case exceeds(v.g+v.h, b.CostBound):
		b.leastOver = min(b.leastOver, v.g+v.h)
		return OverCostLimit
	case b.problem.IsGoal(v.To):
		return AtGoal
	}
	b.moves = b.problem.Successors(v.To, b.moves[:0])
	switch {
	case len(b.moves) == 0 || !b.checkCosts(v.To, b.moves):
		return DeadEnd
	case int(v.depth) >= b.DepthBound:
		b.tooDeep = true
		return AtDepthLimit
	}
	b.listChoices()
	v.untried = int32(len(b.moves))
	return NoRetreat
}

// listChoices estimates and orders the current node's moves.
func (b *Backtracking) listChoices() {
	b.choices, b.choicesOf = b.choices[:0], b.Current
	for _, m := range b.moves {
		b.choices = append(b.choices, choice{m, b.estimate(b.Config.Heuristic, m.To)})
	}
	if b.Config.Order {
		slices.SortStableFunc(b.choices, func(x, y choice) int { return cmp.Compare(rounded(x.h), rounded(y.h)) })
	}
}

// mark notes whether a state is on the path, and reports whether it was.
func (b *Backtracking) mark(s State, on bool) (was bool) {
	id := b.numbers.find(s, b.onPath.length)
	if id == NoNode {
		b.numbers.add(s, NodeID(b.onPath.length))
		b.onPath.push(on)
		return false
	}
	marked := b.onPath.edit(int(id))
	was, *marked = *marked, on
	return was
}

func (b *Backtracking) retreat() {
	v := b.visits.edit(int(b.Current))
	v.end = NodeID(b.Nodes())
	b.Action, b.Left, b.Why, b.Current = Retreated, b.Current, v.why, v.parent
	b.Retreats[v.why]++
	if b.Config.CheckCycles && v.why != Cycle {
		b.mark(v.To, false)
	}
	if b.Current == NoNode {
		b.endRound()
	} else if parent := b.visits.edit(int(b.Current)); parent.untried == 0 {
		parent.why = NoOperatorLeft
	} else if b.choicesOf != b.Current {
		b.moves = b.problem.Successors(parent.To, b.moves[:0])
		b.listChoices()
	}
}

func (b *Backtracking) Clone() *Backtracking {
	c := *b
	c.visits, c.onPath = b.visits.clone(), b.onPath.clone()
	c.roots, c.solutions = b.roots.clone(), b.solutions.clone()
	c.moves, c.choices = nil, slices.Clone(b.choices)
	return &c
}

func (b *Backtracking) Bytes() int {
	// A guess at how many pages the original changes before it is cloned again.
	const changing = 8
	return b.visits.bytes(changing) + b.onPath.bytes(b.onPath.length) + b.roots.bytes(1) + b.solutions.bytes(1)
}
