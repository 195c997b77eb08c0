package perceptron

import (
	"errors"
	"fmt"

	"aiviz/algo/points"
)

// MaxEpochs is the largest epoch limit.
const MaxEpochs = 1_000_000

// Rule is a way to learn. Each adds η·x·signal to the weights.
type Rule uint8

const (
	Delta   Rule = iota // the signal is target − output; with a hard activation, the perceptron rule
	Adaline             // target − net input
	Hebb                // the output: there are no targets
	Pocket              // Delta, keeping the weights that get the fewest samples wrong
)

// Config describes a run.
type Config struct {
	Rule Rule
	// Start is the unit at step 0. Without Weights, they start at 0.
	Start Unit
	// LearnBias treats the bias as the weight of an input that is always 1.
	// The threshold never learns.
	LearnBias bool
	// Rate is η.
	Rate float64
	// Epochs is the limit on the run's length.
	Epochs int
	// Tolerance is the mean squared error over an epoch that ends a Graded run.
	Tolerance float64
}

// Graded reports whether errors come in all sizes, so that they need never reach 0.
func (c Config) Graded() bool {
	return c.Rule == Adaline || c.Rule != Hebb && !c.Start.Activation.Hard()
}

func checkTargets(targets []float64, rows int, low float64) error {
	if len(targets) != rows {
		return fmt.Errorf("there are %d targets for %d samples", len(targets), rows)
	}
	for i, t := range targets {
		if t != low && t != 1 {
			return fmt.Errorf("row %d: the target is %g; it must be %g or 1", i+1, t, low)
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
	case c.Rule > Pocket:
		return fmt.Errorf("unknown rule %d", c.Rule)
	case c.Rule == Adaline && u.Activation.Shape != Sign:
		return errors.New("the Adaline rule needs the sign activation")
	case !(c.Tolerance >= 0):
		return fmt.Errorf("the tolerance is %g; it must be 0 or more", c.Tolerance)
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
	return c.Start.Activation.check()
}
