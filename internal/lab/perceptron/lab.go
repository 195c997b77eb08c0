// Package perceptron is the Perceptron tab: one threshold unit that learns a sample a step.
package perceptron

import (
	"errors"
	"fmt"
	"slices"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/internal/table"
)

// Lab describes the tab.
func Lab() lab.Lab {
	return lab.Lab{
		Tab: "perceptron", Title: "Perceptron", Preset: "perceptron-clouds",
		Settings: func() setting.Fields { return new(settings).fields() },
		Open:     open, FromTable: fromTable,
	}
}

type settings struct {
	config         perceptron.Config
	positive, adds string
	lower          lab.Lower
	space          scatter.Settings
}

const largest = 1e12

func (s *settings) fields() setting.Fields {
	return append(setting.Fields{
		setting.Text(&s.adds, "adds", "").Doc("Click adds", "The class of the points that a click adds.").OnlyView(),
		setting.Number(&s.config.Rate, "rate", 0.1, 1e-12, largest).Slide(0.05, 1, 0.05).Doc("Rate η", "How far an error moves the weights."),
		setting.List(&s.config.Start.Weights, "weights").Doc("Weights", "The weights at the start, one for each column. [] starts them at 0."),
		setting.Flag(&s.config.LearnBias, "learn-bias", true).Doc("Learn a bias w₀", "Without a bias, the threshold alone shifts the line."),
		setting.Number(&s.config.Start.Bias, "bias", 0, -largest, largest).Doc("Bias w₀", "The bias at the start: the weight of an input that is always 1."),
		setting.Number(&s.config.Start.Threshold, "threshold", 0, -largest, largest).Doc("Threshold θ", "What the sum is compared with. It does not learn."),
		setting.Text(&s.positive, "positive", "").Doc("Target 1", "The class that the unit should fire for. By default, the last."),
		setting.OneOf(&s.config.Start.Firing, "fires", setting.Named("at or above", perceptron.AtOrAbove), setting.Named("above", perceptron.Above)).
			Doc("Fires", "Whether a sum that equals the threshold makes the unit fire.").In(setting.More),
		setting.Integer(&s.config.Epochs, "epochs", 100, 1, perceptron.MaxEpochs).Doc("Epoch limit", "Stop after this many passes over the samples.").In(setting.More),
		s.lower.Field(lab.LowerTable),
	}, s.space.Fields()...)
}

type model struct {
	settings
	lesson lesson.Lesson
	*scatter.Space
	// target is the class with target 1, and added the class of new points.
	target, added int
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	m := &model{}
	var err error
	if m.lesson, err = l.Load(m.fields()); err != nil {
		return nil, err
	}
	if m.Space, err = scatter.New(m.lesson, m.space); err != nil {
		return nil, err
	}
	if len(m.Data.Classes) < 2 {
		return nil, errors.New("the perceptron needs samples of two classes or more, named by a label column")
	}
	if m.target, err = m.classNamed("positive", m.positive); err != nil {
		return nil, err
	}
	if m.added, err = m.classNamed("adds", m.adds); err != nil {
		return nil, err
	}
	if n := len(m.config.Start.Weights); n > 0 && n != m.Dim() {
		return nil, &setting.Error{Key: "weights", Err: fmt.Errorf("there are %d, but the data has %d columns", n, m.Dim())}
	}
	if m.Len() == 0 {
		return lab.Blank(m, m.Canvas(), "Click to add points of each class, or open a table.", m.paint), nil
	}
	return lab.Bind[*perceptron.Run](m), nil
}

func (m *model) classNamed(key, name string) (int, error) {
	if name == "" {
		return len(m.Data.Classes) - 1, nil
	}
	i, err := setting.IndexOf(m.Data.Classes, name)
	if err != nil {
		return 0, &setting.Error{Key: key, Err: err}
	}
	return i, nil
}

func fromTable(t *table.Table, choice table.Choice) (lesson.Lesson, error) {
	if len(t.Columns) < 2 {
		return lesson.Lesson{}, errors.New("the perceptron needs a column of classes beside the inputs, and this table has only one column")
	}
	choice.NeedLabel = true
	l, err := scatter.Import(t, choice)
	if err != nil {
		return l, err
	}
	if mostClasses := 20; len(l.Data.Classes) > mostClasses {
		return l, fmt.Errorf("the perceptron needs a column of classes, and the label column has %d different values", len(l.Data.Classes))
	}
	return l.With("positive", slices.Max(l.Data.Classes)), nil
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

const mostColumns = 16

func (m *model) Outline() lab.Outline {
	shown := min(m.Dim(), mostColumns)
	columns := slices.Concat([]string{"epoch"}, m.Data.Columns[:shown], []string{"target", "sum", "output", "error"})
	if m.config.LearnBias {
		columns = append(columns, "w₀")
	}
	for j := range shown {
		columns = append(columns, weightName(j))
	}
	hint := "The line is where the boundary cuts this plane, with the other directions at the data's mean."
	if m.Flat() {
		hint = scatter.Pen.Hint()
	}
	return lab.Outline{Grains: []string{"sample", "update", "epoch"}, Speed: max(1.4, float64(m.Len())/8), Columns: columns, Hint: hint}
}

func weightName(j int) string { return "w" + number.Subscript(j+1) }

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	m.Adapt(controls)
	controls.At("positive").Among(m.Data.Classes, m.target)
	controls.At("adds").Among(m.Data.Classes, m.added)
	if !m.Flat() {
		controls.Hide("adds")
	}
	if len(m.Data.Classes) == 2 {
		controls.At("positive").Place = setting.More
	}
	if m.config.LearnBias && m.config.Start.Threshold == 0 {
		controls.At("threshold").Place = setting.More
	} else if !m.config.LearnBias && m.config.Start.Bias == 0 {
		controls.At("bias").Place = setting.More
	}
	if m.Flat() {
		return append(controls, m.DataControls()...)
	}
	return append(controls, m.DataControls("weights")...)
}

func (m *model) paint(g lab.Gesture) lab.Edit {
	return m.Paint(g, scatter.Pen, m.Data.Classes[m.added])
}

func (m *model) Gesture(_ *perceptron.Run, g lab.Gesture) lab.Edit { return m.paint(g) }
