package fis

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

var rulePattern = regexp.MustCompile(`^([^,():]*),([^,():]*)(?:\(([^()]*)\))?\s*(?::\s*([^\s;]+))?[\s;]*$`)

func (r *reader) addRule(line exchange.Text) error {
	rule, err := parseRule(&r.System, line.Text)
	if err != nil {
		return exchange.At(line.Line, err)
	}
	if len(rule.Then) == 0 {
		r.Note("line %d: the rule concludes nothing, and is left out", line.Line)
		return nil
	}
	return r.AddRule(line.Line, rule)
}

func parseRule(s *fuzzy.System, text string) (fuzzy.Rule, error) {
	var rule fuzzy.Rule
	m := rulePattern.FindStringSubmatch(text)
	if m == nil {
		return rule, fmt.Errorf("expected a rule such as \"1 2, 1 (1) : 1\", found %s", exchange.Excerpt(text))
	}
	conditions, conclusions := strings.Fields(m[1]), strings.Fields(m[2])
	if len(conditions) != len(s.Inputs) || len(conclusions) != len(s.Outputs) || len(conditions) == 0 {
		return rule, fmt.Errorf("the rule has %d inputs and %d outputs, but the system has %d and %d",
			len(conditions), len(conclusions), len(s.Inputs), len(s.Outputs))
	}
	tail, err := exchange.Numbers([]string{cmp.Or(strings.TrimSpace(m[3]), "1"), cmp.Or(m[4], "1")}, exchange.Number)
	if err != nil {
		return rule, err
	}
	op := fuzzy.And
	if rule.Weight = tail[0]; tail[1] == 2 {
		op = fuzzy.Or
	} else if tail[1] != 1 {
		return rule, fmt.Errorf("the connective is %v, but must be 1 for AND or 2 for OR", tail[1])
	}
	var operands []fuzzy.Condition
	words := slices.Concat(conditions, conclusions)
	for i, v := range s.Variables() {
		c, err := proposition(v, words[i])
		switch {
		case err != nil:
			return rule, err
		case c.Term == "":
		case i < len(s.Inputs):
			operands = append(operands, c)
		default:
			rule.Then = append(rule.Then, fuzzy.Conclusion{Variable: c.Variable, Term: c.Term, Hedges: c.Hedges})
		}
	}
	if rule.If = fuzzy.Join(op, operands...); operands == nil {
		// An AND of nothing is true, and an OR of nothing is false.
		rule.If = fuzzy.Condition{Variable: s.Inputs[0].Name}
		if op == fuzzy.Or {
			rule.If.Hedges = []fuzzy.Hedge{{Kind: fuzzy.Not}}
		}
	}
	return rule, nil
}

// proposition decodes an index. Its sign is NOT, and its first two decimals are
// ten times a power.
func proposition(v *fuzzy.Variable, word string) (fuzzy.Condition, error) {
	c := fuzzy.Condition{Variable: v.Name}
	code, err := exchange.Number(word)
	if err != nil {
		return c, err
	}
	index, fraction := math.Modf(math.Abs(code))
	if index == 0 {
		return c, nil
	}
	if math.IsNaN(index) || index > float64(len(v.Terms)) {
		return c, fmt.Errorf("the rule uses term %v of %q, which has %d", index, v.Name, len(v.Terms))
	}
	c.Term = v.Terms[int(index)-1].Name
	if code < 0 {
		c.Hedges = append(c.Hedges, fuzzy.Hedge{Kind: fuzzy.Not})
	}
	switch exponent := math.Round(100*fraction) / 10; exponent {
	case 0, 1:
	case 0.5:
		c.Hedges = append(c.Hedges, fuzzy.Hedge{Kind: fuzzy.Somewhat})
	case 2:
		c.Hedges = append(c.Hedges, fuzzy.Hedge{Kind: fuzzy.Very})
	default:
		c.Hedges = append(c.Hedges, fuzzy.Hedge{Kind: fuzzy.Power, Exponent: exponent})
	}
	return c, nil
}
