// Package rbf is the Networks tab's model of radial basis functions.
package rbf

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
	"aiviz/algo/rbf"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// Lab describes the model.
func Lab() lab.Lab {
	return lab.Lab{
		Tab: "networks", Title: "Networks", Preset: "rbf-curve", Open: open,
		Settings: func() setting.Fields { return new(settings).fields() },
	}
}

// task is what the data asks for. Without classes, the last column is the target.
type task int

const (
	curve task = iota
	surface
	classes
)

type model struct {
	settings
	lesson lesson.Lesson
	task   task
	// Space has the columns on show: all of them, but for a surface's target.
	*scatter.Space
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	m := new(model)
	var err error
	if m.lesson, err = l.Load(m.fields()); err != nil {
		return nil, err
	}
	shown := m.lesson
	switch data := l.Data; {
	case data == nil:
	case len(data.Classes) > rbf.MaxOutputs:
		return nil, fmt.Errorf("the data has %d classes, past the limit of %d", len(data.Classes), rbf.MaxOutputs)
	case len(data.Classes) > 0:
		m.task = classes
	case data.Points.Dim < 2:
		return nil, errors.New("the data needs classes, or a second column to be the target")
	case data.Points.Dim > 2:
		last := data.Points.Dim - 1
		m.task, shown.Data = surface, &lesson.Data{Columns: data.Columns[:last], Points: columns(data.Points, 0, last)}
	}
	if m.Space, err = scatter.New(shown, m.space); err != nil {
		return nil, err
	}
	if err = m.check(); err != nil {
		return nil, err
	}
	if m.Len() == 0 {
		return lab.Blank(m, m.Canvas(), "Paint some points, or open a table.", m.paint), nil
	}
	return lab.Bind[*rbf.Run](m), nil
}

func columns(set points.Set, from, to int) points.Set {
	part := points.New(set.Len(), to-from)
	for i := range set.Len() {
		copy(part.At(i), set.At(i)[from:to])
	}
	return part
}

func (m *model) inputNames() []string {
	if m.task == curve {
		return m.Data.Columns[:1]
	}
	return m.Data.Columns
}

func (m *model) check() error {
	switch inputs := len(m.inputNames()); {
	case len(m.centres) > 0 && len(m.centres) != m.units:
		return lab.Refuse("centres", "there are %d, but units is %d", len(m.centres), m.units)
	case len(m.centres) > 0 && len(m.centres[0]) != inputs:
		return lab.Refuse("centres", "each needs a number for each of %d inputs, and has %d", inputs, len(m.centres[0]))
	case len(m.widths) > 0 && len(m.widths) != m.units:
		return lab.Refuse("widths", "there are %d, but units is %d", len(m.widths), m.units)
	case slices.ContainsFunc(m.widths, func(width float64) bool { return width < rbf.MinWidth || width > rbf.MaxWidth }):
		return lab.Refuse("widths", "each must be from %g to %g", rbf.MinWidth, rbf.MaxWidth)
	}
	return nil
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) Outline() lab.Outline {
	o := lab.Outline{
		Grains: []string{"unit"}, Speed: 1.4, Measure: measure, KeepsStep: true,
		Columns: []string{"units", "rank", "bias", "newest weight", "error"},
		Hint:    "Drag a unit's centre ○ or width ◇.",
	}
	if m.delta {
		o.Grains, o.Speed, o.KeepsStep = []string{"point", "epoch"}, 20, false
		o.Columns = []string{"epoch", "point", "t", "y", "t − y", "error"}
	}
	if m.paints() {
		o.Hint += " " + m.tool.Hint()
	}
	return o
}

const measure = "Mean squared error"

func (m *model) Start(ctx context.Context) (*rbf.Run, error) {
	p, err := m.problem(ctx)
	if err != nil {
		return nil, err
	}
	if m.delta {
		return rbf.NewDeltaRule(p, m.rate, m.epochs, m.lesson.Seed)
	}
	return rbf.NewLeastSquares(ctx, p, m.ridge)
}

func (m *model) problem(ctx context.Context) (p rbf.Problem, err error) {
	if p.Inputs, err = m.Points(); err != nil {
		return p, err
	}
	switch m.task {
	case curve:
		p.Inputs, p.Targets = columns(p.Inputs, 0, 1), columns(p.Inputs, 1, 2)
	case surface:
		p.Targets = columns(m.lesson.Data.Points, m.Dim(), m.Dim()+1)
	case classes:
		p.Targets = m.classTargets()
	}
	if p.Centres, err = m.place(ctx, p.Inputs); err != nil {
		return p, err
	}
	if p.Widths = m.widths; len(p.Widths) != p.Centres.Len() {
		p.Widths = rbf.NeighbourWidths(p.Centres, p.Inputs, m.overlap)
	}
	return p, nil
}

// classTargets are 1 for a row's own class and 0 for the rest. Of two classes, only the second has an output.
func (m *model) classTargets() points.Set {
	skipped := 0
	if len(m.Data.Classes) == 2 {
		skipped = 1
	}
	targets := points.New(m.Len(), len(m.Data.Classes)-skipped)
	for i, class := range m.Data.Class {
		if output := int(class) - skipped; output >= 0 {
			targets.At(i)[output] = 1
		}
	}
	return targets
}

// place returns the centres, in order of their first coordinate unless they were placed by hand.
func (m *model) place(ctx context.Context, inputs points.Set) (centres points.Set, err error) {
	if len(m.centres) > 0 {
		return points.FromRows(m.centres), nil
	}
	starts := cluster.Starts{K: min(m.units, inputs.Len()), Seed: m.lesson.Seed, Restarts: 3, Progress: func(done, total int) { lab.Report(ctx, done, total) }}
	if m.randomRows {
		starts.Init = cluster.RandomRows
		centres, err = starts.Nth(ctx, inputs, 0)
	} else {
		centres, err = rbf.KMeansCentres(ctx, inputs, starts)
	}
	if err != nil {
		return centres, err
	}
	rows := centres.Rows()
	slices.SortFunc(rows, slices.Compare)
	return points.FromRows(rows), nil
}

func (m *model) Completes(r *rbf.Run) int {
	if m.delta && r.Measured {
		return 1
	}
	return 0
}

func (m *model) Measure(r *rbf.Run) (float64, bool) { return r.Error, r.Measured }

func (m *model) Screen(at lab.Moment[*rbf.Run]) lab.Screen {
	return lab.Screen{
		Main: m.figure(at.State), Working: m.working(at.State),
		Lower: m.lower.Choose(lab.Progress(at, measure, true), lab.StepTable(m, at)),
	}
}
