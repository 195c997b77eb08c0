package worksheet

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
)

// inference is a fuzzy system's exercise in numbers.
type inference struct {
	*fuzzy.Explanation
	system *fuzzy.System
	output fuzzy.Output
	block  fuzzy.Block
	result fuzzy.Result
	// decimals is the answer's precision, which suits the output's range.
	decimals int
}

func inferenceDrawer(l lesson.Lesson) (drawer, error) {
	pattern, err := handSystem(l)
	if err != nil {
		return nil, err
	}
	like := pattern.Outputs[0]
	inputs := each(pattern.Inputs, func(v fuzzy.Variable) ruled { return newRuled(v, false) })
	output, decimals := newRuled(like.Variable, like.Defuzzifier.Weighted()), 2
	for span := like.Max - like.Min; span < 10; span *= 10 {
		decimals++
	}
	// Areas multiply a grade's digits, so Mamdani's grades are coarser.
	parts := 20.0
	if like.Defuzzifier.Weighted() {
		parts = 100
	}
	return func(random *rand.Rand) *exercise {
		concluded, ok := output.redrawn(random)
		if !ok {
			return nil
		}
		s := &fuzzy.System{Blocks: pattern.Blocks, Outputs: []fuzzy.Output{
			{Variable: concluded, Aggregation: like.Aggregation, Defuzzifier: like.Defuzzifier, Gather: like.Gather},
		}}
		var values []float64
		for _, input := range inputs {
			v, x, ok := input.input(random, parts)
			if !ok {
				return nil
			}
			s.Inputs, values = append(s.Inputs, v), append(values, x)
		}
		engine, err := fuzzy.Compile(s)
		if err != nil {
			return nil
		}
		explanation, err := engine.Explain(values)
		if err != nil {
			return nil
		}
		n := inference{explanation, s, s.Outputs[0], s.Blocks[0], explanation.Outputs[0], decimals}
		if !n.telling() {
			return nil
		}
		return n.exercise()
	}, nil
}

// telling reports whether a few rules fire, with short strengths, and disagree where the rules can.
func (n *inference) telling() bool {
	const mostFiring = 8
	fired := n.result.Implied
	if n.result.Source != fuzzy.FromRules || len(fired) > mostFiring || slices.ContainsFunc(fired, func(im fuzzy.Implied) bool {
		return !exact(im.Strength, 3) || same(im.Strength, 0)
	}) {
		return false
	}
	unanimous := !slices.ContainsFunc(n.block.Rules, func(r fuzzy.Rule) bool { return r.Then[0].Term != n.block.Rules[0].Then[0].Term })
	return unanimous || slices.ContainsFunc(fired, func(im fuzzy.Implied) bool { return im.Term != fired[0].Term })
}

func (n *inference) exercise() *exercise {
	e := &exercise{title: "Mamdani inference"}
	n.state(e)
	e.answers = n.grade(e)
	firing := table{header: []string{"rule that fires", "strength w", "concludes"}}
	firing.spare = min(len(n.block.Rules)-len(n.result.Implied), 1)
	e.head("Strengths")
	for _, im := range n.result.Implied {
		rule := n.block.Rules[im.Rule]
		formula := n.formula(rule.If, n.Rules[im.Rule].Condition)
		if rule.Weight != 1 {
			formula += "·" + show(rule.Weight)
		}
		e.work("Rule %d: w = %s", im.Rule+1, strings.Join(slices.Compact([]string{formula, show(im.Strength)}), " = "))
		firing.add(strconv.Itoa(im.Rule+1), show(im.Strength), rule.Then[0].Term)
	}
	e.answers = append(e.answers, firing)
	conclude := n.concludeBySets
	if n.output.Defuzzifier.Weighted() {
		conclude = n.concludeByValues
	}
	formula, value, ok := conclude(e)
	if !ok || round(value, n.decimals) != round(n.result.Value, n.decimals) {
		return nil
	}
	if answer := equals(value, n.decimals); answer == "= "+formula {
		e.head("%s %s", n.output.Name, answer)
	} else {
		e.head("%s = %s %s", n.output.Name, formula, answer)
	}
	e.say("Round only the answer, to %d decimals. %s", n.decimals, halvesRule)
	e.answers = append(e.answers, conclusion(n.output.Name, round(value, n.decimals)))
	e.start, e.end = n.figure(), n.outcome()
	return e
}

func (n *inference) state(e *exercise) {
	values := series(len(n.Inputs), func(i int) string { return n.system.Inputs[i].Name + " = " + show(n.Inputs[i]) })
	e.say("Find %s for %s.", n.output.Name, strings.Join(values, ", "))
	e.say("A trapezoid (a, b, c, d) rises in a straight line from 0 at a to 1 at b, is 1 from b to c, and falls to 0 at d. A triangle (a, b, c) has its peak at b.")
	sets, rules := table{header: []string{"variable", "range", "terms"}, prose: true}, table{header: []string{"rule", "text"}, prose: true}
	for _, v := range n.system.Variables() {
		terms := each(v.Terms, func(t fuzzy.Term) string {
			definition := t.Shape.String() + " " + tuple(t.Params)
			if !t.Shape.IsSet() {
				definition = linear(t, n.system.Names())
			}
			// A line breaks only between terms.
			return lab.Unbroken(t.Name + ": " + definition)
		})
		sets.add(v.Name, show(v.Min)+" to "+show(v.Max), strings.Join(terms, ";  "))
	}
	var meanings []string
	mean := func(text string) {
		if !slices.Contains(meanings, text) {
			meanings = append(meanings, text)
		}
	}
	for i, rule := range n.block.Rules {
		rules.add(strconv.Itoa(i+1), rule.String())
		rule.If.Walk(func(c *fuzzy.Condition) {
			if c.Op != fuzzy.Is {
				mean(fmt.Sprintf("“p %s q” is %s", c.Op, fmt.Sprintf(n.connective(c.Op), "p", "q")))
			} else if c.Term == "" {
				mean("“any” is 1")
			}
			for _, h := range c.Hedges {
				mean(fmt.Sprintf("“%s p” is %s", h, fmt.Sprintf(hedgeFormulas[h.Kind], "p")))
			}
		})
		if rule.Weight != 1 {
			mean("“with k” multiplies the strength by k")
		}
	}
	strength := "A rule's strength w is the grade of its condition, and the rule fires if w > 0."
	if len(meanings) > 0 {
		strength += " Here " + strings.Join(meanings, "; ") + "."
	}
	e.say("%s", strength)
	e.givens = []table{sets, rules}
}

func (n *inference) grade(e *exercise) (tables []table) {
	e.head("Grades")
	for i, v := range n.system.Inputs {
		x := n.Inputs[i]
		tables = append(tables, table{
			header: row(v.Name, each(v.Terms, func(t fuzzy.Term) string { return t.Name })),
			rows:   [][]string{row("grade", each(n.Grades[i], show))}, labels: 1,
		})
		for j, t := range v.Terms {
			if exact(n.Grades[i][j], 0) {
				continue
			}
			last := len(t.Params) - 1
			rise, run := []float64{x, t.Params[0]}, []float64{t.Params[1], t.Params[0]}
			if x > t.Params[1] {
				rise, run = []float64{t.Params[last], x}, []float64{t.Params[last], t.Params[last-1]}
			}
			e.work("%s is %s: %s/%s = %s", v.Name, t.Name, difference(rise[0], rise[1]), difference(run[0], run[1]), show(n.Grades[i][j]))
		}
	}
	return tables
}

func (n *inference) connective(op fuzzy.Op) string {
	if op == fuzzy.And {
		return andFormulas[n.block.And]
	}
	return orFormulas[n.block.Or]
}

// formula writes a condition with its grades filled in.
func (n *inference) formula(c fuzzy.Condition, truth fuzzy.Truth) string {
	text := show(truth.Unhedged)
	for i, part := range c.Operands {
		if next := n.formula(part, truth.Operands[i]); i == 0 {
			text = next
		} else {
			text = fmt.Sprintf(n.connective(c.Op), text, next)
		}
	}
	for _, h := range slices.Backward(c.Hedges) {
		text = fmt.Sprintf(hedgeFormulas[h.Kind], text)
	}
	return text
}
