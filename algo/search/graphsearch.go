package search

import "slices"

// Fate is what an expansion did with a successor.
type Fate uint8

const (
	// New was unknown, and is now in OPEN.
	New Fate = iota
	// Improved was in OPEN, and has a cheaper path now.
	Improved
	// Reopened was in CLOSED, and is back in OPEN with a cheaper path.
	Reopened
	// Dropped was known, and keeps its path.
	Dropped
)

// Successor is one move of an expansion.
type Successor struct {
	Move
	Node NodeID
	Fate Fate
	// Closed reports whether the node was in CLOSED before.
	Closed bool
	// OldParent and OldG are the node's before the move, unless it is New.
	OldParent NodeID
	OldG      float64
	// G is the cost by way of this move.
	G float64
}

// GraphSearch is the general graph search. A step takes the first node of OPEN, puts it in CLOSED, and expands it
// unless it is a goal.
type GraphSearch struct {
	Outcome
	// Config has its defaults filled in, and must not be changed.
	Config GraphConfig
	// Backward reports whether the search runs from the goals, along the arcs reversed.
	Backward bool
	// Current is the node that the last step took, and NoNode at step 0. Successors are its, until the next step.
	Current    NodeID
	Successors []Successor
	// Expanded counts expansions, repeats included. Generated counts what was put on OPEN, as Config.Limit does.
	Expanded, Generated, Reopenings int
	// OpenCount is the size of OPEN.
	OpenCount int

	course  course
	numbers *numbering
	nodes   *paged[record]
	// open keeps the outdated entries of improved nodes until they come to the top.
	open queue
	// taken lists the node of each step.
	taken *paged[NodeID]
	moves []Move
}

// course is a problem as seen in one direction.
type course struct {
	roots    []State
	moves    func(State, []Move) []Move
	isTarget func(State) bool
	estimate Estimate
}

type record struct {
	state  State
	g, h   float64
	parent NodeID
	depth  int32
	// order is that of the node's entry in OPEN, and 0 in CLOSED.
	order int32
	taken int32
}

// NewGraphSearch starts a search with the start state in OPEN.
func NewGraphSearch(p Problem, config GraphConfig) (*GraphSearch, error) {
	config, err := config.settled()
	if err != nil {
		return nil, err
	}
	s := newGraphSearch(newNumbering(p), course{[]State{p.Start()}, p.Successors, p.IsGoal, config.Heuristic.ToGoal}, config)
	return started(s, s.Err)
}

// started returns a run only if its start state was sound.
func started[R any](run *R, err error) (*R, error) {
	if err != nil {
		return nil, err
	}
	return run, nil
}

func newGraphSearch(numbers *numbering, c course, config GraphConfig) *GraphSearch {
	s := &GraphSearch{Config: config, Current: NoNode, course: c, numbers: numbers, nodes: &paged[record]{}, taken: &paged[NodeID]{}}
	for _, root := range c.roots {
		if s.Find(root) == NoNode {
			s.add(record{state: root, parent: NoNode})
		}
	}
	if s.OpenCount == 0 {
		s.end(Exhausted)
	}
	return s
}

func (s *GraphSearch) Step() bool {
	if s.Status != Running {
		return false
	}
	s.Steps++
	s.Current, s.Successors = s.open.pop().node, s.Successors[:0]
	s.taken.push(s.Current)
	s.OpenCount--
	n := s.nodes.edit(int(s.Current))
	n.order = 0
	n.taken++
	if s.course.isTarget(n.state) {
		s.end(Solved)
	} else {
		s.expand(n)
	}
	for len(s.open) > 0 && s.outdated(s.open[0]) {
		s.open.pop()
	}
	if s.OpenCount == 0 {
		s.end(Exhausted)
	} else if s.Generated > s.Config.Limit {
		s.end(LimitReached)
	}
	return true
}

func (s *GraphSearch) expand(n *record) {
	s.Expanded++
	s.moves = s.course.moves(n.state, s.moves[:0])
	if !s.checkCosts(n.state, s.moves) {
		return
	}
	s.Successors = slices.Grow(s.Successors, len(s.moves))[:len(s.moves)]
	for i, m := range s.moves {
		next, g := &s.Successors[i], n.g+m.Cost
		next.Move, next.G, next.Node = m, g, s.Find(m.To)
		if next.Node == NoNode {
			next.Fate, next.Closed, next.OldParent, next.OldG = New, false, NoNode, 0
			next.Node = s.add(record{state: m.To, g: g, parent: s.Current, depth: n.depth + 1})
			continue
		}
		old := s.nodes.at(int(next.Node))
		next.Fate, next.Closed, next.OldParent, next.OldG = Dropped, old.order == 0, old.parent, old.g
		if !exceeds(old.g, g) || !s.Config.Strategy.UsesCosts() || next.Closed && s.Config.NoReopening {
			continue
		}
		if next.Fate = Improved; next.Closed {
			next.Fate = Reopened
			s.Reopenings++
			s.OpenCount++
		}
		better := s.nodes.edit(int(next.Node))
		better.g, better.parent, better.depth = g, s.Current, n.depth+1
		s.enqueue(next.Node, better)
	}
}

func (s *GraphSearch) add(n record) NodeID {
	id := NodeID(s.nodes.length)
	n.h = s.estimate(s.course.estimate, n.state)
	s.enqueue(id, &n)
	s.nodes.push(n)
	s.numbers.add(n.state, id)
	s.OpenCount++
	return id
}

func (s *GraphSearch) enqueue(id NodeID, n *record) {
	s.Generated++
	e := s.Config.entry(id, n, s.Generated)
	n.order = e.order
	s.open.push(e)
}

func (s *GraphSearch) outdated(e entry) bool { return s.nodes.at(int(e.node)).order != e.order }

// Clone copies OPEN, and shares the nodes until they change.
func (s *GraphSearch) Clone() *GraphSearch {
	c := *s
	c.nodes, c.taken, c.open = s.nodes.clone(), s.taken.clone(), slices.Clone(s.open)
	c.Successors, c.moves = slices.Clone(s.Successors), nil
	return &c
}

// Bytes counts the pages of the nodes in OPEN too, since the original will soon change them.
func (s *GraphSearch) Bytes() int {
	counted, changing := make([]bool, len(s.nodes.pages)), 1
	for _, e := range s.open {
		if page := e.node / pageLength; !counted[page] {
			counted[page] = true
			changing++
		}
	}
	return entryBytes*len(s.open) + s.nodes.bytes(changing) + s.taken.bytes(1)
}
