package fuzzy

import "slices"

type input struct {
	*Variable
	first      int // where its terms start in Engine.grades
	terms      []inputTerm
	trapezoids int    // how many of the terms, which come first
	free       uint64 // the first 64 rules that need none of its terms
}

// inputTerm is 0 outside a to d. Without a curve it is the trapezoid a b c d.
type inputTerm struct {
	a, b, c, d float64
	read       bool // by some rule
	grade      int  // in Engine.grades
	gaussian   bool // and then b is its centre, and c its σ
	curve      *curve
	needs      uint64 // the first 64 rules that cannot fire without it
}

func newInput(v *Variable, curves []curve, first int) input {
	in := input{Variable: v, first: first, terms: make([]inputTerm, len(curves))}
	for i := range curves {
		in.terms[i] = newInputTerm(&curves[i])
		in.terms[i].grade = first + i
	}
	return in
}

// arrange drops the terms that no rule reads, and puts the trapezoids first.
func (in *input) arrange() {
	in.terms = slices.DeleteFunc(in.terms, func(t inputTerm) bool { return !t.read })
	for i, t := range in.terms {
		if t.curve == nil && !t.gaussian {
			in.terms[i], in.terms[in.trapezoids] = in.terms[in.trapezoids], t
			in.trapezoids++
		}
	}
}

func newInputTerm(c *curve) inputTerm {
	if p, ok := trapezoid(c.corners); ok && c.height == 1 {
		return inputTerm{a: p[0], b: p[1], c: p[2], d: p[3]}
	}
	support := c.support()
	if c.shape == Gaussian && c.height == 1 {
		return inputTerm{a: support.From, b: c.p[0], c: c.p[1], d: support.To, gaussian: true}
	}
	return inputTerm{a: support.From, d: support.To, curve: c}
}

// fuzzify starts an inference. It grades the inputs, and returns which of the
// first 64 rules may fire. It fails unless each input has a finite value.
func (e *Engine) fuzzify(inputs []float64) (alive uint64, ok bool) {
	if len(inputs) != len(e.inputs) {
		return 0, false
	}
	alive = e.index.first
	for i, x := range inputs {
		if x-x != 0 {
			return 0, false
		}
		in := &e.inputs[i]
		x = in.lock(x)
		e.values[i] = x
		may := in.free
		if in.trapezoids < len(in.terms) {
			may |= gradeCurves(in.terms[in.trapezoids:], x, e.grades)
		}
		alive &= may | gradeTrapezoids(in.terms[:in.trapezoids], x, e.grades)
	}
	for _, h := range e.hedged {
		e.grades[h.to] = ApplyHedges(h.hedges, e.grades[h.from])
	}
	if e.gathered != nil {
		clear(e.gathered)
	}
	return alive, true
}

// gradeTrapezoids returns the rules that need a term which x is in. It makes no
// calls, so that it stays in registers.
func gradeTrapezoids(terms []inputTerm, x float64, grades []float64) (may uint64) {
	for i := range terms {
		t, grade := &terms[i], 0.0
		if x >= t.a && x <= t.d {
			if grade, may = 1, may|t.needs; x < t.b {
				grade = (x - t.a) / (t.b - t.a)
			} else if x > t.c {
				grade = (t.d - x) / (t.d - t.c)
			}
		}
		grades[t.grade] = grade
	}
	return may
}

func gradeCurves(terms []inputTerm, x float64, grades []float64) (may uint64) {
	for i := range terms {
		switch t := &terms[i]; {
		case x < t.a || x > t.d:
			grades[t.grade] = 0
		case t.gaussian:
			grades[t.grade], may = gaussian(x, t.b, t.c), may|t.needs
		default:
			grades[t.grade], may = t.curve.at(x), may|t.needs
		}
	}
	return may
}
