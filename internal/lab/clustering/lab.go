// Package clustering is the Clustering tab: k-means, with assigning and moving as separate steps.
package clustering

import (
	"fmt"
	"strconv"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// Lab describes the tab.
func Lab() lab.Lab {
	return lab.Lab{
		Tab: "clustering", Title: "Clustering", Preset: "kmeans-blobs",
		Settings: func() setting.Fields { return new(settings).fields() },
		Open:     open, FromTable: scatter.Import,
	}
}

type settings struct {
	k, restarts int
	init        cluster.Init
	centres     [][]float64
	regions     bool
	tool        scatter.Tool
	lower       lab.Lower
	space       scatter.Settings
}

func (s *settings) fields() setting.Fields {
	return append(setting.Fields{
		setting.Integer(&s.k, "k", 3, 1, cluster.MaxClusters).Slide(1, 12, 1).Doc("Clusters k", "The number of centres."),
		setting.OneOf(&s.init, "init",
			setting.Named("kmeans++", cluster.PlusPlus), setting.Named("random", cluster.RandomRows), setting.Named("first", cluster.FirstRows),
		).Doc("Start", "Where the centres start: spread out by k-means++, on random rows, or on the first rows."),
		setting.Rows(&s.centres, "centres").Doc("Centres", "Start from these centres, in the scaled units, instead.").In(setting.Hidden),
		s.tool.Field(),
		setting.Flag(&s.regions, "regions", true).Doc("Shade each centre's region", "").OnlyView(),
		setting.Integer(&s.restarts, "restarts", 1, 1, cluster.MaxRestarts).
			Doc("Restarts", "Try this many starts, and keep the one that ends at the least inertia.").In(setting.More),
		s.lower.Field(lab.LowerCurve),
	}, s.space.Fields()...)
}

type model struct {
	settings
	lesson lesson.Lesson
	*scatter.Space
	placed points.Set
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
	if m.placed, err = m.Vectors("centres", m.centres); err != nil {
		return nil, err
	}
	if n := m.placed.Len(); n > 0 && n != m.k {
		return nil, &setting.Error{Key: "centres", Err: fmt.Errorf("there are %d, but k is %d", n, m.k)}
	}
	if m.Len() == 0 {
		return lab.Blank(m, m.Canvas(), "Paint some points, or open a table.", m.paint), nil
	}
	return lab.Bind[*run](m), nil
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) Outline() lab.Outline {
	hint := "Drag a centre."
	if m.Flat() {
		hint += " " + m.tool.Hint()
	}
	columns := []string{"iteration", "phase", "changed", "inertia"}
	if m.listsCentres() {
		for c := range m.k {
			for _, column := range m.Data.Columns {
				columns = append(columns, centreName(c)+" "+column)
			}
		}
	}
	return lab.Outline{Grains: []string{"step", "iteration"}, Speed: 1.4, Hint: hint, Columns: columns}
}

// listsCentres reports whether the centres fit in the step table.
func (m *model) listsCentres() bool { return m.k*m.Dim() <= 64 }

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	m.Adapt(controls)
	controls.Resets("centres", "k", "init", "scale", "restarts")
	controls.At("centres").Then(func(l lesson.Lesson) lesson.Lesson {
		var placed settings
		if placed.fields().Load(l.Settings) == nil && len(placed.centres) > 0 {
			return l.With("k", strconv.Itoa(len(placed.centres)))
		}
		return l
	})
	if m.placed.Len() > 0 {
		controls.At("init").Overridden("placed")
	}
	if !m.Flat() {
		controls.Hide("tool", "regions")
	}
	again := lab.Button("again", "New start", func() (lesson.Lesson, error) {
		l := m.lesson.Without("centres")
		if m.init == cluster.FirstRows {
			l = l.With("init", "random")
		}
		return l.Reseeded(), nil
	})
	return append(append(controls, again, lab.Seed(m.lesson)), m.DataControls("centres")...)
}

const centreGrip = scatter.FirstFreeGrip

func (m *model) Gesture(r *run, g lab.Gesture) lab.Edit {
	if g.Grip.Kind != centreGrip {
		return m.paint(g)
	}
	if !g.Moved() {
		return lab.Edit{}
	}
	centres := r.Centres.Rows()
	centres[g.Index] = m.Moved(centres[g.Index], g.Target())
	return lab.Restart(m.Framed().With("centres", setting.RowsText(centres)))
}

func (m *model) paint(g lab.Gesture) lab.Edit { return m.Paint(g, m.tool, scatter.Painted) }
