// Package trees is the Evolution tab's genetic programming: symbolic regression by programs drawn as trees.
package trees

import (
	"context"
	"sync"
	"sync/atomic"

	"aiviz/algo/evolve/gp"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// Lab describes the family.
func Lab() lab.Lab {
	return lab.Lab{
		Tab: "evolution", Title: "Evolution", Preset: "gp-random-start", Open: open, FromTable: fromTable,
		Settings: func() setting.Fields { return new(settings).fields() },
	}
}

type model struct {
	settings
	lesson lesson.Lesson
	// data is the lesson's own, or else generated. Its last column is the target.
	data  *lesson.Data
	space *scatter.Space
	// rows are the ones that programs are scored on.
	rows            func() []int
	plain, typeset  gp.Notation
	lastSimplifying atomic.Pointer[[2]gp.Program]
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	m := new(model)
	var err error
	if m.lesson, err = l.Load(m.fields()); err != nil {
		return nil, err
	}
	if err = m.loadData(); err != nil {
		return nil, err
	}
	inputs := m.data.Columns[:len(m.data.Columns)-1]
	m.plain, m.typeset = gp.Notation{Inputs: inputs}, gp.Notation{Inputs: inputs, Typeset: true}
	m.rows = sync.OnceValue(func() []int { return gp.SampleRows(m.space.Len(), m.sample, m.lesson.Seed) })
	m.config.Seed = m.lesson.Seed
	if m.config.First, err = parseFirst(m.first, m.plain); err != nil {
		return nil, &setting.Error{Key: "first", Err: err}
	}
	if m.config.Script, err = parseScript(m.script, m.plain); err != nil {
		return nil, &setting.Error{Key: "script", Err: err}
	}
	if err = m.config.Check(len(inputs)); err != nil {
		return nil, err
	}
	if m.space.Len() == 0 {
		return lab.Blank(m, m.canvas(), "Paint some points, type a formula, or open a table.", m.paint), nil
	}
	return lab.Bind[*gp.Run](m), nil
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

// fewPrograms is the largest population that is followed by operator, and drawn whole.
const fewPrograms = 6

func (m *model) Outline() lab.Outline {
	o := lab.Outline{
		Grains: []string{"operator", "generation"}, Grain: 1, Speed: 3, Measure: "Best error", Aligned: true,
		Columns: []string{"generation", "operator", "parents", "errors", "evaluations", "programs"},
		Hint:    "Step by operator to see the trees being cut.",
	}
	if m.config.Population <= fewPrograms {
		o.Grain, o.Speed = 0, lab.WalkSpeed
	}
	if m.paints() {
		o.Hint = m.tool.Hint()
	}
	return o
}

func (m *model) Start(ctx context.Context) (*gp.Run, error) {
	return gp.New(ctx, m.config, gp.CasesOf(m.data.Points, m.rows()))
}

// breeding tells an operator's step from one that shows a whole generation.
func breeding(r *gp.Run) bool { return len(r.Children) > 0 }

func (m *model) Completes(r *gp.Run) int {
	if breeding(r) {
		return 0
	}
	return 1
}

func (m *model) Measure(r *gp.Run) (float64, bool) {
	return r.Champion.Error, !breeding(r) && !failed(r.Champion.Error)
}

// paints reports whether the figure's first plot shows the data whole, so that points can be placed by hand.
func (m *model) paints() bool {
	return m.space.Flat() && (m.view == viewBoth || m.view == viewData || m.space.Len() == 0)
}

func (m *model) Gesture(_ *gp.Run, g lab.Gesture) lab.Edit {
	if g.Plot != 0 {
		return lab.Edit{}
	}
	return m.paint(g)
}

func (m *model) Screen(at lab.Moment[*gp.Run]) lab.Screen {
	lower := [...]lab.Panel{belowCurves: charts(at), belowErrors: m.errorTable(at.State), belowSteps: lab.StepTable(m, at)}
	return lab.Screen{Main: m.figure(at.State), Working: m.working(at.State), Lower: lower[m.below]}
}

// simplified is the champion in its shortest form. A champion lasts for many frames.
func (m *model) simplified(r *gp.Run) gp.Program {
	p := r.Champion.Program
	pair := m.lastSimplifying.Load()
	if pair == nil || &pair[0][0] != &p[0] {
		pair = &[2]gp.Program{p, gp.Simplify(p, r.Cases)}
		m.lastSimplifying.Store(pair)
	}
	return pair[1]
}
