package lab

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"
	"strings"

	"aiviz/internal/number"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// Chart is the plot of progress curves up to a step. Its axes span the whole
// run, so they stay still while it plays. A run that explodes is drawn by its logarithm.
type Chart struct {
	Measure string
	// Unit is what Step and Steps count, if that is not the finest step.
	Unit        string
	Step, Steps int
	FromZero    bool
	Series      []Series
	// Levels are values to compare with, such as a known optimum.
	Levels []Series
	// Under is drawn first, and Reach are values that the axis must also hold.
	Under []plotting.Mark
	Reach []float64
}

// Series is a curve or, with one point, a level. A lone series needs no Name.
type Series struct {
	Name   string
	Points []plotting.XY
	plotting.Stroke
	// Whole series are drawn past the present step too.
	Whole bool
}

// Until returns the points up to x.
func (s Series) Until(x int) []plotting.XY {
	return s.Points[:sort.Search(len(s.Points), func(i int) bool { return s.Points[i].X > float64(x) })]
}

// Marks draws the first points at the given places, with dots that tell their values. Crowded dots are not shown, but still tell.
func (s Series) Marks(at []plotting.XY, unit string, dotSize float64, crowded bool) []plotting.Mark {
	dots := plotting.Dots{At: at, Ink: s.Ink, Size: dotSize, Describe: func(i int) string {
		return fmt.Sprintf("%s %.0f: %s", unit, s.Points[i].X, strings.TrimSpace(s.Name+" "+number.Show(s.Points[i].Y)))
	}}
	if crowded {
		dots.Fade = 1
	}
	return []plotting.Mark{plotting.Curve{Points: at, Stroke: s.Stroke}, dots}
}

// Key is the series in a legend.
func (s Series) Key() plotting.Key {
	return plotting.Key{Text: s.Name, Ink: s.Ink, Line: true, Dashed: s.Dashed}
}

// Present marks how far a run has come on a chart.
func Present(x int) plotting.Mark {
	return plotting.Guide{At: float64(x), Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.6, Dashed: true}}
}

// CurveOf is a run's curve: its measure or, with 1 or 2, one of its companions.
func CurveOf(index *timeline.Index, which int) (points []plotting.XY) {
	for _, sample := range index.Curve() {
		if y := [...]float64{sample.Value, sample.Others[0], sample.Others[1]}[which]; !math.IsNaN(y) && !math.IsInf(y, 0) {
			points = append(points, plotting.XY{X: float64(sample.Step), Y: y})
		}
	}
	return points
}

// ChartOf is the chart of a run's own measure.
func ChartOf[S timeline.State[S]](m Moment[S], measure string) Chart {
	steps, _ := m.Extent()
	return Chart{Measure: measure, Step: m.Step, Steps: steps, Series: []Series{{Points: CurveOf(m.Index, 0), Stroke: plotting.Stroke{Ink: plotting.Accent}}}}
}

// Progress is the panel of that chart.
func Progress[S timeline.State[S]](m Moment[S], measure string, fromZero bool) Panel {
	return func(room plotting.Room) plotting.Figure {
		chart := ChartOf(m, measure)
		chart.FromZero = fromZero
		return chart.Panel(room)
	}
}

// Panel draws the chart.
func (c Chart) Panel(plotting.Room) plotting.Figure {
	const mostDots = 60
	unit := cmp.Or(c.Unit, "step")
	heights, y := c.axis()
	plot := plotting.Plot{Title: heights.Title(c.Measure) + " by " + unit, X: plotting.Axis{Max: float64(max(c.Steps, 1)), Whole: true}, Y: y, Marks: append(c.Under, Present(c.Step))}
	for _, s := range slices.Concat(c.Series, c.Levels) {
		if s.Name != "" {
			plot.Legend = append(plot.Legend, s.Key())
		}
	}
	if plot.Legend != nil && c.Unit == "" {
		plot.LegendWidth = 13
	}
	for _, s := range c.Series {
		shown := s.Points
		if s.Name = cmp.Or(s.Name, c.Measure); !s.Whole {
			shown = s.Until(c.Step)
		}
		plot.Marks = append(plot.Marks, s.Marks(heights.Place(shown), unit, 0.9, len(s.Points) > mostDots && len(shown) > 1)...)
	}
	for _, level := range c.Levels {
		plot.Marks = append(plot.Marks, plotting.Guide{At: heights.Of(level.Points[0].Y), Horizontal: true, Stroke: level.Stroke, Name: level.Name})
	}
	return plotting.Single(plot)
}

func (c Chart) axis() (Heights, plotting.Axis) {
	var values []float64
	for _, s := range slices.Concat(c.Series, c.Levels) {
		for _, p := range s.Points {
			values = append(values, p.Y)
		}
	}
	var heights Heights
	// The marks under the curves have their places already.
	if values = append(values, c.Reach...); c.Under == nil {
		heights = Exploding(values)
	}
	if c.FromZero && len(values) > 0 && !heights.Logarithmic() {
		return heights, plotting.Axis{Max: 1.1 * slices.Max(values)}
	}
	return heights, heights.Axis(values)
}

// Quartiles are the least, the three quartiles and the greatest of some sorted values.
func Quartiles(sorted []float64) (five [5]float64) {
	for q := range five {
		place := q * (len(sorted) - 1)
		below, above := sorted[place/4], sorted[(place+3)/4]
		five[q] = below + float64(place%4)/4*(above-below)
	}
	return five
}
