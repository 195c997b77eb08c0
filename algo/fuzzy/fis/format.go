package fis

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

// Format writes a .fis file for both MATLAB and Octave. The notes tell of what
// is written in another form with the same meaning, and of what only one of the
// two can evaluate. The error names what the format cannot hold.
func Format(s *fuzzy.System) (text string, notes []string, err error) { return format(s, false) }

// FormatOctave is [Format] with Octave's name for the algebraic sum, where the
// two programs have no name in common.
func FormatOctave(s *fuzzy.System) (text string, notes []string, err error) { return format(s, true) }

type writer struct {
	*exchange.Writer
	octave bool
}

func format(s *fuzzy.System, octave bool) (string, []string, error) {
	shared, err := exchange.NewWriter(s, "a .fis")
	if err != nil {
		return "", nil, err
	}
	w, s := writer{shared, octave}, shared.System
	w.DropExtras()
	w.CountEveryRule()
	w.Respell(exchange.Spelling{Variable: legalName, Term: legalName})
	method := w.method()
	operators, usesOr := w.operators(method.Defuzzifier.Weighted())
	kind := "mamdani"
	if method.Defuzzifier.Weighted() {
		kind, operators.Implication = "sugeno", fuzzy.Product
	}
	w.Line("[System]\nName='%s'\nType='%s'\nVersion=2.0", cmp.Or(w.Title(s.Name, legalName), "system"), kind)
	w.Line("NumInputs=%d\nNumOutputs=%d\nNumRules=%d", len(s.Inputs), len(s.Outputs), s.RuleCount())
	w.Line("AndMethod='%s'\nOrMethod='%s'", w.tNorm(operators.And), w.sNorm(operators.Or, usesOr))
	w.Line("ImpMethod='%s'\nAggMethod='%s'", w.tNorm(operators.Implication), w.sNorm(method.Aggregation, true))
	w.Line("DefuzzMethod='%s'", defuzzifiers.Spell(method.Defuzzifier))
	for i, v := range s.Inputs {
		w.variable("Input", i, v)
	}
	for i, o := range s.Outputs {
		w.variable("Output", i, o.Variable)
	}
	w.rules()
	return w.Finish()
}

// legalName removes what Octave's reader splits a line at.
func legalName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || !unicode.IsPrint(r) || strings.ContainsRune(`='":,[]%#`, r) {
			return '_'
		}
		return r
	}, name)
}

// method returns the aggregation and defuzzifier that all outputs must share.
func (w writer) method() (method fuzzy.Output) {
	for i, o := range w.System.Outputs {
		if o.Defuzzifier.Weighted() {
			o.Aggregation = fuzzy.Sum
		}
		if i == 0 {
			method = o
		}
		switch {
		case o.Defuzzifier != method.Defuzzifier || o.Aggregation != method.Aggregation:
			w.Refuse("outputs with different methods (%q and %q)", method.Name, o.Name)
		case o.HasDefault:
			w.Refuse("the default value of %q", o.Name)
		case o.LockPrevious:
			w.Refuse("an output that keeps its previous value (%q)", o.Name)
		case o.Defuzzifier.Weighted() && slices.ContainsFunc(o.Terms, fuzzy.Term.Monotone):
			w.Refuse("the Tsukamoto output %q", o.Name)
		}
	}
	return method
}

// operators returns those that all blocks must share.
func (w writer) operators(sugeno bool) (shared fuzzy.Block, usesOr bool) {
	if len(w.System.Blocks) > 0 {
		shared = w.System.Blocks[0]
	}
	if len(w.System.Blocks) > 1 {
		w.Note("the %d rule blocks are written as one", len(w.System.Blocks))
	}
	w.EachRule(func(number int, b *fuzzy.Block, r *fuzzy.Rule) {
		usesOr = usesOr || r.If.Op == fuzzy.Or
		if r.If.Op == fuzzy.And && b.And != shared.And || r.If.Op == fuzzy.Or && b.Or != shared.Or ||
			!sugeno && b.Implication != shared.Implication {
			w.Refuse("rule blocks with different operators (rule %d)", number)
		}
	})
	return shared, usesOr
}

func (w writer) tNorm(t fuzzy.TNorm) string {
	if t > fuzzy.Product {
		w.noteCustom(tNorms.Spell(t), t != fuzzy.NilpotentMinimum)
	}
	return tNorms.Spell(t)
}

func (w writer) sNorm(s fuzzy.SNorm, used bool) string {
	switch {
	case s == fuzzy.AlgebraicSum && w.octave:
		return "algebraic_sum"
	case s == fuzzy.AlgebraicSum && used:
		w.Note("probor is MATLAB's name; Octave calls it algebraic_sum")
	case s > fuzzy.AlgebraicSum && s != fuzzy.Sum:
		w.noteCustom(sNorms.Spell(s), s != fuzzy.NilpotentMaximum)
	}
	return sNorms.Spell(s)
}

func (w writer) noteCustom(name string, inOctave bool) {
	if !inOctave {
		w.Note("MATLAB and Octave need a function called %s", name)
	} else if !w.octave {
		w.Note("%s is Octave's; MATLAB needs a function of that name", name)
	}
}

func (w writer) variable(kind string, i int, v fuzzy.Variable) {
	w.Line("\n[%s%d]\nName='%s'\nRange=[%s]\nNumMFs=%d", kind, i+1, v.Name, exchange.FormatNumbers(v.Min, v.Max), len(v.Terms))
	for j, t := range v.Terms {
		if t.Shape.PiecewiseLinear() {
			t = w.sloped(t, v)
		}
		word, l := exchange.SpellShape(shapes, t.Shape)
		switch {
		case t.Scale() != 1:
			w.Refuse("the height of the term %q of %q", t.Name, v.Name)
		case word == "" || slices.Contains([]fuzzy.Shape{fuzzy.Points, fuzzy.Cosine, fuzzy.Spike, fuzzy.Concave}, t.Shape):
			w.Refuse("the %s term %q of %q", t.Shape, t.Name, v.Name)
		case t.Shape == fuzzy.Bell && t.Params[2] != math.Trunc(t.Params[2]):
			w.Note("Octave refuses the bell %q, as its slope is not a whole number", t.Name)
		}
		w.Line("MF%d='%s':'%s',[%s]", j+1, t.Name, word, exchange.FormatNumbers(l.Numbers(t)...))
	}
}

// sloped makes a triangle or trapezoid of a piecewise-linear term, if it can.
// Octave has no endless shoulder, and refuses a vertical edge.
func (w writer) sloped(t fuzzy.Term, v fuzzy.Variable) fuzzy.Term {
	const far, slight = 1e6, 1e-12
	p, ok := t.AsTrapezoid()
	if !ok {
		return t
	}
	scale := max(math.Abs(v.Min), math.Abs(v.Max))
	for _, corner := range t.Corners() {
		scale = max(scale, math.Abs(corner.X))
	}
	scale = math.Pow10(int(math.Ceil(math.Log10(scale))))
	for _, side := range []struct {
		foot, shoulder *float64
		outward        float64
	}{{&p[0], &p[1], -1}, {&p[3], &p[2], 1}} {
		if math.IsInf(*side.foot, 0) {
			*side.shoulder, *side.foot = side.outward*far*scale, side.outward*2*far*scale
			w.Note("the endless shoulder of %q ends at %v", t.Name, *side.shoulder)
		} else if *side.foot == *side.shoulder {
			*side.foot += side.outward * slight * scale
			w.Note("the vertical edge of %q leans by %.0e, as Octave needs", t.Name, slight*scale)
		}
	}
	if p[1] == p[2] && t.Shape != fuzzy.Trapezoid {
		return fuzzy.Term{Name: t.Name, Shape: fuzzy.Triangle, Params: []float64{p[0], p[1], p[3]}}
	}
	return fuzzy.Term{Name: t.Name, Shape: fuzzy.Trapezoid, Params: p[:]}
}
