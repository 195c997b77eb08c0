package compare

import (
	"strings"

	"aiviz/internal/lab"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// Ruler is the grain by which a chart's axis counts. The zero Ruler counts the finest steps.
type Ruler struct {
	grain int
	name  string
}

// RulerOf counts by the coarsest grain, if the outline is Aligned.
func RulerOf(o lab.Outline) Ruler {
	if !o.Aligned {
		return Ruler{}
	}
	return Ruler{grain: len(o.Grains) - 1, name: coarsest(o)}
}

// Span is where a run is at a step, and where it ends so far.
func (r Ruler) Span(index *timeline.Index, step int) (now, end int) {
	last, _ := index.Extent()
	return index.Count(r.grain, step), index.Count(r.grain, last)
}

// Curve is lab.CurveOf on this ruler.
func (r Ruler) Curve(index *timeline.Index, which int) []plotting.XY {
	points := lab.CurveOf(index, which)
	for i, p := range points {
		points[i].X = float64(index.Count(r.grain, int(p.X)))
	}
	return points
}

// Panel draws a chart whose steps are counted on this ruler.
func (r Ruler) Panel(chart lab.Chart) lab.Panel {
	if r.grain == 0 {
		return chart.Panel
	}
	return func(room plotting.Room) plotting.Figure {
		plot := chart.Panel(room).Plots[0]
		plot.Title, plot.LegendWidth = chart.Measure+" by "+r.name, 0
		for i, mark := range plot.Marks {
			if dots, ok := mark.(plotting.Dots); ok {
				byStep := dots.Describe
				dots.Describe = func(i int) string { return r.name + strings.TrimPrefix(byStep(i), "step") }
				plot.Marks[i] = dots
			}
		}
		return plotting.Single(plot)
	}
}
