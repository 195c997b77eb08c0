// Package fitting is what the problems that fit a table share: choosing its target, painting its points, and drawing a fit.
package fitting

import (
	"errors"
	"fmt"
	"math/rand/v2"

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
