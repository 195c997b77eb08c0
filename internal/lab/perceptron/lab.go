// Package perceptron is the Perceptron tab: one unit, or one for each class, that learns a sample a step.
package perceptron

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab"
	"aiviz/internal/lab/results"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/internal/table"
	"aiviz/plotting"
)

// Lab describes the tab.
func Lab() lab.Lab {
	return lab.Lab{
		Tab: "perceptron", Title: "Perceptron", Preset: "perceptron-clouds",
		Settings: func() setting.Fields { return new(settings).fields() },
		Open:     open, FromTable: fromTable,
	}
}

const mostClasses = 20

type model struct {
	settings
	lesson lesson.Lesson
	*scatter.Space
	// target is the class of a lone unit, watched that of the unit on show, and added that of new points.
	target, watched, added int
	samples                func() *plotting.Layer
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
	if m.config.Rule == perceptron.Adaline {
		m.config.Start.Activation.Shape = perceptron.Sign
	}
	m.perClass = m.perClass && m.supervised()
	if err = m.check(); err != nil {
		return nil, err
	}
	var errs [3]error
	m.target, errs[0] = m.classNamed("positive", m.positive)
	m.added, errs[1] = m.classNamed("adds", m.adds)
	m.watched, errs[2] = m.classNamed("unit", m.watch)
	if err = errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	if m.Len() == 0 {
		return lab.Blank(m, m.Canvas(), "Click to add points of each class, or open a table.", m.paint), nil
	}
	m.samples = sync.OnceValue(m.drawSamples)
	return lab.Bind[*state](m), nil
}

func (m *model) check() error {
	classes, activation := len(m.Data.Classes), m.config.Start.Activation
	switch weights := len(m.config.Start.Weights); {
	case classes < 2 && m.supervised():
		return errors.New("the perceptron needs samples of two classes or more, named by a label column")
	case weights > 0 && weights != m.Dim():
		return lab.Refuse("weights", "there are %d, but the data has %d columns", weights, m.Dim())
	case activation.Shape == perceptron.Linear && activation.From >= activation.To:
		return lab.Refuse("linear-to", "b is %g; it must be above a, which is %g", activation.To, activation.From)
	case m.perClass && classes > mostClasses:
		return lab.Refuse("units", "there are %d classes, and the limit is %d", classes, mostClasses)
	case m.perClass && len(m.unitWeights) > 0 && (len(m.unitWeights) != classes || len(m.unitWeights[0]) != m.Dim()+1):
		return lab.Refuse(unitWeights, "it needs %d rows, one for each class, of a bias and %d weights", classes, m.Dim())
	}
	return nil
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
	l, err := results.Import(t, choice)
	if err != nil {
		return l, err
	}
	if len(l.Data.Classes) > mostClasses {
		return l, fmt.Errorf("the perceptron needs a column of classes, and the label column has %d different values", len(l.Data.Classes))
	}
	return l.With("positive", slices.Max(l.Data.Classes)), nil
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) Outline() lab.Outline {
	hint := "The line is where the boundary cuts this plane, with the other directions at the data's mean."
	if m.Flat() {
		hint = "Drag □ to shift the line, ○ to turn it. Click to add a point; the right button erases."
	} else if m.Dim() == 1 {
		hint = "Drag □ to shift the boundary."
	}
	if m.beside == besideWeights && m.Dim() <= 2 {
		hint += " In weight space, drag ○."
	}
	return lab.Outline{
		Grains: []string{"sample", "update", "epoch"}, Speed: max(1.4, float64(m.Len())/8),
		Columns: m.columns(mostColumns), Measure: m.measureName(), Hint: hint,
	}
}

func (m *model) supervised() bool { return m.config.Rule != perceptron.Hebb }

func (m *model) unitCount() int {
	if m.perClass {
		return len(m.Data.Classes)
	}
	return 1
}

func (m *model) watchedUnit() int {
	if m.perClass {
		return m.watched
	}
	return 0
}

// classOf is the class that a unit should fire for.
func (m *model) classOf(unit int) int {
	if m.perClass {
		return unit
	}
	return m.target
}

// startOf is a unit at step 0.
func (m *model) startOf(i int) perceptron.Unit {
	unit := m.config.Start
	if m.perClass && len(m.unitWeights) > 0 {
		unit.Bias, unit.Weights = m.unitWeights[i][0], m.unitWeights[i][1:]
	} else if len(unit.Weights) == 0 {
		unit.Weights = make([]float64, m.Dim())
	}
	return unit
}

// startingAt returns the lesson with another start for the watched unit.
func (m *model) startingAt(l lesson.Lesson, unit perceptron.Unit) lesson.Lesson {
	l = l.With("threshold", number.Exact(unit.Threshold))
	if !m.perClass {
		return l.With("weights", number.List(unit.Weights)).With("bias", number.Exact(unit.Bias))
	}
	rows := make([][]float64, m.unitCount())
	for i := range rows {
		rows[i] = withBias(m.startOf(i))
	}
	rows[m.watched] = withBias(unit)
	return l.With(unitWeights, setting.RowsText(rows))
}

// Weights are numbered from 1, and 0 is the bias.

func withBias(u perceptron.Unit) []float64 { return append([]float64{u.Bias}, u.Weights...) }

func weightOf(u *perceptron.Unit, j int) *float64 {
	if j == 0 {
		return &u.Bias
	}
	return &u.Weights[j-1]
}

func weightName(j int) string { return "w" + number.Subscript(j) }

func weightKey(j int) string { return "w" + strconv.Itoa(j) }

func (m *model) hasBias(u perceptron.Unit) bool { return m.config.LearnBias || u.Bias != 0 }
