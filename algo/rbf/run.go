package rbf

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/points"
)

// The limits of the delta rule.
const (
	MaxEpochs = 10_000
	MaxRate   = 10
	// Runaway is how many times the largest target an error must be for the run to count as diverged.
	Runaway = 1e6
)

// Problem is what a run fits. Each row of Inputs has a row of Targets, with a column for each output.
type Problem struct {
	Units
	Inputs, Targets points.Set
}

// Outcome says whether a run has ended, and why.
type Outcome uint8

const (
	Running    Outcome = iota
	Solved             // least squares has taken in every unit
	EpochLimit         // the delta rule has done its epochs
	Diverged           // a sample's error passed Runaway times the largest target
)

// Run learns the output weights, which start at 0. Its fields are for reading only.
type Run struct {
	Problem
	// Weights has a row for each output: its bias, then a weight for each unit.
	// Previous is as they were before the last step.
	Weights, Previous points.Set
	Steps             int
	Outcome           Outcome
	// Error is the mean of (t − y)² over the rows and outputs. It is up to date if Measured is set.
	Error    float64
	Measured bool

	// Sample is the row that the delta rule last saw, in the given Epoch.
	// Activity and Outputs are the network's answers to it before the update.
	Sample, Epoch     int
	Activity, Outputs []float64
	// Rank is the number of independent columns that least squares last found, the bias included.
	Rank int

	rate, limit float64
	epochs      int
	random      rand.PCG
	// order is replaced and never changed, so clones share it, as they do the triangle.
	order    []int
	triangle *triangle
}

func newRun(p Problem) (*Run, error) {
	if err := p.check(p.Inputs); err != nil {
		return nil, err
	}
	if _, err := p.Targets.Measurable(); err != nil {
		return nil, fmt.Errorf("targets: %w", err)
	}
	if p.Targets.Len() != p.Inputs.Len() {
		return nil, fmt.Errorf("there are %d targets for %d rows", p.Targets.Len(), p.Inputs.Len())
	}
	if p.Targets.Dim > MaxOutputs {
		return nil, fmt.Errorf("there are %d outputs, past the limit of %d", p.Targets.Dim, MaxOutputs)
	}
	const largestTarget = 1e100
	largest := floats.Norm(p.Targets.Values, math.Inf(1))
	if largest > largestTarget {
		return nil, fmt.Errorf("a target is %g in size, past the limit of %g", largest, largestTarget)
	}
	weights := points.New(p.Targets.Dim, p.Len()+1)
	r := &Run{
		Problem: p, Weights: weights, Previous: weights.Clone(), limit: Runaway * largest,
		Activity: make([]float64, p.Len()+1), Outputs: make([]float64, p.Targets.Dim),
	}
	r.Error, r.Measured = floats.Dot(p.Targets.Values, p.Targets.Values)/float64(len(p.Targets.Values)), true
	return r, nil
}

// NewDeltaRule starts a run that learns from one row a step, in an order shuffled for each epoch.
func NewDeltaRule(p Problem, rate float64, epochs int, seed uint64) (*Run, error) {
	if !(rate > 0 && rate <= MaxRate) {
		return nil, fmt.Errorf("the rate is %g; it must be above 0, up to the limit of %d", rate, MaxRate)
	}
	if epochs < 1 || epochs > MaxEpochs {
		return nil, fmt.Errorf("there are %d epochs; there must be from 1 to the limit of %d", epochs, MaxEpochs)
	}
	r, err := newRun(p)
	if err != nil {
		return nil, err
	}
	r.rate, r.epochs, r.random = rate, epochs, *rand.NewPCG(seed, 0)
	return r, nil
}

// Step learns from one row, or solves for one more unit. It returns false, changing nothing, once the run has ended.
func (r *Run) Step() bool {
	if r.Outcome != Running {
		return false
	}
	copy(r.Previous.Values, r.Weights.Values)
	if r.triangle != nil {
		r.solve()
	} else {
		r.learn()
	}
	if r.Measured {
		r.Error = r.meanSquaredError()
	}
	return true
}

func (r *Run) learn() {
	rows := r.Inputs.Len()
	if r.Steps%rows == 0 {
		r.Epoch, r.order = r.Epoch+1, rand.New(&r.random).Perm(rows)
	}
	r.Sample = r.order[r.Steps%rows]
	r.Steps++
	r.Predict(r.Outputs, r.Activity, r.Inputs.At(r.Sample))
	for k, target := range r.Targets.At(r.Sample) {
		e := target - r.Outputs[k]
		floats.AddScaled(r.Weights.At(k), r.rate*e, r.Activity)
		if math.Abs(e) > r.limit {
			r.Outcome = Diverged
		}
	}
	if r.Outcome == Running && r.Steps == rows*r.epochs {
		r.Outcome = EpochLimit
	}
	r.Measured = r.Steps%rows == 0 || r.Outcome != Running
}

// Predict fills outputs with the network's answers to x, and activity as Activate does.
func (r *Run) Predict(outputs, activity, x []float64) {
	r.Activate(activity, x)
	for k := range outputs {
		outputs[k] = floats.Dot(r.Weights.At(k), activity)
	}
}

// EachPrediction calls visit with every row's outputs, which it must not keep.
func (r *Run) EachPrediction(visit func(row int, outputs []float64)) {
	outputs, activity := make([]float64, len(r.Outputs)), make([]float64, len(r.Activity))
	for i := range r.Inputs.Len() {
		r.Predict(outputs, activity, r.Inputs.At(i))
		visit(i, outputs)
	}
}

// MeanSquaredError is Error, worked out afresh if it is not up to date.
func (r *Run) MeanSquaredError() float64 {
	if r.Measured {
		return r.Error
	}
	return r.meanSquaredError()
}

func (r *Run) meanSquaredError() (total float64) {
	r.EachPrediction(func(i int, outputs []float64) { total += points.SquaredDistance(r.Targets.At(i), outputs) })
	return total / float64(len(r.Targets.Values))
}

// Clone returns a copy that continues exactly as r would.
func (r *Run) Clone() *Run {
	c := *r
	c.Weights, c.Previous = r.Weights.Clone(), r.Previous.Clone()
	c.Activity, c.Outputs = slices.Clone(r.Activity), slices.Clone(r.Outputs)
	return &c
}

// Bytes is roughly what a clone keeps alive.
func (r *Run) Bytes() int { return 8 * (40 + 3*len(r.Weights.Values) + len(r.order)) }
