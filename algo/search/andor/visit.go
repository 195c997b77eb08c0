package andor

import "slices"

// Status is where a visit stands. The last step's action is the status that it gave to Search.Current.
type Status uint8

// The statuses.
const (
	// Waiting visits have been generated but not looked at.
	Waiting Status = iota
	// Trying visits are on the path, with their reductions generated.
	Trying
	Primitive
	// Composed visits have a reduction whose parts are all solved.
	Composed
	// Reused visits are of a node that was solved before.
	Reused
	// DeadEnd visits have no reduction.
	DeadEnd
	// Cycle visits are of a node that is on the path.
	Cycle
	// Repeated visits are of a node that failed before, and would fail again.
	Repeated
	// Exhausted visits have a failed part in every reduction.
	Exhausted
)

// Solved reports whether the visit succeeded.
func (s Status) Solved() bool { return s >= Primitive && s <= Reused }

// Failed reports whether the search retreated from the visit.
func (s Status) Failed() bool { return s >= DeadEnd }

// Visit is a node's place in the search tree. Visits are known by their indices, and the root is 0.
type Visit[N comparable] struct {
	Node   N
	Status Status
	// Provisional marks a failure that rests on a cycle: the node may be solvable once an ancestor is solved.
	Provisional bool
	// Parent is −1 at the root, and Via is the reduction of the parent that this is a part of.
	Parent, Via, Depth int
	// Reductions are set once the node is expanded. Way is the one being tried, or that solved it.
	Reductions []Reduction[N]
	Way        int
	// Same is the earlier visit of the node that a Reused, Cycle or Repeated visit met.
	Same int

	// The children are the visits from first up to end.
	first, end int
	// order counts visits as they are entered, and low is the least order that a failure rests on.
	order, low int
}

// Children lists the parts of all of a visit's reductions.
func (s *Search[N]) Children(visit int) []int {
	v := &s.Visits[visit]
	children := make([]int, v.end-v.first)
	for i := range children {
		children[i] = v.first + i
	}
	return children
}

// Parts lists the parts of one of a visit's reductions.
func (s *Search[N]) Parts(visit, way int) []int {
	return slices.DeleteFunc(s.Children(visit), func(child int) bool { return s.Visits[child].Via != way })
}

// Proof lists the parts that solved a visit, or the earlier one that it reused. A primitive has none.
func (s *Search[N]) Proof(visit int) []int {
	if v := &s.Visits[visit]; v.Status == Reused {
		visit = v.Same
	}
	return s.Parts(visit, s.Visits[visit].Way)
}

// Path leads from the root to the current visit.
func (s *Search[N]) Path() (path []int) {
	for at := s.Current; at >= 0; at = s.Visits[at].Parent {
		path = append(path, at)
	}
	slices.Reverse(path)
	return path
}

// Known is the visit that tells what the search knows of a node: that it is on the path, is solved, or fails.
func (s *Search[N]) Known(node N) (visit int, known bool) {
	visit, known = s.known[node]
	return visit, known
}

// Solution is the solution graph: a visit for each of its nodes, parts before what they solve. It is nil until there is one.
func (s *Search[N]) Solution() (visits []int) {
	if s.Outcome != Solved {
		return nil
	}
	listed := make([]bool, len(s.Visits))
	var list func(int)
	list = func(visit int) {
		if visit = s.known[s.Visits[visit].Node]; !listed[visit] {
			listed[visit] = true
			for _, part := range s.Proof(visit) {
				list(part)
			}
			visits = append(visits, visit)
		}
	}
	list(0)
	return visits
}
