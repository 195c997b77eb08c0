package fis

import (
	"math"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

// rules writes each rule as a row with one index for each variable.
func (w writer) rules() {
	type place struct{ column, index int }
	s, places, hedged := w.System, map[[2]string]place{}, false
	for i, v := range s.Variables() {
		for j, t := range v.Terms {
			places[[2]string{v.Name, t.Name}] = place{i, j + 1}
		}
	}
	w.Line("\n[Rules]")
	w.EachRule(func(number int, _ *fuzzy.Block, r *fuzzy.Rule) {
		row := make([]float64, len(s.Inputs)+len(s.Outputs))
		put := func(variable, term string, hedges []fuzzy.Hedge, concluded bool) {
			at := places[[2]string{variable, term}]
			code, ok := encode(at.index, hedges)
			switch {
			case term == "" || !ok:
				w.Refuse("%q, in rule %d", fuzzy.Condition{Variable: variable, Term: term, Hedges: hedges}, number)
			case at.column >= len(s.Inputs) && !concluded:
				w.Refuse("a condition on the output %q, in rule %d", variable, number)
			case row[at.column] != 0:
				w.Refuse("rule %d, which names %q twice", number, variable)
			}
			row[at.column], hedged = code, hedged || code != math.Trunc(code)
		}
		leaves, op, flat := flatten(r.If)
		if !flat || len(s.Inputs) == 0 {
			w.Refuse("the condition of rule %d, which is not a plain AND or OR of inputs", number)
		}
		for _, c := range leaves {
			put(c.Variable, c.Term, c.Hedges, false)
		}
		for _, c := range r.Then {
			if len(c.StrengthHedges) > 0 {
				w.Refuse("%q, in rule %d", c, number)
			}
			put(c.Variable, c.Term, c.Hedges, true)
		}
		w.Line("%s, %s (%s) : %d",
			exchange.FormatNumbers(row[:len(s.Inputs)]...), exchange.FormatNumbers(row[len(s.Inputs):]...), exchange.FormatNumbers(r.Weight), op)
	})
	if hedged && !w.octave {
		w.Note("hedges are written as Octave's fractional indices, which MATLAB does not read")
	}
}

// flatten returns the propositions of a condition that has one connective. It
// leaves out each "any" that changes nothing.
func flatten(c fuzzy.Condition) (leaves []fuzzy.Condition, op fuzzy.Op, flat bool) {
	op, flat = max(c.Op, fuzzy.And), true
	if c.Op == fuzzy.Is && c.Term == "" && fuzzy.ApplyHedges(c.Hedges, 1) == 0 {
		op = fuzzy.Or
	}
	c.Walk(func(n *fuzzy.Condition) {
		switch {
		case n.Op != fuzzy.Is:
			flat = flat && n.Op == op && len(n.Hedges) == 0
		case n.Term != "" || (fuzzy.ApplyHedges(n.Hedges, 1) == 1) != (op == fuzzy.And):
			leaves = append(leaves, *n)
		}
	})
	return leaves, op, flat
}

// encode is the inverse of proposition.
func encode(index int, hedges []fuzzy.Hedge) (code float64, ok bool) {
	sign, exponent := 1.0, 1.0
	for ; len(hedges) > 0 && hedges[0].Kind == fuzzy.Not; hedges = hedges[1:] {
		sign = -sign
	}
	for _, h := range hedges {
		switch h.Kind {
		case fuzzy.Very:
			exponent *= 2
		case fuzzy.Somewhat:
			exponent *= 0.5
		case fuzzy.Power:
			exponent *= h.Exponent
		default:
			return 0, false
		}
	}
	if exponent == 1 {
		return sign * float64(index), true
	}
	tenths := math.Round(10 * exponent)
	return sign * (100*float64(index) + tenths) / 100, tenths >= 1 && tenths < 100 && math.Abs(10*exponent-tenths) < 1e-12
}
