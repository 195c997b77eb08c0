package membership

import (
	"fmt"

	"aiviz/internal/lab"
	"aiviz/internal/lab/designer/terms"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// crispGrade is 1 for the term that suits x best, the first among equals, if its grade is at least ½.
func (m *model) crispGrade(term int, x float64) float64 {
	grade := m.sets[term].Grade(x)
	for i, other := range m.sets {
		if rival := other.Grade(x); rival > grade || rival == grade && i < term {
			return 0
		}
	}
	if grade >= 0.5 {
		return 1
	}
	return 0
}

// crisp puts each term beside the crisp set that a sharp boundary would make of it.
func (m *model) crisp() lab.Walkthrough {
	w := m.grading()
	w.Hint, w.Columns = "Drag across a boundary: the crisp answer jumps, and the fuzzy one does not.", []string{"term", "crisp", "fuzzy"}
	w.Controls = m.form(func(declared *lab.Controls) lab.Controls { return m.TermChooser(declared) })
	w.Row = func(step int) []lab.Cell {
		return []lab.Cell{lab.Str(m.V.Terms[step-1].Name), lab.Num(m.crispGrade(step-1, m.X())), lab.Num(m.Reading(step - 1))}
	}
	w.Screen = func(step int) lab.Screen {
		n := lab.Notebook{Working: plotting.Working{
			Title: m.V.Name + " = " + number.Show(m.X()), Current: 2*min(step, 1) + 1,
			Code: []string{"take the value x", "for each term", "   is x in it, and how much?"},
		}}
		sharp := m.Axes()
		sharp.Title, sharp.X.Label, sharp.Y.Label, sharp.Y.Whole = "Crisp: in or out", "", "μ", true
		for i, t := range m.V.Terms {
			curve := m.curveOf(func(x float64) float64 { return m.crispGrade(i, x) }, m.sets...)
			sharp.Marks = append(sharp.Marks, plotting.Curve{Points: upright(curve), Stroke: plotting.Stroke{Ink: plotting.Class(i)}, Fill: 0.15, Name: t.Name})
			name, verdict, asked := plotting.Label{At: plotting.XY{X: middleOf(curve, m.CentreOf(i)), Y: 0.45}, Text: t.Name, Ink: plotting.Class(i)}, "no", step == 0 || i < step
			if asked && m.crispGrade(i, m.X()) == 1 {
				name.Text, name.Bold, verdict = t.Name+"!", true, "yes"
			}
			if m.crispGrade(i, name.At.X) == 1 || name.Bold {
				sharp.Marks = append(sharp.Marks, name)
			}
			if !asked {
				continue
			}
			n.Inked(plotting.Class(i), fmt.Sprintf("%s? Crisp: %s.", t.Name, verdict))
			n.Inked(plotting.Class(i), m.readingLine(i))
			n.Gap()
		}
		n.Aside("A crisp set here holds the values that suit its term best, with a grade of at least 0.5.")
		sharp.Marks = append(sharp.Marks, m.ValueLine()...)
		smooth := m.Plot(terms.Look{Focus: m.focus(step), Over: append(m.ValueLine(), m.GradeMarks(step)...)})
		smooth.Title, smooth.Y.Label = "Fuzzy: by degrees", "μ"
		return lab.Screen{Main: lab.Fixed(lab.Stack(sharp, smooth, 0.4).Plots...), Working: n.Working}
	}
	return w
}

// middleOf is the middle of the stretch of a crisp set's members that x lies in, or else x.
func middleOf(curve []plotting.XY, x float64) float64 {
	from := 0
	for i, p := range curve {
		if p.Y == 0 {
			from = i + 1
		} else if last := i+1 == len(curve) || curve[i+1].Y == 0; last && curve[from].X <= x && x <= p.X {
			return (curve[from].X + p.X) / 2
		}
	}
	return x
}

// upright makes a sampled curve's jumps vertical.
func upright(curve []plotting.XY) (stepped []plotting.XY) {
	for i, p := range curve {
		if i > 0 && p.Y != curve[i-1].Y {
			stepped = append(stepped, plotting.XY{X: p.X, Y: curve[i-1].Y})
		}
		stepped = append(stepped, p)
	}
	return stepped
}
