package integral

import (
	"math"
	"strconv"

	"aiviz/algo/search/andor"
)

// The Rules of the reductions. ByParts takes the second factor as u, and ByPartsSwapped the first.
const (
	SumRule = iota
	ConstantRule
	ByParts
	ByPartsSwapped
)

// Task is the integral of one term or, if Whole, of an integrand that is not one term.
type Task struct {
	Term
	Whole bool
	// Harder marks what integration by parts left with a power of x farther from 0. It is
	// not reduced, as that could go on for ever.
	Harder bool
}

// Problem is an integrand.
type Problem struct{ Integrand Sum }

func (p Problem) Start() Task {
	if len(p.Integrand) == 1 {
		return Task{Term: p.Integrand[0]}
	}
	return Task{Whole: true}
}

// Of is what a task integrates.
func (p Problem) Of(t Task) Sum {
	if t.Whole {
		return p.Integrand
	}
	return Sum{t.Term}
}

// Primitive tasks are 0, and those in the table.
func (p Problem) Primitive(t Task) bool {
	_, listed := table(t.Term)
	return listed || t.Whole && len(p.Integrand) == 0
}

// table integrates xⁿ, eᵃˣ, sin ax or cos ax.
func table(t Term) (Term, bool) {
	switch next := t.Power.plus(one); {
	case t.Coefficient != one || len(t.factors()) > 1 || t.Logs > 0 || t.Other != "":
		return Term{}, false
	case t.Rate != "":
		return t.with(t.Rate.inverse()), true
	case t.Sine != "":
		return Term{Coefficient: t.Sine.inverse().times(minusOne), Cosine: t.Sine}, true
	case t.Cosine != "":
		return Term{Coefficient: t.Cosine.inverse(), Sine: t.Cosine}, true
	case next == "":
		return Term{Coefficient: one, Logs: 1, Absolute: true}, true
	default:
		return Term{Coefficient: next.inverse(), Power: next}, true
	}
}

// derivative is that of a single factor.
func derivative(f Term) Term {
	switch {
	case f.Rate != "":
		return f.with(f.Rate)
	case f.Sine != "":
		return Term{Coefficient: f.Sine, Cosine: f.Sine}
	case f.Cosine != "":
		return Term{Coefficient: f.Cosine.times(minusOne), Sine: f.Cosine}
	case f.Logs > 0:
		return Term{Coefficient: Ratio(strconv.Itoa(f.Logs)), Power: minusOne, Logs: f.Logs - 1}
	}
	return Term{Coefficient: f.Power, Power: f.Power.plus(minusOne)}
}

// Split is the working of ∫u·v′ = u·v − ∫u′·v.
type Split struct{ U, DU, V, DV, UV, Rest Term }

// Split applies ByParts or ByPartsSwapped. It needs two factors, or a logarithm alone, and a v′ that is in the table.
func (t Term) Split(rule int) (s Split, ok bool) {
	factors := t.factors()
	if len(factors) == 1 && t.Logs > 0 {
		factors = []Term{{Coefficient: one}, factors[0]}
	}
	if len(factors) != 2 || t.Other != "" {
		return s, false
	}
	if s.DV, s.U = factors[0], factors[1]; rule == ByPartsSwapped {
		s.DV, s.U = s.U, s.DV
	}
	s.V, ok = table(s.DV)
	s.V.Absolute, s.DU = false, derivative(s.U)
	s.UV, s.Rest = s.U.times(s.V), s.DU.times(s.V)
	return s, ok
}

func (p Problem) Reductions(t Task) (all []andor.Reduction[Task]) {
	switch {
	case t.Harder:
	case t.Whole:
		all = []andor.Reduction[Task]{{Rule: SumRule}}
		for _, term := range p.Integrand {
			all[0].Parts = append(all[0].Parts, Task{Term: term})
		}
	case t.Coefficient != one:
		all = []andor.Reduction[Task]{{Rule: ConstantRule, Parts: []Task{{Term: t.with(one)}}}}
	default:
		for _, rule := range []int{ByParts, ByPartsSwapped} {
			if s, ok := t.Split(rule); ok {
				harder := s.Rest.Logs >= t.Logs && math.Abs(s.Rest.Power.Float()) > math.Abs(t.Power.Float())
				all = append(all, andor.Reduction[Task]{Rule: rule, Parts: []Task{{Term: s.Rest, Harder: harder}}})
			}
		}
	}
	return all
}

// Antiderivative composes a solved visit's result from those of its parts.
func (p Problem) Antiderivative(s *andor.Search[Task], visit int) (result Sum) {
	visit, _ = s.Known(s.Visits[visit].Node)
	v := &s.Visits[visit]
	if v.Status == andor.Primitive {
		listed, _ := table(v.Node.Term)
		return result.plus(listed)
	}
	for _, part := range s.Proof(visit) {
		result = result.plus(p.Antiderivative(s, part)...)
	}
	switch rule := v.Reductions[v.Way].Rule; rule {
	case SumRule:
		return result
	case ConstantRule:
		return result.times(constant(v.Node.Coefficient))
	default:
		split, _ := v.Node.Split(rule)
		return Sum{split.UV}.plus(result.times(constant(minusOne))...)
	}
}
