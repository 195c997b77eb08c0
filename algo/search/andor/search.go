package andor

import (
	"fmt"
	"maps"
	"slices"
)

// MaxLimit is the most visits that a search can hold.
const MaxLimit = 200_000

// Outcome says whether and why a search has ended.
type Outcome uint8

// The outcomes.
const (
	Running Outcome = iota
	Solved
	Unsolvable
	// LimitReached searches take the same steps as one with a higher limit, but for the last.
	LimitReached
)

// Search is depth-first backtracking. It remembers solved and failed nodes, so that its
// work is polynomial in the size of the graph even when that has cycles.
type Search[N comparable] struct {
	Problem Problem[N]
	Visits  []Visit[N]
	// Current is the visit that the last step dealt with.
	Current int
	// Steps counts the steps, and Retreats those that failed a visit.
	Steps, Retreats int
	// Forgotten counts the provisional failures that the last step dropped, by solving a node above them.
	Forgotten int
	Outcome   Outcome

	limit int
	known map[N]int
	// doubtful are the provisional failures that still hold, oldest first.
	doubtful []int
}

// New starts a search that stops rather than generate more than limit visits.
func New[N comparable](p Problem[N], limit int) (*Search[N], error) {
	if limit < 1 || limit > MaxLimit {
		return nil, fmt.Errorf("the node limit must be from 1 to %d, not %d", MaxLimit, limit)
	}
	return &Search[N]{Problem: p, Visits: []Visit[N]{{Node: p.Start(), Parent: -1}}, limit: limit, known: map[N]int{}}, nil
}

// Step looks at one node, or concludes one from its parts.
func (s *Search[N]) Step() bool {
	if s.Outcome != Running {
		return false
	}
	s.Steps, s.Forgotten = s.Steps+1, 0
	switch last := &s.Visits[s.Current]; {
	case last.Status == Waiting:
		s.enter(s.Current)
	case last.Status == Trying:
		s.enter(last.first)
	case last.Status.Solved():
		s.advance(last)
	default:
		s.retreat(last)
	}
	if s.Visits[s.Current].Status.Failed() {
		s.Retreats++
	}
	if root := s.Visits[0].Status; root.Solved() {
		s.Outcome = Solved
	} else if root.Failed() {
		s.Outcome = Unsolvable
	}
	return true
}

func (s *Search[N]) enter(visit int) {
	s.Current = visit
	v := &s.Visits[visit]
	v.order, v.low = s.Steps, s.Steps
	if same, met := s.known[v.Node]; met {
		v.meet(same, &s.Visits[same])
	} else if s.Problem.Primitive(v.Node) {
		v.Status, s.known[v.Node] = Primitive, visit
	} else if reductions := s.Problem.Reductions(v.Node); len(reductions) == 0 {
		v.Status, s.known[v.Node] = DeadEnd, visit
	} else {
		s.expand(visit, reductions)
	}
}

func (v *Visit[N]) meet(same int, earlier *Visit[N]) {
	switch v.Same = same; {
	case earlier.Status.Solved():
		v.Status = Reused
	case earlier.Status == Trying:
		v.Status, v.Provisional = Cycle, true
	default:
		v.Status, v.Provisional = Repeated, earlier.Provisional
	}
	if v.Provisional {
		v.low = earlier.order
	}
}

func (s *Search[N]) expand(visit int, reductions []Reduction[N]) {
	v, end := &s.Visits[visit], len(s.Visits)
	for _, r := range reductions {
		end += len(r.Parts)
	}
	if end > s.limit {
		s.Outcome = LimitReached
		return
	}
	v.Status, v.Reductions, v.first, v.end, s.known[v.Node] = Trying, reductions, len(s.Visits), end, visit
	for way, r := range reductions {
		for _, part := range r.Parts {
			s.Visits = append(s.Visits, Visit[N]{Node: part, Parent: visit, Via: way, Depth: v.Depth + 1})
		}
	}
}

// advance goes on from a solved part to the next of its reduction or, after the last, solves the parent.
func (s *Search[N]) advance(part *Visit[N]) {
	parent := &s.Visits[part.Parent]
	if next := s.Current + 1; next < parent.end && s.Visits[next].Via == part.Via {
		s.enter(next)
		return
	}
	s.Current, parent.Status = part.Parent, Composed
	for _, failed := range s.takeDoubtful(parent) {
		delete(s.known, s.Visits[failed].Node)
		s.Forgotten++
	}
}

// retreat gives up a failed part's reduction for the next or, after the last, fails the parent.
func (s *Search[N]) retreat(part *Visit[N]) {
	parent := &s.Visits[part.Parent]
	parent.low = min(parent.low, part.low)
	for next := s.Current + 1; next < parent.end; next++ {
		if s.Visits[next].Via != part.Via {
			parent.Way++
			s.enter(next)
			return
		}
	}
	s.Current, parent.Status, parent.Provisional = part.Parent, Exhausted, parent.low < parent.order
	if parent.Provisional {
		s.doubtful = append(s.doubtful, s.Current)
		return
	}
	// Every cycle below closes at or below this node, so nothing can revive what failed there.
	for _, failed := range s.takeDoubtful(parent) {
		s.Visits[failed].Provisional = false
	}
}

// takeDoubtful removes the provisional failures below a visit.
func (s *Search[N]) takeDoubtful(above *Visit[N]) (below []int) {
	keep := len(s.doubtful)
	for keep > 0 && s.Visits[s.doubtful[keep-1]].order > above.order {
		keep--
	}
	s.doubtful, below = s.doubtful[:keep], s.doubtful[keep:]
	return below
}

// Clone returns an independent copy.
func (s *Search[N]) Clone() *Search[N] {
	c := *s
	c.Visits, c.known, c.doubtful = slices.Clone(s.Visits), maps.Clone(s.known), slices.Clone(s.doubtful)
	return &c
}

// Bytes is the rough size of a copy.
func (s *Search[N]) Bytes() int { return 160*len(s.Visits) + 80*len(s.known) + 8*len(s.doubtful) }
