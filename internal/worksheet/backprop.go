package worksheet

import (
	"math"
	"math/rand/v2"
	"slices"

	"aiviz/algo/neural"
	"aiviz/algo/points"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

const backpropDecimals = 3

func thousandths(x float64) float64 { return round(x, backpropDecimals) }

// propagation is one step of backpropagation in numbers, rounded as the page asks.
type propagation struct {
	start  *neural.Network
	config neural.Config
	target float64
	// run has done the step.
	run *neural.Run
}

func backpropDrawer(l lesson.Lesson) (drawer, error) {
	shape, config := backpropMethod(l)
	blank, err := neural.NewNetwork(shape)
	if err != nil {
		return nil, err
	}
	return persistent(func(random *rand.Rand) *exercise {
		p := propagation{start: blank.Clone(), config: config, target: between(random, 0, 1)}
		if shape.Layers[1].Activation == neural.Tanh {
			p.target = 2*p.target - 1
		}
		for i := range p.start.Weights {
			p.start.Weights[i] = between(random, 1, 9) * (2*between(random, 0, 1) - 1) / 10
		}
		input := lattice(random, 1, -1, 2)
		if slices.Equal(input[0], []float64{0, 0}) || !p.step(input) {
			return nil
		}
		return p.exercise()
	}), nil
}

// backpropMethod keeps the lesson's units, loss, shortcuts and rate, in a network small enough to work by hand.
func backpropMethod(l lesson.Lesson) (neural.Shape, neural.Config) {
	activations := []string{"logistic", "tanh", "ReLU", "linear", "sine"}
	hidden := neural.Layer{Units: 2, Activation: neural.Activation(slices.Index(activations, chosen(l, "activation")))}
	if units, err := setting.ParseInteger(chosen(l, "hidden"), 1, 3); err == nil {
		hidden.Units = units
	}
	config := neural.Config{Rate: handy(chosen(l, "rate"), 0.1, 2, 0.5), Batch: 1, Epochs: 1, Staged: true}
	output := neural.Layer{Units: 1, Activation: neural.Linear}
	switch units, classifies := chosen(l, "output-units"), chosen(l, "task") == "classification"; {
	case classifies && chosen(l, "loss") == "cross-entropy":
		config.Loss, output.Activation = neural.CrossEntropy, neural.Logistic
	case units == "logistic" || units == "usual" && classifies:
		output.Activation = neural.Logistic
	case units == "tanh":
		output.Activation = neural.Tanh
	}
	return neural.Shape{Inputs: 2, Layers: []neural.Layer{hidden, output}, Shortcuts: chosen(l, "shortcuts") == "true"}, config
}

// step rounds the run's numbers between its stages, and reports whether they make a good exercise.
func (p *propagation) step(input [][]float64) bool {
	run, err := neural.New(p.start, neural.Samples{Inputs: points.FromRows(input), Targets: points.FromRows([][]float64{{p.target}})}, p.config)
	if err != nil {
		return false
	}
	for p.run = run; run.Stage != neural.Learn && run.Step(); {
		span := p.start.Spans[run.Layer]
		for u := span.First; u < span.End; u++ {
			switch run.Stage {
			case neural.Forward:
				run.Pass.Values[u] = thousandths(run.Pass.Values[u])
			case neural.Backward:
				run.Deltas[u] = thousandths(run.Deltas[u])
			}
		}
	}
	// The run passed the output's δ back before it was rounded, which must have made no difference.
	for u := p.start.Inputs; u < p.outputUnit(); u++ {
		if !same(thousandths(p.hiddenDelta(u)), run.Deltas[u]) {
			return false
		}
	}
	const leastDelta = 0.005
	_, loss := p.loss()
	return points.Finite(loss) && !slices.ContainsFunc(run.Deltas[p.start.Inputs:], func(delta float64) bool { return math.Abs(delta) < leastDelta })
}

func (p *propagation) outputUnit() int { return p.start.Output().First }

// onward is the weight from a hidden unit to the output.
func (p *propagation) onward(u int) float64 { return p.start.Row(1, 0)[1+u-p.start.Output().From] }

// hiddenDelta is what the printed formula gives, before it is rounded.
func (p *propagation) hiddenDelta(u int) float64 {
	return p.start.Layers[0].Activation.Slope(p.run.Pass.Sums[u], p.run.Pass.Values[u]) * p.onward(u) * p.run.Deltas[p.outputUnit()]
}

// loss is worked out from the rounded output.
func (p *propagation) loss() (formula string, value float64) {
	o := p.run.Pass.Values[p.outputUnit()]
	switch {
	case p.config.Loss == neural.SquaredError:
		return difference(p.target, o) + "²/2", p.run.Error
	case p.target == 1:
		return "−ln(" + show(o) + ")", -math.Log(o)
	}
	return "−ln(1 − " + show(o) + ")", -math.Log(1 - o)
}
