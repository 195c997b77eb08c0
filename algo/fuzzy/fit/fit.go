// Package fit finds the term of a standard shape that comes closest to a curve.
package fit

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/optimize"

	"aiviz/algo/fuzzy"
	"aiviz/internal/number"
)

// Fit is a term and how far it is from the curve.
type Fit struct {
	Term fuzzy.Term
	// Error is the root of the mean squared difference in grade.
	Error float64
}

const samples = 201

// target is a curve sampled over 0 to 1, so that one tolerance suits every range.
type target struct {
	lo, hi float64
	grades [samples]float64
}

func sample(grade func(x float64) float64, lo, hi float64) (*target, error) {
	if !(lo < hi) {
		return nil, errors.New("the range is empty")
	}
	t := &target{lo: lo, hi: hi}
	for i := range t.grades {
		if t.grades[i] = grade(t.x(unit(i))); math.IsNaN(t.grades[i]) {
			return nil, errors.New("the curve is undefined")
		}
	}
	return t, nil
}

func unit(i int) float64 { return float64(i) / (samples - 1) }

func (t *target) x(u float64) float64 { return t.lo + u*(t.hi-t.lo) }

// Shape fits a shape of height 1 to a curve between lo and hi, by least squares.
// A shape that only rises or only falls is fitted to that side of the curve.
func Shape(shape fuzzy.Shape, grade func(x float64) float64, lo, hi float64) (Fit, error) {
	t, err := sample(grade, lo, hi)
	if err != nil {
		return Fit{}, err
	}
	top := slices.Index(t.grades[:], slices.Max(t.grades[:]))
	switch either := slices.Contains([]fuzzy.Shape{fuzzy.Ramp, fuzzy.Step, fuzzy.Sigmoid, fuzzy.Concave}, shape); {
	case shape == fuzzy.SShape || either && t.landmarks().rises:
		copy(t.grades[top:], slices.Repeat(t.grades[top:top+1], samples))
	case shape == fuzzy.ZShape || either:
		copy(t.grades[:top], slices.Repeat(t.grades[top:top+1], samples))
	}
	return t.fit(shape)
}

// Best fits the common shapes and returns the closest. A shape with more
// parameters must be clearly closer to win.
func Best(grade func(x float64) float64, lo, hi float64) (Fit, error) {
	t, err := sample(grade, lo, hi)
	if err != nil {
		return Fit{}, err
	}
	var best Fit
	least := math.Inf(1)
	for _, shape := range []fuzzy.Shape{
		fuzzy.Ramp, fuzzy.Triangle, fuzzy.Trapezoid, fuzzy.Gaussian, fuzzy.SShape, fuzzy.ZShape, fuzzy.Sigmoid, fuzzy.Bell, fuzzy.PiShape, fuzzy.TwoGaussians,
	} {
		f, err := t.fit(shape)
		if err != nil {
			return Fit{}, err
		}
		if cost := (f.Error + 0.015) * (1 + 0.15*float64(len(f.Term.Params))); cost < least {
			best, least = f, cost
		}
	}
	return best, nil
}

func (t *target) fit(shape fuzzy.Shape) (Fit, error) {
	start := t.landmarks().guess(shape)
	if start == nil {
		return Fit{}, fmt.Errorf("the shape %s has no parameters to fit", shape)
	}
	loss := func(params []float64) float64 { return t.meanSquare(ordered(shape, params).Func(), unit) }
	// A restart gets the simplex out of the corners that piecewise-linear shapes put it in.
	for range 2 {
		result, _ := optimize.Minimize(optimize.Problem{Func: loss}, start,
			&optimize.Settings{FuncEvaluations: 700, Converger: &optimize.FunctionConverge{Absolute: 1e-12, Iterations: 40}},
			&optimize.NelderMead{SimplexSize: 0.05})
		if result != nil && result.F <= loss(start) {
			start = result.X
		}
	}
	term := t.inRange(ordered(shape, start))
	return Fit{Term: term, Error: math.Sqrt(t.meanSquare(term.Func(), func(i int) float64 { return t.x(unit(i)) }))}, term.Validate()
}

func (t *target) meanSquare(grade func(float64) float64, x func(i int) float64) float64 {
	sum := 0.0
	for i, want := range t.grades {
		d := grade(x(i)) - want
		sum += d * d
	}
	if math.IsNaN(sum) {
		return 2 // Worse than any valid term.
	}
	return sum / samples
}

// ordered makes any parameters valid, which spares the search constraints.
func ordered(shape fuzzy.Shape, params []float64) fuzzy.Term {
	params = slices.Clone(params)
	switch shape {
	case fuzzy.Triangle, fuzzy.Trapezoid, fuzzy.Rectangle, fuzzy.SShape, fuzzy.ZShape, fuzzy.PiShape:
		slices.Sort(params)
	}
	for i := range params {
		// Far past the range a parameter changes nothing, and would drift out of reach.
		switch RoleOf(shape, i) {
		case Position:
			params[i] = min(max(params[i], -0.5), 1.5)
		case Width:
			params[i] = min(max(math.Abs(params[i]), 0.002), 4)
		case Slope:
			params[i] = min(max(params[i], -1000), 1000)
		case Plain:
			params[i] = min(max(params[i], -50), 50)
		}
	}
	return fuzzy.Term{Shape: shape, Params: params}
}

// inRange takes a term from 0 to 1 back to the range, and rounds it to what the samples can tell apart.
func (t *target) inRange(term fuzzy.Term) fuzzy.Term {
	span := t.hi - t.lo
	exact := term.Clone()
	for i, p := range term.Params {
		scale := math.Abs(p)
		switch RoleOf(term.Shape, i) {
		case Position:
			p, scale = t.x(p), span/4
		case Width:
			p, scale = p*span, p*span
		case Slope:
			p, scale = p/span, scale/span
		case Plain:
		}
		exact.Params[i], term.Params[i] = p, number.Snap(p, scale/100)
	}
	if term.Validate() != nil {
		return exact
	}
	return term
}
