package perceptron

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// Outcome says whether a run has ended, and why.
type Outcome uint8

const (
	Running     Outcome = iota
	Converged           // an epoch had no errors
	Cycled              // an epoch ended with the weights of epoch RepeatOf
	Overflowed          // the last update would have overflowed, and was not made
	EpochLimit          // Config.Epochs were run
	CloseEnough         // an epoch's mean squared error was within Config.Tolerance
	Settled             // an epoch's updates all but cancelled: see SettledShare
	Diverged            // Adaline overshoots, and its sums have grown DivergedGrowth times
	Saturated           // Hebb's outputs are at their limits, and the weights only push them further
)

const (
	// SettledShare bounds each weight's change over a settled epoch, as a share of η times its largest input.
	SettledShare = 0.001
	// DivergedGrowth is how many times a sum must outgrow the targets and the first sums.
	DivergedGrowth = 1e6
	// SaturatedWithin is how near its limit a smooth output counts as saturated.
	SaturatedWithin = 0.001
)

func (r *Run) endEpoch() {
	graded, hebb := r.Config.Graded(), r.Config.Rule == Hebb
	switch earlier, repeated := r.history.find(r.Unit, r.sameWeights); {
	case !graded && !hebb && r.Errors == 0:
		r.Outcome = Converged
	case graded && r.MeanSquaredError() <= r.Config.Tolerance:
		r.Outcome = CloseEnough
	case graded && r.moved(&r.epochStart, &r.Unit) <= SettledShare:
		r.Outcome = Settled
	case repeated:
		r.Outcome, r.RepeatOf = Cycled, earlier
	case hebb && r.saturated():
		r.Outcome = Saturated
	case r.Epoch() == r.Config.Epochs:
		r.Outcome = EpochLimit
	default:
		r.history.remember(r.Epoch(), r.Unit)
	}
}

// sameWeights allows for the rounding of inputs that are not short decimals.
func (r *Run) sameWeights(a, b *Unit) bool { return negligible(r.moved(a, b), 1) }

// moved is the greatest difference between two units' weights. It is measured
// by the size of an update, so that slow progress is not taken for none.
func (r *Run) moved(a, b *Unit) float64 {
	most := math.Abs(a.Bias - b.Bias)
	for j, w := range a.Weights {
		if w != b.Weights[j] {
			most = max(most, math.Abs(w-b.Weights[j])/r.reach[j])
		}
	}
	return most / r.Config.Rate
}

// largestSum bounds the net input of every sample.
func (r *Run) largestSum(u *Unit) float64 {
	size := math.Abs(u.Bias) + math.Abs(u.Threshold)
	for j, w := range u.Weights {
		size += math.Abs(w) * r.reach[j]
	}
	return size
}

// StableRate is the rate up to which no Adaline update leaves its own sample's error larger: 2 / max |x|².
func (r *Run) StableRate() float64 {
	most := 0.0
	for i := range r.Inputs.Len() {
		most = max(most, r.squaredLength(r.Inputs.At(i)))
	}
	return 2 / most
}

func (r *Run) squaredLength(x []float64) float64 {
	if r.Config.LearnBias {
		return 1 + floats.Dot(x, x)
	}
	return floats.Dot(x, x)
}

func (r *Run) diverges(x []float64) bool {
	return r.Config.Rule == Adaline && r.Config.Rate*r.squaredLength(x) > 2 &&
		math.Abs(r.Last.Net) > DivergedGrowth*(1+r.largestSum(&r.Config.Start))
}

// saturated goes through the epoch again. If each output was at a limit, and the
// epoch's change moves each sum further that way, every later epoch is the same.
func (r *Run) saturated() bool {
	unit, change := r.epochStart.Clone(), r.Unit.Clone()
	floats.Sub(change.Weights, unit.Weights)
	change.Bias -= unit.Bias
	for i := range r.Inputs.Len() {
		x := r.Inputs.At(i)
		response, limit := unit.Respond(x), unit.Activation.Low()
		push, size := change.weigh(x)
		if response.Fires {
			limit, push = 1, -push
		}
		if math.Abs(response.Output-limit) > SaturatedWithin || push > 0 && !negligible(push, size) {
			return false
		}
		r.nudge(&unit, x, response.Output)
	}
	return true
}
