package search

import "slices"

// LocalConfig is what every local search needs.
type LocalConfig struct {
	// Heuristic is what the search tries to lower. Costs play no part in its choices.
	Heuristic Estimate
	// Limit is the most steps to take; 0 stands for DefaultLimit.
	Limit int
}

// Neighbour is a successor that a local search has weighed.
type Neighbour struct {
	Move
	H float64
	// Barred marks the parent in hill climbing, and a member of the tabu set in tabu search.
	Barred bool
}

// Walk is what the local searches have in common: one current state, and no way to undo a move. A step weighs the
// neighbours and takes at most one.
type Walk struct {
	Outcome
	// Current is where the walk stands, From where it stood before the last step, and Best the first state with the
	// lowest h so far.
	Current, From, Best State
	H, FromH, BestH     float64
	// Neighbours are From's, until the next step. A move from a state to itself is left out.
	Neighbours []Neighbour
	// Chosen indexes Neighbours, and is −1 if there was none to choose. Moved reports whether the walk went there.
	Chosen int
	Moved  bool

	problem Problem
	config  LocalConfig
	trail   *paged[Move]
	moves   []Move
}

func newWalk(p Problem, config LocalConfig) (w Walk, err error) {
	if config.Limit, err = nodeLimit(config.Limit); err != nil {
		return w, err
	}
	start := p.Start()
	w = Walk{Current: start, From: start, Best: start, Chosen: -1, problem: p, config: config, trail: &paged[Move]{}}
	w.H = w.estimate(config.Heuristic, start)
	w.FromH, w.BestH = w.H, w.H
	if p.IsGoal(start) {
		w.end(Solved)
	}
	return w, w.Err
}

// step weighs the neighbours, and leaves it to choose to set Chosen, and to move or end the run.
func (w *Walk) step(choose func()) bool {
	if w.Status != Running {
		return false
	}
	w.Steps++
	w.From, w.FromH, w.Neighbours, w.Chosen, w.Moved = w.Current, w.H, w.Neighbours[:0], -1, false
	w.moves = w.problem.Successors(w.Current, w.moves[:0])
	for _, m := range w.moves {
		if m.To != w.Current {
			w.Neighbours = append(w.Neighbours, Neighbour{Move: m, H: w.estimate(w.config.Heuristic, m.To)})
		}
	}
	if w.checkCosts(w.Current, w.moves) && w.Err == nil {
		choose()
	}
	if w.Steps >= w.config.Limit {
		w.end(LimitReached)
	}
	return true
}

// chooseBest chooses the first of the neighbours with the lowest h that are not barred. Without one, the walk is stuck.
func (w *Walk) chooseBest(barred func(State) bool) bool {
	for i := range w.Neighbours {
		n := &w.Neighbours[i]
		if n.Barred = barred(n.To); !n.Barred && (w.Chosen < 0 || exceeds(w.Neighbours[w.Chosen].H, n.H)) {
			w.Chosen = i
		}
	}
	if w.Chosen < 0 {
		w.end(Stuck)
	}
	return w.Chosen >= 0
}

func (w *Walk) move() {
	next := w.Neighbours[w.Chosen]
	w.trail.push(next.Move)
	w.Current, w.H, w.Moved = next.To, next.H, true
	if exceeds(w.BestH, w.H) {
		w.Best, w.BestH = w.Current, w.H
	}
	if w.problem.IsGoal(w.Current) {
		w.end(Solved)
	}
}

// Length is the number of moves made.
func (w *Walk) Length() int { return w.trail.length }

// Trail is the last few moves of the walk, loops included.
func (w *Walk) Trail(most int) Path {
	path, first := Path{From: w.problem.Start()}, w.Length()-max(0, min(most, w.Length()))
	if first > 0 {
		path.From = w.trail.at(first - 1).To
	}
	for i := first; i < w.Length(); i++ {
		path.Moves = append(path.Moves, *w.trail.at(i))
	}
	return path
}

// Solution is the whole walk, once it has reached a goal.
func (w *Walk) Solution() (Path, bool) {
	if w.Status != Solved {
		return Path{}, false
	}
	return w.Trail(w.Length()), true
}

func (w *Walk) clone() Walk {
	c := *w
	c.Neighbours, c.trail, c.moves = slices.Clone(w.Neighbours), w.trail.clone(), nil
	return c
}

func (w *Walk) Bytes() int { return 256 + 40*len(w.Neighbours) + w.trail.bytes(1) }
