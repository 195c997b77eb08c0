package integral

import (
	"errors"
	"fmt"
	"math"
	"strings"
)

// The limits of an integrand: of its text in letters, and of what it multiplies out to.
const (
	MaxLength   = 200
	MaxTerms    = 40
	MaxExponent = 30
	maxTermText = 200
)

var variable = Term{Coefficient: one, Power: one}

func (s Sum) check() error {
	if len(s) > MaxTerms {
		return fmt.Errorf("this multiplies out to more than the limit of %d terms", MaxTerms)
	}
	for _, t := range s {
		if math.Abs(t.Power.Float()) > MaxExponent || t.Logs > MaxExponent {
			return errExponent
		}
		if len(t.String()) > maxTermText {
			return fmt.Errorf("this gives a term longer than the limit of %d bytes", maxTermText)
		}
	}
	return nil
}

var errExponent = fmt.Errorf("an exponent must be from −%d to %d", MaxExponent, MaxExponent)

func unknown(text string) Sum { return Sum{{Coefficient: one, Other: text}} }

// multipleOf finds c if the sum is c times a term.
func (s Sum) multipleOf(t Term) (c Ratio, ok bool) {
	if len(s) == 0 {
		return "", true
	}
	return s[0].Coefficient, len(s) == 1 && s[0].with(one) == t
}

func (s Sum) bracketed() string {
	if text := s.String(); len(text) == 1 || strings.Trim(text, "0123456789") == "" {
		return text
	}
	return "(" + s.String() + ")"
}

// toThe multiplies out a power where that gives terms that the rules know.
func (s Sum) toThe(exponent Sum) (Sum, error) {
	n, fixed := exponent.multipleOf(Term{Coefficient: one})
	switch {
	case !fixed:
		return unknown(s.bracketed() + "^" + exponent.bracketed()), nil
	case math.Abs(n.Float()) > MaxExponent:
		return nil, errExponent
	case len(s) == 0 && n.negative():
		return nil, errors.New("this divides by 0")
	case len(s) == 1 && (s[0] == variable || s[0] == Term{Coefficient: one, Rate: s[0].Rate}):
		return Sum{{Coefficient: one, Power: s[0].Power.times(n), Rate: s[0].Rate.times(n)}}, nil
	case n.whole() && !n.negative():
		result := constant(one)
		for range int(n.Float()) {
			if result = result.times(s); result.check() != nil {
				break
			}
		}
		return result, result.check()
	case n.whole() && len(s) == 1 && s[0] == Term{Coefficient: s[0].Coefficient, Power: s[0].Power, Rate: s[0].Rate}:
		inverse := Term{Coefficient: s[0].Coefficient.inverse(), Power: s[0].Power.times(minusOne), Rate: s[0].Rate.times(minusOne)}
		return Sum{inverse}.toThe(constant(n[1:]))
	}
	return unknown(raised(s.bracketed(), n)), nil
}

// apply is a named function of a sum.
func apply(name string, argument Sum) (Sum, error) {
	a, linear := argument.multipleOf(variable)
	sign := one
	if a.negative() {
		sign = minusOne
	}
	switch isLog := name == "ln" || name == "log"; {
	case name == "sqrt" || name == "√":
		return argument.toThe(constant("1/2"))
	case isLog && linear && a == "":
		return nil, errors.New("0 has no logarithm")
	case isLog && linear && a == one:
		return Sum{{Coefficient: one, Logs: 1}}, nil
	case name == "exp" && linear:
		return Sum{{Coefficient: one, Rate: a}}, nil
	case name == "exp":
		return unknown("e^" + argument.bracketed()), nil
	case name == "sin" && linear && a == "":
		return nil, nil
	case name == "sin" && linear:
		return Sum{{Coefficient: sign, Sine: a.times(sign)}}, nil
	case name == "cos" && linear:
		return Sum{{Coefficient: one, Cosine: a.times(sign)}}, nil
	}
	return unknown(name + "(" + argument.String() + ")"), nil
}
