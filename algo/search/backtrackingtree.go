package search

import "slices"

// Visit is a node of the tree that backtracking has walked. A state may have many.
type Visit struct {
	ID, Parent NodeID
	State      State
	// Move leads here from the parent.
	Move  Move
	G, H  float64
	Depth int
	// Untried counts its moves that are yet to be tried.
	Untried int
	OnPath  bool
	// Why is why it was left or, on the path, why the next step will leave it.
	Why Retreat
}

// Nodes is the number of nodes entered, over all rounds.
func (b *Backtracking) Nodes() int { return b.visits.length }

// Root is the start's node in a round from 1 to Round.
func (b *Backtracking) Root(round int) NodeID { return *b.roots.at(round - 1) }

// Node looks up an ID from 0 to Nodes − 1.
func (b *Backtracking) Node(id NodeID) Visit {
	v := b.visits.at(int(id))
	return Visit{
		ID: id, Parent: v.parent, State: v.To, Move: v.Move, G: v.g, H: v.h,
		Depth: int(v.depth), Untried: int(v.untried), OnPath: v.end == 0, Why: v.why,
	}
}

// Children lists the nodes that were entered from a node, in that order.
func (b *Backtracking) Children(id NodeID) (children []NodeID) {
	for child := id + 1; child > id && int(child) < b.Nodes(); {
		v := b.visits.at(int(child))
		if v.parent != id {
			break
		}
		children, child = append(children, child), v.end
	}
	return children
}

// Untried lists the moves that are yet to be tried from the current node, the next first.
func (b *Backtracking) Untried() (moves []Move) {
	if b.Current == NoNode {
		return nil
	}
	for _, c := range b.choices[len(b.choices)-int(b.visits.at(int(b.Current)).untried):] {
		moves = append(moves, c.Move)
	}
	return moves
}

// Path leads from the start to a node.
func (b *Backtracking) Path(id NodeID) Path {
	path := Path{From: b.problem.Start()}
	for ; id != NoNode && b.visits.at(int(id)).parent != NoNode; id = b.visits.at(int(id)).parent {
		path.Moves = append(path.Moves, b.visits.at(int(id)).Move)
	}
	slices.Reverse(path.Moves)
	return path
}

// Solutions counts the paths to a goal that have been found.
func (b *Backtracking) Solutions() int { return b.solutions.length }

// Goal is the last node of a solution from 0 to Solutions − 1.
func (b *Backtracking) Goal(solution int) NodeID { return *b.solutions.at(solution) }

// Solution is the first path to a goal that was found.
func (b *Backtracking) Solution() (Path, bool) {
	if b.Solutions() == 0 {
		return Path{}, false
	}
	return b.Path(b.Goal(0)), true
}
