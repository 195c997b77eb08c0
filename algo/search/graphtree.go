package search

import "slices"

// Node is a row of a graph search's table, and a node of its search tree.
type Node struct {
	ID, Parent NodeID
	State      State
	// G and Depth date from when the node got its parent. If an ancestor has been reopened since, its path is cheaper than G.
	G, H, F float64
	Depth   int
	// Open reports whether it is in OPEN; if not, it is in CLOSED.
	Open bool
	// Taken is how often it has been taken from OPEN.
	Taken int
}

// Nodes is the number of states met. The roots come first.
func (s *GraphSearch) Nodes() int { return s.nodes.length }

// Roots lists the start's node or, in a backward search, the goals'.
func (s *GraphSearch) Roots() (roots []NodeID) {
	for id := 0; id < s.Nodes() && s.nodes.at(id).parent == NoNode; id++ {
		roots = append(roots, NodeID(id))
	}
	return roots
}

// ClosedCount is the size of CLOSED.
func (s *GraphSearch) ClosedCount() int { return s.Nodes() - s.OpenCount }

// Find is a state's node, or NoNode if the search has not met it.
func (s *GraphSearch) Find(state State) NodeID { return s.numbers.find(state, s.nodes.length) }

// Node looks up an ID from 0 to Nodes − 1.
func (s *GraphSearch) Node(id NodeID) Node {
	n := s.nodes.at(int(id))
	return Node{
		ID: id, Parent: n.parent, State: n.state, G: n.g, H: n.h, F: s.Config.f(n),
		Depth: int(n.depth), Open: n.order != 0, Taken: int(n.taken),
	}
}

// Standing is where a state stands in a graph search.
type Standing uint8

const (
	InOpen Standing = iota
	InClosed
	// InOpenAgain has been reopened.
	InOpenAgain
)

func (n *record) standing() Standing {
	switch {
	case n.order == 0:
		return InClosed
	case n.taken > 0:
		return InOpenAgain
	}
	return InOpen
}

// Standing tells which list a node is in.
func (s *GraphSearch) Standing(id NodeID) Standing { return s.nodes.at(int(id)).standing() }

// States yields every state met, far more quickly than Node would.
func (s *GraphSearch) States(yield func(State, Standing) bool) {
	for i, p := range s.nodes.pages {
		nodes := p.items[:min(pageLength, s.nodes.length-i*pageLength)]
		for j := range nodes {
			if !yield(nodes[j].state, nodes[j].standing()) {
				return
			}
		}
	}
}

// Open lists the first few nodes of OPEN, the next to be taken first.
func (s *GraphSearch) Open(most int) (nodes []Node) {
	for e := range s.open.inOrder {
		if len(nodes) >= min(most, s.OpenCount) {
			break
		}
		if !s.outdated(e) {
			nodes = append(nodes, s.Node(e.node))
		}
	}
	return nodes
}

// Closed lists the last few nodes of CLOSED, the latest first.
func (s *GraphSearch) Closed(most int) (nodes []Node) {
	listed := map[NodeID]bool{}
	for step := s.Steps; step > 0 && len(nodes) < min(most, s.ClosedCount()); step-- {
		if id := s.TakenAt(step); s.nodes.at(int(id)).order == 0 && !listed[id] {
			nodes, listed[id] = append(nodes, s.Node(id)), true
		}
	}
	return nodes
}

// TakenAt is the node that a step, from 1 to Steps, took from OPEN.
func (s *GraphSearch) TakenAt(step int) NodeID { return *s.taken.at(step - 1) }

// Children lists the nodes whose parent pointers lead to a node, in the order of its moves.
func (s *GraphSearch) Children(id NodeID) (children []NodeID) {
	n := s.nodes.at(int(id))
	if n.taken == 0 {
		return nil
	}
	listed := map[NodeID]bool{}
	for _, m := range s.course.moves(n.state, nil) {
		if child := s.Find(m.To); child != NoNode && s.nodes.at(int(child)).parent == id && !listed[child] {
			children, listed[child] = append(children, child), true
		}
	}
	return children
}

// MoveTo is the move from a node's parent to it, and zero for a root.
func (s *GraphSearch) MoveTo(id NodeID) Move { return s.MoveFinder()(id) }

// MoveFinder returns a MoveTo that lists a parent's moves only once for a run of its children. It holds until the next Step.
func (s *GraphSearch) MoveFinder() func(NodeID) Move {
	last := listing{of: NoNode}
	return func(id NodeID) Move { return s.moveTo(s.nodes.at(int(id)), &last) }
}

// listing is the moves of a node.
type listing struct {
	of    NodeID
	moves []Move
}

// moveTo finds the move again, which keeps the nodes small. Of parallel arcs it picks the one that expand did.
func (s *GraphSearch) moveTo(n *record, last *listing) (move Move) {
	if n.parent == NoNode {
		return move
	}
	if last.of != n.parent {
		*last = listing{n.parent, s.course.moves(s.nodes.at(int(n.parent)).state, last.moves[:0])}
	}
	found := false
	for _, m := range last.moves {
		if m.To == n.state && (!found || s.Config.Strategy.UsesCosts() && exceeds(move.Cost, m.Cost)) {
			move, found = m, true
		}
	}
	return move
}

// Path follows the parent pointers, and always reads forwards: from the start to the node or, in a backward search,
// from the node to a goal.
func (s *GraphSearch) Path(id NodeID) Path {
	n := s.nodes.at(int(id))
	path := Path{From: n.state, Moves: make([]Move, 0, n.depth)}
	last := listing{of: NoNode}
	for ; n.parent != NoNode; n = s.nodes.at(int(n.parent)) {
		move := s.moveTo(n, &last)
		if s.Backward {
			move.To = s.nodes.at(int(n.parent)).state
		}
		path.Moves = append(path.Moves, move)
	}
	if !s.Backward {
		path.From = n.state
		slices.Reverse(path.Moves)
	}
	return path
}

// Solution is the path from the start to a goal, once the run has found one.
func (s *GraphSearch) Solution() (Path, bool) {
	if s.Status != Solved {
		return Path{}, false
	}
	return s.Path(s.Current), true
}
