package integral

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"aiviz/algo/search/andor"
)

var functions = []string{"sin", "cos", "tan", "exp", "sqrt", "√", "ln", "log"}

// Parse reads an integrand such as "5x^2 + x e^x" or "∫ 5x² + x·eˣ dx", and multiplies it out. The error is an *andor.SyntaxError.
func Parse(text string) (Sum, error) {
	p := &parser{text: []rune(strings.Map(plainSign, text))}
	if len(p.text) > MaxLength {
		p.fail(MaxLength, fmt.Sprintf("the integrand is longer than the limit of %d letters", MaxLength))
	}
	p.take("∫")
	sum := p.sum()
	if p.take("dx"); p.peek() != 0 || p.at < len(p.text) {
		p.fail(p.at, fmt.Sprintf("%q is not expected here: the variable is x, and the functions are %s", p.peek(), strings.Join(functions, ", ")))
	}
	if p.fault != nil {
		return nil, p.fault
	}
	return sum, nil
}

// plainSign folds letter case and the ways to write a sign, letter for letter so that places hold.
func plainSign(r rune) rune {
	for plain, others := range map[rune]string{'-': "−–", '*': "·×⋅", '/': "÷", '(': "[", ')': "]"} {
		if strings.ContainsRune(others, r) {
			return plain
		}
	}
	return unicode.ToLower(r)
}

// parser keeps its first fault, and then sees the end of the text.
type parser struct {
	text  []rune
	at    int
	fault *andor.SyntaxError
}

func (p *parser) fail(at int, cause string) {
	if p.fault == nil {
		lines := strings.Split(string(p.text[:at]), "\n")
		p.fault, p.at = &andor.SyntaxError{Line: len(lines), Column: len([]rune(lines[len(lines)-1])) + 1, Cause: cause}, len(p.text)
	}
}

func (p *parser) peek() rune {
	for ; p.at < len(p.text); p.at++ {
		if !unicode.IsSpace(p.text[p.at]) {
			return p.text[p.at]
		}
	}
	return 0
}

func (p *parser) sees(word string) bool {
	p.peek()
	return strings.HasPrefix(string(p.text[p.at:]), word)
}

func (p *parser) take(word string) bool {
	seen := p.sees(word)
	if seen {
		p.at += len([]rune(word))
	}
	return seen
}

// run takes as many of some letters as come.
func (p *parser) run(letters string) string {
	p.peek()
	from := p.at
	for p.at < len(p.text) && strings.ContainsRune(letters, p.text[p.at]) {
		p.at++
	}
	return string(p.text[from:p.at])
}

// checked blames a place for an operation that failed or grew past a limit.
func (p *parser) checked(at int, s Sum, err error) Sum {
	if err == nil {
		err = s.check()
	}
	if err != nil {
		p.fail(at, err.Error())
		return nil
	}
	return s
}

func (p *parser) sum() Sum {
	s := p.product()
	for p.sees("+") || p.sees("-") {
		at := p.at
		s = p.checked(at, s.plus(p.product()...), nil)
	}
	return s
}

func (p *parser) product() Sum {
	s := p.signed()
	for {
		next, at := p.peek(), p.at
		switch {
		case p.take("/"):
			inverse, err := p.signed().toThe(constant(minusOne))
			s = p.checked(at, s.times(inverse), err)
		case p.take("*"), strings.ContainsRune("(xe", next), slices.ContainsFunc(functions, p.sees):
			s = p.checked(at, s.times(p.signed()), nil)
		default:
			return s
		}
	}
}

func (p *parser) signed() Sum {
	switch {
	case p.take("-"):
		return p.signed().times(constant(minusOne))
	case p.take("+"):
		return p.signed()
	}
	return p.power()
}

func (p *parser) power() Sum {
	isE := !p.sees("exp") && p.take("e")
	base := unknown("e")
	if !isE {
		base = p.atom()
	}
	at := p.at
	exponent, given := p.exponent()
	if !given {
		return base
	}
	if isE {
		s, err := apply("exp", exponent)
		return p.checked(at, s, err)
	}
	s, err := base.toThe(exponent)
	return p.checked(at, s, err)
}

func (p *parser) exponent() (_ Sum, given bool) {
	if p.take("^") || p.take("**") {
		return p.signed(), true
	}
	at := p.at
	digits := strings.Map(func(r rune) rune { return rune(plainDigits[slices.Index([]rune(raisedDigits), r)]) }, p.run(raisedDigits))
	switch {
	case !p.take("ˣ"):
		if digits == "" {
			return nil, false
		}
		return p.number(at, digits), true
	case digits == "" || digits == "-":
		digits += "1"
	}
	return p.number(at, digits).times(Sum{variable}), true
}

func (p *parser) number(at int, digits string) Sum {
	value, ok := new(big.Rat).SetString(digits)
	if !ok {
		p.fail(at, fmt.Sprintf("%q is not a number", digits))
		return nil
	}
	return constant(ratioOf(value))
}

const numerals = "0123456789."

func (p *parser) atom() Sum {
	next, at := p.peek(), p.at
	switch function := slices.IndexFunc(functions, p.sees); {
	case function >= 0:
		p.take(functions[function])
		s, err := apply(functions[function], p.argument())
		return p.checked(at, s, err)
	case p.take("x"):
		return Sum{variable}
	case p.take("("):
		s := p.sum()
		if p.peek() == 0 {
			p.fail(at, "this bracket is not closed")
		} else if !p.take(")") {
			p.fail(p.at, fmt.Sprintf("%q is not expected here", p.peek()))
		}
		return s
	case strings.ContainsRune(numerals, next):
		return p.number(at, p.run(numerals))
	}
	p.fail(at, "a number, x, e, a bracket or one of "+strings.Join(functions, ", ")+" is needed here")
	return nil
}

// argument is a bracket, or something like the 2x of sin 2x.
func (p *parser) argument() Sum {
	if p.sees("(") {
		return p.atom()
	}
	isNumber := strings.ContainsRune(numerals, p.peek())
	s := p.power()
	if isNumber && p.sees("x") {
		return s.times(p.power())
	}
	return s
}
