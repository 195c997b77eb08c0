// Package lite holds fuzzylite's terms and rules, which its .fll and .fcl share.
package lite

import (
	"math"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

type layout = exchange.Layout

var shapes = exchange.Vocabulary[layout]{
	{Text: "Triangle", Meaning: layout{Shape: fuzzy.Triangle}},
	{Text: "Trapezoid", Meaning: layout{Shape: fuzzy.Trapezoid}},
	{Text: "Rectangle", Meaning: layout{Shape: fuzzy.Rectangle}},
	{Text: "Ramp", Meaning: layout{Shape: fuzzy.Ramp}},
	{Text: "Binary", Meaning: layout{Shape: fuzzy.Step}},
	{Text: "Discrete", Meaning: layout{Shape: fuzzy.Points}},
	{Text: "Gaussian", Meaning: layout{Shape: fuzzy.Gaussian}},
	{Text: "GaussianProduct", Meaning: layout{Shape: fuzzy.TwoGaussians}},
	{Text: "Bell", Meaning: layout{Shape: fuzzy.Bell}},
	{Text: "Sigmoid", Meaning: layout{Shape: fuzzy.Sigmoid}},
	{Text: "SigmoidDifference", Meaning: layout{Shape: fuzzy.SigmoidDifference, Order: "0132"}},
	{Text: "SigmoidProduct", Meaning: layout{Shape: fuzzy.SigmoidProduct, Order: "0132"}},
	{Text: "SShape", Meaning: layout{Shape: fuzzy.SShape}},
	{Text: "ZShape", Meaning: layout{Shape: fuzzy.ZShape}},
	{Text: "PiShape", Meaning: layout{Shape: fuzzy.PiShape}},
	{Text: "Cosine", Meaning: layout{Shape: fuzzy.Cosine}},
	{Text: "Spike", Meaning: layout{Shape: fuzzy.Spike}},
	{Text: "Concave", Meaning: layout{Shape: fuzzy.Concave}},
	{Text: "Constant", Meaning: layout{Shape: fuzzy.Constant}},
	{Text: "Linear", Meaning: layout{Shape: fuzzy.Linear}},
	{Text: "Function", Meaning: layout{Shape: fuzzy.Formula}},
}

// CutWord splits off the first word.
func CutWord(text string) (word, rest string) {
	if i := strings.IndexAny(text, " \t\n("); i >= 0 {
		return text[:i], strings.TrimSpace(text[i:])
	}
	return text, ""
}

// ParseTerm reads a class name and its parameters.
func ParseTerm(name, text string) (fuzzy.Term, error) {
	class, rest := CutWord(text)
	l, err := shapes.Read("shape", class)
	if err != nil || l.Shape == fuzzy.Formula {
		return fuzzy.Term{Name: name, Shape: fuzzy.Formula, Formula: rest}, err
	}
	numbers, err := exchange.Numbers(strings.Fields(rest), exchange.Number)
	if err != nil {
		return fuzzy.Term{}, err
	}
	height, n := 1.0, len(numbers)
	if l.Shape == fuzzy.Points && n%2 == 1 || l.Shape != fuzzy.Points && l.Shape.IsSet() && n == len(l.Shape.Params())+1 {
		height, numbers = numbers[n-1], numbers[:n-1]
	}
	t, err := l.Term(name, numbers)
	if err != nil {
		return t, err
	}
	if t.Shape == fuzzy.Step {
		t.Params[1] = math.Copysign(1, t.Params[1]-t.Params[0])
	}
	if t = exchange.Bounded(t); height == 0 || t.Shape == fuzzy.Ramp && t.Params[0] == t.Params[1] {
		return flat(name, 0), nil
	}
	if height != 1 {
		t.Height = height
	}
	return t, nil
}

func flat(name string, grade float64) fuzzy.Term {
	return fuzzy.Term{Name: name, Shape: fuzzy.Points, Params: []float64{0, grade}}
}

// CheckTerms gives a variable's terms the meaning that they have for fuzzylite.
// If sugeno is set, the file has ruled out Tsukamoto's method.
func CheckTerms(v *exchange.Variable, sugeno bool) error {
	weighted := v.IsOutput && v.Defuzzifier.Weighted()
	for i, t := range v.Terms {
		switch {
		case t.Shape == fuzzy.Constant && !weighted && t.Params[0] >= 0 && t.Params[0] <= 1:
			v.Terms[i] = flat(t.Name, t.Params[0])
		case weighted && t.Shape < fuzzy.Constant && (sugeno || !invertible(t)):
			return exchange.Errorf(v.TermLines[i],
				"term %q: a weighted defuzzifier needs Sugeno terms or, for Tsukamoto's method, monotone ones, not a %s",
				t.Name, t.Shape)
		}
	}
	return nil
}

func invertible(t fuzzy.Term) bool { return t.Monotone() && t.Shape != fuzzy.Points }

// NoteHiddenX tells of a Sugeno formula whose x fuzzylite reads otherwise.
func NoteHiddenX(r *exchange.Reader) {
	s := &r.System
	x := slices.Index(s.Names(), "x")
	for i, o := range s.Outputs {
		for j, t := range o.Terms {
			if exchange.MentionsX(t) && o.Defuzzifier.Weighted() && x >= 0 && x < len(s.Inputs)+i {
				r.Note("line %d: x is read as the variable x, where fuzzylite would take the rule's strength",
					r.LineOf[fuzzy.Place{Variable: len(s.Inputs) + i + 1, Term: j + 1}])
			}
		}
	}
}

// AddRule adds a rule with fuzzylite's meaning: a hedge in a conclusion changes
// the rule's strength, for that conclusion and for those after it.
func AddRule(r *exchange.Reader, line int, rule fuzzy.Rule) error {
	var carried []fuzzy.Hedge
	for i := range rule.Then {
		c := &rule.Then[i]
		if len(carried) > 0 {
			r.Note("line %d: as in fuzzylite, the hedges of an earlier conclusion also apply to %q", line, c.Variable)
		}
		if carried = slices.Concat(c.StrengthHedges, c.Hedges, carried); len(carried) > fuzzy.MaxDepth {
			return exchange.Errorf(line, "more hedges than the limit of %d", fuzzy.MaxDepth)
		}
		c.Hedges, c.StrengthHedges = nil, carried
	}
	return r.AddRule(line, rule)
}
