package fitting

import (
	"errors"
	"math"
	"slices"
	"strings"

	"aiviz/algo/points"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

func (t *Table) arrange(d *lesson.Data) (err error) {
	labels, classes := t.settings.labelValues(d)
	if t.targets = d.Columns; labels != nil {
		label := d.Label
		for label == "" || slices.Contains(d.Columns, label) {
			label = strings.TrimSpace(label + " class")
		}
		t.targets = append(slices.Clip(d.Columns), label)
	}
	if t.target = len(t.targets) - 1; t.settings.target != "" {
		if t.target, err = setting.IndexOf(t.targets, t.settings.target); err != nil {
			return &setting.Error{Key: targetKey, Err: err}
		}
	}
	t.Names, t.All = d.Columns, d.Points
	if t.target == len(d.Columns) {
		t.Names, t.Classes, t.All = t.targets, classes, points.New(d.Points.Len(), len(t.targets))
		for i, class := range d.Class {
			copy(t.All.At(i), d.Points.At(i))
			t.All.At(i)[t.target] = labels[class]
		}
	} else if t.target < len(d.Columns)-1 {
		moved := TargetLast(*d, t.target)
		t.Names, t.All = moved.Columns, moved.Points
	}
	if t.Inputs() < 1 {
		return errors.New("the table needs a numeric column to predict from, beside its target")
	}
	return nil
}

// TargetLast returns the data with one column moved to the end.
func TargetLast(d lesson.Data, target int) *lesson.Data {
	d.Columns, d.Points = slices.Clone(d.Columns), d.Points.Clone()
	moveLast(d.Columns, target)
	for i := range d.Points.Len() {
		moveLast(d.Points.At(i), target)
	}
	return &d
}

func moveLast[T any](items []T, i int) {
	moved := items[i]
	copy(items[i:], items[i+1:])
	items[len(items)-1] = moved
}

// labelValues gives each class the number that stands for it as a target, if the label can be one.
// It also returns the classes, unless their names are to be read as amounts.
func (s Settings) labelValues(d *lesson.Data) (values []float64, classes []string) {
	values, amounts, classed := ReadLabel(d.Classes)
	if s.Classifies && classed {
		for class := range values {
			values[class] = float64(class)
		}
		return values, d.Classes
	}
	if !amounts {
		return nil, nil
	}
	return values, nil
}

// ReadLabel says whether a label's names are all amounts, which it returns, and whether they can be a target's classes.
func ReadLabel(names []string) (values []float64, amounts, classes bool) {
	amounts, classes = len(names) > 0, len(names) >= 2 && len(names) <= mostClasses
	for _, name := range names {
		value, err := number.Parse(name)
		values, amounts, classes = append(values, value), amounts && err == nil, classes && value == math.Trunc(value)
	}
	return values, amounts, classes
}
