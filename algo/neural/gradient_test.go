package neural

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// randomSamples have targets that are probabilities, which every loss accepts.
func randomSamples(random *rand.Rand, n, inputs, outputs int) Samples {
	s := Samples{points.New(n, inputs), points.New(n, outputs)}
	for i := range n {
		for j := range inputs {
			s.Inputs.At(i)[j] = random.NormFloat64()
		}
		for j := range outputs {
			s.Targets.At(i)[j] = random.Float64()
		}
		if outputs > 1 {
			floats.Scale(1/floats.Sum(s.Targets.At(i)), s.Targets.At(i))
		}
	}
	return s
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for hidden := range Softmax {
		for output := range Step {
			for loss := range CrossEntropy + 1 {
				if loss == CrossEntropy && output != Logistic && output != Softmax {
					continue
				}
				for wiring := range 16 {
					shape := Shape{Inputs: 1 + random.IntN(3), Shortcuts: wiring%2 == 1}
					for range wiring / 2 % 4 {
						shape.Layers = append(shape.Layers, Layer{1 + random.IntN(5), hidden})
					}
					last := Layer{1 + random.IntN(3), output}
					if output == Softmax {
						last.Units++
					}
					shape.Layers = append(shape.Layers, last)
					checkGradient(t, random, shape, loss)
				}
			}
		}
	}
}

// checkGradient holds one full batch's Δw to the slope of the mean loss plus ½λ·Σw².
func checkGradient(t *testing.T, random *rand.Rand, shape Shape, loss Loss) {
	const rate, decay, nudge = 0.3, 0.1, 1e-6
	n := must(NewNetwork(shape))
	n.Randomise(1, random.Uint64())
	samples := randomSamples(random, 3, shape.Inputs, shape.Layers[len(shape.Layers)-1].Units)
	r := must(New(n, samples, Config{Loss: loss, Rate: rate, Decay: decay, Epochs: 1}))
	finish(r)
	objective := func(i int, by float64) float64 {
		moved := n.Clone()
		moved.Weights[i] += by
		total, _ := moved.Score(moved.NewPass(), samples, loss)
		for _, row := range moved.Rows() {
			total += decay / 2 * floats.Dot(row[1:], row[1:])
		}
		return total
	}
	for i, w := range n.Weights {
		got, want := (w-r.Net.Weights[i])/rate, (objective(i, nudge)-objective(i, -nudge))/(2*nudge)
		if !(math.Abs(got-want) <= 1e-6*max(1, math.Abs(want))) {
			t.Fatalf("%s, weight %d: backpropagation gives %g, and finite differences %g", fmt.Sprint(shape, loss), i, got, want)
		}
	}
}

func TestForwardMatchesItsPlainForm(t *testing.T) {
	plain := map[Activation]func(float64) float64{
		Logistic: func(v float64) float64 { return 0.5 + math.Tanh(v/2)/2 }, Tanh: math.Tanh, Sine: math.Sin,
		ReLU: func(v float64) float64 { return (v + math.Abs(v)) / 2 }, Linear: func(v float64) float64 { return v },
		Step: func(v float64) float64 { return 0.5 + math.Copysign(0.5, v) },
	}
	for activation, f := range plain {
		for _, shortcuts := range []bool{false, true} {
			n := must(NewNetwork(Shape{Inputs: 2, Layers: []Layer{{5, activation}, {4, activation}, {3, activation}}, Shortcuts: shortcuts}))
			n.Randomise(1, 4)
			sources, values := []float64{0.7, -1.2}, []float64(nil)
			for l, layer := range n.Layers {
				values = nil
				for j := range layer.Units {
					values = append(values, f(n.Row(l, j)[0]+floats.Dot(n.Row(l, j)[1:], sources)))
				}
				if sources = append(sources, values...); !shortcuts {
					sources = values
				}
			}
			pointstest.Near(t, fmt.Sprint(activation, shortcuts), 1e-13, n.Forward(n.NewPass(), []float64{0.7, -1.2}), values...)
		}
	}
}

func TestTanhKernel(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	sums := []float64{0, 20, -20, math.Nextafter(20, 0), math.Nextafter(-20, 0), 1e-300, 1e300, math.Inf(-1)}
	for range 100_000 {
		sums = append(sums, random.NormFloat64()*math.Pow(10, 5*random.Float64()-3.5))
	}
	outputs := make([]float64, len(sums))
	tanhAll(outputs, sums)
	for i, v := range sums {
		if want := math.Tanh(v); !(math.Abs(outputs[i]-want) <= 2e-15*math.Abs(want)) || math.Abs(outputs[i]) > 1 {
			t.Fatalf("tanh(%g) = %.17g, want %.17g", v, outputs[i], want)
		}
	}
}
