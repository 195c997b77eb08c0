// Package membership is the Membership tab: the terms of a fuzzy system, shaped by hand.
package membership

import (
	"context"
	"errors"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lesson"
)

const tab = "membership"

// Lab describes the tab.
func Lab() lab.Lab {
	return lab.Lab{Tab: tab, Title: "Membership", Preset: "fuzzy-fan", Settings: designer.Declared, Open: open}
}

// model walks through the terms of one variable, grading its present value.
type model struct {
	*designer.Design
	lab.Unmeasured[*lab.Walk]
	// variable counts the inputs and then the outputs. term is -1 if there are none.
	variable, term int
	v              fuzzy.Variable
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	design, err := designer.Open(l, tab)
	if err != nil {
		return nil, err
	}
	m := &model{Design: design, variable: max(0, slices.Index(design.System.Names(), design.Variable))}
	if len(design.System.Variables()) == 0 {
		return nil, errors.New("the system has no variables")
	}
	m.v = *design.System.Variables()[m.variable]
	m.term = min(len(m.v.Terms)-1, max(0, m.v.TermIndex(design.Term)))
	return lab.Bind[*lab.Walk](m), nil
}

// output is the position of the variable among the outputs, or is negative for an input.
func (m *model) output() int { return m.variable - len(m.System.Inputs) }

// x is the variable's present value.
func (m *model) x() float64 {
	if o := m.output(); o >= 0 {
		return m.Inferred.Outputs[o].Value
	}
	return m.Inferred.Inputs[m.variable]
}

// isValue reports whether a term is a Sugeno value rather than a set.
func (m *model) isValue(t fuzzy.Term) bool {
	return !t.Shape.IsSet() || t.Shape == fuzzy.Formula && m.output() >= 0 && m.System.Outputs[m.output()].Defuzzifier.Weighted()
}

// reading is a set's grade at the present value, or a Sugeno term's value at the present inputs.
func (m *model) reading(term int) float64 {
	t := m.v.Terms[term]
	switch {
	case m.output() < 0:
		return m.Inferred.Grades[m.variable][term]
	case m.isValue(t):
		return m.SugenoValue(m.output(), term)
	}
	return t.Grade(m.x())
}

func (m *model) Outline() lab.Outline {
	hint := "Drag a handle to reshape a term, or its curve to move it."
	if m.output() < 0 {
		hint += " Drag elsewhere to set " + m.v.Name + "."
	}
	return lab.Outline{Grains: []string{"term"}, Speed: 0.7, KeepsStep: true, Hint: hint, Columns: []string{"variable", "value", "term", "grade"}}
}

func (m *model) Start(context.Context) (*lab.Walk, error) {
	return &lab.Walk{Last: len(m.v.Terms)}, nil
}

func (m *model) Row(w *lab.Walk) []lab.Cell {
	return []lab.Cell{lab.Str(m.v.Name), lab.Num(m.x()), lab.Str(m.v.Terms[w.At-1].Name), lab.Num(m.reading(w.At - 1))}
}

func (m *model) Result(*lab.Walk) []lab.Fact {
	var grades []lab.Fact
	for i, t := range m.v.Terms {
		grades = append(grades, lab.NumberFact(t.Name, m.reading(i)))
	}
	return append([]lab.Fact{lab.Group("grades", grades)}, m.Facts()...)
}
