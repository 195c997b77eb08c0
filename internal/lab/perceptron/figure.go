package perceptron

import (
	"gonum.org/v1/gonum/floats"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/plotting"
)

const (
	easeLine plotting.Ease = iota + 1
	easeSides
)

func (m *model) Screen(at lab.Moment[*perceptron.Run]) lab.Screen {
	wrong := misclassified(at.State)
	return lab.Screen{
		Main:    func(plotting.Room) plotting.Figure { return plotting.Single(m.plot(at.State, wrong)) },
		Lower:   m.lower.Choose(lab.Progress(at, "Errors in the epoch", true), lab.StepTable(m, at)),
		Working: m.working(at.State, len(wrong)),
	}
}

func (m *model) plot(r *perceptron.Run, wrong []int) plotting.Plot {
	plot := m.Canvas()
	line := m.boundary(r.Unit)
	sides := line
	sides.Fade, sides.Ease, sides.Shade, sides.Positive, sides.Negative = 1, easeSides, 0.11, plotting.Class(1), plotting.Class(0)
	line.Stroke, line.Ease = plotting.Stroke{Ink: plotting.Accent, Weight: 1.5}, easeLine
	plot.Marks = []plotting.Mark{sides}
	lines := []plotting.Mark{line}
	if r.Steps > 0 && r.Last.Error != 0 {
		before := m.boundary(r.Last.Before)
		before.Stroke = plotting.Stroke{Ink: plotting.Muted, Weight: 0.8, Dashed: true}
		lines = append(lines, before)
	}

	dots := m.Dots(scatter.Pen)
	dots.Class = make([]uint16, len(r.Targets))
	for i, target := range r.Targets {
		dots.Class[i] = uint16(target)
	}
	rings := plotting.Dots{Finish: plotting.Ring, Ink: plotting.Removed, Size: 1.5*dots.Size + 0.6}
	if mostRings := 2000; len(wrong) <= mostRings {
		for _, i := range wrong {
			rings.At = append(rings.At, m.XY()[i])
		}
	}
	if r.Steps > 0 {
		sample := m.XY()[r.Last.Sample]
		plot.Marks = append(plot.Marks,
			plotting.Dots{At: []plotting.XY{sample}, Ink: plotting.Accent, Size: rings.Size + 1.5, Fade: 0.7},
			plotting.Label{At: sample, Text: "x", Ink: plotting.Accent, Bold: true})
	}
	plot.Marks = append(append(plot.Marks, dots, rings), lines...)
	plot.Legend = []plotting.Key{
		plotting.ClassKey(0, m.sideName(0)), plotting.ClassKey(1, m.sideName(1)),
		{Text: "wrong now", Ink: plotting.Removed, Finish: plotting.Ring},
		{Text: "line before", Ink: plotting.Muted, Line: true, Dashed: true},
	}
	return plot
}

// sideName names the samples with a target of 0 or 1.
func (m *model) sideName(target int) string {
	class, digit := "the others", "0"
	if target == 1 {
		class, digit = m.Data.Classes[m.target], "1"
	} else if len(m.Data.Classes) == 2 {
		class = m.Data.Classes[1-m.target]
	}
	if class == digit {
		return "target " + digit
	}
	return "target " + digit + ": " + class
}

// boundary is where the unit's boundary cuts the figure's plane.
func (m *model) boundary(unit perceptron.Unit) plotting.Boundary {
	origin, across, up := m.Basis()
	return plotting.Boundary{
		A: floats.Dot(unit.Weights, across), B: floats.Dot(unit.Weights, up),
		C:              floats.Dot(unit.Weights, origin) + unit.Bias - unit.Threshold,
		ZeroIsPositive: unit.Firing == perceptron.AtOrAbove,
	}
}
