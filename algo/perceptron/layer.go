package perceptron

import (
	"errors"
	"math"
	"slices"
)

// Layer is units that see the same samples and learn apart, such as one for each class.
// A unit whose run has ended rests while the others go on.
type Layer struct {
	Runs  []*Run
	Steps int
}

// NewLayer joins runs that are at step 0 and have the same inputs.
func NewLayer(runs ...*Run) (*Layer, error) {
	if len(runs) == 0 {
		return nil, errors.New("a layer needs a unit")
	}
	for _, r := range runs {
		if r.Steps != 0 || r.Inputs.Dim != runs[0].Inputs.Dim || r.Inputs.Len() != runs[0].Inputs.Len() {
			return nil, errors.New("the units of a layer must start together, on the same inputs")
		}
	}
	return &Layer{Runs: runs}, nil
}

// Step presents the next sample to each unit that still learns. It returns false once none does.
func (l *Layer) Step() bool {
	if l.Ended() {
		return false
	}
	for _, r := range l.Runs {
		r.Step()
	}
	l.Steps++
	return true
}

// Ended reports whether every unit's run has ended.
func (l *Layer) Ended() bool {
	return !slices.ContainsFunc(l.Runs, func(r *Run) bool { return r.Outcome == Running })
}

// Took reports whether a unit took part in the last step.
func (l *Layer) Took(r *Run) bool { return l.Steps > 0 && r.Steps == l.Steps }

// Lead is a run that took part in the last step, and so knows its sample and epoch.
func (l *Layer) Lead() *Run { return l.Runs[max(0, slices.IndexFunc(l.Runs, l.Took))] }

// Units are the runs' answers.
func (l *Layer) Units() []Unit {
	units := make([]Unit, len(l.Runs))
	for i, r := range l.Runs {
		units[i] = r.Answer()
	}
	return units
}

// Winner is the unit with the largest sum for x, the first among equals.
func Winner(units []Unit, x []float64) int {
	winner, best, bestSize := 0, math.Inf(-1), 0.0
	for i := range units {
		if sum, size := units[i].weigh(x); sum > best && !negligible(sum-best, size+bestSize) {
			winner, best, bestSize = i, sum, size
		}
	}
	return winner
}

// Clone returns an independent copy.
func (l *Layer) Clone() *Layer {
	c := &Layer{Runs: make([]*Run, len(l.Runs)), Steps: l.Steps}
	for i, r := range l.Runs {
		c.Runs[i] = r.Clone()
	}
	return c
}

// Bytes is the rough size of a clone.
func (l *Layer) Bytes() (size int) {
	for _, r := range l.Runs {
		size += r.Bytes()
	}
	return size
}
