package membership

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lab/designer/landscape"
	"aiviz/internal/lab/designer/terms"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// grading walks through the terms, grading the variable's present value.
func (m *model) grading() lab.Walkthrough {
	w := m.walk("term", len(m.V.Terms), m.Hint(), "variable", "value", "term", "grade")
	w.Controls = m.form(func(declared *lab.Controls) lab.Controls {
		return slices.Concat(m.TermChooser(declared), m.TermControls(), lab.Controls{declared.Take("tool"), declared.Take("snap"), declared.Take("under")}, m.VariableControls())
	})
	w.Row = func(step int) []lab.Cell {
		return []lab.Cell{lab.Str(m.V.Name), lab.Num(m.X()), lab.Str(m.V.Terms[step-1].Name), lab.Num(m.Reading(step - 1))}
	}
	w.Facts = func() []lab.Fact {
		var grades []lab.Fact
		for i, t := range m.V.Terms {
			grades = append(grades, lab.NumberFact(t.Name, m.Reading(i)))
		}
		return append([]lab.Fact{lab.Group("grades", grades)}, m.Facts()...)
	}
	w.Screen = func(step int) lab.Screen {
		return lab.Screen{Lower: m.consequence(), Working: m.gradingWorking(step), Main: func(room plotting.Room) plotting.Figure {
			look := terms.Look{Focus: m.focus(step), Over: append(m.ValueLine(), m.GradeMarks(step)...)}
			if !room.Hurry {
				look.Over = append(look.Over, m.FitOffer()...)
			}
			return plotting.Single(m.Plot(look))
		}}
	}
	return w
}

// focus is the term that a step is about or, at the start, the selected one.
func (m *model) focus(step int) int {
	if step > 0 {
		return step - 1
	}
	return m.Selected
}

// consequence is the panel that shows what the terms do to an output.
func (m *model) consequence() lab.Panel {
	o := m.OutputAt()
	if o < 0 {
		o = m.OutputIndex()
	}
	if o < 0 {
		return nil
	}
	if m.SurfaceUnder && len(m.System.Inputs) > 0 {
		return landscape.New(m.Design, o).Panel
	}
	return func(plotting.Room) plotting.Figure {
		method := m.System.Outputs[o].Defuzzifier
		plot := m.ResultPlot(o, designer.Reveal{Implied: true, Aggregate: true, Methods: []fuzzy.Defuzzifier{method}, Focus: method})
		plot.Title = "The rules then give " + plot.Title
		return plotting.Single(plot)
	}
}

func (m *model) gradingWorking(step int) plotting.Working {
	n := lab.Notebook{Working: plotting.Working{Code: []string{"take the crisp value x", "for each term", "   grade ← its height at x"}}}
	n.Head(1, m.V.Name+" = "+number.Show(m.X()))
	if step > 0 {
		t := m.V.Terms[step-1]
		n.Head(3, fmt.Sprintf("How %s is %s?", t.Name, number.Show(m.X())))
		if m.IsValue(t) {
			n.Title = "What " + t.Name + " says"
		}
		n.Aside(describe(t))
		n.Gap()
		n.Inked(plotting.Class(step-1), m.readingLine(step-1))
		return n.Working
	}
	if len(m.V.Terms) == 0 {
		n.Aside("This variable has no terms yet. Add one.")
	}
	n.Each(len(m.V.Terms), 30, func(i int) { n.Inked(plotting.Class(i), m.readingLine(i)) })
	if len(m.System.Outputs) > 0 {
		n.Gap()
		n.Aside("The rules then give:")
	}
	for o, output := range m.System.Outputs {
		n.Result(output.Name + " = " + number.Show(m.Inferred.Outputs[o].Value))
	}
	return n.Working
}

func (m *model) readingLine(term int) string {
	t, reading := m.V.Terms[term], m.Reading(term)
	switch {
	case m.IsValue(t) && t.Shape != fuzzy.Constant:
		return t.Name + " = " + designer.ValueFormula(t, m.Inferred.Inputs) + " = " + number.Show(reading)
	case m.IsValue(t):
		return t.Name + " = " + number.Show(reading)
	case math.IsNaN(m.X()):
		return t.Name + " has no value to grade."
	}
	return designer.GradeLine(t, m.X(), reading)
}

// describe names a term's shape and parameters.
func describe(t fuzzy.Term) string {
	if t.Shape == fuzzy.Points {
		return "Shape: straight lines through " + number.Count(len(t.Corners()), "point", "points") + "."
	}
	var params []string
	for i, name := range t.Shape.Params() {
		params = append(params, name+"\u00a0"+number.Show(t.Params[i]))
	}
	if len(params) == 0 {
		return "Shape: " + t.Shape.String() + "."
	}
	return "Shape: " + t.Shape.String() + ", with " + strings.Join(params, ", ") + "."
}
