package fuzzy

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// SyntaxError is a fault in the text of a rule.
type SyntaxError struct {
	Line, Column int // from 1; columns count characters
	Cause        string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}

// ParseRule reads one rule, which may span lines, without checking its names.
// Keywords are in any case. Hedges bind tighter than "and", and "and" than "or".
// Conclusions are joined by "and" or a comma. The error is a [*SyntaxError].
func ParseRule(text string) (Rule, error) { return parseRule(text, nil) }

// RuleParser returns a [ParseRule] that also checks names against the variables
// that s has now.
func (s *System) RuleParser() func(text string) (Rule, error) {
	names := newDirectory(s)
	return func(text string) (Rule, error) { return parseRule(text, names) }
}

// ParseRules reads one rule a line and checks its names. It skips empty lines,
// and comments from # on. The error is a [*SyntaxError].
func (s *System) ParseRules(text string) ([]Rule, error) {
	var rules []Rule
	names, number := newDirectory(s), 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		number++
		if first := strings.TrimSpace(line); first == "" || first[0] == '#' {
			continue
		}
		if len(rules) == MaxRules {
			return nil, &SyntaxError{number, 1, errTooManyRules.Error()}
		}
		p := newRuleParser(line, names)
		rules = append(rules, p.rule())
		if p.err != nil {
			p.err.Line = number
			return nil, p.err
		}
	}
	return rules, nil
}

func parseRule(text string, names *directory) (Rule, error) {
	p := newRuleParser(text, names)
	r := p.rule()
	if p.err != nil {
		return Rule{}, p.err
	}
	return r, nil
}

// word is a token. At the end of the text it is empty.
type word struct {
	text       string // as typed, quotes and all
	start, end int
}

func (w word) is(keyword string) bool { return strings.EqualFold(w.text, keyword) }

func (w word) isName() bool {
	first, _ := utf8.DecodeRuneInString(w.text)
	return w.text != "" && (first == '"' || !endsWord(first)) && !isKeyword(w.text)
}

func scanWord(text string, from int) word {
	rest := strings.TrimLeftFunc(text[from:], unicode.IsSpace)
	for strings.HasPrefix(rest, "#") {
		_, rest, _ = strings.Cut(rest, "\n")
		rest = strings.TrimLeftFunc(rest, unicode.IsSpace)
	}
	if rest == "" {
		return word{"", from, from}
	}
	length := strings.IndexFunc(rest, endsWord)
	if length < 0 {
		length = len(rest)
	}
	if rest[0] == '"' {
		quoted, _ := strconv.QuotedPrefix(rest)
		length = len(quoted)
	}
	start := len(text) - len(rest)
	length = max(length, 1)
	return word{rest[:length], start, start + length}
}

// ruleParser keeps its first error, and from then on sees only the end of the text.
type ruleParser struct {
	text  string
	word  word
	names *directory // nil leaves names unchecked
	err   *SyntaxError
}

func newRuleParser(text string, names *directory) *ruleParser {
	return &ruleParser{text: text, word: scanWord(text, 0), names: names}
}

func (p *ruleParser) fail(at word, err error) {
	if p.err != nil || err == nil {
		return
	}
	before := p.text[:at.start]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	p.err = &SyntaxError{strings.Count(before, "\n") + 1, column + 1, err.Error()}
	p.word = scanWord(p.text, len(p.text))
}

func (p *ruleParser) expected(what string) {
	if p.word.text == "" {
		p.fail(p.word, fmt.Errorf("expected %s, but the rule ends", what))
	}
	p.fail(p.word, fmt.Errorf("expected %s, found %q", what, p.word.text))
}

func (p *ruleParser) next() word {
	w := p.word
	p.word = scanWord(p.text, w.end)
	return w
}

func (p *ruleParser) accept(keyword string) bool {
	found := p.word.is(keyword)
	if found {
		p.next()
	}
	return found
}

func (p *ruleParser) expect(keyword string) {
	if !p.accept(keyword) {
		p.expected(strconv.Quote(keyword))
	}
}

func (p *ruleParser) rule() Rule {
	r := Rule{Weight: 1}
	p.expect("if")
	start := p.word
	r.If = p.condition(Or, 0)
	p.fail(start, r.If.check(nil, 0))
	if !p.accept("then") {
		p.expected(`"and", "or" or "then"`)
	}
	for more := true; more; more = p.accept("and") || p.accept(",") {
		r.Then = append(r.Then, p.conclusion())
	}
	if p.accept("with") {
		start = p.word
		r.Weight = p.weight()
		p.fail(start, checkWeight(r.Weight))
	}
	if p.accept(";"); p.word.text != "" {
		p.expected("the end of the rule")
	}
	return r
}

// weight reads a number, which may have a decimal comma.
func (p *ruleParser) weight() float64 {
	at := p.next()
	text := at.text
	if p.word.is(",") && p.word.start == at.end && !strings.Contains(text, ".") {
		p.next()
		text += "." + p.next().text
	}
	weight, err := strconv.ParseFloat(text, 64)
	if err != nil {
		p.fail(at, fmt.Errorf("expected a weight, found %q", text))
	}
	return weight
}

func (p *ruleParser) condition(op Op, depth int) Condition {
	var operands []Condition
	for more := true; more; more = p.accept(op.String()) {
		if op == Or {
			operands = append(operands, p.condition(And, depth))
		} else {
			operands = append(operands, p.operand(depth))
		}
	}
	return Join(op, operands...)
}

func (p *ruleParser) operand(depth int) Condition {
	hedges := p.hedges()
	var c Condition
	if at := p.word; p.accept("(") {
		if depth == MaxDepth {
			p.fail(at, errTooDeep)
			return c
		}
		c = p.condition(Or, depth+1)
		p.expect(")")
	} else {
		c = p.proposition(false)
	}
	c.Hedges = append(hedges, c.Hedges...)
	return c
}

func (p *ruleParser) conclusion() Conclusion {
	strengthHedges := p.hedges()
	bracket := p.accept("(")
	c := p.proposition(true)
	if bracket {
		p.expect(")")
	}
	return Conclusion{c.Variable, c.Term, c.Hedges, strengthHedges}
}

func (p *ruleParser) proposition(concluded bool) Condition {
	var c Condition
	at := p.word
	c.Variable = p.name("a variable")
	if p.names != nil {
		_, err := p.names.variable(c.Variable, concluded)
		p.fail(at, err)
	}
	p.expect("is")
	c.Hedges = p.hedges()
	at = p.word
	c.Term = p.name("a term")
	var err error
	if p.names != nil {
		_, _, err = p.names.term(c.Variable, c.Term, concluded)
	}
	if at.is(anyWord) && !concluded && (p.names == nil || err != nil) {
		c.Term, err = "", nil
	}
	p.fail(at, err)
	return c
}

// hedges takes a word for a hedge only when something follows for it to modify,
// so a file may call a term "very".
func (p *ruleParser) hedges() []Hedge {
	var hedges []Hedge
	for {
		kind, ok := hedgeKinds.find(p.word.text)
		if !ok {
			return hedges
		}
		after := scanWord(p.text, p.word.end)
		if !after.isName() && !after.is("(") {
			return hedges
		}
		at, h := p.next(), Hedge{Kind: kind}
		if kind == Power {
			h.Exponent, _ = strconv.ParseFloat(p.next().text, 64) // what is no number fails the check below
		}
		hedges = append(hedges, h)
		p.fail(at, checkHedges(hedges))
	}
}

func (p *ruleParser) name(what string) string {
	if !p.word.isName() || p.word.text == `""` {
		p.expected(what)
		return ""
	}
	w := p.next()
	if w.text[0] != '"' {
		return w.text
	}
	name, err := strconv.Unquote(w.text)
	if err != nil {
		p.fail(w, errOpenQuote)
	}
	return name
}
