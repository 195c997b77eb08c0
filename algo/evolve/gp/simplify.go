package gp

import (
	"math"
	"math/big"
	"slices"

	"aiviz/algo/points"
)

// Simplify returns a program, no larger than p, that is equal to it but for rounding. It works out
// constants, collects like terms, and drops what cannot matter. It never cancels a factor from a
// quotient, since x·x/x is 1 at 0. Rounding can tip a comparison or a protected division, so a form is
// used only if it also agrees with p on every case, to 1e-9 of the larger of the output and the targets.
func Simplify(p Program, cases Cases) Program {
	const closeEnough, mostTerms = 1e-9, 24
	scale := 0.0
	for _, target := range cases.Targets {
		scale = max(scale, math.Abs(target))
	}
	best, values := p, p.Values(cases.Inputs)
	agree := func(a, b float64) bool {
		if !points.Finite(a) {
			return a == b || math.IsNaN(a) && math.IsNaN(b)
		}
		return math.Abs(a-b) <= closeEnough*max(scale, math.Abs(a))
	}
	for _, s := range []simplifier{{mostTerms: 1}, {mostTerms: mostTerms}} {
		if q := s.reduce(p).program(); len(q) <= len(best) && slices.EqualFunc(values, q.Values(cases.Inputs), agree) {
			best = q
		}
	}
	return best
}

// simplifier multiplies brackets out while that makes no more than mostTerms.
type simplifier struct{ mostTerms int }

func (s simplifier) reduce(p Program) polynomial {
	root := p[0]
	var arguments []polynomial
	for _, argument := range p.Arguments() {
		arguments = append(arguments, s.reduce(argument))
	}
	if root.Op == If {
		condition := arguments[0].program()
		arguments[1], arguments[2] = s.decided(arguments[1], condition, 1), s.decided(arguments[2], condition, 2)
	}
	if reduced, ok := s.rule(root, arguments); ok {
		return reduced
	}
	kept := Program{root}
	for _, argument := range arguments {
		kept = append(kept, argument.program()...)
	}
	if value, ok := fixedValue(kept); ok && value == math.Trunc(value) && math.Abs(value) < 1e6 {
		return integer(int64(value))
	}
	return unknown(kept)
}

// decided skips an If at the top of a branch, when it asks again what led to that branch.
func (s simplifier) decided(branch polynomial, condition Program, side int) polynomial {
	if p := branch.program(); p[0].Op == If && slices.Equal(p.Subtree(1), condition) {
		return s.reduce(p.Arguments()[side])
	}
	return branch
}

// fixedValue is the output of a program that reads no input.
func fixedValue(p Program) (float64, bool) {
	if slices.ContainsFunc(p, func(n Node) bool { return n.Op == Input }) {
		return 0, false
	}
	return p.Values([][]float64{{0}})[0], true
}

func (s simplifier) rule(root Node, a []polynomial) (polynomial, bool) {
	switch root.Op {
	case Constant:
		if value, ok := decimal(root.Value); ok {
			return number(value), true
		}
	case Add:
		return a[0].plus(a[1]), true
	case Subtract:
		return a[0].minus(a[1]), true
	case Negate:
		return a[0].times(integer(-1)), true
	case Multiply:
		return s.multiply(a[0], a[1]), true
	case Divide:
		divisor, fixed := a[1].value()
		if len(a[1]) == 0 || len(a[0].minus(a[1])) == 0 {
			return integer(1), true
		}
		if fixed {
			return a[0].times(number(new(big.Rat).Inv(divisor))), true
		}
	case Greater:
		return s.rule(Node{Op: Less}, []polynomial{a[1], a[0]})
	case Less:
		if lead, fixed := a[1].minus(a[0]).value(); fixed {
			return integer(int64(max(lead.Sign(), 0))), true
		}
	case If:
		condition, fixed := fixedValue(a[0].program())
		if fixed && condition > 0 {
			return a[1], true
		}
		return a[2], fixed || len(a[1].minus(a[2])) == 0
	}
	return nil, false
}

func (s simplifier) multiply(p, q polynomial) polynomial {
	if len(p)*len(q) <= s.mostTerms {
		return p.times(q)
	}
	bracketed := func(p polynomial) polynomial {
		if len(p) == 1 {
			return p
		}
		return unknown(p.program())
	}
	return bracketed(p).times(bracketed(q))
}
