// Package clustering is the Clustering tab: k-means, the choice of k, fuzzy
// c-means and winner-take-all learning.
package clustering

import (
	"context"
	"strconv"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/results"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

// Lab describes the tab.
func Lab() lab.Lab {
	searches := new(searches)
	return lab.Lab{
		Tab: "clustering", Title: "Clustering", Preset: "kmeans-blobs", FromTable: results.Import,
		Settings: func() setting.Fields { return new(settings).fields() },
		Open:     func(l lesson.Lesson) (lab.Experiment, error) { return open(l, searches) },
	}
}

// model is what the methods share. Each embeds it in a lab.Model of its own.
type model struct {
	settings
	lesson lesson.Lesson
	*scatter.Space
	placed   points.Set
	searches *searches
}

func open(l lesson.Lesson, searches *searches) (lab.Experiment, error) {
	m := &model{searches: searches}
	var err error
	if m.lesson, err = l.Load(m.fields()); err != nil {
		return nil, err
	}
	if m.Space, err = scatter.New(m.lesson, m.space); err != nil {
		return nil, err
	}
	if m.placed, err = m.Vectors("centres", m.centres); err != nil {
		return nil, err
	}
	if err = m.check(); err != nil {
		return nil, err
	}
	switch {
	case m.Len() == 0:
		return lab.Blank(kmeans{m}, m.Canvas(), "Paint some points, or open a table.", m.paint), nil
	case m.method == kmeansMethod:
		return lab.Bind[*kmeansRun](kmeans{m}), nil
	case m.method == elbowMethod:
		return lab.Bind[*elbowRun](elbow{m}), nil
	case m.method == cmeansMethod:
		return lab.Bind[*cmeansRun](cmeans{m}), nil
	}
	return lab.Bind[*competitiveRun](competitive{m}), nil
}

func (m *model) check() error {
	switch n := m.placed.Len(); {
	case n > 0 && n != m.k:
		return lab.Refuse("centres", "there are %d, but k is %d", n, m.k)
	case m.pick > m.restarts:
		return lab.Refuse("pick", "there is no start %d, as restarts is %d", m.pick, m.restarts)
	case m.method == elbowMethod && m.k > cluster.MaxSurveyed:
		return lab.Refuse("k", "the elbow reaches to the limit of k = %d", cluster.MaxSurveyed)
	}
	return nil
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) starts(ctx context.Context, k, restarts int) cluster.Starts {
	return cluster.Starts{
		K: k, Init: m.init, Seed: m.lesson.Seed, Restarts: restarts,
		Progress: func(done, total int) { lab.Report(ctx, done, total) },
	}
}

// begin returns the rows to learn from, and the placed centres or else the best of some starts.
func (m *model) begin(ctx context.Context, restarts int) (points.Set, cluster.Best, error) {
	data, err := m.Points()
	if err != nil || m.placed.Len() > 0 {
		return data, cluster.Best{Centres: m.placed}, err
	}
	best, err := m.searches.restarts.find(m.question(m.k, restarts), func() (cluster.Best, error) {
		return cluster.BestStart(ctx, data, m.starts(ctx, m.k, restarts))
	})
	return data, best, err
}

func (m *model) hint(first string) string {
	if m.Flat() {
		return first + " " + m.tool.Hint()
	}
	return first
}

// withCentres adds a column for each coordinate of each centre, if they fit in the step table.
func (m *model) withCentres(columns ...string) []string {
	for c := 0; c < m.k && m.listsCentres(); c++ {
		for _, column := range m.Data.Columns {
			columns = append(columns, m.name(c)+" "+column)
		}
	}
	return columns
}

// centreCells fills the columns that withCentres adds.
func (m *model) centreCells(centres points.Set) []lab.Cell {
	if !m.listsCentres() {
		return nil
	}
	return lab.Nums(m.Tidy(centres).Values...)
}

func (m *model) listsCentres() bool { return m.k*m.Dim() <= 64 }

// name is what the screen calls a centre or a unit.
func (m *model) name(c int) string {
	if m.method >= competitiveMethod {
		return "w" + number.Subscript(c+1)
	}
	return "c" + number.Subscript(c+1)
}

// facts are the results that every method has.
func (m *model) facts(inertia float64, centres points.Set, sizes []int) []lab.Fact {
	facts := []lab.Fact{
		lab.NumberFact("rows", m.Len()), lab.DataFact("columns", m.Data.Columns),
		lab.NumberFact("inertia", inertia), lab.VectorsFact("centres", m.Tidy(centres).Rows()),
	}
	if m.space.Scale != points.Unscaled && m.method != hebbianMethod {
		facts = append(facts, lab.VectorsFact("centres_unscaled", m.Unscale(centres).Rows()))
	}
	return append(facts, vectorFact("sizes", sizes))
}

func vectorFact[N int | float64](key string, values []N) lab.Fact {
	numbers := make([]float64, len(values))
	for i, x := range values {
		numbers[i] = float64(x)
	}
	return lab.DataFact(key, values).Reading(lab.ReportVector(numbers))
}

const (
	centreGrip = scatter.FirstFreeGrip + iota
	restartGrip
	kGrip
)

// touch applies a gesture on the data or on one of the centres.
func (m *model) touch(centres points.Set, g lab.Gesture) lab.Edit {
	if g.Grip.Kind != centreGrip {
		return m.paint(g)
	}
	if !g.Moved() {
		return lab.Edit{}
	}
	rows := centres.Rows()
	rows[g.Index] = m.Moved(rows[g.Index], g.Target())
	return lab.Restart(m.Framed().With("centres", setting.RowsText(rows)))
}

func (m *model) paint(g lab.Gesture) lab.Edit {
	return m.export.Follow(m.Data, m.Paint(g, m.tool, scatter.Painted))
}

// choose is the edit that gives a setting the whole number, from 1 to most, that is nearest the pointer.
func choose(l lesson.Lesson, key string, g lab.Gesture, most int) lab.Edit {
	x := min(max(g.Path[len(g.Path)-1].X, 1), float64(most))
	return lab.Restart(l.With(key, strconv.Itoa(int(x+0.5))))
}
