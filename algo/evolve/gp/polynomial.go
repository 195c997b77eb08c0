package gp

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"
)

// polynomial is a sum of unlike terms, the highest degree first. Its unknowns are the inputs, and
// any subtrees that are not polynomials themselves.
type polynomial []term

type term struct {
	// times is exact, so that 0.1 + 0.2 − 0.3 is 0.
	times *big.Rat
	// factors are in order, and repeat for a power.
	factors []Program
}

func number(value *big.Rat) polynomial { return collect(polynomial{{times: value}}) }

func integer(n int64) polynomial { return number(big.NewRat(n, 1)) }

func unknown(p Program) polynomial { return polynomial{{big.NewRat(1, 1), []Program{p}}} }

func byDegree(a, b term) int {
	return cmp.Or(len(b.factors)-len(a.factors), slices.CompareFunc(a.factors, b.factors, compare))
}

// collect adds up like terms. It takes the slice over.
func collect(terms polynomial) polynomial {
	slices.SortFunc(terms, byDegree)
	var unlike polynomial
	for _, t := range terms {
		if last := len(unlike) - 1; last >= 0 && byDegree(unlike[last], t) == 0 {
			unlike[last].times = new(big.Rat).Add(unlike[last].times, t.times)
		} else {
			unlike = append(unlike, t)
		}
	}
	return slices.DeleteFunc(unlike, func(t term) bool { return t.times.Sign() == 0 })
}

func (p polynomial) plus(q polynomial) polynomial { return collect(slices.Concat(p, q)) }

func (p polynomial) minus(q polynomial) polynomial { return p.plus(q.times(integer(-1))) }

func (p polynomial) times(q polynomial) polynomial {
	var terms polynomial
	for _, a := range p {
		for _, b := range q {
			factors := slices.Concat(a.factors, b.factors)
			slices.SortFunc(factors, compare)
			terms = append(terms, term{new(big.Rat).Mul(a.times, b.times), factors})
		}
	}
	return collect(terms)
}

// value is what the polynomial comes to, if it has no unknowns.
func (p polynomial) value() (*big.Rat, bool) {
	if len(p) == 0 {
		return new(big.Rat), true
	}
	return p[0].times, len(p[0].factors) == 0
}

// program starts with a positive term if there is one.
func (p polynomial) program() Program {
	if len(p) == 0 {
		return constant(0)
	}
	first := max(0, slices.IndexFunc(p, func(t term) bool { return t.times.Sign() > 0 }))
	result := p[first].program()
	for i, t := range p {
		switch {
		case i == first:
		case t.times.Sign() > 0:
			result = apply(Add, result, t.program())
		default:
			result = apply(Subtract, result, term{new(big.Rat).Neg(t.times), t.factors}.program())
		}
	}
	return result
}

// program divides last by the denominator of a short fraction that has no short decimal. A long one becomes the nearest float64.
func (t term) program() Program {
	const shortDecimal, shortBits = 4, 30
	times, _ := t.times.Float64()
	over := 1.0
	short := max(t.times.Num().BitLen(), t.times.Denom().BitLen()) <= shortBits
	if digits, exact := t.times.FloatPrec(); short && (!exact || digits > shortDecimal) {
		times, _ = t.times.Num().Float64()
		over, _ = t.times.Denom().Float64()
	}
	var result Program
	if times*times != 1 || len(t.factors) == 0 {
		result = constant(times)
	}
	for rest := t.factors; len(rest) > 0; {
		factor, n := rest[0], 1
		for n < len(rest) && slices.Equal(rest[n], factor) {
			n++
		}
		if rest = rest[n:]; n > 1 {
			factor = power(factor, n)
		}
		switch {
		case result != nil:
			result = apply(Multiply, result, factor)
		case times < 0:
			result = apply(Negate, factor)
		default:
			result = factor
		}
	}
	if over != 1 {
		return apply(Divide, result, constant(over))
	}
	return result
}

// decimal is the number that a constant is written as.
func decimal(x float64) (*big.Rat, bool) {
	return new(big.Rat).SetString(strconv.FormatFloat(x, 'g', -1, 64))
}
