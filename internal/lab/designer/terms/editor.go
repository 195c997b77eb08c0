// Package terms draws one variable's terms, and lets a hand or a form reshape them.
package terms

import (
	"slices"
	"sync"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fit"
	"aiviz/algo/fuzzy/sets"
	"aiviz/internal/lab/designer"
)

// Editor is a design with its attention on one variable.
type Editor struct {
	*designer.Design
	// Index is the variable's, counting the inputs and then the outputs.
	Index int
	V     fuzzy.Variable
	// Selected is a term, or -1 if there are none.
	Selected int
	// Linked makes a dragged corner take with it the corners of other terms at the same value.
	Linked bool
	// Freehand makes a drag draw the selected term.
	Freehand bool
	offer    func() (fit.Fit, error)
}

// New turns to the variable that the design's settings name.
func New(d *designer.Design) *Editor {
	return Of(d, max(0, slices.Index(d.System.Names(), d.Variable)))
}

// Of turns to a given variable.
func Of(d *designer.Design, variable int) *Editor {
	e := &Editor{Design: d, Index: variable, V: *d.System.Variables()[variable]}
	e.Selected = min(len(e.V.Terms)-1, max(0, e.V.TermIndex(d.Term)))
	e.offer = sync.OnceValues(e.bestFit)
	return e
}

// OutputAt is the position of the variable among the outputs, or is negative for an input.
func (e *Editor) OutputAt() int { return e.Index - len(e.System.Inputs) }

// X is the variable's present value.
func (e *Editor) X() float64 {
	if o := e.OutputAt(); o >= 0 {
		return e.Inferred.Outputs[o].Value
	}
	return e.Inferred.Inputs[e.Index]
}

// IsValue reports whether a term is a Sugeno value rather than a set.
func (e *Editor) IsValue(t fuzzy.Term) bool {
	return !t.Shape.IsSet() || t.Shape == fuzzy.Formula && e.OutputAt() >= 0 && e.System.Outputs[e.OutputAt()].Defuzzifier.Weighted()
}

// Reading is a set's grade at the present value, or a Sugeno term's value at the present inputs.
func (e *Editor) Reading(term int) float64 {
	t := e.V.Terms[term]
	switch {
	case e.OutputAt() < 0:
		return e.Inferred.Grades[e.Index][term]
	case e.IsValue(t):
		return e.SugenoValue(e.OutputAt(), term)
	}
	return t.Grade(e.X())
}

// Sets returns the terms as sets over the variable's range, or false if any is not one.
func (e *Editor) Sets() ([]sets.Set, bool) {
	all := make([]sets.Set, len(e.V.Terms))
	for i, t := range e.V.Terms {
		var isSet bool
		if all[i], isSet = sets.Over(t, e.V.Min, e.V.Max); !isSet || e.IsValue(t) {
			return nil, false
		}
	}
	return all, len(all) > 0
}

func (e *Editor) sketching() bool {
	return e.Freehand && e.Selected >= 0 && !e.IsValue(e.V.Terms[e.Selected])
}

// Hint says how to use the plot.
func (e *Editor) Hint() string {
	switch {
	case e.sketching():
		return "Draw the curve of " + e.V.Terms[e.Selected].Name + " in one stroke."
	case e.Selected >= 0 && e.V.Terms[e.Selected].Shape == fuzzy.Points:
		return "Drag a point to move it. The right button removes a point, or adds one on the curve."
	case e.OutputAt() < 0:
		return "Drag a handle to reshape a term, or its curve to move it. Drag elsewhere to set " + e.V.Name + "."
	}
	return "Drag a handle to reshape a term, or its curve to move it."
}
