package exchange

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/fuzzy"
)

// Layout is how a format writes a shape: the file's i-th number is the term's
// parameter Order[i], as a digit. An empty Order keeps the term's own.
type Layout struct {
	Shape fuzzy.Shape
	Order string
}

// Term makes a term of a file's numbers.
func (l Layout) Term(name string, numbers []float64) (fuzzy.Term, error) {
	t := fuzzy.Term{Name: name, Shape: l.Shape, Params: slices.Clone(numbers)}
	if want := len(l.Shape.Params()); want > 0 && len(numbers) != want {
		return t, fmt.Errorf("term %q: the shape %s takes %d numbers, not %d", name, l.Shape, want, len(numbers))
	}
	for i, digit := range l.Order {
		t.Params[digit-'0'] = numbers[i]
	}
	return t, nil
}

// Bounded rewrites a triangle or trapezoid that has a foot at infinity, and so
// a shoulder that never ends, as a list of points.
func Bounded(t fuzzy.Term) fuzzy.Term {
	if t.Shape != fuzzy.Triangle && t.Shape != fuzzy.Trapezoid {
		return t
	}
	p := t.Params
	a, b, c, d := p[0], p[1], p[len(p)-2], p[len(p)-1]
	switch left, right := math.IsInf(a, -1), math.IsInf(d, 1); {
	case left && right:
		t.Shape, t.Params = fuzzy.Points, []float64{0, 1}
	case left:
		t.Shape, t.Params = fuzzy.Points, []float64{c, 1, d, 0}
	case right:
		t.Shape, t.Params = fuzzy.Points, []float64{a, 0, b, 1}
	}
	return t
}

// Numbers returns a term's parameters in the file's order.
func (l Layout) Numbers(t fuzzy.Term) []float64 {
	numbers := slices.Clone(t.Params)
	for i, digit := range l.Order {
		numbers[i] = t.Params[digit-'0']
	}
	return numbers
}

// SpellShape returns the first word for a shape, or "", and its layout.
func SpellShape(shapes Vocabulary[Layout], shape fuzzy.Shape) (string, Layout) {
	for _, w := range shapes {
		if w.Meaning.Shape == shape {
			return w.Text, w.Meaning
		}
	}
	return "", Layout{}
}

// AsPoints returns a piecewise-linear term, under hedges that are all Not, as a
// list of points.
func AsPoints(t fuzzy.Term, hedges ...fuzzy.Hedge) fuzzy.Term {
	points := fuzzy.Term{Name: t.Name, Shape: fuzzy.Points}
	for _, corner := range t.Corners() {
		points.Params = append(points.Params, corner.X, fuzzy.ApplyHedges(hedges, corner.Y))
	}
	return points
}

// OnlyNot reports whether every hedge is Not.
func OnlyNot(hedges []fuzzy.Hedge) bool {
	return !slices.ContainsFunc(hedges, func(h fuzzy.Hedge) bool { return h.Kind != fuzzy.Not })
}
