package membership

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// mostHandled is how many terms can all show their handles without a thicket.
const mostHandled = 9

func (m *model) Screen(at lab.Moment[*lab.Walk]) lab.Screen {
	step := at.State.At
	screen := lab.Screen{
		Main:    func(plotting.Room) plotting.Figure { return plotting.Single(m.plot(step)) },
		Working: m.working(step),
	}
	if o := m.shownOutput(); o >= 0 {
		screen.Lower = func(plotting.Room) plotting.Figure {
			method := m.System.Outputs[o].Defuzzifier
			plot := m.ResultPlot(o, designer.Reveal{Implied: true, Aggregate: true, Methods: []fuzzy.Defuzzifier{method}, Focus: method})
			plot.Title = "The rules then give " + plot.Title
			return plotting.Single(plot)
		}
	}
	return screen
}

func (m *model) shownOutput() int {
	if m.output() >= 0 {
		return m.output()
	}
	return m.OutputIndex()
}

// axis is the variable's range with a margin, and wider where a handle lies a little outside it.
func (m *model) axis() plotting.Axis {
	span := m.v.Max - m.v.Min
	lo, hi := m.v.Min, m.v.Max
	for i, t := range m.v.Terms {
		if m.isValue(t) {
			if x := m.reading(i); !math.IsNaN(x) {
				lo, hi = min(lo, x), max(hi, x)
			}
			continue
		}
		for _, h := range handlesOf(t) {
			if h.at.X >= m.v.Min-span/2 && h.at.X <= m.v.Max+span/2 {
				lo, hi = min(lo, h.at.X), max(hi, h.at.X)
			}
		}
	}
	return plotting.Axis{Label: m.v.Name, Min: lo - 0.03*span, Max: hi + 0.03*span}
}

func (m *model) plot(step int) plotting.Plot {
	plot := designer.Axes(m.v, 1.18)
	plot.X, plot.Y.Min, plot.Y.Label = m.axis(), -0.06, "membership μ"
	focus := m.term
	if step > 0 {
		focus = step - 1
	}
	// The term in focus comes last, so that it lies on top and its handles are the ones taken.
	order := make([]int, 0, len(m.v.Terms))
	for i := range m.v.Terms {
		if i != focus {
			order = append(order, i)
		}
	}
	if focus >= 0 {
		order = append(order, focus)
	}
	var curves, handles, names []plotting.Mark
	for _, i := range order {
		curve, knobs, name := m.termMarks(i, i == focus, plot.X)
		curves, names = append(curves, curve), append([]plotting.Mark{name}, names...)
		if i == focus || len(order) <= mostHandled {
			handles = append(handles, knobs)
		}
	}
	outside := plotting.Band{From: m.v.Min, To: m.v.Max, Outside: true, Ink: plotting.Muted, Opacity: 0.1}
	plot.Marks = slices.Concat([]plotting.Mark{outside}, curves, names, m.valueMarks(step), handles)
	if m.output() < 0 {
		plot.Grip = plotting.Grip{Kind: valueGrip, Cursor: plotting.Sideways}
	}
	return plot
}

func (m *model) termMarks(i int, focus bool, axis plotting.Axis) (plotting.Curve, plotting.Dots, plotting.Label) {
	t, ink := m.v.Terms[i], plotting.Class(i)
	curve := plotting.Curve{Stroke: plotting.Stroke{Ink: ink, Weight: 1.1}, Name: t.Name, Fill: 0.1}
	knobs := plotting.Dots{Ink: ink, Finish: plotting.Knob, Size: 1.15}
	if focus {
		curve.Weight, curve.Fill, knobs.Size = 1.8, 0.24, 1.6
	}
	if t.Shape != fuzzy.Formula {
		curve.Grip = plotting.Grip{Kind: curveGrip, Of: i, Cursor: plotting.Hand}
	}
	name := plotting.Label{Text: t.Name, Ink: ink, Bold: true}
	if m.isValue(t) {
		x := m.reading(i)
		name.At = plotting.XY{X: x, Y: 1}
		curve.Points, curve.Fill = []plotting.XY{{X: x}, name.At}, 0
		knobs.At, knobs.Grip = []plotting.XY{name.At}, curve.Grip
		knobs.Describe = func(int) string { return t.Name + " = " + number.Show(x) }
		return curve, knobs, name
	}
	if curve.Points = designer.XY(t.Outline(axis.Min, axis.Max)); len(curve.Points) == 0 {
		curve.Points = m.TermCurve(m.variable, i).Points
	}
	peak := m.centreOf(i)
	name.At = plotting.XY{X: peak, Y: t.Grade(peak)}
	handles := handlesOf(t)
	for _, h := range handles {
		knobs.At = append(knobs.At, h.at)
	}
	knobs.Grip = plotting.Grip{Kind: handleGrip, Of: i, Cursor: plotting.Hand}
	knobs.Describe = func(h int) string {
		return fmt.Sprintf("%s: %s %s", t.Name, handles[h].name, number.Show(t.Params[handles[h].param]))
	}
	return curve, knobs, name
}

// valueMarks are the line at the present value, and the grades read off it so far.
func (m *model) valueMarks(step int) []plotting.Mark {
	x := m.x()
	if math.IsNaN(x) {
		return nil
	}
	text := m.v.Name + " = " + number.Show(x)
	guide := plotting.Guide{At: x, Stroke: plotting.Stroke{Ink: plotting.Accent, Dashed: m.output() >= 0}, Name: text}
	top := plotting.XY{X: x, Y: 1.13}
	marks := []plotting.Mark{guide, plotting.Label{At: top, Text: number.Show(x), Ink: plotting.Accent, Bold: true, Beside: true}}
	if m.output() < 0 {
		marks = append(marks, plotting.Dots{
			At: []plotting.XY{top}, Ink: plotting.Accent, Finish: plotting.Knob, Shape: plotting.Diamond, Size: 1.6,
			Grip: plotting.Grip{Kind: valueGrip, Cursor: plotting.Sideways}, Describe: func(int) string { return text },
		})
	}
	for i, t := range m.v.Terms {
		if grade := m.reading(i); !m.isValue(t) && (step == 0 && grade >= 0.0005 || i < step) {
			at := plotting.XY{X: x, Y: grade}
			marks = append(marks, plotting.Dots{At: []plotting.XY{at}, Ink: plotting.Class(i), Size: 1.3},
				plotting.Label{At: at, Text: number.ShowDigits(grade, 3), Ink: plotting.Class(i), Bold: true, Beside: true})
		}
	}
	return marks
}
