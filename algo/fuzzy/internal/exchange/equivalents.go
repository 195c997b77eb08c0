package exchange

import (
	"math"
	"slices"

	"aiviz/algo/formula"
	"aiviz/algo/fuzzy"
)

func (w *Writer) removeGamma() {
	s := w.System
	if s.Gamma == 0 {
		return
	}
	and := func(t *fuzzy.TNorm) {
		switch {
		case *t != fuzzy.HamacherProduct:
			return
		case s.Gamma == 1:
			*t = fuzzy.Product
		case s.Gamma == 2:
			*t = fuzzy.EinsteinProduct
		default:
			w.Refuse("Hamacher's norms with γ = %v", s.Gamma)
		}
		w.Note("Hamacher's norm with γ = %v is written as the one it equals (%s, or its dual)", s.Gamma, *t)
	}
	or := func(n *fuzzy.SNorm) {
		if dual := n.Dual(); *n == fuzzy.HamacherSum {
			and(&dual)
			*n = dual.Dual()
		}
	}
	for i := range s.Blocks {
		and(&s.Blocks[i].And)
		or(&s.Blocks[i].Or)
		and(&s.Blocks[i].Implication)
	}
	for i := range s.Outputs {
		or(&s.Outputs[i].Aggregation)
	}
}

// replaceDefuzzifier also clears Gather wherever it makes no difference.
func (w *Writer) replaceDefuzzifier(o *fuzzy.Output) {
	switch {
	case o.Defuzzifier == fuzzy.CentreOfMaxima:
		w.Refuse("the centre of maxima of %q", o.Name)
	case o.Defuzzifier == fuzzy.CentreOfSums && o.Aggregation != fuzzy.Sum && w.IsRead(o.Name):
		w.Refuse("the centre of sums of %q, which a condition reads", o.Name)
	case o.Defuzzifier == fuzzy.CentreOfSums:
		o.Defuzzifier, o.Aggregation = fuzzy.Centroid, fuzzy.Sum
		w.Note("the centre of sums of %q is written as the centroid of the sum, which equals it", o.Name)
	case o.Defuzzifier.Weighted():
		w.peaksToConstants(o)
		o.Gather = o.Gather && (o.Aggregation != fuzzy.Sum || slices.ContainsFunc(o.Terms, mayUseStrength)) && w.gathers(o)
	}
	o.Gather = o.Gather && o.Defuzzifier.Weighted()
}

func (w *Writer) peaksToConstants(o *fuzzy.Output) {
	w.eachConclusion(o, func(c fuzzy.Conclusion) {
		if len(c.Hedges) > 0 {
			w.Refuse("the peak of a hedged set (%s)", c)
		}
	})
	for i, t := range o.Terms {
		if t.Monotone() || t.Shape >= fuzzy.Constant {
			continue
		}
		peak := o.Peak(t)
		if math.IsNaN(peak) || o.Gather {
			w.Refuse("the set %q in the weighted output %q", t.Name, o.Name)
		}
		o.Terms[i] = fuzzy.Term{Name: t.Name, Shape: fuzzy.Constant, Params: []float64{peak}}
		w.Note("the set %q of %q is written as its peak, which is all that a weighted defuzzifier uses", t.Name, o.Name)
	}
}

// mayUseStrength reports whether a term's value may depend on its strength, so
// that adding strengths first is not the same as counting every rule.
func mayUseStrength(t fuzzy.Term) bool { return t.Monotone() || MentionsX(t) }

// MentionsX reports whether a term's formula has the name x.
func MentionsX(t fuzzy.Term) bool {
	return t.Shape == fuzzy.Formula && formula.Rename(t.Formula, "x", "y") != t.Formula
}

// gathers reports whether two rules conclude one term, or equal constants.
func (w *Writer) gathers(o *fuzzy.Output) (twice bool) {
	group, constants := map[string]int{}, map[float64]int{}
	for i, t := range o.Terms {
		if group[t.Name] = i; t.Shape == fuzzy.Constant {
			if _, known := constants[t.Params[0]]; !known {
				constants[t.Params[0]] = i
			}
			group[t.Name] = constants[t.Params[0]]
		}
	}
	seen := make([]bool, len(o.Terms))
	w.eachConclusion(o, func(c fuzzy.Conclusion) {
		twice, seen[group[c.Term]] = twice || seen[group[c.Term]], true
	})
	return twice
}

func (w *Writer) eachConclusion(o *fuzzy.Output, visit func(fuzzy.Conclusion)) {
	w.EachRule(func(_ int, _ *fuzzy.Block, r *fuzzy.Rule) {
		for _, c := range r.Then {
			if c.Variable == o.Name {
				visit(c)
			}
		}
	})
}
