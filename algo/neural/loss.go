package neural

import (
	"math"

	"aiviz/algo/points"
)

// Loss is the error E of one sample.
type Loss uint8

// The losses.
const (
	// SquaredError is ½Σ(t − o)².
	SquaredError Loss = iota
	// CrossEntropy is −Σ t·ln o for softmax outputs, and −Σ(t·ln o + (1 − t)·ln(1 − o)) for logistic ones.
	CrossEntropy
)

// Samples are inputs, each with a target for every output.
type Samples struct{ Inputs, Targets points.Set }

// Len is the number of samples.
func (s Samples) Len() int {
	if s.Inputs.Dim < 1 {
		return 0
	}
	return s.Inputs.Len()
}

// Error is the loss of a finished pass. Cross-entropy is worked out from the sums, so it stays finite when an output rounds to 0 or 1.
func (n *Network) Error(p *Pass, targets []float64, loss Loss) (e float64) {
	first := n.Output().First
	sums, outputs := p.Sums[first:], p.Values[first:]
	switch {
	case loss == SquaredError:
		for j, t := range targets {
			e += (t - outputs[j]) * (t - outputs[j]) / 2
		}
	case n.Layers[len(n.Layers)-1].Activation == Softmax:
		total := logSumExp(sums)
		for j, t := range targets {
			e += t * (total - sums[j])
		}
	default:
		for j, t := range targets {
			e += max(sums[j], 0) - t*sums[j] + math.Log1p(math.Exp(-math.Abs(sums[j])))
		}
	}
	return e
}

// Score returns the mean loss of some samples and their largest |t − o|. It overwrites p.
func (n *Network) Score(p *Pass, samples Samples, loss Loss) (mean, worst float64) {
	for i := range samples.Len() {
		outputs, targets := n.Forward(p, samples.Inputs.At(i)), samples.Targets.At(i)
		mean += n.Error(p, targets, loss)
		worst = max(worst, largestMiss(outputs, targets))
	}
	return mean / float64(max(samples.Len(), 1)), worst
}

func largestMiss(outputs, targets []float64) (worst float64) {
	for j, t := range targets {
		worst = max(worst, math.Abs(t-outputs[j]))
	}
	return worst
}

// outputDeltas fills in δ = −∂E/∂v for the last layer.
func (n *Network) outputDeltas(deltas []float64, p *Pass, targets []float64, loss Loss) {
	first, activation := n.Output().First, n.Layers[len(n.Layers)-1].Activation
	outputs := p.Values[first:]
	for j, t := range targets {
		deltas[j] = t - outputs[j]
	}
	switch {
	case loss == CrossEntropy: // The slope cancels.
	case activation == Softmax:
		shared := 0.0
		for j, o := range outputs {
			shared += deltas[j] * o
		}
		for j, o := range outputs {
			deltas[j] = o * (deltas[j] - shared)
		}
	default:
		activation.timesSlope(deltas, p.Sums[first:], outputs)
	}
}
