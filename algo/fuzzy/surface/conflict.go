package surface

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
)

// Conflicts returns, for each rule, an earlier or later one that has the same
// condition and concludes another term of the same output, or −1. Rules count
// from 0, block after block. The order of a condition's parts does not matter.
func Conflicts(s *fuzzy.System) []int {
	type claim struct{ condition, output string }
	type verdict struct {
		rule int
		term string
	}
	against := slices.Repeat([]int{-1}, s.RuleCount())
	claims, rule := make(map[claim][]verdict, len(against)), -1
	for _, block := range s.Blocks {
		for _, r := range block.Rules {
			if rule++; block.Disabled || r.Weight == 0 {
				continue
			}
			condition := canonical(r.If)
			for _, c := range r.Then {
				// "Not low" and "high" can both be meant.
				if !slices.ContainsFunc(c.Hedges, func(h fuzzy.Hedge) bool { return h.Kind == fuzzy.Not }) {
					key := claim{condition, c.Variable}
					claims[key] = append(claims[key], verdict{rule, c.Term})
				}
			}
		}
	}
	for _, verdicts := range claims {
		first := verdicts[0]
		other := slices.IndexFunc(verdicts, func(v verdict) bool { return v.term != first.term && v.rule != first.rule })
		for i := 0; other >= 0 && i < len(verdicts); i++ {
			v, opponent := verdicts[i], first.rule
			if v.term == first.term || v.rule == first.rule {
				opponent = verdicts[other].rule
			}
			// Keeping the lowest makes the answer independent of the map's order.
			if against[v.rule] < 0 || opponent < against[v.rule] {
				against[v.rule] = opponent
			}
		}
	}
	return against
}

func canonical(c fuzzy.Condition) string {
	text := c.Variable + "\x00" + c.Term
	if c.Op != fuzzy.Is {
		parts := make([]string, len(c.Operands))
		for i, operand := range c.Operands {
			parts[i] = canonical(operand)
		}
		slices.Sort(parts)
		text = c.Op.String() + "\x01" + strings.Join(parts, "\x02") + "\x03"
	}
	if len(c.Hedges) > 0 {
		text += fmt.Sprint(c.Hedges)
	}
	return text
}
