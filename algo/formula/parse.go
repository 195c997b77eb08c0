package formula

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Parse reads a formula over the named variables. Its error is an [*Error].
func Parse(text string, variables []string) (*Formula, error) {
	tokens, err := scan(text)
	if err != nil {
		return nil, err
	}
	p := parser{text: text, tokens: tokens, variables: variables}
	root := p.binary(0)
	if p.tokens[0].kind != endToken {
		p.expected("an operator")
	}
	if p.err != nil {
		return nil, p.err
	}
	return &Formula{root}, nil
}

// parser keeps its first error, and from then on sees only the end of the text.
type parser struct {
	text      string
	tokens    []token
	variables []string
	depth     int
	err       error
}

var (
	precedence = [][]string{{"or"}, {"and"}, {"<", "<=", ">", ">=", "==", "!="}, {"+", "-"}, {"*", "/", "%"}}
	arithmetic = map[string]kind{"+": add, "-": subtract, "*": multiply, "/": divide}
	operators  = map[string]string{
		"or": "or", "and": "and", "<": "lt", "<=": "le", ">": "gt", ">=": "ge",
		"==": "eq", "!=": "neq", "%": "fmod", "^": "pow",
	}
	constants = map[string]float64{"pi": math.Pi, "π": math.Pi, "e": math.E}
)

func (p *parser) fail(t token, format string, args ...any) *node {
	if p.err == nil {
		p.err = errorAt(p.text, t.start, format, args...)
	}
	p.tokens = p.tokens[len(p.tokens)-1:]
	return nil
}

func (p *parser) expected(what string) *node {
	t := p.tokens[0]
	if t.kind == endToken {
		return p.fail(t, "expected %s, but the formula ends", what)
	}
	return p.fail(t, "expected %s, found %q", what, t.text)
}

func (p *parser) accept(symbols ...string) string {
	t := p.tokens[0]
	if !slices.ContainsFunc(symbols, t.is) {
		return ""
	}
	p.tokens = p.tokens[1:]
	return t.text
}

func (p *parser) expect(symbol string) {
	if p.accept(symbol) == "" {
		p.expected(strconv.Quote(symbol))
	}
}

func operate(symbol string, left, right *node) *node {
	if k, ok := arithmetic[symbol]; ok {
		return &node{kind: k, left: left, right: right}
	}
	return &node{kind: call, function: functions[operators[symbol]], left: left, right: right}
}

func (p *parser) binary(level int) *node {
	if level == len(precedence) {
		return p.signed()
	}
	left := p.binary(level + 1)
	for {
		symbol := p.accept(precedence[level]...)
		if symbol == "" {
			return left
		}
		left = operate(symbol, left, p.binary(level+1))
	}
}

func (p *parser) signed() *node {
	if p.depth > MaxDepth {
		return p.fail(p.tokens[0], "nested deeper than the limit of %d", MaxDepth)
	}
	p.depth++
	defer func() { p.depth-- }()
	switch p.accept("-", "+") {
	case "-":
		return &node{kind: negate, left: p.signed()}
	case "+":
		return p.signed()
	}
	var base *node
	switch p.accept("~", "!") {
	case "~":
		base = &node{kind: negate, left: p.operand()}
	case "!":
		base = operate("==", p.operand(), &node{kind: number})
	default:
		base = p.operand()
	}
	if p.accept("^") != "" {
		return operate("^", base, p.signed())
	}
	return base
}

func (p *parser) operand() *node {
	if p.accept("(") != "" {
		inner := p.binary(0)
		p.expect(")")
		return inner
	}
	t := p.tokens[0]
	if t.kind != numberToken && t.kind != nameToken {
		return p.expected("a number, a name or a bracket")
	}
	p.tokens = p.tokens[1:]
	if t.kind == numberToken {
		value, err := strconv.ParseFloat(t.text, 64)
		if err != nil {
			return p.fail(t, "the number %s is too large", t.text)
		}
		return &node{kind: number, value: value}
	}
	if p.accept("(") != "" {
		return p.call(t)
	}
	if i := slices.Index(p.variables, t.text); i >= 0 {
		return &node{kind: variable, variable: i}
	}
	if value, ok := constants[t.text]; ok {
		return &node{kind: number, value: value}
	}
	if len(p.variables) == 0 {
		return p.fail(t, "unknown name %q", t.text)
	}
	return p.fail(t, "unknown name %q; the variables are %s", t.text, strings.Join(p.variables, ", "))
}

func (p *parser) call(name token) *node {
	f := functions[strings.ToLower(name.text)]
	if f == nil {
		return p.fail(name, "unknown function %q", name.text)
	}
	n := &node{kind: call, function: f, left: p.binary(0)}
	if f.binary != nil {
		p.expect(",")
		n.right = p.binary(0)
	}
	p.expect(")")
	return n
}
