package terms

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fit"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
)

// reshaped is a term in another shape, as like itself as that shape allows.
func (e *Editor) reshaped(term int, shape fuzzy.Shape) (fuzzy.Term, error) {
	old := e.V.Terms[term]
	set, centre := old, e.CentreOf(term)
	set.Height = 0
	if e.IsValue(old) || math.IsNaN(old.Grade(centre)) {
		set = e.Bump(centre)
	}
	t := fuzzy.Term{Name: old.Name, Shape: shape}
	switch {
	case shape == fuzzy.Constant:
		t.Params = []float64{centre}
	case shape == fuzzy.Linear:
		t.Params = append(make([]float64, len(e.System.Inputs)), centre)
	case e.IsValue(t):
		t.Formula = number.Exact(centre)
	case shape == fuzzy.Formula:
		fitted, err := fit.Shape(fuzzy.Gaussian, set.Func(), e.V.Min, e.V.Max)
		if err != nil {
			return t, err
		}
		t.Formula = fmt.Sprintf("exp(-((x - %s) / %s)^2 / 2)", number.Exact(fitted.Term.Params[0]), number.Exact(fitted.Term.Params[1]))
	case shape == fuzzy.Points:
		t.Params, t.Height = fit.Points(set.Outline(e.V.Min, e.V.Max), 0.01).Params, old.Height
	default:
		fitted, err := fit.Shape(shape, set.Func(), e.V.Min, e.V.Max)
		t.Params, t.Height = fitted.Term.Params, old.Height
		return t, err
	}
	return t, nil
}

// CentreOf is the round number that a term stands for.
func (e *Editor) CentreOf(term int) float64 {
	t := e.V.Terms[term]
	centre := fuzzy.Output{Variable: e.V}.Peak(t)
	if e.IsValue(t) {
		centre = e.Reading(term)
	}
	if math.IsNaN(centre) {
		centre = (e.V.Min + e.V.Max) / 2
	}
	return number.Snap(centre, designer.Grain(e.V)/10)
}

// Bump is a triangle of a modest width.
func (e *Editor) Bump(centre float64) fuzzy.Term {
	reach := number.Snap((e.V.Max-e.V.Min)/6, designer.Grain(e.V))
	return fuzzy.Term{Shape: fuzzy.Triangle, Params: []float64{number.Sum(centre, -reach), centre, number.Sum(centre, reach)}}
}

// addTerm puts a new term where it is farthest from the others.
func (e *Editor) addTerm() (lesson.Lesson, error) {
	centres := []float64{e.V.Min, e.V.Max}
	for i := range e.V.Terms {
		centres = append(centres, min(max(e.CentreOf(i), e.V.Min), e.V.Max))
	}
	slices.Sort(centres)
	widest := 1
	for i := range centres[1:] {
		if centres[i+1]-centres[i] > centres[widest]-centres[widest-1] {
			widest = i + 1
		}
	}
	centre := number.Snap((centres[widest-1]+centres[widest])/2, designer.Grain(e.V))
	t := e.Bump(centre)
	if slices.ContainsFunc(e.V.Terms, e.IsValue) {
		t = fuzzy.Term{Shape: fuzzy.Constant, Params: []float64{centre}}
	}
	t.Name = designer.FreeName("term", len(e.V.Terms), designer.TermNames(e.V))
	l, err := e.With(e.System.AddTerm(e.V.Name, t))
	return l.With("term", t.Name), err
}
