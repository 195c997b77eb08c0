// Package som is the SOM tab: a Kohonen map in training.
package som

import (
	"math"
	"slices"
	"sync"

	"aiviz/algo/points"
	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/lab/results"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Lab describes the tab.
func Lab() lab.Lab {
	return lab.Lab{
		Tab: "som", Title: "SOM", Preset: "som-unfolding",
		Settings: func() setting.Fields { return new(settings).fields() },
		Open:     open, FromTable: results.Import,
	}
}

type model struct {
	settings
	lesson lesson.Lesson
	*scatter.Space
	config som.Config
	// cloud is the data as a layer, which stays while the map moves over it.
	cloud    func() *plotting.Layer
	skeleton func() skeleton
	// newPoint is the setting's point in the scaled units, or nil.
	newPoint func() []float64
	// glance is as many samples as a frame has time to map.
	glance func() survey
	paints func() palette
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
		return nil, lab.Refuse("weights", "there are %d, but the grid has %d units", n, m.grid.Units())
	}
	if n := len(m.point); n > 0 && n != m.Dim() {
		return nil, lab.Refuse("point", "it needs %d numbers, one for each column, and has %d", m.Dim(), n)
	}
	if farthest := 1e100; slices.ContainsFunc(m.point, func(v float64) bool { return math.Abs(v) > farthest }) {
		return nil, lab.Refuse("point", "its numbers must be within ±%g", farthest)
	}
	if err := m.config.Check(m.Dim()); err != nil {
		return nil, err
	}
	m.cloud, m.skeleton = sync.OnceValue(m.dataLayer), sync.OnceValue(func() skeleton { return skeletonOf(m.config.Grid) })
	m.newPoint, m.paints = sync.OnceValue(m.scaledPoint), sync.OnceValue(m.palette)
	m.glance = sync.OnceValue(func() survey { return m.survey(frameWork) })
	if m.Len() == 0 {
		m.probing = false
		return lab.Blank(m, m.Canvas(), "Paint some points, or open a table.", m.paint), nil
	}
	return lab.Bind[*run](m), nil
}

func (m *model) scaledPoint() []float64 {
	if len(m.point) == 0 {
		return nil
	}
	scaler, err := points.NewScaler(m.Data.Points, m.space.Scale)
	if err != nil || m.space.Scale == points.Unscaled {
		return m.point
	}
	return scaler.Apply(points.Set{Dim: m.Dim(), Values: m.point}).Values
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

// small maps are followed number by number.
func (m *model) small() bool { return m.grid.Units() <= 4 }

// measureName is what the rule compares units by.
func (m *model) measureName() string {
	if m.rule == som.DotProduct {
		return "x·w"
	}
	return "d²"
}

func (m *model) measure(x, w []float64) float64 {
	if m.rule == som.DotProduct {
		return som.Activity(x, w)
	}
	return points.SquaredDistance(x, w)
}

func (m *model) Outline() lab.Outline {
	outline := lab.Outline{Grains: []string{"sample", "epoch"}, Speed: 1.4, Measure: m.quantizationTitle(), Columns: m.columns(tracedWeightName), Hint: m.hint()}
	if m.batch {
		outline.Grains[0], outline.Speed = "step", max(1.4, float64(m.Len()*m.grid.Units()*m.Dim())/1e7)
	} else if !m.small() || m.Len() > 10 {
		// A whole run plays in about twenty seconds, unless that would be too slow to hold attention,
		// or more than a large map can learn between frames.
		affordable := 3e8 / float64(m.grid.Units()*(m.Dim()+2))
		outline.Speed = max(1.4, min(affordable, float64(m.Len()*m.epochs)/20))
	}
	return outline
}

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	m.Adapt(controls)
	controls.Resets("weights", "grid", "init", "scale")
	if len(m.weights) > 0 {
		controls.At("init").Overridden("given")
	}
	if m.neighbourhood == som.WinnerOnly {
		controls.Hide("radius", "radius-decay")
	}
	if m.decay != som.Geometric {
		controls.Hide("factor")
	}
	if m.batch {
		controls.Hide("rate", "decay", "factor", "order")
	}
	if !m.Flat() {
		controls.Hide("click")
	}
	if !m.painting() {
		controls.Hide("tool")
	}
	again := lab.Button("again", "New start", func() (lesson.Lesson, error) { return m.lesson.Without("weights").Reseeded(), nil })
	data := m.DataControls("weights", "point", results.LeftOutKey)
	data.Resets("frame", "generate") // The axes then make room for the start.
	return slices.Concat(controls, lab.Controls{again, lab.Seed(m.lesson)}, data, m.weightControls())
}
