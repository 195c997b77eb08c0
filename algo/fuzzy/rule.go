package fuzzy

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Rule is one if-then rule. Its text form, which [ParseRule] reads back exactly, is
//
//	if temperature is very cold and (a is x or b is not y) then speed is low with 0.5
type Rule struct {
	If     Condition
	Then   []Conclusion
	Weight float64 // multiplies the strength; a plain rule has 1
}

// Op is the kind of a node in a condition.
type Op uint8

const (
	Is Op = iota
	And
	Or
)

// Condition is a tree. NOT is a hedge, and any node may have hedges.
type Condition struct {
	Op     Op
	Hedges []Hedge
	// Variable and Term belong to an Is node. An empty Term is written "any",
	// and has grade 1. An output's term has the strength gathered so far.
	Variable, Term string
	Operands       []Condition // two or more, in an And or Or node
}

// Conclusion gives an output one of its terms.
type Conclusion struct {
	Variable, Term string
	Hedges         []Hedge // reshape the set: "speed is not low"
	StrengthHedges []Hedge // change the strength of a rule that fires: "very (speed is low)"
}

// Join combines conditions by And or Or. A single condition is returned as it is.
func Join(op Op, operands ...Condition) Condition {
	if len(operands) == 1 {
		return operands[0]
	}
	return Condition{Op: op, Operands: operands}
}

func (r Rule) Clone() Rule {
	r.If = r.If.Clone()
	r.Then = cloneEach(r.Then, func(c Conclusion) Conclusion {
		c.Hedges, c.StrengthHedges = slices.Clone(c.Hedges), slices.Clone(c.StrengthHedges)
		return c
	})
	return r
}

func (c Condition) Clone() Condition {
	c.Hedges, c.Operands = slices.Clone(c.Hedges), cloneEach(c.Operands, Condition.Clone)
	return c
}

// Walk visits c and every node under it, each before its operands.
func (c *Condition) Walk(visit func(*Condition)) {
	visit(c)
	for i := range c.Operands {
		c.Operands[i].Walk(visit)
	}
}

func (r Rule) String() string {
	conclusions := make([]string, len(r.Then))
	for i, c := range r.Then {
		conclusions[i] = c.String()
	}
	text := "if " + r.If.String() + " then " + strings.Join(conclusions, " and ")
	if r.Weight != 1 {
		text += " with " + strconv.FormatFloat(r.Weight, 'g', -1, 64)
	}
	return text
}

func (r Rule) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

func (r *Rule) UnmarshalText(text []byte) (err error) {
	*r, err = ParseRule(string(text))
	return err
}

// FormatRules writes one rule a line, as [System.ParseRules] reads them.
func FormatRules(rules []Rule) string {
	var text strings.Builder
	for _, r := range rules {
		text.WriteString(r.String() + "\n")
	}
	return text.String()
}

func (c Condition) String() string {
	if c.Op == Is {
		return proposition(c.Variable, c.Hedges, c.Term)
	}
	operands := make([]string, len(c.Operands))
	for i, operand := range c.Operands {
		operands[i] = operand.String()
		if operand.Op != Is && len(operand.Hedges) == 0 {
			operands[i] = "(" + operands[i] + ")"
		}
	}
	return hedgeGroup(c.Hedges, strings.Join(operands, " "+c.Op.String()+" "))
}

func (c Conclusion) String() string {
	return hedgeGroup(c.StrengthHedges, proposition(c.Variable, c.Hedges, c.Term))
}

func (h Hedge) String() string {
	if h.Kind == Power {
		return "power " + strconv.FormatFloat(h.Exponent, 'g', -1, 64)
	}
	return h.Kind.String()
}

func hedgeWords(hedges []Hedge) string {
	words := ""
	for _, h := range hedges {
		words += h.String() + " "
	}
	return words
}

func hedgeGroup(hedges []Hedge, text string) string {
	if len(hedges) == 0 {
		return text
	}
	return hedgeWords(hedges) + "(" + text + ")"
}

func proposition(variable string, hedges []Hedge, term string) string {
	word := anyWord
	if term != "" {
		word = Quote(term)
	}
	return Quote(variable) + " is " + hedgeWords(hedges) + word
}

const (
	anyWord     = "any"
	punctuation = `(),;#"`
)

var keywords = []string{"if", "then", "is", "and", "or", "with"}

func isKeyword(word string) bool {
	return slices.ContainsFunc(keywords, func(k string) bool { return strings.EqualFold(k, word) })
}

// Quote returns a name as a rule spells it: in double quotes if it is a word of
// the rule language or holds a space or punctuation.
func Quote(name string) string {
	// Power is a common name, and as a hedge it is told by the number after it.
	kind, hedge := hedgeKinds.find(name)
	reserved := hedge && kind != Power || isKeyword(name) || strings.EqualFold(name, anyWord)
	if name == "" || reserved || !utf8.ValidString(name) ||
		strings.ContainsFunc(name, func(r rune) bool { return endsWord(r) || !unicode.IsPrint(r) }) {
		return strconv.Quote(name)
	}
	return name
}

func endsWord(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(punctuation, r) }
