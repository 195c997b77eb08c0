package gp

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"aiviz/algo/formula"
)

const (
	maxText    = 100_000
	maxNesting = 200
	// maxExponent keeps Simplify's expansions short.
	maxExponent = 1000
)

var tokenPattern = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|(?:\d+\.?\d*|\.\d+)(?:[eE][-−+]?\d+)?|[\pL_][\pL\pM\p{Nd}_.]*|[` + superscripts + `]+|\S`)

// Parse reads a formula as Format writes it. Its error is a *formula.Error.
func (n Notation) Parse(text string) (Program, error) {
	if len(text) > maxText {
		return nil, &formula.Error{Column: 1, Cause: fmt.Sprintf("the text is past the limit of %d bytes", maxText)}
	}
	p := parser{inputs: n.Inputs, text: text, spans: tokenPattern.FindAllStringIndex(text, -1)}
	program := p.chain(comparison)
	if p.peek() != "" {
		p.fail("%q is out of place", p.peek())
	}
	if p.err != nil {
		return nil, p.err
	}
	return program, nil
}

// parser sees no more tokens after its first fault, so every rule then returns at once.
type parser struct {
	inputs  []string
	text    string
	spans   [][]int
	nesting int
	err     error
}

func (p *parser) fail(format string, values ...any) Program {
	if p.err == nil {
		at := len(p.text)
		if len(p.spans) > 0 {
			at = p.spans[0][0]
		}
		p.err = &formula.Error{Column: 1 + utf8.RuneCountInString(p.text[:at]), Cause: fmt.Sprintf(format, values...)}
	}
	p.spans = nil
	return constant(0)
}

var plainSigns = strings.NewReplacer("−", "-", "·", "*", "×", "*", "÷", "/")

func (p *parser) peek() string {
	if len(p.spans) == 0 {
		return ""
	}
	token := p.text[p.spans[0][0]:p.spans[0][1]]
	if token[0] == '"' {
		return token
	}
	return plainSigns.Replace(token)
}

func (p *parser) take(token string) bool {
	found := len(p.spans) > 0 && p.peek() == token
	if found {
		p.spans = p.spans[1:]
	}
	return found
}

func (p *parser) expect(token string) {
	if !p.take(token) {
		p.fail("%q is missing", token)
	}
}

// function is the one that the next token names, if any.
func (p *parser) function() (Op, bool) {
	for _, op := range Functions() {
		if strings.EqualFold(op.String(), p.peek()) {
			return op, true
		}
	}
	return 0, false
}

// chain reads operands joined, from left to right, by the operators of one binding.
func (p *parser) chain(binding int) Program {
	if binding == signed {
		return p.factor()
	}
	left := p.chain(binding + 1)
	for {
		if len(left) > MaxSize {
			return p.fail("the program is past the limit of %d nodes", MaxSize)
		}
		op, ok := p.function()
		if !ok || (Node{Op: op}).binding() != binding {
			return left
		}
		p.take(p.peek())
		left = apply(op, left, p.chain(binding+1))
	}
}

func (p *parser) factor() Program {
	if p.nesting++; p.nesting > maxNesting {
		return p.fail("the nesting is past the limit of %d", maxNesting)
	}
	defer func() { p.nesting-- }()
	if p.take("-") {
		operand := p.factor()
		if operand[0].Op == Constant {
			return constant(-operand[0].Value)
		}
		return apply(Negate, operand)
	}
	base := p.primary()
	if !p.take("^") && !strings.ContainsRune(superscripts, firstRune(p.peek())) {
		return base
	}
	exponent, err := strconv.Atoi(strings.Map(func(r rune) rune {
		if digit := slices.Index([]rune(superscripts), r); digit >= 0 {
			return '0' + rune(digit)
		}
		return r
	}, p.peek()))
	if err != nil || exponent > maxExponent {
		return p.fail("a power must be a whole number from 0 to %d", maxExponent)
	}
	p.take(p.peek())
	return power(base, exponent)
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func (p *parser) primary() Program {
	token := p.peek()
	if p.take("(") {
		inner := p.chain(comparison)
		p.expect(")")
		return inner
	}
	op, isFunction := p.function()
	if isFunction && op >= If && len(p.spans) > 1 && p.text[p.spans[1][0]] == '(' {
		return p.call(op)
	}
	if strings.ContainsRune("0123456789.", firstRune(token)) {
		value, err := strconv.ParseFloat(token, 64)
		if err != nil {
			return p.fail("%s is not a finite number", token)
		}
		p.take(token)
		return constant(value)
	}
	name := token
	if unquoted, err := strconv.Unquote(token); err == nil {
		name = unquoted
	}
	if input := slices.Index(p.inputs, name); input >= 0 && p.take(token) {
		return Program{{Op: Input, Input: int32(input)}}
	}
	if token == "" {
		return p.fail("the formula ends too soon")
	}
	return p.fail("%q is not a number, a function with its brackets, or an input such as %s", token, strings.Join(p.inputs[:min(len(p.inputs), 3)], ", "))
}

func (p *parser) call(op Op) Program {
	p.spans = p.spans[2:]
	arguments := make([]Program, op.Arity())
	for k := range arguments {
		if k > 0 {
			p.expect(",")
		}
		arguments[k] = p.chain(comparison)
	}
	p.expect(")")
	return apply(op, arguments...)
}
