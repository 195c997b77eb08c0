package game

import (
	"cmp"
	"math"
	"slices"
	"unsafe"
)

// Kind is what a step did.
type Kind uint8

const (
	// Started is step 0: the root is still Waiting.
	Started Kind = iota
	// Entered went down to an inner node, with its parent's window, and listed its moves.
	Entered
	// Evaluated went down to a leaf, and took its static value.
	Evaluated
	// BackedUp handed a finished child's value to its parent.
	BackedUp
	// CutOff gave up a node's remaining moves, as α ≥ β.
	CutOff
	// Decided finished the root.
	Decided
)

// Ending says whether and why a run has ended.
type Ending uint8

const (
	Running Ending = iota
	Complete
	// AtLimit would have had to visit more nodes than Config.Limit.
	AtLimit
)

// Counts are the work done so far.
type Counts struct {
	// Nodes includes the root and the leaves.
	Nodes int
	// Leaves were evaluated. The static values that order or select moves are not counted.
	Leaves int
	// Cuts is the number of CutOff steps, and CutMoves of the moves that they gave up.
	Cuts, CutMoves int
	// Deepest is the greatest ply visited.
	Deepest int
}

// visit is the search's state at a node. Its numbers are for the player who moves there, as in negamax.
type visit struct {
	value, alpha, beta, entryAlpha float64
	// serial counts the nodes visited earlier. size and leaves count the subtree once it is finished.
	serial, size, leaves int
	// The children are the options from first on: count in all, of which kept are selected and tried are visited.
	first, count, kept, tried int32
	best                      int32
	leaf                      Leaf
	cut                       bool
	// atLeast and atMost say what is known of the true value, compared with value.
	atLeast, atMost bool
}

// Run is a depth-first search of a game tree. It holds only the path to the current node, and the children along it.
type Run struct {
	Counts Counts

	rules *rules
	// options has the root and then the children of each node of the path; visits has the state of those visited.
	options []option
	visits  []visit
	// path has the places in options from the root to the current node. The root is at ply base.
	path []int32
	base int
	kind Kind
	// before is the current node as it was before the last BackedUp.
	before  struct{ value, alpha float64 }
	large   *largeNodes
	scratch scratch
}

// NewRun starts a search for the best move from a position of a game.
func NewRun(g Game, from Position, c Config) (*Run, error) {
	if err := c.Check(); err != nil {
		return nil, err
	}
	if partial, ok := g.(Partial); ok {
		if err := c.checkValues(partial, from, 0); err != nil {
			return nil, err
		}
	}
	c.Limit = cmp.Or(c.Limit, DefaultNodes)
	r := &Run{
		rules:   &rules{Config: c, game: g, win: g.Win(), deepest: c.deepest(), averaged: [2]int{max(c.M, 1), max(c.N, 1)}},
		options: []option{{Move: Move{To: from}}},
		visits:  make([]visit, 1),
		large:   &largeNodes{children: map[int]family{}},
	}
	if c.Order == Perfect || c.Order == Worst {
		r.rules.solved = map[place]float64{}
		if _, err := r.rules.solve(&r.options[0], 0, 0, &r.scratch); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func (r *Run) Config() Config { return r.rules.Config }

// Step enters a node, evaluates a leaf, backs a value up, cuts, or finishes the root.
func (r *Run) Step() bool {
	switch r.kind {
	case Started:
		r.enter(0, math.Inf(-1), math.Inf(1), 0)
		return true
	case Decided:
		return false
	default:
	}
	at := r.path[len(r.path)-1]
	switch v := &r.visits[at]; {
	case v.finished():
		r.leave(v)
	case v.alpha >= v.beta:
		r.kind, v.cut, v.atMost = CutOff, true, false
		r.Counts.Cuts++
		r.Counts.CutMoves += int(v.kept - v.tried)
	case r.Counts.Nodes >= r.rules.Limit:
		return false
	default:
		v.tried++
		r.enter(v.first+v.tried-1, negate(v.beta), negate(v.alpha), r.options[at].static)
	}
	return true
}

// finished is for the current node, whose tried children are all backed up.
func (v *visit) finished() bool { return v.tried == v.kept || v.cut }

func (r *Run) enter(at int32, alpha, beta, parentStatic float64) {
	ply := r.base + len(r.path)
	r.path = append(r.path, at)
	o, v := &r.options[at], &r.visits[at]
	r.rules.look(o, ply)
	*v = visit{}
	v.alpha, v.beta, v.entryAlpha, v.best, v.atMost = alpha, beta, alpha, -1, true
	v.serial, v.leaves, v.first = r.Counts.Nodes, r.Counts.Leaves, int32(len(r.options))
	r.Counts.Nodes++
	r.Counts.Deepest = max(r.Counts.Deepest, ply)
	if v.leaf = r.rules.leaf(o, ply, parentStatic); v.leaf != Inner {
		r.kind, v.value, v.atLeast = Evaluated, o.To.Turn.View(o.static), true
		r.Counts.Leaves++
		return
	}
	r.kind, v.value = Entered, math.Inf(-1)
	r.expand(o, v, ply)
}

func (r *Run) expand(o *option, v *visit, ply int) {
	r.options = r.rules.list(r.options, o.To, &r.scratch)
	children := r.options[v.first:]
	v.count, v.kept = int32(len(children)), int32(r.rules.choose(children, ply+1, &r.scratch))
	r.rules.arrange(children[:v.kept], ply+1, o, &r.scratch)
	r.visits = slices.Grow(r.visits, len(children))[:len(r.options)]
}

// leave finishes the current node, and forgets its children unless it is the root.
func (r *Run) leave(v *visit) {
	v.size, v.leaves = r.Counts.Nodes-v.serial, r.Counts.Leaves-v.leaves
	if len(r.path) == 1 {
		r.kind = Decided
		return
	}
	if v.size >= largeSize {
		r.large.keep(v.serial, r.family(v))
	}
	r.options, r.visits, r.path = r.options[:v.first], r.visits[:v.first], r.path[:len(r.path)-1]
	r.backUp(v)
}

func (r *Run) backUp(child *visit) {
	at := r.path[len(r.path)-1]
	v, value := &r.visits[at], negate(child.value)
	r.kind, r.before.value, r.before.alpha = BackedUp, v.value, v.alpha
	if count := r.rules.averaged[r.options[at].To.Turn]; count > 1 {
		r.average(v, value, count)
		return
	}
	v.atMost = v.atMost && child.atLeast
	switch {
	case value > v.value:
		v.value, v.best, v.atLeast = value, v.tried-1, child.atMost
		if r.rules.Prune && value > v.alpha {
			v.alpha = value
		}
	case value == v.value:
		v.atLeast = v.atLeast || child.atMost
	}
}

func (r *Run) average(v *visit, latest float64, count int) {
	children := r.visits[v.first:][:v.tried]
	if v.best < 0 || latest > -children[v.best].value {
		v.best = v.tried - 1
	}
	values := r.scratch.values[:0]
	for i := range children {
		values = append(values, negate(children[i].value))
	}
	v.value, v.atLeast, r.scratch.values = meanOfBest(values, count), true, values
}

func (r *Run) Ending() Ending {
	switch r.kind {
	case Started:
		return Running
	case Decided:
		return Complete
	default:
	}
	if v := &r.visits[r.path[len(r.path)-1]]; !v.finished() && v.alpha < v.beta && r.Counts.Nodes >= r.rules.Limit {
		return AtLimit
	}
	return Running
}

func (r *Run) Clone() *Run {
	c := *r
	c.options, c.visits, c.path, c.scratch = slices.Clone(r.options), slices.Clone(r.visits), slices.Clone(r.path), scratch{}
	return &c
}

func (r *Run) Bytes() int {
	return int(unsafe.Sizeof(*r)) + len(r.options)*int(unsafe.Sizeof(option{})+unsafe.Sizeof(visit{})) + 4*len(r.path)
}
