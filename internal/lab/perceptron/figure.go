package perceptron

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) drawSamples() *plotting.Layer {
	dots := m.Dots(scatter.Pen)
	switch {
	case m.perClass:
		dots.Class, _ = m.Classes()
	case m.supervised():
		dots.Class = make([]uint16, m.Len())
		for i, class := range m.Data.Class {
			if int(class) == m.target {
				dots.Class[i] = 1
			}
		}
	}
	return &plotting.Layer{Marks: []plotting.Mark{dots}}
}

func (m *model) plot(v view) plotting.Plot {
	plot := m.Canvas()
	m.shadeSides(&plot, v)
	m.drawPast(&plot, v)
	// A crowd is drawn once, under everything. A few points must stay on top of the lines.
	if crowd := 2000; m.Len() > crowd {
		plot.Backdrop = m.samples()
	} else {
		plot.Marks = append(plot.Marks, m.samples().Marks...)
	}
	m.markSamples(&plot, v)
	line := m.line(v.run.Unit, plotting.Stroke{Ink: m.lineInk(), Weight: 1.5})
	line.Ease = easeLine
	plot.Marks = append(plot.Marks, line)
	m.drawHandles(&plot, v.run.Unit)
	return plot
}

func (m *model) lineInk() plotting.Ink {
	if m.perClass {
		return plotting.Class(m.watched)
	}
	return plotting.Accent
}

func (m *model) shadeSides(plot *plotting.Plot, v view) {
	const shade = 0.11
	if !m.perClass {
		sides := m.line(v.run.Unit, plotting.Stroke{Fade: 1})
		sides.Ease, sides.Shade, sides.Positive, sides.Negative = easeSides, shade, plotting.Class(1), plotting.Class(0)
		plot.Marks = append(plot.Marks, sides)
		if m.supervised() {
			plot.Legend = []plotting.Key{plotting.ClassKey(0, m.sideName(false)), plotting.ClassKey(1, m.sideName(true))}
		}
		return
	}
	lines := make([]plotting.Boundary, len(v.units))
	for i, unit := range v.units {
		lines[i] = m.line(unit, plotting.Stroke{Ink: plotting.Class(i), Weight: 0.8})
	}
	for i, own := range lines {
		if !slices.ContainsFunc(lines[:i], func(b plotting.Boundary) bool { return b.A == own.A && b.B == own.B && b.C == own.C }) {
			var beats []plotting.Boundary
			for _, other := range lines {
				beats = append(beats, plotting.Boundary{A: own.A - other.A, B: own.B - other.B, C: own.C - other.C})
			}
			plot.Marks = append(plot.Marks, region(*plot, beats, plotting.Class(i), shade))
		}
		if i != m.watched {
			own.Ease = easeOthers + plotting.Ease(i)
			plot.Marks = append(plot.Marks, own)
		}
		plot.Legend = append(plot.Legend, plotting.ClassKey(i, m.Data.Classes[i]))
	}
}

func windowOf(plot plotting.Plot) plotting.Window {
	return plotting.Window{Min: plotting.XY{X: plot.X.Min, Y: plot.Y.Min}, Max: plotting.XY{X: plot.X.Max, Y: plot.Y.Max}}
}

func centreOf(w plotting.Window) plotting.XY { return r2.Add(w.Min, r2.Scale(0.5, w.Span())) }

// region shades where all sides are positive, far enough beyond the axes to allow for zooming out.
func region(plot plotting.Plot, sides []plotting.Boundary, ink plotting.Ink, shade float64) plotting.Polygon {
	window := windowOf(plot)
	margin := r2.Scale(50, window.Span())
	window = plotting.Window{Min: r2.Sub(window.Min, margin), Max: r2.Add(window.Max, margin)}
	return plotting.Polygon{Corners: plotting.PositiveSides(window, sides), Stroke: plotting.Stroke{Ink: ink, Fade: 1}, Fill: shade}
}

// drawPast adds the earlier lines or the cycle, the pocket's line and the margin.
func (m *model) drawPast(plot *plotting.Plot, v view) {
	key := func(text string, ink plotting.Ink, dashed bool) {
		plot.Legend = append(plot.Legend, plotting.Key{Text: text, Ink: ink, Line: true, Dashed: dashed})
	}
	if len(v.cycle) > 0 {
		for _, unit := range v.cycle {
			plot.Marks = append(plot.Marks, m.line(unit, plotting.Stroke{Ink: plotting.Removed, Weight: 0.7, Dashed: true, Fade: 0.2}))
		}
		key("cycle", plotting.Removed, true)
	} else {
		for age, unit := range v.run.Earlier() {
			plot.Marks = append(plot.Marks, m.line(unit, plotting.Stroke{Ink: plotting.Muted, Weight: 0.7, Dashed: true, Fade: 1 - 0.9*math.Pow(0.75, float64(age))}))
		}
		key("earlier", plotting.Muted, true)
	}
	if m.config.Rule == perceptron.Pocket {
		plot.Marks = append(plot.Marks, m.line(v.run.Pocket.Unit, plotting.Stroke{Ink: plotting.Added, Weight: 2.4}))
		key("pocket", plotting.Added, false)
	}
	if g := v.margin; g.Length > 0 && m.Dim() <= 2 {
		above := m.line(v.run.Unit, plotting.Stroke{})
		below := plotting.Boundary{A: -above.A, B: -above.B, C: g.Gap - above.C}
		above.C += g.Gap
		band := region(*plot, []plotting.Boundary{above, below}, plotting.Accent, 0.16)
		band.Weight, band.Fade = 0.5, 0.3
		at := m.XY()[g.Sample]
		// The name goes on the sample's own side, off the line.
		side := m.line(v.run.Unit, plotting.Stroke{})
		if v.run.Targets[g.Sample] != 1 {
			side.A, side.B, side.C = -side.A, -side.B, -side.C
		}
		if m.Dim() == 1 {
			at.Y -= 0.3 * windowOf(*plot).Span().Y // Clear of the arrow, which lies on the samples' line.
		}
		plot.Marks = append(plot.Marks, band, plotting.Label{
			At: at, Text: "margin " + number.ShowDigits(g.Gap/g.Length, 3), Ink: plotting.Accent, Toward: plotting.XY{X: side.A, Y: side.B}, Side: side,
		})
	}
}

// markSamples rings the wrong samples, boxes those in conflict, and lights up the one presented.
func (m *model) markSamples(plot *plotting.Plot, v view) {
	size := 1.5*plotting.SizeFor(m.Len()) + 0.6
	at := func(samples ...int) (places []plotting.XY) {
		for _, i := range samples {
			places = append(places, m.XY()[i])
		}
		return places
	}
	if v.wrong.count <= mostRings {
		plot.Marks = append(plot.Marks, plotting.Dots{At: at(v.wrong.first...), Finish: plotting.Ring, Ink: plotting.Removed, Size: size})
	}
	if m.supervised() && m.Len() <= 10*mostRings {
		plot.Legend = append(plot.Legend, plotting.Key{Text: "wrong", Ink: plotting.Removed, Finish: plotting.Ring})
	}
	if len(v.task.Conflict) > 0 {
		plot.Marks = append(plot.Marks, plotting.Dots{At: at(v.task.Conflict...), Finish: plotting.Ring, Shape: plotting.Square, Size: size + 1.2})
		plot.Legend = append(plot.Legend, plotting.Key{Text: "conflict", Shape: plotting.Square, Finish: plotting.Ring})
	}
	if v.Steps > 0 {
		sample := at(v.Lead().Last.Sample)
		plot.Marks = append(plot.Marks,
			plotting.Dots{At: sample, Ink: plotting.Accent, Size: size + 1.5, Fade: 0.75},
			plotting.Label{At: sample[0], Text: "x", Ink: plotting.Accent, Bold: true})
	}
}

// sideName names the samples that the unit should, or should not, fire for.
func (m *model) sideName(fires bool) string {
	class, target := "the others", number.Show(m.config.Start.Activation.Low())
	if fires {
		class, target = m.Data.Classes[m.target], "1"
	} else if len(m.Data.Classes) == 2 {
		class = m.Data.Classes[1-m.target]
	}
	if class == target || !fires && (class == "0" || class == "-1") {
		return "t = " + target
	}
	return "t = " + target + ": " + class
}

// line is where the unit's boundary cuts the figure's plane.
func (m *model) line(unit perceptron.Unit, stroke plotting.Stroke) plotting.Boundary {
	origin, across, up := m.Basis()
	return plotting.Boundary{
		A: floats.Dot(unit.Weights, across), B: floats.Dot(unit.Weights, up),
		C:              floats.Dot(unit.Weights, origin) + unit.Bias - unit.Cut(),
		ZeroIsPositive: unit.Firing == perceptron.AtOrAbove, Stroke: stroke,
	}
}
