package neural

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/points"
)

const (
	// MaxEpochs is the length of the longest run.
	MaxEpochs = 1_000_000
	// Runaway is the size past which a weight has diverged.
	Runaway = 1e12
)

// Config says how to train. A batch moves each weight by
//
//	Δw = Rate·(mean of δ·x − Decay·w) + Momentum·(the Δw before)
//
// except that biases do not decay.
type Config struct {
	Loss                  Loss
	Rate, Momentum, Decay float64
	// Batch is the number of samples to an update: 1 is online, and 0 is all. An epoch's last batch may be short.
	Batch  int
	Epochs int
	// Tolerance, if above 0, ends the run after an epoch when every |t − o| is under it.
	Tolerance float64
	// Shuffle gives each epoch a new order, drawn from Seed.
	Shuffle bool
	Seed    uint64
	// Staged makes a step one Stage of a sample, not all of them. It changes no number.
	Staged bool
}

func (c Config) check(n *Network) error {
	output := n.Layers[len(n.Layers)-1].Activation
	switch {
	case slices.ContainsFunc(n.Layers, func(l Layer) bool { return l.Activation == Step }):
		return errors.New("step units have no slope, so backpropagation cannot train them")
	case c.Loss > CrossEntropy:
		return errors.New("the loss is unknown")
	case c.Loss == CrossEntropy && output != Logistic && output != Softmax:
		return errors.New("cross-entropy needs logistic or softmax outputs")
	case !(c.Rate > 0 && points.Finite(c.Rate)):
		return fmt.Errorf("the rate is %g; it must be a number above 0", c.Rate)
	case !(c.Momentum >= 0 && c.Momentum < 1):
		return fmt.Errorf("the momentum is %g; it must be at least 0 and below 1", c.Momentum)
	case !(c.Decay >= 0 && points.Finite(c.Decay)):
		return fmt.Errorf("the decay is %g; it must be a number of at least 0", c.Decay)
	case c.Batch < 0:
		return fmt.Errorf("the batch is %d; it must not be negative", c.Batch)
	case c.Epochs < 1 || c.Epochs > MaxEpochs:
		return fmt.Errorf("there are %d epochs; the limits are 1 and %d", c.Epochs, MaxEpochs)
	case slices.ContainsFunc(n.Weights, func(w float64) bool { return !(math.Abs(w) <= Runaway) }):
		return fmt.Errorf("every weight must be a number within ±%g", Runaway)
	}
	return nil
}

func (s Samples) check(n *Network, loss Loss) error {
	if _, err := s.Inputs.Measurable(); err != nil {
		return fmt.Errorf("inputs: %w", err)
	}
	if _, err := s.Targets.Measurable(); err != nil {
		return fmt.Errorf("targets: %w", err)
	}
	output := n.Layers[len(n.Layers)-1]
	if s.Inputs.Dim != n.Inputs || s.Targets.Dim != output.Units || s.Targets.Len() != s.Len() {
		return fmt.Errorf("there are %d rows of %d inputs and %d rows of %d targets, for a network with %d inputs and %d outputs",
			s.Len(), s.Inputs.Dim, s.Targets.Len(), s.Targets.Dim, n.Inputs, output.Units)
	}
	for i := 0; i < s.Len() && loss == CrossEntropy; i++ {
		if t := s.Targets.At(i); floats.Min(t) < 0 || floats.Max(t) > 1 || output.Activation == Softmax && math.Abs(floats.Sum(t)-1) > 1e-9 {
			return fmt.Errorf("sample %d: cross-entropy needs targets that are probabilities", i+1)
		}
	}
	return nil
}
