// Package fitting is what the problems that fit a table share: choosing its target, painting its points, and drawing a fit.
package fitting

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"aiviz/algo/evolve"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

const (
	exampleKey = "example"
	targetKey  = "target"
	classKey   = "adds"
	// mostClasses is the number of classes past which a label is no target.
	mostClasses = 10
	// mostWork bounds the rows used times the genes, so that no step takes more than a few seconds.
	mostWork = 1_000_000
)

// Settings are those of the table.
type Settings struct {
	// Classifies is set, before Fields is called, by a problem that can predict a class.
	Classifies      bool
	example, sample int
	target, adds    string
	tool            scatter.Tool
	frame           lab.Frame
}

// Fields declares the settings.
func (s *Settings) Fields() setting.Fields {
	var names []string
	for _, e := range examples(s.Classifies) {
		names = append(names, e.name)
	}
	return setting.Fields{
		setting.Listed(&s.example, exampleKey, names...).Doc("Data", "Generated points, for a lesson without a table of its own."),
		setting.Text(&s.target, targetKey, "").Doc("Target", "The column to predict from the others. It is the label or the last column, unless one is named."),
		setting.Integer(&s.sample, "sample", 300, 2, 100_000).Doc("Rows used", "A longer table is judged by this many of its rows, drawn at random once.").In(setting.More),
		s.tool.Field().In(setting.More),
		setting.Text(&s.adds, classKey, "").Doc("Paint class", "The class of the points that are painted.").OnlyView(),
		s.frame.Field(),
	}
}

// Defaults keeps clones near their bacterium, as genes drawn afresh seldom improve a fit.
// It gives a local search the budget for several Jacobians, and shortens the memetic algorithm's run, whose local search settles in a few generations.
func Defaults(method string) setting.Values {
	defaults := setting.Values{{Key: "clone-spread", Text: "0.1"}, {Key: "search-budget", Text: "1000"}}
	if method == "bma" {
		return defaults.With("generations", "25")
	}
	return defaults
}

// Table is a lesson's data with its target last.
type Table struct {
	// Names are the inputs' and then the target's.
	Names []string
	// Classes, if any, are what the target counts.
	Classes []string
	// All has every row, Used those that a cost is worked out from, and Box the columns' ranges.
	All, Used points.Set
	Box       points.Box

	settings Settings
	// own is false for an example.
	own bool
	// targets are the names to choose from, and target is the one chosen.
	targets []string
	target  int
	// space is nil unless a place in the plot is a whole row, which can then be painted.
	space *scatter.Space
}

// Open arranges the lesson's data or, if it has none, the chosen example.
func (s Settings) Open(l lesson.Lesson) (t *Table, err error) {
	t = &Table{settings: s, own: l.Data != nil}
	if !t.own {
		l.Data = examples(s.Classifies)[s.example].data()
	}
	if err = t.arrange(l.Data); err != nil {
		return nil, err
	}
	if t.Used = t.All; t.All.Len() > s.sample {
		t.Used = t.All.Sample(s.sample, rand.New(rand.NewPCG(1, 2)))
	}
	if t.Box, err = t.All.Measurable(); err != nil && !errors.Is(err, points.ErrEmpty) {
		return nil, err
	}
	switch {
	case t.Classes == nil && t.Inputs() == 1:
		l.Data = &lesson.Data{Columns: t.Names, Points: t.All}
	case t.Classes == nil || t.Inputs() != 2:
		return t, nil
	}
	t.space, err = scatter.New(l, scatter.Settings{Frame: s.frame})
	return t, err
}

// Bears refuses a chromosome that would take too long to score.
func (t *Table) Bears(space evolve.Space) error {
	if most := mostWork / len(space.Loci); t.Used.Len() > most {
		return lab.Refuse("sample", "a chromosome of %d genes can be judged by at most %d rows", len(space.Loci), most)
	}
	return nil
}

// Inputs is their number.
func (t *Table) Inputs() int { return len(t.Names) - 1 }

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

// Adapt fits the controls of the table's settings to the data.
func (t *Table) Adapt(controls lab.Controls) {
	controls.At(exampleKey).Then(func(l lesson.Lesson) lesson.Lesson {
		l.Data = nil
		return l.Without(targetKey).Without(classKey).Without("frame")
	})
	controls.At(targetKey).Among(t.targets, t.target)
	controls.Resets("frame", targetKey)
	if t.own {
		controls.At(exampleKey).Overridden("the lesson's own")
	}
	if !t.own || t.space != nil {
		controls.At(targetKey).Place = setting.More
	}
	if t.space == nil {
		controls.Hide("tool")
	}
	if t.space == nil || t.Classes == nil {
		controls.Hide(classKey)
	} else {
		controls.At(classKey).Among(t.Classes, t.paintedClass())
	}
}

func (t *Table) paintedClass() int {
	class, _ := setting.IndexOf(t.Classes, t.settings.adds)
	return max(class, 0)
}

// Hint says what can be done to the points.
func (t *Table) Hint() string {
	if t.space == nil {
		return "Point at a row to see its numbers."
	}
	return t.settings.tool.Hint()
}

// Paint applies a gesture on the first plot of a figure, which must be the Plot.
func (t *Table) Paint(g lab.Gesture) lab.Edit {
	if t.space == nil || g.Grip.Kind == 0 {
		return lab.Edit{}
	}
	class := ""
	if t.Classes != nil {
		class = t.Classes[t.paintedClass()]
	}
	return t.space.Paint(g, t.settings.tool, class)
}

// Rows words the rows that a cost comes from.
func (t *Table) Rows() string {
	if t.Used.Len() < t.All.Len() {
		return fmt.Sprintf("%d of the %d rows", t.Used.Len(), t.All.Len())
	}
	return number.Count(t.All.Len(), "row", "rows")
}
