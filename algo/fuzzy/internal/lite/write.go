package lite

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/formula"
	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

// Its rule parser takes a function's name for a function.
var reserved = append(strings.Fields("if then is and or with not very somewhat extremely seldom any nan inf"),
	formula.Functions()...)

// Adapt rewrites the writer's system in fuzzylite's terms. Names keep clear of
// its words and of the others given.
func Adapt(w *exchange.Writer, otherWords []string) {
	w.CountEveryRule()
	a := adapter{w, map[derivation]string{}}
	for i := range w.System.Blocks {
		b := &w.System.Blocks[i]
		var rules []fuzzy.Rule
		for _, r := range b.Rules {
			r.If = a.condition(b, r.If)
			rules = append(rules, a.conclusions(b, r)...)
		}
		b.Rules = rules
	}
	formulas := false
	for i, v := range w.System.Variables() {
		o := i - len(w.System.Inputs)
		for j := range v.Terms {
			a.term(&v.Terms[j], o >= 0 && w.System.Outputs[o].Defuzzifier.Weighted())
			formulas = formulas || v.Terms[j].Shape == fuzzy.Formula
		}
	}
	words := slices.Concat(reserved, otherWords)
	legal := func(name string) string { return exchange.Identifier(name, words) }
	w.Respell(exchange.Spelling{Term: legal, Function: function, Variable: func(name string) string {
		if name == "x" && formulas {
			return "x_" // in a formula, x is always the term's own argument
		}
		return legal(name)
	}})
}

func function(name string) string {
	switch name {
	case "ln":
		return "log(%s)"
	case "and":
		return "min(neq(%s, 0), neq(%s, 0))"
	case "or":
		return "max(neq(%s, 0), neq(%s, 0))"
	case "pow", "fmod", "atan2", "min", "max", "lt", "le", "gt", "ge", "eq", "neq":
		return name + "(%s, %s)"
	}
	return name + "(%s)"
}

type adapter struct {
	*exchange.Writer
	derived map[derivation]string
}

func (a adapter) term(t *fuzzy.Term, weighted bool) {
	switch {
	case t.Shape == fuzzy.Constant && t.Scale() != 1:
		a.Refuse("the height of the singleton %q", t.Name)
	case t.Shape == fuzzy.SigmoidExcess, t.Shape == fuzzy.Formula && t.Scale() != 1 && !weighted:
		a.Note("the term %q is written as an equal formula", t.Name)
		*t = fuzzy.Term{Name: t.Name, Shape: fuzzy.Formula, Formula: asFormula(*t)}
	case t.Shape == fuzzy.Points && weighted:
		p, ok := t.AsTrapezoid()
		if ramp := []float64{p[0], p[1]}; ok && p[0] < p[1] {
			t.Shape, t.Params = fuzzy.Ramp, ramp
		} else if ramp = []float64{p[3], p[2]}; ok && p[2] < p[3] {
			t.Shape, t.Params = fuzzy.Ramp, ramp
		} else {
			a.Refuse("the list of points %q as a Tsukamoto term", t.Name)
		}
	case weighted && t.Monotone() && (t.Shape != fuzzy.Ramp || t.Scale() != 1):
		a.Note("fuzzylite 6.0 inverts some Tsukamoto terms wrongly; check what it gives for %q", t.Name)
	case t.Shape == fuzzy.Points && len(slices.CompactFunc(t.Corners(), func(p, q fuzzy.Point) bool {
		return p.X == q.X && p.Y != q.Y
	})) < len(t.Params)/2:
		a.Note("exactly on a vertical edge of %q, fuzzylite may take the lower grade", t.Name)
	}
}

// condition moves every hedge onto a term, and removes those that fuzzylite lacks.
func (a adapter) condition(b *fuzzy.Block, c fuzzy.Condition) fuzzy.Condition {
	if c.Op == fuzzy.Is {
		if hedges, ok := withoutPowers(c.Hedges); ok {
			c.Hedges = hedges
		} else if c.Term != "" && a.isInput(c.Variable) {
			c.Term, c.Hedges = a.derive(c.Variable, c.Term, c.Hedges), nil
		} else {
			a.Refuse("the power in %q", c)
		}
		return c
	}
	negated := len(c.Hedges)%2 == 1
	if !exchange.OnlyNot(c.Hedges) || negated && b.And.Dual() != b.Or {
		a.Refuse("the hedge on the bracket in %q", c)
	}
	if negated {
		a.Note("%q is written by De Morgan's law", c)
		c.Op = fuzzy.And + fuzzy.Or - c.Op
	}
	c.Hedges = nil
	for i, operand := range c.Operands {
		if negated {
			operand.Hedges = append([]fuzzy.Hedge{{Kind: fuzzy.Not}}, operand.Hedges...)
		}
		c.Operands[i] = a.condition(b, operand)
	}
	return c
}

func (a adapter) isInput(name string) bool {
	return slices.ContainsFunc(a.System.Inputs, func(v fuzzy.Variable) bool { return v.Name == name })
}

// withoutPowers spells each power of two with "very" or "somewhat".
func withoutPowers(hedges []fuzzy.Hedge) (spelt []fuzzy.Hedge, ok bool) {
	for _, h := range hedges {
		count := 1
		if h.Kind == fuzzy.Power {
			fraction, exponent := math.Frexp(h.Exponent)
			if fraction != 0.5 {
				return nil, false
			}
			if h, count = (fuzzy.Hedge{Kind: fuzzy.Very}), exponent-1; count < 0 {
				h.Kind, count = fuzzy.Somewhat, -count
			}
		}
		spelt = append(spelt, slices.Repeat([]fuzzy.Hedge{h}, count)...)
	}
	return spelt, len(spelt) <= fuzzy.MaxDepth
}

// conclusions leaves the strength hedges in Hedges, where they print as
// fuzzylite's. It ends a rule after such a hedge, which would otherwise carry over.
func (a adapter) conclusions(b *fuzzy.Block, r fuzzy.Rule) (rules []fuzzy.Rule) {
	start := 0
	for i := range r.Then {
		c := &r.Then[i]
		if len(c.Hedges) > 0 {
			if a.IsRead(c.Variable) {
				a.Refuse("the hedged set in %q, on an output that a condition reads", c)
			}
			c.Term = a.derive(c.Variable, c.Term, c.Hedges)
		}
		hedges, ok := withoutPowers(c.StrengthHedges)
		if !ok {
			a.Refuse("the power in %q", c)
		}
		if c.Hedges, c.StrengthHedges = hedges, nil; len(hedges) > 0 || i == len(r.Then)-1 {
			rules, start = append(rules, fuzzy.Rule{If: r.If.Clone(), Then: r.Then[start : i+1], Weight: r.Weight}), i+1
		}
	}
	if len(rules) > 1 {
		chained := false
		r.If.Walk(func(c *fuzzy.Condition) { chained = chained || c.Op == fuzzy.Is && !a.isInput(c.Variable) })
		if chained || b.Activation.Selection != fuzzy.AllRules {
			a.Refuse("the hedged conclusion before another in %q", r)
		}
		a.Note("%q is written as %d rules", r, len(rules))
	}
	return rules
}

// FormatTerm writes a class name and its parameters.
func FormatTerm(t fuzzy.Term) string {
	class, l := exchange.SpellShape(shapes, t.Shape)
	if t.Shape == fuzzy.Formula {
		return class + " " + t.Formula
	}
	numbers := l.Numbers(t)
	if t.Shape == fuzzy.Step {
		numbers[1] = math.Inf(-1)
		if t.Params[1] > 0 {
			numbers[1] = math.Inf(1)
		}
	}
	if t.Scale() != 1 {
		numbers = append(numbers, t.Height)
	}
	return class + " " + exchange.FormatNumbers(numbers...)
}

// FormatRule writes a rule of an adapted system.
func FormatRule(r fuzzy.Rule) string {
	weight := r.Weight
	if r.Weight = 1; weight == 1 {
		return r.String()
	}
	return r.String() + " with " + strconv.FormatFloat(weight, 'f', -1, 64)
}
