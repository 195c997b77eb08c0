// Package integral integrates sums of products of xⁿ, eᵃˣ, sin ax, cos ax and ln x by rules, as a problem that package andor takes apart.
package integral

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
)

// Ratio is an exact fraction in its lowest terms, such as "-5/3". Zero is "", so that terms compare with ==.
type Ratio string

const (
	one      Ratio = "1"
	minusOne Ratio = "-1"
)

func ratioOf(r *big.Rat) Ratio {
	if r.Sign() == 0 {
		return ""
	}
	return Ratio(r.RatString())
}

func (r Ratio) rat() *big.Rat {
	value, _ := new(big.Rat).SetString(cmp.Or(string(r), "0"))
	return value
}

func (r Ratio) plus(s Ratio) Ratio  { return ratioOf(new(big.Rat).Add(r.rat(), s.rat())) }
func (r Ratio) times(s Ratio) Ratio { return ratioOf(new(big.Rat).Mul(r.rat(), s.rat())) }
func (r Ratio) inverse() Ratio      { return ratioOf(new(big.Rat).Inv(r.rat())) }
func (r Ratio) negative() bool      { return strings.HasPrefix(string(r), "-") }
func (r Ratio) whole() bool         { return !strings.Contains(string(r), "/") }

// Float is the nearest float64.
func (r Ratio) Float() float64 {
	value, _ := r.rat().Float64()
	return value
}

func (r Ratio) String() string { return strings.Replace(cmp.Or(string(r), "0"), "-", "−", 1) }

// before writes the ratio as the coefficient of something.
func (r Ratio) before(what string) string {
	switch {
	case r.negative():
		return "−" + r[1:].before(what)
	case what == "":
		return r.String()
	case r == one:
		return what
	case !r.whole():
		return "(" + r.String() + ")" + what
	case strings.HasPrefix(what, "x") || strings.HasPrefix(what, "e"):
		return r.String() + what
	}
	return r.String() + "·" + what
}

// Term is Coefficient · x^Power · e^(Rate·x) · sin(Sine·x) · cos(Cosine·x) · (ln x)^Logs · Other. Past the coefficient, a zero field is no factor.
type Term struct {
	Coefficient, Power, Rate, Sine, Cosine Ratio
	Logs                                   int
	// Absolute writes the logarithm as ln|x|.
	Absolute bool
	// Other is the text of any factors that no rule knows.
	Other string
}

const plainDigits, raisedDigits = "0123456789-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"

func raised(base string, exponent Ratio) string {
	switch {
	case exponent == one:
		return base
	case !exponent.whole():
		return base + "^(" + exponent.String() + ")"
	}
	return base + strings.Map(func(r rune) rune { return []rune(raisedDigits)[strings.IndexRune(plainDigits, r)] }, string(exponent))
}

// factors splits a term, less its coefficient, into terms of one factor each.
func (t Term) factors() (factors []Term) {
	for _, f := range []Term{{Power: t.Power}, {Rate: t.Rate}, {Sine: t.Sine}, {Cosine: t.Cosine}, {Logs: t.Logs, Absolute: t.Absolute}, {Other: t.Other}} {
		if f != (Term{}) {
			f.Coefficient = one
			factors = append(factors, f)
		}
	}
	return factors
}

func (t Term) factorText() string {
	switch {
	case t.Power != "":
		return raised("x", t.Power)
	case t.Rate == one:
		return "eˣ"
	case t.Rate != "":
		return "e^(" + t.Rate.before("x") + ")"
	case t.Sine != "":
		return "sin(" + t.Sine.before("x") + ")"
	case t.Cosine != "":
		return "cos(" + t.Cosine.before("x") + ")"
	case t.Absolute:
		return "ln|x|"
	case t.Logs > 0:
		return raised("ln(x)", Ratio(strconv.Itoa(t.Logs)))
	}
	return t.Other
}

func (t Term) String() string {
	var texts []string
	for _, f := range t.factors() {
		texts = append(texts, f.factorText())
	}
	return t.Coefficient.before(strings.Join(texts, "·"))
}

func (t Term) with(coefficient Ratio) Term {
	t.Coefficient = coefficient
	return t
}

// times multiplies. A second sine or cosine joins the factors that no rule knows.
func (t Term) times(u Term) Term {
	others := []string{t.Other, u.Other}
	if t.Sine != "" && u.Sine != "" {
		others = append(others, Term{Sine: u.Sine}.factorText())
	}
	if t.Cosine != "" && u.Cosine != "" {
		others = append(others, Term{Cosine: u.Cosine}.factorText())
	}
	return Term{
		Coefficient: t.Coefficient.times(u.Coefficient), Power: t.Power.plus(u.Power), Rate: t.Rate.plus(u.Rate),
		Sine: cmp.Or(t.Sine, u.Sine), Cosine: cmp.Or(t.Cosine, u.Cosine), Logs: t.Logs + u.Logs, Absolute: t.Absolute || u.Absolute,
		Other: strings.Join(slices.DeleteFunc(others, func(text string) bool { return text == "" }), "·"),
	}
}

// Sum has no two terms that differ only in their coefficients, and none that is 0.
type Sum []Term

func (s Sum) plus(terms ...Term) Sum {
	s = slices.Clone(s)
	for _, t := range terms {
		if i := slices.IndexFunc(s, func(like Term) bool { return like.with(one) == t.with(one) }); i >= 0 {
			s[i].Coefficient = s[i].Coefficient.plus(t.Coefficient)
		} else {
			s = append(s, t)
		}
	}
	return slices.DeleteFunc(s, func(t Term) bool { return t.Coefficient == "" })
}

func (s Sum) times(other Sum) Sum {
	var terms []Term
	for _, t := range s {
		for _, u := range other {
			terms = append(terms, t.times(u))
		}
	}
	return Sum{}.plus(terms...)
}

func constant(r Ratio) Sum { return Sum{}.plus(Term{Coefficient: r}) }

func (s Sum) String() string {
	if len(s) == 0 {
		return "0"
	}
	text := s[0].String()
	for _, t := range s[1:] {
		if magnitude, negative := strings.CutPrefix(t.String(), "−"); negative {
			text += " − " + magnitude
		} else {
			text += " + " + magnitude
		}
	}
	return text
}

// At is the sum's value. It reports false where the sum is not finite, or has a factor that no rule knows.
func (s Sum) At(x float64) (total float64, ok bool) {
	for _, t := range s {
		if t.Other != "" {
			return 0, false
		}
		value, logOf := t.Coefficient.Float()*math.Pow(x, t.Power.Float())*math.Exp(t.Rate.Float()*x)*math.Cos(t.Cosine.Float()*x), x
		if t.Sine != "" {
			value *= math.Sin(t.Sine.Float() * x)
		}
		if t.Absolute {
			logOf = math.Abs(x)
		}
		total += value * math.Pow(math.Log(logOf), float64(t.Logs))
	}
	return total, !math.IsNaN(total) && !math.IsInf(total, 0)
}
