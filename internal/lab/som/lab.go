// Package som is the SOM tab: a Kohonen map that learns a sample a step.
package som

import (
	"fmt"
	"sync"

	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Lab describes the tab.
func Lab() lab.Lab {
	return lab.Lab{
		Tab: "som", Title: "SOM", Preset: "som-unfolding",
		Settings: func() setting.Fields { return new(settings).fields() },
		Open:     open, FromTable: scatter.Import,
	}
}

type model struct {
	settings
	lesson lesson.Lesson
	*scatter.Space
	config som.Config
	// cloud is the data as a layer, which stays while the map moves over it.
	cloud func() *plotting.Layer
	edges func() [][2]int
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
	m.config = m.settings.config(l.Seed)
	if m.config.Weights, err = m.Vectors("weights", m.weights); err != nil {
		return nil, err
	}
	if n := len(m.weights); n > 0 && n != m.grid.Units() {
		return nil, &setting.Error{Key: "weights", Err: fmt.Errorf("there are %d, but the grid has %d units", n, m.grid.Units())}
	}
	m.cloud, m.edges = sync.OnceValue(m.dataLayer), sync.OnceValue(m.shownEdges)
	if m.Len() == 0 {
		return lab.Blank(m, m.Canvas(), "Paint some points, or open a table.", m.paint), nil
	}
	return lab.Bind[*run](m), nil
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

// small maps are followed number by number.
func (m *model) small() bool { return m.grid.Units() <= 4 }

func (m *model) Outline() lab.Outline {
	columns := []string{"epoch", "sample"}
	if m.small() {
		for unit := range m.grid.Units() {
			columns = append(columns, "d²"+number.Subscript(unit+1))
		}
	}
	columns = append(columns, "winner", "η")
	if m.neighbourhood != som.WinnerOnly {
		columns = append(columns, "radius")
	}
	for j := range min(m.Dim(), mostWeightColumns) {
		columns = append(columns, "w"+number.Subscript(j+1))
	}
	hint := "Point at a unit to read its weights."
	if m.Flat() {
		hint = m.tool.Hint()
	}
	// A whole run plays in about twenty seconds, unless that would be too slow to hold attention.
	speed := max(1.4, float64(m.Len()*m.epochs)/20)
	if m.small() && m.Len() <= 10 {
		speed = 1.4
	}
	return lab.Outline{Grains: []string{"sample", "epoch"}, Speed: speed, Columns: columns, Hint: hint}
}

const mostWeightColumns = 16

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	m.Adapt(controls)
	controls.Resets("weights", "grid", "init", "scale")
	if len(m.weights) > 0 {
		controls.At("init").Overridden("given")
	}
	if m.neighbourhood == som.WinnerOnly {
		controls.Hide("radius")
	}
	if m.decay == som.Linear {
		controls.Hide("factor")
	}
	if !m.Flat() {
		controls.Hide("tool")
	}
	again := lab.Button("again", "New start", func() (lesson.Lesson, error) { return m.lesson.Without("weights").Reseeded(), nil })
	return append(append(controls, again, lab.Seed(m.lesson)), m.DataControls("weights")...)
}

func (m *model) paint(g lab.Gesture) lab.Edit { return m.Paint(g, m.tool, scatter.Painted) }

func (m *model) Gesture(_ *run, g lab.Gesture) lab.Edit { return m.paint(g) }
