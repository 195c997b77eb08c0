package lab

import (
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// Ruler is the grain by which a chart's axis counts. The zero Ruler counts the finest steps.
type Ruler struct {
	grain int
	// Unit is the grain's name, or empty for the finest.
	Unit string
}

// RulerOf counts by the coarsest grain, if the outline is Aligned.
func RulerOf(o Outline) Ruler {
	if coarsest := len(o.Grains) - 1; o.Aligned && coarsest > 0 {
		return Ruler{grain: coarsest, Unit: o.Grains[coarsest]}
	}
	return Ruler{}
}

// Span is where a run is at a step, and where it ends so far.
func (r Ruler) Span(index *timeline.Index, step int) (now, end int) {
	last, _ := index.Extent()
	return index.Count(r.grain, step), index.Count(r.grain, last)
}

// Curve is a run's measure or, with 1 or 2, one of its companions.
func (r Ruler) Curve(index *timeline.Index, which int) []plotting.XY {
	curve := CurveOf(index, which)
	for i, p := range curve {
		curve[i].X = float64(index.Count(r.grain, int(p.X)))
	}
	return curve
}

// Chart is the chart of a run's own measure, up to a step.
func (r Ruler) Chart(index *timeline.Index, step int, measure string) Chart {
	chart := Chart{Measure: measure, Unit: r.Unit, Series: []Series{{Points: r.Curve(index, 0), Stroke: plotting.Stroke{Ink: plotting.Accent}}}}
	chart.Step, chart.Steps = r.Span(index, step)
	return chart
}
