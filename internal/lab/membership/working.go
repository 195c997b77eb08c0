package membership

import (
	"fmt"
	"math"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) working(step int) plotting.Working {
	n := lab.Notebook{Working: plotting.Working{Code: []string{"take the crisp value x", "for each term", "   grade ← its curve's height at x"}}}
	n.Head(1, m.v.Name+" = "+number.Show(m.x()))
	if step > 0 {
		t := m.v.Terms[step-1]
		n.Head(3, fmt.Sprintf("How %s is %s?", t.Name, number.Show(m.x())))
		if m.isValue(t) {
			n.Title = "What " + t.Name + " says"
		}
		n.Aside(describe(t))
		n.Gap()
		n.Inked(plotting.Class(step-1), m.readingLine(step-1))
		return n.Working
	}
	if len(m.v.Terms) == 0 {
		n.Aside("This variable has no terms yet. Add one.")
	}
	n.Each(len(m.v.Terms), 30, func(i int) { n.Inked(plotting.Class(i), m.readingLine(i)) })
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
	t, reading := m.v.Terms[term], m.reading(term)
	switch {
	case m.isValue(t) && t.Shape != fuzzy.Constant:
		return t.Name + " = " + designer.ValueFormula(t, m.Inferred.Inputs) + " = " + number.Show(reading)
	case m.isValue(t):
		return t.Name + " = " + number.Show(reading)
	case math.IsNaN(m.x()):
		return t.Name + " has no value to grade."
	}
	return designer.GradeLine(t, m.x(), reading)
}

// describe names a term's shape and parameters.
func describe(t fuzzy.Term) string {
	var params []string
	for i, name := range t.Shape.Params() {
		params = append(params, name+" "+number.Show(t.Params[i]))
	}
	if len(params) == 0 {
		return "Shape: " + t.Shape.String() + "."
	}
	return "Shape: " + t.Shape.String() + ", with " + strings.Join(params, ", ") + "."
}
