package search

import (
	"cmp"
	"fmt"
	"math"
)

// Status says whether a run has ended, and why.
type Status uint8

const (
	Running Status = iota
	Solved
	// Exhausted means that everything within reach was tried, and there is no solution.
	Exhausted
	// CutOff means that backtracking found no solution within its depth or cost limit.
	CutOff
	// LimitReached means that the node limit ended the run. With a higher limit it takes the same steps, and goes on.
	LimitReached
	// Stuck means that a local search has no neighbour that it may take.
	Stuck
	// Frozen means that annealing has used up its schedule.
	Frozen
	// Faulted means that the problem gave an impossible cost or estimate. See Outcome.Err.
	Faulted
)

// Outcome is how far a run has got. Every run embeds one.
type Outcome struct {
	Status Status
	Steps  int
	// Err is nil unless the run has Faulted.
	Err error
}

const (
	// DefaultLimit is the node limit of a run that sets none.
	DefaultLimit = 5_000_000
	MaxLimit     = 20_000_000
)

func nodeLimit(limit int) (int, error) {
	if limit < 0 || limit > MaxLimit {
		return 0, fmt.Errorf("the node limit is %d, and must be from 1 to %d", limit, MaxLimit)
	}
	return cmp.Or(limit, DefaultLimit), nil
}

// estimate asks a heuristic, and faults the run if the answer is impossible.
func (o *Outcome) estimate(h Estimate, s State) float64 {
	value := h.at(s)
	if value >= 0 {
		return value
	}
	o.fault(fmt.Errorf("the estimate of state %d is %v, and must be 0 or more", s, value))
	return 0
}

// checkCosts faults the run if one of a state's moves has an impossible cost.
func (o *Outcome) checkCosts(from State, moves []Move) bool {
	for _, m := range moves {
		if !(m.Cost >= 0 && m.Cost <= math.MaxFloat64) {
			o.fault(fmt.Errorf("the move between states %d and %d costs %v, and must cost a finite amount, 0 or more", from, m.To, m.Cost))
			return false
		}
	}
	return true
}

func (o *Outcome) fault(err error) {
	if o.Err == nil {
		o.Status, o.Err = Faulted, err
	}
}

// end ends a run that has not ended yet, so the first reason stands.
func (o *Outcome) end(why Status) {
	if o.Status == Running {
		o.Status = why
	}
}

// exceeds compares two sums of costs, and ignores rounding: 1 + √2 + 1 is no worse than 2 + √2. Neither is negative.
func exceeds(a, b float64) bool { return a > b*(1+1e-10) }

// rounded keeps about 11 digits, so that sums which differ only by rounding tie.
func rounded(x float64) float64 {
	const dropped = 1<<16 - 1
	return math.Float64frombits((math.Float64bits(x) + dropped/2) &^ dropped)
}
