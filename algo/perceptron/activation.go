package perceptron

import (
	"fmt"
	"math"

	"aiviz/algo/points"
)

// Shape is a kind of activation function, of the net input u.
type Shape uint8

const (
	Step     Shape = iota // 0 or 1
	Sign                  // −1 or 1
	Linear                // 0 up to From, 1 from To, and a straight line between
	Logistic              // 1 / (1 + exp(−Slope·u))
	Tanh                  // tanh(Slope·u)
)

// Activation turns a net input into an output. The zero Activation is the step.
type Activation struct {
	Shape    Shape
	From, To float64
	Slope    float64
}

// Hard reports whether the output has only two values.
func (a Activation) Hard() bool { return a.Shape <= Sign }

// Low is the least output, and the target of samples that the unit should not
// fire for. The greatest output, and the other target, is always 1.
func (a Activation) Low() float64 {
	if a.Shape == Sign || a.Shape == Tanh {
		return -1
	}
	return 0
}

// Middle is the net input at which the output passes half way.
func (a Activation) Middle() float64 {
	if a.Shape == Linear {
		return add(a.From, a.To) / 2
	}
	return 0
}

// At is the output for a net input. A hard activation goes by fires alone.
func (a Activation) At(net float64, fires bool) float64 {
	switch {
	case a.Shape == Linear:
		return asDecimal(min(max(add(net, -a.From)/add(a.To, -a.From), 0), 1), 1)
	case a.Shape == Logistic:
		return 1 / (1 + math.Exp(-a.Slope*net))
	case a.Shape == Tanh:
		return math.Tanh(a.Slope * net)
	case fires:
		return 1
	}
	return a.Low()
}

func (a Activation) check() error {
	switch width := add(a.To, -a.From); {
	case a.Shape > Tanh:
		return fmt.Errorf("unknown activation %d", a.Shape)
	case a.Shape == Linear && (!points.Finite(width) || width <= 0):
		return fmt.Errorf("the linear activation rises from %g to %g; the first must be below the second", a.From, a.To)
	case a.Shape > Linear && (!points.Finite(a.Slope) || a.Slope <= 0):
		return fmt.Errorf("the slope is %g; it must be a finite number above 0", a.Slope)
	}
	return nil
}
