package neural

import "math"

// Activation turns a unit's sum v into its output y.
type Activation uint8

// The activations.
const (
	Logistic Activation = iota
	Tanh
	ReLU
	Linear
	Sine
	// Softmax gives the units of the last layer shares e^v / Σe^v.
	Softmax
	// Step is 1 for v ≥ 0 and otherwise 0. It has no useful slope, so it cannot be trained.
	Step
)

// apply fills in the outputs of a layer.
func (a Activation) apply(outputs, sums []float64) {
	outputs = outputs[:len(sums)]
	switch a {
	case Logistic:
		for j, v := range sums {
			outputs[j] = 1 / (1 + math.Exp(-v))
		}
	case Tanh:
		tanhAll(outputs, sums)
	case ReLU:
		for j, v := range sums {
			outputs[j] = max(v, 0)
		}
	case Linear:
		copy(outputs, sums)
	case Sine:
		for j, v := range sums {
			outputs[j] = math.Sin(v)
		}
	case Softmax:
		total := logSumExp(sums)
		for j, v := range sums {
			outputs[j] = math.Exp(v - total)
		}
	case Step:
		for j, v := range sums {
			if outputs[j] = 0; v >= 0 {
				outputs[j] = 1
			}
		}
	}
}

// Slope is dy/dv of a unit with sum v and output y. ReLU's is 0 at v = 0.
func (a Activation) Slope(v, y float64) float64 {
	slope := [1]float64{1}
	a.timesSlope(slope[:], []float64{v}, []float64{y})
	return slope[0]
}

func (a Activation) timesSlope(blame, sums, outputs []float64) {
	sums, outputs = sums[:len(blame)], outputs[:len(blame)]
	switch a {
	case Logistic, Softmax:
		for j, y := range outputs {
			blame[j] *= y * (1 - y)
		}
	case Tanh:
		for j, y := range outputs {
			blame[j] *= 1 - y*y
		}
	case ReLU:
		for j, v := range sums {
			if v <= 0 {
				blame[j] = 0
			}
		}
	case Sine:
		for j, v := range sums {
			blame[j] *= math.Cos(v)
		}
	case Step:
		clear(blame)
	}
}

func logSumExp(sums []float64) float64 {
	largest, total := math.Inf(-1), 0.0
	for _, v := range sums {
		largest = max(largest, v)
	}
	for _, v := range sums {
		total += math.Exp(v - largest)
	}
	return largest + math.Log(total)
}
