package inference

import (
	"fmt"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func pseudocode() []string {
	return []string{
		"grade each input by its terms", "give each rule a strength", "imply each rule's conclusion",
		"aggregate the conclusions", "defuzzify to one number",
	}
}

func (m *model) working(s step) plotting.Working {
	n := &lab.Notebook{Working: plotting.Working{Code: pseudocode(), Current: int(s.stage)}}
	switch s.stage {
	case overview:
		m.explainAll(n)
	case fuzzify:
		m.explainInput(n, s.item)
	case strength:
		n.Title = fmt.Sprint("Strength of rule ", s.item+1)
		n.Aside(m.Rule(s.item).String() + ".")
		n.Gap()
		for _, line := range m.ConditionSteps(s.item) {
			n.Line(line)
		}
		firing := m.Inferred.Rules[s.item]
		if m.System.Blocks[firing.Block].Activation.Selection != fuzzy.AllRules {
			n.Aside("The rule block's activation method then has its say.")
		}
		n.Result("strength = " + number.Show(firing.Strength))
	case implication:
		m.explainImplication(n, s.item)
	case aggregation:
		m.explainAggregate(n, s.item)
	case defuzzify:
		m.explainMethod(n, s.item, s.method)
	}
	return n.Working
}

func (m *model) explainInput(n *lab.Notebook, i int) {
	input, x := m.System.Inputs[i], m.Inferred.Inputs[i]
	n.Title = "Fuzzify " + m.inputText(i)
	if m.Observed != nil {
		n.Aside("By the compositional rule of inference, a term's grade is the highest " + designer.AndFormula(m.Matching(), "A′(x)", "A(x)", m.System.Gamma) + ", where A′ is the observation.")
		n.Gap()
	}
	n.Each(len(input.Terms), 30, func(term int) {
		t, grade := input.Terms[term], m.Inferred.Grades[i][term]
		switch {
		case m.Observed == nil:
			n.Inked(plotting.Class(term), designer.GradeLine(t, x, grade))
		case grade == 0:
			n.Inked(plotting.Class(term), t.Name+": no overlap, so 0")
		default:
			at := m.Fit(i, term, nil).X
			formula := designer.AndFormula(m.Matching(), number.Show(m.Observed[i].Term().Grade(at)), number.Show(t.Grade(at)), m.System.Gamma)
			n.Inked(plotting.Class(term), fmt.Sprintf("%s, at %s: %s = %s", t.Name, number.Show(at), formula, number.Show(grade)))
		}
	})
}

func (m *model) explainAll(n *lab.Notebook) {
	n.Title = "The whole inference"
	n.Each(len(m.System.Inputs), 8, func(i int) { n.Inked(plotting.Accent, m.inputText(i)) })
	n.Gap()
	var firing []int
	for i, f := range m.Inferred.Rules {
		if f.Strength > 0 {
			firing = append(firing, i)
		}
	}
	n.Aside(fmt.Sprintf("Rules that fire: %d of %d.", len(firing), len(m.Inferred.Rules)))
	n.Each(len(firing), 6, func(i int) {
		n.Line(fmt.Sprintf("rule %d: strength %s", firing[i]+1, number.Show(m.Inferred.Rules[firing[i]].Strength)))
	})
	for o, output := range m.System.Outputs {
		n.Gap()
		n.Result(output.Name + " = " + number.Show(m.Inferred.Outputs[o].Value))
		if m.Inferred.Outputs[o].Source == fuzzy.FromRules {
			n.Aside("By the " + designer.MethodName(output.Defuzzifier) + ".")
		} else {
			n.Aside(m.WhyNoRule(o))
		}
	}
}

func (m *model) explainImplication(n *lab.Notebook, rule int) {
	n.Title = fmt.Sprint("What rule ", rule+1, " implies")
	firing := m.Inferred.Rules[rule]
	if firing.Strength == 0 {
		n.Line("Its strength is 0, so it adds nothing.")
		return
	}
	for i, implied := range firing.Implied {
		output := m.System.Outputs[implied.Output]
		term, ink, w := output.Terms[implied.Term], plotting.Class(implied.Term), number.Show(implied.Strength)
		conclusion := m.Rule(rule).Then[i]
		n.Aside(conclusion.String() + ", with strength\u00a0" + w + ":")
		switch formula := designer.ValueFormula(term, m.Inferred.Inputs); {
		case !output.Defuzzifier.Weighted():
			set := term.Name + "(y)"
			for j := len(conclusion.Hedges) - 1; j >= 0; j-- {
				set = "[" + designer.HedgeFormula(conclusion.Hedges[j], set) + "]"
			}
			n.Inked(ink, "μ(y) = "+designer.AndFormula(m.System.Blocks[firing.Block].Implication, w, set, m.System.Gamma))
			n.Line("area = ∫ μ(y) dy = " + number.Show(implied.Area))
			n.Line("moment = ∫ y·μ(y) dy = " + number.Show(implied.Moment))
		case formula != "":
			n.Inked(ink, "z = "+formula+" = "+number.Show(implied.Value))
		case term.Shape == fuzzy.Constant:
			n.Inked(ink, "z = "+number.Show(implied.Value))
		case term.Monotone():
			n.Inked(ink, fmt.Sprintf("%s(z) = %s at z = %s", term.Name, w, number.Show(implied.Value)))
		default:
			n.Inked(ink, term.Name+" peaks at z = "+number.Show(implied.Value))
		}
		n.Gap()
	}
}

func (m *model) explainAggregate(n *lab.Notebook, o int) {
	output, result := m.System.Outputs[o], m.Inferred.Outputs[o]
	n.Title = "Aggregate " + output.Name
	switch {
	case len(result.Implied) == 0:
		n.Line(m.WhyNoRule(o))
	case output.Defuzzifier.Weighted():
		n.Aside("Each value z counts with its strength w.")
		n.Each(len(result.Weights), 12, func(i int) {
			n.Line("z = " + number.Show(result.Weights[i].Value) + ",  w = " + number.Show(result.Weights[i].Strength))
		})
		n.Result("Σ w = " + number.Show(result.TotalWeight))
	default:
		sets := number.Series(len(result.Implied), ", ", func(i int) string { return "μ" + number.Subscript(result.Implied[i].Rule+1) + "(y)" })
		n.Line("μ(y) = " + strings.ReplaceAll(output.Aggregation.String(), "-", " ") + " of " + sets)
		n.Gap()
		n.Line("area = ∫ μ(y) dy = " + number.Show(result.Area))
		n.Line("moment = ∫ y·μ(y) dy = " + number.Show(result.Moment))
		n.Line("height = " + number.Show(result.Height))
	}
}
