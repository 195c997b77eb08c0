package mlp

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"aiviz/algo/neural"
	"aiviz/algo/points"
	"aiviz/internal/lab/results"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/table"
)

// mostScored bounds the samples behind the screen's losses and confusion matrix. A result uses all.
func (m *model) mostScored() int { return max(200, m.affordable(3000)) }

// part is some of the data's rows.
type part struct {
	neural.Samples
	rows []int
}

type dataset struct {
	train, test part
	// shownTrain and shownTest are those, thinned evenly to mostScored.
	shownTrain, shownTest part
	held                  []bool
	box                   points.Box
}

func (m *model) trainCount() int {
	return max(1, m.Len()-int(math.Round(m.testShare*float64(m.Len()))))
}

func (m *model) split() (*dataset, error) {
	all, err := m.Points()
	if err != nil {
		return nil, err
	}
	d := &dataset{held: make([]bool, m.Len())}
	if d.box, err = all.Measurable(); err != nil {
		return nil, err
	}
	// The split ignores the seed, so that runs from other weights face the same test.
	for _, row := range rand.New(rand.NewPCG(1, 2)).Perm(m.Len())[m.trainCount():] {
		d.held[row] = true
	}
	var train, test []int
	for row, held := range d.held {
		if held {
			test = append(test, row)
		} else {
			train = append(train, row)
		}
	}
	d.train, d.test, d.shownTrain, d.shownTest = m.part(all, train), m.part(all, test), m.part(all, m.thinned(train)), m.part(all, m.thinned(test))
	return d, nil
}

// dataset may be used once Start has succeeded.
func (m *model) dataset() *dataset {
	d, _ := m.data()
	return d
}

func (m *model) thinned(rows []int) []int {
	few := make([]int, min(len(rows), m.mostScored()))
	for i := range few {
		few[i] = rows[i*len(rows)/len(few)]
	}
	return few
}

func (m *model) part(all points.Set, rows []int) part {
	p := part{neural.Samples{Inputs: points.New(len(rows), m.start.Inputs), Targets: points.New(len(rows), m.outputs().Units)}, rows}
	for i, row := range rows {
		copy(p.Inputs.At(i), all.At(row))
		targets := p.Targets.At(i)
		if m.regression {
			targets[0] = all.At(row)[m.Dim()-1]
			continue
		}
		for j := range targets {
			if targets[j] = m.low(); m.classOf(j) == int(m.Data.Class[row]) {
				targets[j] = 1
			}
		}
	}
	return p
}

// classOf is the class that an output should fire for. A lone output has the second.
func (m *model) classOf(output int) int {
	if m.outputs().Units == 1 {
		return 1
	}
	return output
}

// centred moves a generated pattern to the origin, where small weights do not saturate the units.
func centred(l lesson.Lesson) lesson.Lesson {
	data := *l.Data
	data.Points = data.Points.Clone()
	for i, x := range data.Points.Values {
		data.Points.Values[i] = number.Sum(x, -5) / 2
	}
	l.Data = &data
	return l.With("frame", "[-2.7, 2.7, -2.7, 2.7]").Without("task")
}

// fromTable classifies by the label column or, if that holds many different numbers, predicts it.
func fromTable(t *table.Table, choice table.Choice) (lesson.Lesson, error) {
	if len(t.Columns) < 2 {
		return lesson.Lesson{}, errors.New("a network needs a column to predict beside its inputs, and this table has only one column")
	}
	choice.NeedLabel = true
	l, err := results.Import(t, choice)
	if err != nil {
		return l, err
	}
	d := l.Data
	if len(d.Classes) < 2 {
		return l, fmt.Errorf("the label column %s has only one value, so there is nothing to learn; choose another with --label", d.Label)
	}
	// A small table, such as a truth table, has no rows to spare.
	if rows := d.Points.Len(); rows >= fewestTested {
		l = l.With("test", "0.2")
	}
	l = l.With("scale", "zscore").With("activation", "tanh").With("batch", "10").With("epochs", fmt.Sprint(min(500, max(5, 2_000_000/d.Points.Len()))))
	values, numeric := labelValues(d)
	fractional := slices.ContainsFunc(values, func(v float64) bool { return v != math.Trunc(v) })
	few, repeated := len(d.Classes) <= mostClasses, len(d.Classes) <= max(2, d.Points.Len()/2)
	switch {
	case numeric && (fractional || !few || !repeated):
		return predictingLabel(l, values).With("task", "regression").With("rate", "0.03"), nil
	case few:
		return l.With("loss", "cross-entropy"), nil
	}
	return l, fmt.Errorf("the label column %s has %d different values: the limit is %d classes, and regression needs numbers", d.Label, len(d.Classes), mostClasses)
}

const fewestTested = 30

// labelValues reads the classes' names as numbers, if they all are.
func labelValues(d *lesson.Data) (values []float64, numeric bool) {
	for _, name := range d.Classes {
		value, err := number.Parse(name)
		if err != nil {
			return nil, false
		}
		values = append(values, value)
	}
	return values, len(values) > 0
}

// predictingLabel makes a numeric label the last column, which regression predicts.
func predictingLabel(l lesson.Lesson, values []float64) lesson.Lesson {
	d := l.Data
	l.Data = &lesson.Data{Columns: append(slices.Clip(d.Columns), d.Label), Points: points.Set{Dim: d.Points.Dim + 1}}
	for i, class := range d.Class {
		l.Data.Points.Values = append(append(l.Data.Points.Values, d.Points.At(i)...), values[class])
	}
	l.Notes += " The network predicts " + d.Label + " by regression."
	return l
}

// withTask follows a change of task: regression on a table with a numeric label is of that label.
func withTask(l lesson.Lesson) lesson.Lesson {
	task, _ := l.Settings.Get("task")
	if values, numeric := labelValues(l.Data); numeric && l.Data.Label != "" && strings.EqualFold(task, "regression") {
		return predictingLabel(l, values).Without("loss").Without(weightsKey)
	}
	return l
}
