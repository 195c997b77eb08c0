package terms

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab/designer"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// mostHandled is how many terms can all show their handles without a thicket.
const mostHandled = 9

// axis is the variable's range with a margin, and wider where a handle lies a little outside it.
func (e *Editor) axis() plotting.Axis {
	span := e.V.Max - e.V.Min
	lo, hi := e.V.Min, e.V.Max
	for i, t := range e.V.Terms {
		if e.IsValue(t) {
			if x := e.Reading(i); !math.IsNaN(x) {
				lo, hi = min(lo, x), max(hi, x)
			}
			continue
		}
		for _, h := range handlesOf(t) {
			if h.at.X >= e.V.Min-span/2 && h.at.X <= e.V.Max+span/2 {
				lo, hi = min(lo, h.at.X), max(hi, h.at.X)
			}
		}
	}
	return plotting.Axis{Label: e.V.Name, Min: lo - 0.03*span, Max: hi + 0.03*span}
}

// Look chooses what a plot of the terms holds.
type Look struct {
	// Focus is the term to stress. Only, if set, leaves out the terms that it does not list.
	Focus int
	Only  []int
	// Under and Over are drawn below the terms, and between them and their handles.
	Under, Over []plotting.Mark
}

// Axes are the variable's, with nothing on them but the shading outside its range.
func (e *Editor) Axes() plotting.Plot {
	plot := designer.Axes(e.V, 1.18)
	plot.X, plot.Y.Min, plot.Y.Label = e.axis(), -0.06, "membership μ"
	plot.Marks = []plotting.Mark{plotting.Band{From: e.V.Min, To: e.V.Max, Outside: true, Ink: plotting.Muted, Opacity: 0.1}}
	if e.OutputAt() < 0 {
		plot.Grip = plotting.Grip{Kind: valueGrip, Cursor: plotting.Sideways}
	}
	return plot
}

// Plot draws the terms with their handles.
func (e *Editor) Plot(look Look) plotting.Plot {
	plot := e.Axes()
	// The term in focus comes last, so that it lies on top and its handles are the ones taken.
	var order []int
	for i := range e.V.Terms {
		if i != look.Focus && (look.Only == nil || slices.Contains(look.Only, i)) {
			order = append(order, i)
		}
	}
	if look.Focus >= 0 {
		order = append(order, look.Focus)
	}
	var curves, handles, names []plotting.Mark
	for _, i := range order {
		curve, knobs, name := e.termMarks(i, i == look.Focus, plot.X)
		if e.sketching() {
			curve.Grip = plotting.Grip{}
		} else if i == look.Focus || len(order) <= mostHandled {
			handles = append(handles, knobs)
		}
		curves, names = append(curves, curve), append([]plotting.Mark{name}, names...)
	}
	plot.Marks = slices.Concat(plot.Marks, look.Under, curves, names, look.Over, handles)
	if e.sketching() {
		plot.Grip = plotting.Grip{Kind: sketchGrip, Of: e.Selected, Cursor: plotting.Crosshair}
	}
	return plot
}

// FitOffer draws the standard shape that is nearest to the selected term, if that is a list of points.
func (e *Editor) FitOffer() []plotting.Mark {
	if e.Selected < 0 || e.V.Terms[e.Selected].Shape != fuzzy.Points {
		return nil
	}
	best, err := e.offer()
	if err != nil {
		return nil
	}
	text := fmt.Sprintf("best fit: %s, off by %s", best.Term.Shape, number.ShowDigits(best.Error, 2))
	return []plotting.Mark{
		plotting.Curve{Points: designer.XY(best.Term.Outline(e.V.Min, e.V.Max)), Stroke: plotting.Stroke{Weight: 0.8, Dashed: true}, Name: text},
		plotting.Label{At: plotting.XY{X: e.V.Max, Y: 1.08}, Text: "best fit: " + best.Term.Shape.String()},
	}
}

func (e *Editor) termMarks(i int, focus bool, axis plotting.Axis) (plotting.Curve, plotting.Dots, plotting.Label) {
	t, ink := e.V.Terms[i], plotting.Class(i)
	curve := plotting.Curve{Stroke: plotting.Stroke{Ink: ink, Weight: 1.1}, Name: t.Name, Fill: 0.1}
	knobs := plotting.Dots{Ink: ink, Finish: plotting.Knob, Size: 1.15}
	if focus {
		curve.Weight, curve.Fill, knobs.Size = 1.8, 0.24, 1.6
	}
	if t.Shape != fuzzy.Formula {
		curve.Grip = plotting.Grip{Kind: curveGrip, Of: i, Cursor: plotting.Hand}
	}
	name := plotting.Label{Text: t.Name, Ink: ink, Bold: true}
	if e.IsValue(t) {
		x := e.Reading(i)
		name.At = plotting.XY{X: x, Y: 1}
		curve.Points, curve.Fill = []plotting.XY{{X: x}, name.At}, 0
		knobs.At, knobs.Grip = []plotting.XY{name.At}, curve.Grip
		knobs.Describe = func(int) string { return t.Name + " = " + number.Show(x) }
		return curve, knobs, name
	}
	if curve.Points = designer.XY(t.Outline(axis.Min, axis.Max)); len(curve.Points) == 0 {
		curve.Points = e.TermCurve(e.Index, i).Points
	}
	peak := e.CentreOf(i)
	name.At = plotting.XY{X: peak, Y: t.Grade(peak)}
	handles := handlesOf(t)
	for _, h := range handles {
		knobs.At = append(knobs.At, h.at)
	}
	knobs.Grip = plotting.Grip{Kind: handleGrip, Of: i, Cursor: plotting.Hand}
	knobs.Describe = func(h int) string {
		return fmt.Sprintf("%s: %s = %s", t.Name, handles[h].name, number.Show(t.Params[handles[h].param]))
	}
	return curve, knobs, name
}

// ValueLine is the line at the variable's present value, with a handle if it is an input.
func (e *Editor) ValueLine() []plotting.Mark {
	x := e.X()
	if math.IsNaN(x) {
		return nil
	}
	text := e.V.Name + " = " + number.Show(x)
	guide := plotting.Guide{At: x, Stroke: plotting.Stroke{Ink: plotting.Accent, Dashed: e.OutputAt() >= 0}, Name: text}
	top := plotting.XY{X: x, Y: 1.13}
	marks := []plotting.Mark{guide, plotting.Label{At: top, Text: number.Show(x), Ink: plotting.Accent, Bold: true, Beside: true}}
	if e.OutputAt() < 0 {
		marks = append(marks, plotting.Dots{
			At: []plotting.XY{top}, Ink: plotting.Accent, Finish: plotting.Knob, Shape: plotting.Diamond, Size: 1.6,
			Grip: plotting.Grip{Kind: valueGrip, Cursor: plotting.Sideways}, Describe: func(int) string { return text },
		})
	}
	return marks
}

// GradeMark is a grade read off the value's line.
func (e *Editor) GradeMark(grade float64, ink plotting.Ink) []plotting.Mark {
	at := plotting.XY{X: e.X(), Y: grade}
	return []plotting.Mark{
		plotting.Dots{At: []plotting.XY{at}, Ink: ink, Size: 1.3},
		plotting.Label{At: at, Text: number.ShowDigits(grade, 3), Ink: ink, Bold: true, Beside: true},
	}
}

// GradeMarks are the grades that can be seen, of the first few terms or, with 0, of all. The last of the few shows however small.
func (e *Editor) GradeMarks(first int) (marks []plotting.Mark) {
	for i, t := range e.V.Terms {
		if grade := e.Reading(i); !e.IsValue(t) && ((first == 0 || i < first) && grade >= 0.0005 || i == first-1) {
			marks = append(marks, e.GradeMark(grade, plotting.Class(i))...)
		}
	}
	return marks
}
