package perceptron

import (
	"errors"
	"fmt"
	"math"

	"aiviz/algo/points"
)

// MaxEpochs is the largest epoch limit.
const MaxEpochs = 1_000_000

// Config describes a run.
type Config struct {
	// Start is the unit at step 0. Without Weights, they start at 0.
	Start Unit
	// LearnBias treats the bias as the weight of an input that is always 1.
	// The threshold never learns.
	LearnBias bool
	// Rate is η.
	Rate float64
	// Epochs is the limit on the run's length.
	Epochs int
}

// Outcome says whether a run has ended, and why.
type Outcome uint8

const (
	Running    Outcome = iota
	Converged          // an epoch had no errors
	Cycled             // an epoch ended with the weights of epoch RepeatOf
	Diverged           // the last update would have overflowed, and was not made
	EpochLimit         // Config.Epochs were run
)

// Update is what one step did. The run's Unit is the unit after it.
type Update struct {
	// Sample is the row that was presented.
	Sample int
	Response
	Target float64
	// Error is Target − Output.
	Error  float64
	Before Unit
}

// Run is a run of the perceptron rule over the samples in their given order.
// Its fields are for reading only, and the next step may overwrite their contents.
type Run struct {
	Inputs  points.Set
	Targets []float64
	Config  Config
	Unit    Unit
	// Steps counts the samples presented so far.
	Steps int
	// Last is the last step. At step 0 its Sample is −1.
	Last Update
	// Errors counts the wrong outputs so far in the last step's epoch.
	Errors  int
	Outcome Outcome
	// RepeatOf is, for a run that Cycled, the earlier epoch that ended with the
	// same weights; 0 stands for the start. A cycle of over 256 epochs (fewer
	// with over 128 inputs) is found some time after its first repeat.
	RepeatOf int

	// reach is the greatest magnitude of each input.
	reach   []float64
	history history
}

// New starts a run. Each row of inputs has a target of 0 or 1.
func New(inputs points.Set, targets []float64, config Config) (*Run, error) {
	box, err := inputs.Bounds()
	if err != nil {
		return nil, err
	}
	if len(config.Start.Weights) == 0 {
		config.Start.Weights = make([]float64, inputs.Dim)
	}
	if err := checkTargets(targets, inputs.Len()); err != nil {
		return nil, err
	}
	if err := config.check(inputs.Dim); err != nil {
		return nil, err
	}
	r := &Run{Inputs: inputs, Targets: targets, Config: config, Unit: config.Start.Clone()}
	r.Last = Update{Sample: -1, Before: r.Unit.Clone()}
	for j := range inputs.Dim {
		r.reach = append(r.reach, max(-box.Min[j], box.Max[j]))
	}
	if r.overflows() {
		return nil, errors.New("the weights and inputs are so large that their sum overflows")
	}
	r.history.remember(0, r.Unit)
	return r, nil
}

func checkTargets(targets []float64, rows int) error {
	if len(targets) != rows {
		return fmt.Errorf("there are %d targets for %d samples", len(targets), rows)
	}
	for i, t := range targets {
		if t != 0 && t != 1 {
			return fmt.Errorf("row %d: the target is %g; it must be 0 or 1", i+1, t)
		}
	}
	return nil
}

func (c Config) check(inputs int) error {
	switch u := c.Start; {
	case len(u.Weights) != inputs:
		return fmt.Errorf("there are %d weights for %d inputs", len(u.Weights), inputs)
	case !points.Finite(u.Bias):
		return fmt.Errorf("the bias is %g; it must be a finite number", u.Bias)
	case !points.Finite(u.Threshold):
		return fmt.Errorf("the threshold is %g; it must be a finite number", u.Threshold)
	case u.Firing > Above:
		return fmt.Errorf("unknown firing rule %d", u.Firing)
	case !points.Finite(c.Rate) || c.Rate <= 0:
		return fmt.Errorf("the rate is %g; it must be a finite number above 0", c.Rate)
	case c.Epochs < 1 || c.Epochs > MaxEpochs:
		return fmt.Errorf("epochs is %d; it must be from 1 to the limit of %d", c.Epochs, MaxEpochs)
	}
	for j, w := range c.Start.Weights {
		if !points.Finite(w) {
			return fmt.Errorf("weight %d is %g; it must be a finite number", j+1, w)
		}
	}
	return nil
}

// Step presents one sample x, and adds η·x·(target − output) to the weights.
// It returns false, changing nothing, once the run has ended.
func (r *Run) Step() bool {
	if r.Outcome != Running {
		return false
	}
	if r.EpochEnded() {
		r.Errors = 0
	}
	u := &r.Last
	u.Sample = r.Steps % r.Inputs.Len()
	x := r.Inputs.At(u.Sample)
	u.Before.copyFrom(r.Unit)
	u.Response = r.Unit.Respond(x)
	u.Target = r.Targets[u.Sample]
	u.Error = u.Target - u.Output
	r.Steps++
	if u.Error != 0 {
		r.Errors++
		r.learn(x, r.Config.Rate*u.Error)
	}
	if r.Outcome == Running && r.EpochEnded() {
		r.endEpoch()
	}
	return true
}

func (r *Run) learn(x []float64, gain float64) {
	for j, w := range r.Unit.Weights {
		r.Unit.Weights[j] = add(w, float64(gain*x[j]))
	}
	if r.Config.LearnBias {
		r.Unit.Bias = add(r.Unit.Bias, gain)
	}
	if r.overflows() {
		r.Unit.copyFrom(r.Last.Before)
		r.Outcome = Diverged
	}
}

// overflows reports whether some sample's sum could overflow.
func (r *Run) overflows() bool {
	size := math.Abs(r.Unit.Bias) + math.Abs(r.Unit.Threshold)
	for j, w := range r.Unit.Weights {
		size += math.Abs(w) * r.reach[j]
	}
	return !points.Finite(size)
}

func (r *Run) endEpoch() {
	switch earlier, repeated := r.history.find(r.Unit, r.sameWeights); {
	case r.Errors == 0:
		r.Outcome = Converged
	case repeated:
		r.Outcome, r.RepeatOf = Cycled, earlier
	case r.Epoch() == r.Config.Epochs:
		r.Outcome = EpochLimit
	default:
		r.history.remember(r.Epoch(), r.Unit)
	}
}

// sameWeights allows for the rounding of inputs that are not short decimals. It
// compares with the size of an update, so slow progress is not taken for a cycle.
func (r *Run) sameWeights(a, b *Unit) bool {
	for j, w := range a.Weights {
		if !negligible((w-b.Weights[j])/r.Config.Rate, r.reach[j]) {
			return false
		}
	}
	return negligible(a.Bias-b.Bias, r.Config.Rate)
}

// Epoch is that of the last step, counted from 1. It is 0 at step 0.
func (r *Run) Epoch() int { return (r.Steps + r.Inputs.Len() - 1) / r.Inputs.Len() }

// EpochEnded reports whether the last step completed an epoch.
func (r *Run) EpochEnded() bool { return r.Steps > 0 && r.Steps%r.Inputs.Len() == 0 }

// Clone returns an independent copy that shares only what never changes.
func (r *Run) Clone() *Run {
	c := *r
	c.Unit, c.Last.Before, c.history = r.Unit.Clone(), r.Last.Before.Clone(), r.history.clone()
	return &c
}

// Bytes is the rough size of what a clone keeps alive.
func (r *Run) Bytes() int { return 400 + (len(r.history.recent)+2)*(56+8*r.Inputs.Dim) }
