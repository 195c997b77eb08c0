package lite

import (
	"fmt"
	"math"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

type derivation struct{ variable, term, hedges string }

// derive adds a term that equals a hedged one, and returns its name.
func (a adapter) derive(variable, term string, hedges []fuzzy.Hedge) string {
	key := derivation{variable, term, strings.Trim(fmt.Sprint(hedges), "[]")}
	if name, known := a.derived[key]; known {
		return name
	}
	v := a.System.Variable(variable)
	t := v.Terms[v.TermIndex(term)]
	if t.Shape.PiecewiseLinear() && exchange.OnlyNot(hedges) {
		t = exchange.AsPoints(t, hedges...)
	} else {
		text := asFormula(t)
		for i := len(hedges) - 1; i >= 0 && len(text) < 1<<20; i-- {
			text = hedgeFormula(hedges[i], text)
		}
		t = fuzzy.Term{Shape: fuzzy.Formula, Formula: text}
	}
	for t.Name = exchange.Identifier(key.hedges+" "+term, nil); v.TermIndex(t.Name) >= 0; {
		t.Name += "_"
	}
	v.Terms, a.derived[key] = append(v.Terms, t), t.Name
	a.Note("%q in %q is written as the new term %s", key.hedges+" "+term, variable, t.Name)
	return t.Name
}

func hedgeFormula(h fuzzy.Hedge, g string) string {
	switch h.Kind {
	case fuzzy.Not:
		return fmt.Sprintf("(1 - %s)", g)
	case fuzzy.Very:
		return fmt.Sprintf("pow(%s, 2)", g)
	case fuzzy.Somewhat:
		return fmt.Sprintf("sqrt(%s)", g)
	case fuzzy.Extremely:
		return fmt.Sprintf("(2*pow(min(%s, 0.5), 2) + 0.5 - 2*pow(1 - max(%[1]s, 0.5), 2))", g)
	case fuzzy.Seldom:
		return fmt.Sprintf("(sqrt(min(%s, 0.5)/2) + 0.5 - sqrt((1 - max(%[1]s, 0.5))/2))", g)
	}
	return fmt.Sprintf("pow(%s, %v)", g, h.Exponent)
}

// asFormula writes a set's grade as a formula of x.
func asFormula(t fuzzy.Term) string {
	if t.Scale() == 1 {
		return "(" + unitFormula(t) + ")"
	}
	return fmt.Sprintf("(%v*(%s))", t.Height, unitFormula(t))
}

func unitFormula(t fuzzy.Term) string {
	p := t.Params
	sigmoid := func(i int) string { return fmt.Sprintf("1/(1 + exp(%v*(%v - x)))", p[i+1], p[i]) }
	gaussian := func(x string, i int) string { return fmt.Sprintf("exp(-0.5*pow((%s - %v)/%v, 2))", x, p[i], p[i+1]) }
	s := func(i int) string { return hedgeFormula(fuzzy.Hedge{Kind: fuzzy.Extremely}, slope(p[i], p[i+1], "ge")) }
	z := func(i int) string { return hedgeFormula(fuzzy.Hedge{Kind: fuzzy.Extremely}, slope(p[i+1], p[i], "le")) }
	switch t.Shape {
	case fuzzy.Gaussian:
		return gaussian("x", 0)
	case fuzzy.TwoGaussians:
		return gaussian(fmt.Sprintf("min(x, %v)", p[0]), 0) + "*" + gaussian(fmt.Sprintf("max(x, %v)", p[2]), 2)
	case fuzzy.Bell:
		return fmt.Sprintf("1/(1 + pow(abs((x - %v)/%v), %v))", p[0], p[1], 2*p[2])
	case fuzzy.Sigmoid:
		return sigmoid(0)
	case fuzzy.SigmoidDifference:
		return "abs(" + sigmoid(0) + " - " + sigmoid(2) + ")"
	case fuzzy.SigmoidExcess:
		return "max(0, " + sigmoid(0) + " - " + sigmoid(2) + ")"
	case fuzzy.SigmoidProduct:
		return sigmoid(0) + "*" + sigmoid(2)
	case fuzzy.SShape:
		return s(0)
	case fuzzy.ZShape:
		return z(0)
	case fuzzy.PiShape:
		return s(0) + "*" + z(2)
	case fuzzy.Cosine:
		return fmt.Sprintf("0.5 + 0.5*cos(%v*min(abs((x - %v)/%v), 0.5))", 2*math.Pi, p[0], p[1])
	case fuzzy.Spike:
		return fmt.Sprintf("exp(-abs(10*(x - %v)/%v))", p[0], p[1])
	case fuzzy.Concave:
		return fmt.Sprintf("1/(1 + max(0, (%v - x)/%v))", p[1], p[1]-p[0])
	case fuzzy.Formula:
		return "min(max(" + t.Formula + ", 0), 1)"
	}
	t.Height = 0
	corners := t.Corners()
	sum := fmt.Sprint(corners[0].Y)
	for i, next := range corners[1:] {
		if rise := next.Y - corners[i].Y; rise > 0 {
			sum += fmt.Sprintf(" + %v*%s", rise, slope(corners[i].X, next.X, "ge"))
		} else if rise < 0 {
			sum += fmt.Sprintf(" - %v*%s", -rise, slope(corners[i].X, next.X, "gt"))
		}
	}
	return "max(0, " + sum + ")"
}

// slope goes from 0 at start to 1 at end. Without a width it is the comparison.
func slope(start, end float64, comparison string) string {
	if start == end {
		return fmt.Sprintf("%s(x, %v)", comparison, start)
	}
	return fmt.Sprintf("min(max((x - %v)/%v, 0), 1)", start, end-start)
}
