package mlp

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/neural"
	"aiviz/internal/lab"
	"aiviz/internal/lab/results"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/internal/table"
)

type settings struct {
	config                neural.Config
	kind                  int
	regression, shortcuts bool
	hidden                []int
	activation, output    neural.Activation
	spread, testShare     float64
	weights               [][]float64
	// chosen is the place, from 1, of the weight that was last clicked.
	chosen int
	adds   string
	tool   scatter.Tool
	lower  lab.Lower
	space  scatter.Settings
	export results.Settings
}

const (
	weightsKey, chosenKey = "weights", "chosen"
	mostLayers, mostUnits = 6, 256
	// usualOutput leaves the output's activation to the task.
	usualOutput = neural.Softmax
)

func activationName(a neural.Activation) string {
	return [...]string{"logistic", "tanh", "ReLU", "linear", "sine", "softmax"}[a]
}

func activations(first ...setting.Option[neural.Activation]) []setting.Option[neural.Activation] {
	for a := range neural.Softmax {
		first = append(first, setting.Named(activationName(a), a))
	}
	return first
}

func hiddenText(hidden []int) string {
	if len(hidden) == 0 {
		return "none"
	}
	return strings.Trim(fmt.Sprint(hidden), "[]")
}

func parseHidden(text string) (hidden []int, err error) {
	for item := range strings.FieldsFuncSeq(strings.TrimPrefix(text, "none"), func(r rune) bool { return strings.ContainsRune("[],; ", r) }) {
		units, err := setting.ParseInteger(item, 1, mostUnits)
		if err != nil {
			return nil, err
		}
		if hidden = append(hidden, units); len(hidden) > mostLayers {
			return nil, fmt.Errorf("the limit is %d hidden layers", mostLayers)
		}
	}
	return hidden, nil
}

func (s *settings) fields() setting.Fields {
	c := &s.config
	return slices.Concat(setting.Fields{
		setting.Listed(&s.kind, "model", "mlp").Doc("Model", "The kind of network.").In(setting.Hidden),
		setting.Custom(&s.hidden, "hidden", []int{8, 8}, hiddenText, parseHidden).Doc("Hidden units", "How many are in each hidden layer, such as 8 4, or none."),
		setting.OneOf(&s.activation, "activation", activations()...).Doc("Activation", "Turns a hidden unit's sum into its output."),
		setting.Number(&c.Rate, "rate", 0.1, 1e-12, 1e12).Slide(0.01, 1, 0.01).Doc("Rate η", "How far an error moves the weights."),
		setting.Integer(&c.Batch, "batch", 1, 0, table.MaxRows).Doc("Batch", "Samples to an update: 1 is online, and 0 is the full batch."),
		setting.Text(&s.adds, "adds", "").Doc("Paint class", "The class of the points that you add.").OnlyView(),
		s.tool.Field().In(setting.More),
		setting.Flag(&s.shortcuts, "shortcuts", false).Doc("Shortcuts", "Feed each layer from the inputs and all earlier layers.").In(setting.More),
		setting.OneOf(&s.regression, "task", setting.Named("classification", false), setting.Named("regression", true)).
			Doc("Task", "Regression predicts the last column from the others.").In(setting.More),
		setting.OneOf(&c.Loss, "loss", setting.Named("squared error", neural.SquaredError), setting.Named("cross-entropy", neural.CrossEntropy)).
			Doc("Loss", "The error E that training lowers.").In(setting.More),
		setting.OneOf(&s.output, "output-units", activations(setting.Named("usual", usualOutput))...).
			Doc("Output units", "Usual is linear for regression, softmax for cross-entropy over three classes or more, and otherwise logistic.").In(setting.More),
		setting.Number(&c.Momentum, "momentum", 0, 0, 0.999).Slide(0, 0.95, 0.05).Doc("Momentum α", "The share of the last Δw that is added to the next.").In(setting.More),
		setting.Number(&c.Decay, "decay", 0, 0, 1e6).Doc("Decay λ", "Each update takes η·λ·w off every weight but the biases.").In(setting.More),
		setting.Integer(&c.Epochs, "epochs", 500, 1, neural.MaxEpochs).Doc("Epoch limit", "Stop after this many passes over the samples.").In(setting.More),
		setting.Number(&c.Tolerance, "tolerance", 0, 0, 1e12).Doc("Tolerance", "Stop when every |t − o| is under this. 0 never does.").In(setting.More),
		setting.Number(&s.testShare, "test", 0, 0, 0.9).Slide(0, 0.9, 0.05).Doc("Test share", "The share of the points that training never sees.").In(setting.More),
		setting.Flag(&c.Shuffle, "shuffle", true).Doc("Shuffle", "Present the samples in a new order in each epoch.").In(setting.More),
		setting.Flag(&c.Staged, "stages", true).Doc("Step by stage", "Make a step of each layer, forward and back. It changes no number.").In(setting.More),
		setting.Number(&s.spread, "spread", 0.5, 0, 1e6).Doc("Weights from ±", "The range of the random weights at the start.").In(setting.More),
		setting.Records(&s.weights, weightsKey).Doc("Weights", "A row for each unit at the start: its bias, then its weights. [] draws them at random.").In(setting.Hidden),
		setting.Integer(&s.chosen, chosenKey, 0, 0, neural.MaxWeights).Doc("Chosen weight", "The weight to label and work out first, counted from 1.").In(setting.Hidden).OnlyView(),
		s.lower.Field(lab.LowerCurve),
	}, s.space.Fields(), s.export.Fields("rows", "weights"))
}

func (m *model) Controls() lab.Controls {
	controls := append(lab.ControlsOf(m.lesson, new(settings).fields()), lab.Seed(m.lesson))
	m.Adapt(controls)
	controls.At("task").Then(withTask)
	if len(m.Data.Classes) > 0 {
		controls.At("adds").Among(m.Data.Classes, m.added)
	}
	if m.regression {
		controls.Hide("loss", "adds")
		controls.At("tool").Place = setting.Main
	}
	if len(m.hidden) == 0 {
		controls.Hide("activation")
	}
	if !m.Flat() {
		controls.Hide("adds", "tool")
	}
	if m.regression && !m.Flat() {
		controls.Hide("x-axis", "y-axis")
	}
	controls.Resets(weightsKey, "hidden", "shortcuts", "task", "spread", "seed")
	controls.Resets(chosenKey, "hidden", "shortcuts", "task")
	data := m.DataControls(weightsKey, "adds", results.LeftOutKey)
	data.At("generate").Then(centred)
	reseed := lab.Button("new-weights", "New weights", func() (lesson.Lesson, error) { return m.lesson.Without(weightsKey).Reseeded(), nil })
	return slices.Concat(controls, lab.Controls{reseed}, data, m.shapeControls(), m.weightControls())
}
