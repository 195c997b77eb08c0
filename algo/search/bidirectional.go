package search

import (
	"cmp"
	"errors"
	"fmt"
	"math"
)

// Stopping is when a bidirectional search ends.
type Stopping uint8

const (
	// WhenProven waits until no path can be shorter than the best one found.
	WhenProven Stopping = iota
	// AtFirstMeeting ends as soon as a state is known to both sides, and may miss the best path.
	AtFirstMeeting
)

// Bidirectional runs a forward and a backward graph search in turns. A step is one expansion on one side.
// Lengths are costs, but in a breadth-first search they count moves.
type Bidirectional struct {
	Outcome
	Stopping Stopping
	// Forward and Backward are there to be read, and must not be stepped. Neither has a goal of its own.
	Forward, Backward *GraphSearch
	// Best is the length μ of the best path found, +Inf until the sides meet. It passes through Meeting.
	Best    float64
	Meeting State
	// OldBest is Best before the last step.
	OldBest float64
}

// NewBidirectional starts both sides. Config.Limit bounds them together.
func NewBidirectional(p Reversible, config GraphConfig, stopping Stopping) (*Bidirectional, error) {
	config, err := config.settled()
	switch {
	case err != nil:
		return nil, err
	case stopping > AtFirstMeeting:
		return nil, fmt.Errorf("there is no stopping rule %d", stopping)
	case stopping == WhenProven && (config.Strategy == DepthFirst || config.Strategy == Greedy):
		return nil, errors.New("depth-first and greedy search prove no path the best, so they can only stop at the first meeting")
	}
	b := &Bidirectional{
		Stopping: stopping, Best: math.Inf(1), OldBest: math.Inf(1),
		Forward:  newGraphSearch(newNumbering(p), course{[]State{p.Start()}, p.Successors, never, config.Heuristic.ToGoal}, config),
		Backward: newBackward(p, never, config),
	}
	b.meet(p.Start())
	b.decide()
	return started(b, b.Err)
}

// Side is the search that took the last step, and Forward at step 0.
func (b *Bidirectional) Side() *GraphSearch {
	if b.Steps > 0 && b.Steps%2 == 0 {
		return b.Backward
	}
	return b.Forward
}

// Met reports whether some state is known to both sides.
func (b *Bidirectional) Met() bool { return !math.IsInf(b.Best, 1) }

func (b *Bidirectional) Step() bool {
	if b.Status != Running {
		return false
	}
	b.Steps++
	b.OldBest = b.Best
	side := b.Side()
	side.Step()
	for _, next := range side.Successors {
		if next.Fate != Dropped {
			b.meet(next.To)
		}
	}
	b.decide()
	if b.Forward.Generated+b.Backward.Generated > b.Forward.Config.Limit {
		b.end(LimitReached)
	}
	return true
}

// meet keeps the path through a state, if both sides know the state and the path is the best so far.
func (b *Bidirectional) meet(s State) {
	ahead, behind := b.Forward.Find(s), b.Backward.Find(s)
	if ahead == NoNode || behind == NoNode {
		return
	}
	if length := b.Forward.length(ahead) + b.Backward.length(behind); exceeds(b.Best, length) {
		b.Best, b.Meeting = length, s
	}
}

func (s *GraphSearch) length(id NodeID) float64 {
	n := s.nodes.at(int(id))
	if s.Config.Strategy == BreadthFirst {
		return float64(n.depth)
	}
	return n.g
}

// LeastF is the f of the first node of OPEN, and +Inf if there is none.
func (s *GraphSearch) LeastF() float64 {
	if s.OpenCount == 0 {
		return math.Inf(1)
	}
	return s.Config.f(s.nodes.at(int(s.open[0].node)))
}

// Bound is the least length that a path not yet found can have: the sum of the two sides' LeastF or, where f
// includes a heuristic and so covers a whole path, the greater of them.
func (b *Bidirectional) Bound() float64 {
	if b.Forward.Config.Strategy.UsesHeuristic() {
		return max(b.Forward.LeastF(), b.Backward.LeastF())
	}
	return b.Forward.LeastF() + b.Backward.LeastF()
}

func (b *Bidirectional) decide() {
	switch err := cmp.Or(b.Forward.Err, b.Backward.Err); {
	case err != nil:
		b.fault(err)
	case b.Met() && (b.Stopping == AtFirstMeeting || !exceeds(b.Best, b.Bound())):
		b.end(Solved)
	case b.Forward.OpenCount == 0 || b.Backward.OpenCount == 0:
		b.end(Exhausted)
	}
}

// BestPath is the best path found so far, once the sides have met.
func (b *Bidirectional) BestPath() (Path, bool) {
	if !b.Met() {
		return Path{}, false
	}
	path := b.Forward.Path(b.Forward.Find(b.Meeting))
	path.Moves = append(path.Moves, b.Backward.Path(b.Backward.Find(b.Meeting)).Moves...)
	return path, true
}

// Solution is the path from the start to a goal, once the run has ended with one.
func (b *Bidirectional) Solution() (Path, bool) {
	if b.Status != Solved {
		return Path{}, false
	}
	return b.BestPath()
}

func (b *Bidirectional) Clone() *Bidirectional {
	c := *b
	c.Forward, c.Backward = b.Forward.Clone(), b.Backward.Clone()
	return &c
}

func (b *Bidirectional) Bytes() int { return b.Forward.Bytes() + b.Backward.Bytes() }
