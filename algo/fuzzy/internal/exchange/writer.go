package exchange

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/formula"
	"aiviz/algo/fuzzy"
)

// Writer rewrites its own copy of a system into what a format can hold, and
// collects the text. It keeps its first refusal.
type Writer struct {
	Notes
	System *fuzzy.System
	format string
	read   map[string]bool
	text   strings.Builder
	err    error
}

// NewWriter starts on a valid system. It replaces what no format has by its
// equivalent: a γ, the centre of sums, and sets that stand for their peaks.
func NewWriter(s *fuzzy.System, format string) (*Writer, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	w := &Writer{System: s.Clone(), format: format, read: map[string]bool{}}
	w.EachRule(func(_ int, _ *fuzzy.Block, r *fuzzy.Rule) {
		r.If.Walk(func(c *fuzzy.Condition) { w.read[c.Variable] = true })
	})
	w.removeGamma()
	for i := range w.System.Outputs {
		o := &w.System.Outputs[i]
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
	return w, nil
}

// Refuse names something that the format cannot hold.
func (w *Writer) Refuse(format string, args ...any) {
	if w.err == nil {
		w.err = fmt.Errorf("%s cannot hold %s", w.format, fmt.Sprintf(format, args...))
	}
}

// Line adds a line to the text.
func (w *Writer) Line(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

func (w *Writer) Finish() (string, []string, error) {
	if w.err != nil {
		return "", nil, w.err
	}
	return w.text.String(), w.List(), nil
}

// EachRule visits the rules of all blocks, numbered from 1.
func (w *Writer) EachRule(visit func(number int, b *fuzzy.Block, r *fuzzy.Rule)) {
	number := 0
	for i := range w.System.Blocks {
		b := &w.System.Blocks[i]
		for j := range b.Rules {
			number++
			visit(number, b, &b.Rules[j])
		}
	}
}

// IsRead reports whether a condition reads the variable, by its original name.
func (w *Writer) IsRead(variable string) bool { return w.read[variable] }

func (w *Writer) eachConclusion(o *fuzzy.Output, visit func(fuzzy.Conclusion)) {
	w.EachRule(func(_ int, _ *fuzzy.Block, r *fuzzy.Rule) {
		for _, c := range r.Then {
			if c.Variable == o.Name {
				visit(c)
			}
		}
	})
}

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

// CountEveryRule refuses an output that gathers strengths.
func (w *Writer) CountEveryRule() {
	for _, o := range w.System.Outputs {
		if o.Gather {
			w.Refuse("the output %q, which gathers the strengths of each value by %s", o.Name, o.Aggregation)
		}
	}
}

// DropExtras deals with what only a .fll has a place for.
func (w *Writer) DropExtras() {
	s := w.System
	described := s.Description != ""
	for i, v := range s.Variables() {
		described = described || v.Description != ""
		if v.Disabled {
			w.Refuse("the disabled variable %q", v.Name)
		}
		// Only a weighted value or a default can leave an output's range.
		if o := i - len(s.Inputs); v.LockRange && (o < 0 || s.Outputs[o].Defuzzifier.Weighted() ||
			s.Outputs[o].HasDefault && (s.Outputs[o].Default < v.Min || s.Outputs[o].Default > v.Max)) {
			w.Refuse("the locked range of %q", v.Name)
		}
	}
	for i, b := range s.Blocks {
		described = described || b.Description != ""
		if b.Disabled {
			w.Refuse("the disabled rule block %d", i+1)
		}
		if b.Activation.Selection != fuzzy.AllRules {
			w.Refuse("the activation %q of rule block %d", b.Activation.Selection, i+1)
		}
	}
	if described {
		w.Note("the descriptions are left out")
	}
	if slices.ContainsFunc(s.Outputs, func(o fuzzy.Output) bool { return o.Resolution > 0 }) {
		w.Note("fuzzylite's sampling resolution is left out")
	}
}
