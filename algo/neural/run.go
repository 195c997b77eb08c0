package neural

import (
	"math"
	"math/rand/v2"
	"slices"

	"aiviz/algo/points"
)

// Stage is a part of the work on one sample.
type Stage uint8

// The stages, in order. Forward and Backward come once for each layer.
const (
	Ready Stage = iota
	Forward
	Compare
	Backward
	// Learn adds the sample to its batch and, if that completes it, moves the weights.
	Learn
)

// Ending says whether a run has ended, and why.
type Ending uint8

// The endings.
const (
	Running Ending = iota
	// Converged has every error under the tolerance.
	Converged
	OutOfEpochs
	// Stalled missed its tolerance, and its loss fell by under 1% in the last tenth of its epochs.
	Stalled
	// WeightDiverged would have moved weight Culprit past Runaway. That update was not made.
	WeightDiverged
	// SignalDiverged met a sum or a loss too large for a float64.
	SignalDiverged
)

// Run is backpropagation. A step is one sample or, if Staged, one stage of it.
type Run struct {
	Config
	Net     *Network
	Samples Samples
	Ending  Ending
	Culprit int

	// Stage is the last one done, and Layer the one that a Forward or Backward stage was about.
	Stage Stage
	Layer int
	// Epoch counts from 1. Sample is the one at work, the Position-th of its epoch and the InBatch-th of its batch.
	Epoch, Sample, Position, InBatch int
	// Updates counts the batches that have moved the weights.
	Updates int

	// Pass, Error and Deltas are the sample's, as far as its stages have come. Deltas has δ = −∂E/∂v for each unit.
	Pass   Pass
	Error  float64
	Deltas []float64
	// Descent is each weight's Σ δ·x over the batch so far.
	Descent []float64
	// Previous are the weights before the last update, Change its Δw, and PreviousChange the Δw before that.
	Previous, Change, PreviousChange []float64

	order  []int32
	random rand.PCG
	// lateLoss is the loss when a tenth of the epochs were left.
	lateLoss float64
	spare    *Pass
}

// New starts to train a copy of a network.
func New(start *Network, samples Samples, config Config) (*Run, error) {
	if err := config.check(start); err != nil {
		return nil, err
	}
	if err := samples.check(start, config.Loss); err != nil {
		return nil, err
	}
	if config.Batch == 0 {
		config.Batch = samples.Len()
	}
	n := len(start.Weights)
	r := &Run{
		Config: config, Net: start.Clone(), Samples: samples, Pass: *start.NewPass(), spare: start.NewPass(), Deltas: make([]float64, start.Output().End),
		Descent: make([]float64, n), Previous: slices.Clone(start.Weights), Change: make([]float64, n), PreviousChange: make([]float64, n),
		random: *rand.NewPCG(config.Seed, 1),
	}
	for i := 0; i < samples.Len() && config.Shuffle; i++ {
		r.order = append(r.order, int32(i))
	}
	return r, nil
}

// Step does one step. It returns false, changing nothing, once the run has ended.
func (r *Run) Step() bool {
	if r.Ending != Running {
		return false
	}
	for r.advance(); !r.Staged && r.Stage != Learn && r.Ending == Running; {
		r.advance()
	}
	return true
}

func (r *Run) advance() {
	switch last := len(r.Net.Spans) - 1; {
	case r.Stage == Ready || r.Stage == Learn:
		r.present()
		r.forward(0)
	case r.Stage == Forward && r.Layer < last:
		r.forward(r.Layer + 1)
	case r.Stage == Forward:
		r.compare()
	case r.Stage == Compare:
		r.backward(last)
	case r.Layer > 0:
		r.backward(r.Layer - 1)
	default:
		r.learn()
	}
}

func (r *Run) present() {
	if r.Stage == Ready || r.Updated() {
		r.InBatch = 0
		clear(r.Descent)
	}
	if r.Stage == Ready || r.EpochEnded() {
		r.Epoch, r.Position = r.Epoch+1, 0
		for i := len(r.order) - 1; i > 0; i-- {
			j := r.random.Uint64() >> 32 * uint64(i+1) >> 32
			r.order[i], r.order[j] = r.order[j], r.order[i]
		}
	}
	if r.Sample = r.Position; r.Shuffle {
		r.Sample = int(r.order[r.Position])
	}
	r.Position++
	r.InBatch++
	copy(r.Pass.Values, r.Samples.Inputs.At(r.Sample))
}

func (r *Run) forward(layer int) {
	r.Stage, r.Layer = Forward, layer
	r.Net.forward(&r.Pass, layer)
}

func (r *Run) compare() {
	targets := r.Samples.Targets.At(r.Sample)
	r.Stage, r.Error = Compare, r.Net.Error(&r.Pass, targets, r.Loss)
	if !points.Finite(r.Error) {
		r.Ending = SignalDiverged
	}
}

// backward finishes a layer's δ. Until then, a unit's entry collects Σ δ·w from the units that read it.
func (r *Run) backward(layer int) {
	r.Stage, r.Layer = Backward, layer
	n, span := r.Net, &r.Net.Spans[layer]
	deltas := r.Deltas[span.First:span.End]
	if layer == len(n.Spans)-1 {
		clear(r.Deltas)
		n.outputDeltas(deltas, &r.Pass, r.Samples.Targets.At(r.Sample), r.Loss)
	} else {
		n.Layers[layer].Activation.timesSlope(deltas, r.Pass.Sums[span.First:], r.Pass.Values[span.First:])
	}
	if hidden := max(span.From, n.Inputs); hidden < span.First {
		passBack(r.Deltas[hidden:span.First], n.Weights[span.weights:span.weightsEnd], deltas, hidden-span.From)
	}
}

func (r *Run) learn() {
	r.Stage = Learn
	for l := range r.Net.Spans {
		span := &r.Net.Spans[l]
		gather(r.Descent[span.weights:span.weightsEnd], r.Deltas[span.First:span.End], r.Pass.Values[span.From:span.First])
	}
	if r.Updated() {
		r.update()
	}
	if r.EpochEnded() && r.Ending == Running {
		r.Ending = r.judge()
	}
}

func (r *Run) update() {
	r.Change, r.PreviousChange = r.PreviousChange, r.Change
	weights := r.Net.Weights
	next, descent, change, before := r.Previous[:len(weights)], r.Descent[:len(weights)], r.Change[:len(weights)], r.PreviousChange[:len(weights)]
	rate, shrink, momentum := r.Rate/float64(r.InBatch), r.Rate*r.Decay, r.Momentum
	for _, span := range r.Net.Spans {
		for i, bias := span.weights, span.weights; i < span.weightsEnd; i++ {
			step := rate*descent[i] + momentum*before[i]
			if i == bias {
				bias += span.First - span.From + 1
			} else {
				step -= shrink * weights[i]
			}
			change[i], next[i] = step, weights[i]+step
			if !(math.Abs(next[i]) <= Runaway) {
				r.Ending, r.Culprit = WeightDiverged, i
				copy(r.Previous, weights)
				return
			}
		}
	}
	r.Net.Weights, r.Previous = next, weights
	r.Updates++
}

func (r *Run) judge() Ending {
	late, last := r.Epoch == r.Epochs*9/10, r.Epoch == r.Epochs
	if r.Tolerance > 0 {
		loss, worst := r.Net.Score(r.spare, r.Samples, r.Loss)
		switch {
		case worst < r.Tolerance:
			return Converged
		case late:
			r.lateLoss = loss
		case last && r.Epochs >= 10 && loss > 0.99*r.lateLoss:
			return Stalled
		}
	}
	if last {
		return OutOfEpochs
	}
	return Running
}

// EpochEnded reports whether the last step finished an epoch.
func (r *Run) EpochEnded() bool {
	return r.Stage == Learn && r.Position*r.Samples.Inputs.Dim == len(r.Samples.Inputs.Values)
}

// Updated reports whether the last step finished a batch.
func (r *Run) Updated() bool { return r.Stage == Learn && r.InBatch == r.Batch || r.EpochEnded() }

// Diverged reports whether the run has ended by diverging.
func (r *Run) Diverged() bool { return r.Ending == WeightDiverged || r.Ending == SignalDiverged }

// Clone returns a copy that continues exactly as r would.
func (r *Run) Clone() *Run {
	c := *r
	c.Net, c.spare, c.order = r.Net.Clone(), r.Net.NewPass(), slices.Clone(r.order)
	for _, own := range []*[]float64{&c.Pass.Sums, &c.Pass.Values, &c.Deltas, &c.Descent, &c.Previous, &c.Change, &c.PreviousChange} {
		*own = slices.Clone(*own)
	}
	return &c
}

// Bytes is roughly the size of a clone.
func (r *Run) Bytes() int { return 600 + 40*(len(r.Descent)+len(r.Deltas)) + 4*len(r.order) }
