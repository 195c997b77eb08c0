package worksheet

import (
	"math"
	"math/rand/v2"
	"slices"

	"aiviz/algo/perceptron"
	"aiviz/algo/points"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

const perceptronSamples = 4

// training is a perceptron's exercise in numbers.
type training struct {
	perceptron.Config
	samples [][]float64
	targets []float64
	steps   []presentation
}

// presentation is one step, with its output, signal and weights rounded as the page asks.
type presentation struct {
	perceptron.Update
	after perceptron.Unit
	// unrounded holds the new bias and weights as the printed formulas give them.
	unrounded []float64
}

func perceptronDrawer(l lesson.Lesson) drawer {
	config := perceptronConfig(l)
	gate, fires := gateOf(l)
	return func(random *rand.Rand) *exercise {
		t := training{Config: config}
		t.Start.Weights = []float64{between(random, -5, 5) / 10, between(random, -5, 5) / 10}
		if t.LearnBias {
			t.Start.Bias = between(random, -5, 5) / 10
		}
		samples, wanted := gate, fires
		if gate == nil {
			samples, wanted = separable(random)
		}
		for _, i := range random.Perm(len(samples)) {
			target := t.Start.Activation.Low()
			if wanted[i] {
				target = 1
			}
			t.samples, t.targets = append(t.samples, samples[i]), append(t.targets, target)
		}
		if !slices.Contains(wanted, true) || !slices.Contains(wanted, false) || !t.train() {
			return nil
		}
		return t.exercise()
	}
}

func perceptronConfig(l lesson.Lesson) perceptron.Config {
	c := perceptron.Config{
		Rule:      perceptron.Rule(slices.Index([]string{"delta", "adaline", "hebb", "pocket"}, chosen(l, "rule"))),
		LearnBias: chosen(l, "learn-bias") == "true", Rate: handy(chosen(l, "rate"), 0.05, 2, 0.1), Epochs: 3,
		Start: perceptron.Unit{Bias: handy(chosen(l, "bias"), -2, 2, 0), Threshold: handy(chosen(l, "threshold"), -2, 2, 0.5)},
	}
	a := &c.Start.Activation
	a.Shape = perceptron.Shape(slices.Index([]string{"step", "sign", "linear", "logistic", "tanh"}, chosen(l, "activation")))
	a.Slope, a.From, a.To = handy(chosen(l, "slope"), 0.1, 10, 1), handy(chosen(l, "linear-from"), -5, 5, -1), handy(chosen(l, "linear-to"), -5, 5, 1)
	if a.From >= a.To {
		a.From, a.To = -1, 1
	}
	if chosen(l, "fires") == "above" {
		c.Start.Firing = perceptron.Above
	}
	if c.Rule == perceptron.Adaline {
		a.Shape = perceptron.Sign
	}
	if c.Graded() || c.Rule == perceptron.Hebb {
		c.Epochs = 2
	}
	return c
}

// gateOf returns the lesson's own samples if they are as small as a logic gate's, and which of them should fire.
func gateOf(l lesson.Lesson) (samples [][]float64, fires []bool) {
	d := l.Data
	if d == nil || d.Points.Dim != 2 || d.Points.Len() != perceptronSamples || len(d.Classes) != 2 ||
		slices.ContainsFunc(d.Points.Values, func(x float64) bool { return !exact(x, 0) || math.Abs(x) > 3 }) {
		return nil, nil
	}
	positive, err := setting.IndexOf(d.Classes, chosen(l, "positive"))
	if err != nil {
		positive = 1
	}
	return d.Points.Rows(), each(d.Class, func(class int32) bool { return int(class) == positive })
}

// separable draws samples, and a line that tells which should fire.
func separable(random *rand.Rand) (samples [][]float64, fires []bool) {
	teacher := perceptron.Unit{Weights: lattice(random, 1, -3, 3)[0], Bias: between(random, -2, 1) + 0.5}
	samples = lattice(random, perceptronSamples, -2, 2)
	return samples, each(samples, func(x []float64) bool { return teacher.Respond(x).Fires })
}

// stopsWhenRight reports whether an epoch without errors ends the exercise.
func (t *training) stopsWhenRight() bool { return !t.Graded() && t.Rule != perceptron.Hebb }

// train fills in the steps, and reports whether they make a good exercise.
func (t *training) train() bool {
	const leastUpdates = 3
	unit, updates := t.Start, 0
	for range t.Epochs {
		before := updates
		for i := range t.samples {
			step, ok := t.present(unit, i)
			if !ok {
				return false
			}
			if !slices.Equal(parameters(unit), parameters(step.after)) {
				updates++
			}
			t.steps, unit = append(t.steps, step), step.after
		}
		if updates == before && t.stopsWhenRight() {
			break
		}
	}
	// With both weights at 0 there is no line to draw.
	return updates >= leastUpdates && !slices.Equal(t.Start.Weights, []float64{0, 0}) && !slices.Equal(unit.Weights, []float64{0, 0})
}

func parameters(u perceptron.Unit) []float64 { return append([]float64{u.Bias}, u.Weights...) }

// present runs one step from rounded weights. It fails if rounding the output first would change the new weights.
func (t *training) present(unit perceptron.Unit, sample int) (presentation, bool) {
	config, x := t.Config, t.samples[sample]
	config.Start = unit
	run, err := perceptron.New(points.FromRows([][]float64{x}), t.targets[sample:sample+1], config)
	if err != nil || !run.Step() {
		return presentation{}, false
	}
	p := presentation{Update: run.Last, after: run.Unit.Clone()}
	p.Sample, p.Output, p.Signal = sample, hundredths(p.Output), hundredths(p.Signal)
	p.after.Bias, p.after.Weights = hundredths(p.after.Bias), each(p.after.Weights, hundredths)
	inputs := []float64{0, x[0], x[1]}
	if t.LearnBias {
		inputs[0] = 1
	}
	for j, w := range parameters(unit) {
		p.unrounded = append(p.unrounded, w+t.Rate*p.Signal*inputs[j])
	}
	fromOutput := t.Rule == perceptron.Delta || t.Rule == perceptron.Pocket
	return p, slices.Equal(each(p.unrounded, hundredths), parameters(p.after)) && (!fromOutput || same(p.Signal, p.Target-p.Output))
}
