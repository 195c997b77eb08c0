package trees

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/evolve/gp"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) canvas() plotting.Plot {
	plot := m.space.Canvas()
	plot.Equal = false
	return plot
}

func (m *model) dataPlot(r *gp.Run, room plotting.Room) plotting.Plot {
	if !m.space.Flat() {
		return m.agreementPlot(r)
	}
	plot := m.canvas()
	const coarse, fine, mostMisses = 60, 300, 100
	others, fade := 50, 0.8
	if room.Hurry {
		others = 15
	}
	if r.Population <= fewPrograms {
		fade = 0.3
	}
	xs, stride := evenly(plot.X, coarse), (r.Population+others-1)/others
	for rank := 0; rank < r.Population; rank += stride {
		member := r.Current.Ranked(rank)
		plot.Marks = append(plot.Marks, plotting.Curve{
			Points: trace(member.Program, xs, plot.Y), Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.5, Fade: fade},
			Name: fmt.Sprintf("#%d: error %s", r.Current.Order[rank]+1, errorText(member.Error)),
		})
	}
	// A curve passes through its outputs at the points, even where a protected division makes it jump.
	few := len(r.Targets) <= mostMisses
	if xs = evenly(plot.X, fine); few {
		xs = slices.Sorted(slices.Values(slices.Concat(xs, r.Inputs[0])))
	}
	var curves []plotting.Mark
	for _, t := range inFocus(r) {
		curves = append(curves, plotting.Curve{Points: trace(t.Program, xs, plot.Y), Stroke: plotting.Stroke{Ink: t.ink, Weight: 1.3}, Name: t.name + ": " + m.brief(t.Program)})
		plot.Legend = append(plot.Legend, plotting.Key{Text: t.name, Ink: t.ink, Line: true})
		if few && !breeding(r) {
			plot.Marks = append(plot.Marks, misses(r, t.Program, plot.Y))
		}
	}
	dots := m.space.Dots(m.tool)
	if few {
		dots.Ink, dots.Size = plotting.Foreground, min(dots.Size, 1)
		plot.Marks = append(append(plot.Marks, curves...), dots)
	} else {
		plot.Marks = append(append(plot.Marks, dots), curves...)
	}
	plot.Legend = append(plot.Legend, plotting.Key{Text: "others", Ink: plotting.Muted, Fade: 0.3, Line: true})
	return plot
}

func evenly(axis plotting.Axis, gaps int) []float64 {
	xs := make([]float64, gaps+1)
	for i := range xs {
		xs[i] = axis.Min + (axis.Max-axis.Min)*float64(i)/float64(gaps)
	}
	return xs
}

// nearby keeps a huge value drawable, and far off the axis. It makes an infinite one a gap, like NaN.
func nearby(y float64, axis plotting.Axis) float64 {
	if math.IsInf(y, 0) {
		return math.NaN()
	}
	reach := 100 * (axis.Max - axis.Min)
	return min(max(y, axis.Min-reach), axis.Max+reach)
}

// trace breaks the curve where it leaps from one side of the plot to the other, as at a pole.
func trace(p gp.Program, xs []float64, axis plotting.Axis) (curve []plotting.XY) {
	ys := p.Values([][]float64{xs})
	for i, y := range ys {
		if i > 0 && min(y, ys[i-1]) < axis.Min && max(y, ys[i-1]) > axis.Max {
			curve = append(curve, plotting.XY{X: xs[i], Y: math.NaN()})
		}
		curve = append(curve, plotting.XY{X: xs[i], Y: nearby(y, axis)})
	}
	return curve
}

// misses join each point to the program's output there.
func misses(r *gp.Run, p gp.Program, axis plotting.Axis) plotting.Segments {
	segments := plotting.Segments{Stroke: plotting.Stroke{Ink: plotting.Removed, Weight: 0.7}}
	for i, y := range p.Values(r.Inputs) {
		if x := r.Inputs[0][i]; points.Finite(y) {
			segments.Ends = append(segments.Ends, plotting.XY{X: x, Y: r.Targets[i]}, plotting.XY{X: x, Y: nearby(y, axis)})
		}
	}
	return segments
}

// agreementPlot is for several inputs: outputs against targets, which agree on the diagonal.
func (m *model) agreementPlot(r *gp.Run) plotting.Plot {
	low, high := slices.Min(r.Targets), slices.Max(r.Targets)
	w := lab.Frame(nil).Around([]plotting.XY{{X: low, Y: low}, {X: high, Y: high}})
	plot := plotting.Plot{
		X: plotting.Axis{Label: m.targetName(), Min: w.Min.X, Max: w.Max.X}, Y: plotting.Axis{Label: "output", Min: w.Min.Y, Max: w.Max.Y},
		Marks: []plotting.Mark{plotting.Curve{Points: []plotting.XY{w.Min, w.Max}, Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.6, Dashed: true}, Name: "no error"}},
	}
	for k, t := range inFocus(r) {
		dots := plotting.Dots{Ink: t.ink, Shape: plotting.ClassShape(k), Size: plotting.SizeFor(len(r.Targets))}
		var names []int
		for i, y := range t.Program.Values(r.Inputs) {
			if points.Finite(y) {
				dots.At, names = append(dots.At, plotting.XY{X: r.Targets[i], Y: nearby(y, plot.Y)}), append(names, m.rows()[i])
			}
		}
		dots.Describe = func(i int) string { return m.space.Describe(names[i]) + ", output " + number.Show(dots.At[i].Y) }
		plot.Marks, plot.Legend = append(plot.Marks, dots), append(plot.Legend, plotting.Key{Text: t.name, Ink: t.ink, Shape: dots.Shape})
	}
	return plot
}
