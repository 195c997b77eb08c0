package perceptron

import (
	"errors"
	"slices"

	"aiviz/algo/points"
)

// Update is what one step did. The run's Unit is the unit after it.
type Update struct {
	// Sample is the row that was presented.
	Sample int
	Response
	// Target and Error are 0 under Hebb's rule.
	Target float64
	// Error is Target − Output or, for Adaline, Target − Net.
	Error float64
	// Signal is what η·x was multiplied by: Error or, under Hebb's rule, Output.
	Signal float64
	Before Unit
}

// Run is a run of a rule over the samples in their given order.
// Its fields are for reading only, and the next step may overwrite their contents.
type Run struct {
	Inputs  points.Set
	Targets []float64
	Config  Config
	Unit    Unit
	// Steps counts the samples presented so far, and Updates those with a signal.
	Steps, Updates int
	// Last is the last step. At step 0 its Sample is −1.
	Last Update
	// Errors counts the wrong decisions so far in the last step's epoch.
	Errors int
	// Pocket is used only by the rule of that name.
	Pocket  Best
	Outcome Outcome
	// RepeatOf is, for a run that Cycled, the earlier epoch that ended with the
	// same weights; 0 stands for the start. A cycle of over 256 epochs (fewer
	// with over 128 inputs) is found some time after its first repeat.
	RepeatOf int

	// reach is the greatest magnitude of each input.
	reach      []float64
	squares    float64
	epochStart Unit
	history    history
	// trail is a ring of the weights, and then the bias, before each of the latest updates.
	trail []float64
}

// Best is the unit with the fewest wrong samples so far, the first among equals.
type Best struct {
	Unit  Unit
	Wrong int
	// Step is when it was found, and Beaten how many its predecessor got wrong.
	Step, Beaten int
}

const trailLength = 12

// New starts a run. Each row of inputs has a target of 1 or the activation's Low.
// Hebb's rule ignores the targets.
func New(inputs points.Set, targets []float64, config Config) (*Run, error) {
	box, err := inputs.Bounds()
	if err != nil {
		return nil, err
	}
	if len(config.Start.Weights) == 0 {
		config.Start.Weights = make([]float64, inputs.Dim)
	}
	if config.Rule == Hebb {
		targets = nil
	} else if err := checkTargets(targets, inputs.Len(), config.Start.Activation.Low()); err != nil {
		return nil, err
	}
	if err := config.check(inputs.Dim); err != nil {
		return nil, err
	}
	r := &Run{Inputs: inputs, Targets: targets, Config: config, Unit: config.Start.Clone(), epochStart: config.Start.Clone()}
	r.Last = Update{Sample: -1, Before: r.Unit.Clone()}
	r.trail = make([]float64, trailLength*(inputs.Dim+1))
	for j := range inputs.Dim {
		r.reach = append(r.reach, max(-box.Min[j], box.Max[j]))
	}
	if !points.Finite(r.largestSum(&r.Unit)) {
		return nil, errors.New("the weights and inputs are so large that their sum overflows")
	}
	if config.Rule == Pocket {
		r.Pocket = Best{Unit: r.Unit.Clone(), Wrong: r.CountWrong(r.Unit)}
	}
	r.history.remember(0, r.Unit)
	return r, nil
}

// Step presents one sample x, and adds η·x·signal to the weights.
// It returns false, changing nothing, once the run has ended.
func (r *Run) Step() bool {
	if r.Outcome != Running {
		return false
	}
	if r.EpochEnded() {
		r.Errors, r.squares = 0, 0
		r.epochStart.copyFrom(r.Unit)
	}
	u := &r.Last
	u.Sample = r.Steps % r.Inputs.Len()
	x := r.Inputs.At(u.Sample)
	u.Before.copyFrom(r.Unit)
	u.Response = r.Unit.Respond(x)
	r.Steps++
	if r.Config.Rule == Hebb {
		u.Signal = u.Output
	} else {
		r.judge(u)
	}
	if u.Signal != 0 {
		r.learn(x)
	}
	if r.Outcome == Running && r.EpochEnded() {
		r.endEpoch()
	}
	return true
}

func (r *Run) judge(u *Update) {
	u.Target = r.Targets[u.Sample]
	switch {
	case r.Config.Rule == Adaline:
		u.Error = add(u.Target, -u.Net)
	case r.Config.Graded():
		u.Error = add(u.Target, -u.Output)
	default:
		u.Error = u.Target - u.Output
	}
	u.Signal = u.Error
	r.squares += float64(u.Error * u.Error)
	if u.Fires != (u.Target == 1) {
		r.Errors++
	}
}

func (r *Run) learn(x []float64) {
	r.nudge(&r.Unit, x, r.Last.Signal)
	if !points.Finite(r.largestSum(&r.Unit)) {
		r.Unit.copyFrom(r.Last.Before)
		r.Outcome = Overflowed
		return
	}
	slot := r.trailSlot(r.Updates)
	slot[copy(slot, r.Last.Before.Weights)] = r.Last.Before.Bias
	r.Updates++
	if r.diverges(x) {
		r.Outcome = Diverged
	}
	if r.Config.Rule == Pocket {
		if wrong := r.countWrongUpTo(r.Unit, r.Pocket.Wrong); wrong < r.Pocket.Wrong {
			r.Pocket = Best{Unit: r.Unit.Clone(), Wrong: wrong, Step: r.Steps, Beaten: r.Pocket.Wrong}
		}
	}
}

func (r *Run) nudge(u *Unit, x []float64, signal float64) {
	gain := float64(r.Config.Rate * signal)
	for j, w := range u.Weights {
		u.Weights[j] = add(w, float64(gain*x[j]))
	}
	if r.Config.LearnBias {
		u.Bias = add(u.Bias, gain)
	}
}

func (r *Run) trailSlot(update int) []float64 {
	width := r.Inputs.Dim + 1
	return r.trail[update%trailLength*width:][:width]
}

// Earlier returns the unit as it was before each of the last dozen updates, the latest first.
func (r *Run) Earlier() []Unit {
	units := make([]Unit, min(r.Updates, trailLength))
	for age := range units {
		slot := r.trailSlot(r.Updates - 1 - age)
		units[age] = r.Unit
		units[age].Weights, units[age].Bias = slices.Clone(slot[:r.Inputs.Dim]), slot[r.Inputs.Dim]
	}
	return units
}

// Answer is the unit that the run has to offer: the one in its pocket, or else the present one.
func (r *Run) Answer() Unit {
	if r.Config.Rule == Pocket {
		return r.Pocket.Unit
	}
	return r.Unit
}

// MeanSquaredError is over the samples so far in the last step's epoch, each as it was presented.
func (r *Run) MeanSquaredError() float64 { return r.squares / float64(max(r.Last.Sample+1, 1)) }

// Epoch is that of the last step, counted from 1. It is 0 at step 0.
func (r *Run) Epoch() int { return (r.Steps + r.Inputs.Len() - 1) / r.Inputs.Len() }

// EpochEnded reports whether the last step completed an epoch.
func (r *Run) EpochEnded() bool { return r.Last.Sample == r.Inputs.Len()-1 }

// Clone returns an independent copy that shares only what never changes.
func (r *Run) Clone() *Run {
	c := *r
	c.Unit, c.Last.Before, c.epochStart = r.Unit.Clone(), r.Last.Before.Clone(), r.epochStart.Clone()
	c.history, c.trail = r.history.clone(), slices.Clone(r.trail)
	return &c
}

// Bytes is the rough size of what a clone keeps alive.
func (r *Run) Bytes() int { return 800 + (len(r.history.recent)+4+trailLength)*(88+8*r.Inputs.Dim) }
