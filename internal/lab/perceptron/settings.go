package perceptron

import (
	"slices"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab"
	"aiviz/internal/lab/results"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

type settings struct {
	config                perceptron.Config
	perClass              bool
	unitWeights           [][]float64
	positive, adds, watch string
	beside                beside
	below                 below
	space                 scatter.Settings
	export                results.Settings
}

// beside is what shares the figure with the data.
type beside int

const (
	besideNeuron beside = iota
	besideWeights
	besideNothing
)

// below is what the lower panel shows.
type below int

const (
	belowTable below = iota
	belowCurve
	belowInequalities
)

const (
	largest     = 1e12
	unitWeights = "unit-weights"
)

func shapeNames() []string { return []string{"step", "sign", "linear", "logistic", "tanh"} }

func (s *settings) fields() setting.Fields {
	start := &s.config.Start
	var shapes []setting.Option[perceptron.Shape]
	for shape, name := range shapeNames() {
		shapes = append(shapes, setting.Named(name, perceptron.Shape(shape)))
	}
	return slices.Concat(setting.Fields{
		setting.OneOf(&s.config.Rule, "rule", setting.Named("delta", perceptron.Delta), setting.Named("adaline", perceptron.Adaline),
			setting.Named("hebb", perceptron.Hebb), setting.Named("pocket", perceptron.Pocket),
		).Doc("Rule", "Delta learns from the output's error: with a step, it is the perceptron rule. Adaline learns from the sum's error, and Hebb without targets. Pocket is delta, keeping the best weights."),
		setting.OneOf(&start.Activation.Shape, "activation", shapes...).Doc("Activation", "Turns the sum into the output. Targets are −1 and 1 for sign and tanh, and otherwise 0 and 1. Adaline always uses sign."),
		setting.Number(&start.Activation.Slope, "slope", 1, 1e-12, largest).Slide(0.25, 8, 0.25).Doc("Slope λ", "How steeply the activation rises."),
		setting.Number(&start.Activation.From, "linear-from", -1, -largest, largest).Doc("Rises from a", "Up to here the linear activation is 0."),
		setting.Number(&start.Activation.To, "linear-to", 1, -largest, largest).Doc("Rises to b", "From here on the linear activation is 1."),
		setting.Number(&s.config.Rate, "rate", 0.1, 1e-12, largest).Slide(0.05, 1, 0.05).Doc("Rate η", "How far an error moves the weights."),
		setting.OneOf(&s.perClass, "units", setting.Named("one", false), setting.Named("one per class", true)).
			Doc("Units", "One unit tells one class from the rest. With one for each class, the largest sum names the class."),
		setting.Text(&s.watch, "unit", "").Doc("Watch unit", "The class whose unit is worked out, drawn and dragged.").OnlyView(),
		setting.Text(&s.positive, "positive", "").Doc("Target 1", "The class that the unit should fire for. By default, the last."),
		setting.Text(&s.adds, "adds", "").Doc("Paint class", "The class of the points that you add.").OnlyView(),
		setting.Listed(&s.beside, "beside", "neuron", "weight space", "nothing").Doc("Beside", "What to show beside the data.").OnlyView(),
		lab.Below(&s.below, "step table", "curve", "inequalities"),
		setting.List(&start.Weights, "weights").Doc("Weights", "The weights at the start, one for each column. [] starts them at 0.").In(setting.More),
		setting.Flag(&s.config.LearnBias, "learn-bias", true).Doc("Learn a bias w₀", "Without a bias, the threshold alone shifts the line.").In(setting.More),
		setting.Number(&start.Bias, "bias", 0, -largest, largest).Doc("Bias w₀", "The bias at the start: the weight of an input that is always 1.").In(setting.More),
		setting.Number(&start.Threshold, "threshold", 0, -largest, largest).Doc("Threshold θ", "What the sum is compared with. It does not learn.").In(setting.More),
		setting.Rows(&s.unitWeights, unitWeights).Doc("Weights of each unit", "With one unit per class, a row for each: its bias, then its weights.").In(setting.Hidden),
		setting.OneOf(&start.Firing, "fires", setting.Named("at or above", perceptron.AtOrAbove), setting.Named("above", perceptron.Above)).
			Doc("Fires", "Whether a sum that equals the threshold makes the unit fire.").In(setting.More),
		setting.Integer(&s.config.Epochs, "epochs", 100, 1, perceptron.MaxEpochs).Doc("Epoch limit", "Stop after this many passes over the samples.").In(setting.More),
		setting.Number(&s.config.Tolerance, "tolerance", 0.01, 0, largest).Doc("Tolerance", "Stop at an epoch whose mean e² is no more than this.").In(setting.More),
	}, s.space.Fields(), s.export.Fields("weights", "rows"))
}

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	m.Adapt(controls)
	classes, shape := m.Data.Classes, m.config.Start.Activation.Shape
	if len(classes) > 0 {
		controls.At("positive").Among(classes, m.target)
		controls.At("adds").Among(classes, m.added)
		controls.At("unit").Among(classes, m.watched)
	}
	if len(classes) == 2 {
		controls.At("positive").Place, controls.At("units").Place = setting.More, setting.More
	}
	if !m.config.LearnBias {
		controls.At("threshold").Place = setting.Main
	}
	hideUnless := func(needed bool, keys ...string) {
		if !needed {
			controls.Hide(keys...)
		}
	}
	hideUnless(m.config.Rule != perceptron.Adaline, "activation")
	hideUnless(shape > perceptron.Linear, "slope")
	hideUnless(shape == perceptron.Linear, "linear-from", "linear-to")
	hideUnless(m.config.Graded(), "tolerance")
	hideUnless(m.supervised(), "units", "positive")
	hideUnless(m.supervised() && m.Flat(), "adds")
	hideUnless(m.perClass, "unit")
	hideUnless(!m.perClass, "positive")
	controls.Resets(unitWeights, "weights", "bias")
	return slices.Concat(controls, m.weightControls(), m.DataControls(m.dependOnData()...))
}

// dependOnData names the settings that new points may not fit.
func (m *model) dependOnData() []string {
	keys := []string{unitWeights, results.LeftOutKey}
	if !m.Flat() {
		keys = append(keys, "weights")
	}
	if len(m.Data.Classes) > 2 {
		keys = append(keys, "positive", "adds", "unit")
	}
	return keys
}

// weightControls are opened by the weights in the diagram.
func (m *model) weightControls() (controls lab.Controls) {
	for j := range min(m.Dim(), mostDrawnInputs) + 1 {
		unit := m.startOf(m.watchedUnit()).Clone()
		field := setting.Number(weightOf(&unit, j), weightKey(j), *weightOf(&unit, j), -largest, largest).
			Doc(weightName(j), "This weight at the start.").In(setting.Hidden)
		controls = append(controls, lab.Editing(field, func() (lesson.Lesson, error) { return m.startingAt(m.lesson, unit), nil }))
	}
	return controls
}
