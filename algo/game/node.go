package game

import "math"

// Status is how far the search has come with a node.
type Status uint8

const (
	// Waiting is not visited yet.
	Waiting Status = iota
	// Open is on the path from the root to the current node, and has not been backed up.
	Open
	Done
	// Cut lies in a branch that alpha-beta gave up.
	Cut
	// Dropped lies in a branch that selection left out.
	Dropped
)

// Bound says how a node's true value compares with its Value.
type Bound uint8

const (
	Exact Bound = iota
	AtLeast
	AtMost
	// Unknown is a node that has nothing backed up yet, or an unfinished one whose value may move either way.
	Unknown
)

// Window is α and β. Without Prune it stays (−Inf, +Inf).
type Window struct{ Alpha, Beta float64 }

// Node is a node of the tree as it stands at one step. Its numbers are for Max or, under Negamax, for the player To.Turn.
// Once it is Done, it compares equal at every later step.
type Node struct {
	// Move leads to the node, so To is its position. At the root, Code means nothing.
	Move
	// Ply is 0 at the root, and Index is the node's place among its parent's Children.
	Ply, Index int
	Status     Status
	Leaf       Leaf
	Outcome    Outcome
	// Static is f, or the worth of a finished game. It is 0 where a Partial game has none.
	Static float64

	// The rest is set only if the node is Open or Done.

	// Value is the best so far, or the mean. Until a child is backed up it is the mover's worst, an infinity.
	Value float64
	Bound Bound
	// Entry is the window that the node was given, and Window what it has become.
	Entry, Window Window
	// Best is the Index of the best child so far, the first among equals, or −1.
	Best int
	// Moves were selected; of those Tried were visited, and CutMoves cut.
	Moves, Tried, CutMoves int
	// Serial counts the nodes visited before this one, and so names it at every later step.
	Serial int
	// Nodes and Leaves count what has been visited of its subtree, itself included.
	Nodes, Leaves int

	option       option
	visit        visit
	parentStatic float64
}

// Visited reports whether the node has its numbers.
func (n Node) Visited() bool { return n.Status == Open || n.Status == Done }

// unvisited describes a node by its position alone.
func (r *Run) unvisited(o option, ply int, parentStatic float64, status Status) Node {
	r.rules.look(&o, ply)
	return Node{
		Move: o.Move, Ply: ply, Status: status, Leaf: r.rules.leaf(&o, ply, parentStatic), Outcome: o.outcome,
		Static: r.viewer(o.To.Turn).View(o.static), Bound: Unknown, Best: -1, option: o,
	}
}

// viewer is the player for whom the numbers of a mover's node are reported.
func (r *Run) viewer(mover Player) Player {
	if r.rules.Negamax {
		return mover
	}
	return Max
}

// shown turns a mover's value and window into the reported ones.
func (r *Run) shown(mover Player, value, alpha, beta float64) (float64, Window) {
	if r.viewer(mover) == mover {
		return value, Window{alpha, beta}
	}
	return negate(value), Window{negate(beta), negate(alpha)}
}

func (r *Run) visited(o option, v visit, ply int, status Status) Node {
	n, mover := r.unvisited(o, ply, 0, status), o.To.Turn
	if status == Done && ply > 0 {
		// Its children's place is gone, and would make the same node compare unequal when it is derived again.
		v.first = 0
	}
	n.visit, n.Leaf, n.Best, n.Serial = v, v.leaf, int(v.best), v.serial
	n.Moves, n.Tried, n.Nodes, n.Leaves = int(v.kept), int(v.tried), v.size, v.leaves
	n.Value, n.Window = r.shown(mover, v.value, v.alpha, v.beta)
	_, n.Entry = r.shown(mover, v.value, v.entryAlpha, v.beta)
	if v.cut {
		n.CutMoves = n.Moves - n.Tried
	}
	atLeast, atMost := v.atLeast, v.atMost
	if status == Open {
		n.Nodes, n.Leaves = r.Counts.Nodes-v.serial, r.Counts.Leaves-v.leaves
		if ply < len(r.path)-1 || !v.finished() {
			atLeast, atMost = atLeast && r.rules.averaged[mover] == 1, false
		}
	}
	if r.viewer(mover) != mover {
		atLeast, atMost = atMost, atLeast
	}
	switch {
	case math.IsInf(v.value, 0):
	case atLeast && atMost:
		n.Bound = Exact
	case atLeast:
		n.Bound = AtLeast
	case atMost:
		n.Bound = AtMost
	}
	return n
}

// Report says what the last step did.
type Report struct {
	Kind Kind
	// Node is the current node, after the step: the one entered, evaluated, backed up to, or cut at.
	Node Node
	// Parent is set where Node is not the root. Variable depth compares its Static, which under Negamax is for the other player.
	Parent Node
	// The rest is for BackedUp. Child is the finished one, whose Value is negated on the way up under Negamax.
	Child Node
	// ValueBefore and WindowBefore are Node's before the step.
	ValueBefore  float64
	WindowBefore Window
	// Averaged are the values, as Node sees them and the best first, whose mean is Node.Value. It is nil where no mean is taken.
	Averaged []float64
}
