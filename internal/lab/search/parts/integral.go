package parts

import (
	"fmt"
	"strings"

	"aiviz/algo/search/andor"
	"aiviz/algo/search/integral"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

const integrandKey = "integrand"

type integralSearch = andor.Search[integral.Task]

// calculus is symbolic integration.
type calculus struct {
	untouched
	editor
	text    string
	problem integral.Problem
}

func (c *calculus) fields() setting.Fields {
	return setting.Fields{
		c.field("Use the large editor", false),
		setting.Text(&c.text, integrandKey, "5x^2 + x e^x").
			Doc("Integrand", "A sum of products of numbers, x^n, e^(ax), sin(ax), cos(ax) and ln(x)."),
	}
}

func (c *calculus) open(written, _ lesson.Lesson) (_ andor.Problem[integral.Task], err error) {
	c.problem.Integrand, err = parsed(written, integrandKey, c.text, integral.Parse)
	return c.problem, err
}

func (*calculus) hint() string   { return "Type another integrand, such as x^2 sin(3x) or ln(x)." }
func (*calculus) layout() layout { return layout{share: 0.12, above: true} }

func (c *calculus) name(t integral.Task) string {
	integrand := c.problem.Of(t)
	if len(integrand) > 1 {
		return "∫ (" + integrand.String() + ") dx"
	}
	return "∫ " + integrand.String() + " dx"
}

func (*calculus) rule(t integral.Task, r andor.Reduction[integral.Task]) string {
	switch r.Rule {
	case integral.SumRule:
		return "sum"
	case integral.ConstantRule:
		return "× " + t.Coefficient.String()
	}
	split, _ := t.Split(r.Rule)
	return "u = " + split.U.String()
}

func (c *calculus) explain(n *lab.Notebook, s *integralSearch) {
	switch v := current(s); {
	case v.Status == andor.Waiting:
		n.Aside("The table has xⁿ, 1/x, eᵃˣ, sin ax and cos ax. The rules are for a sum, a constant factor, and integration by parts.")
	case v.Status == andor.Trying:
		for _, r := range v.Reductions {
			c.explainRule(n, v.Node, r)
		}
	case v.Status.Solved():
		c.explainResult(n, s)
	case v.Node.Harder:
		n.Line(fmt.Sprintf("The power of x has gone from %s to %s. It is harder than what it came from, so no rule is tried.", s.Visits[v.Parent].Node.Power, v.Node.Power))
	case v.Status == andor.DeadEnd:
		n.Line("It is not in the table. Integration by parts needs two known factors, one of them in the table.")
	}
}

func (c *calculus) explainRule(n *lab.Notebook, t integral.Task, r andor.Reduction[integral.Task]) {
	switch r.Rule {
	case integral.SumRule:
		n.Aside("∫ (f + g) dx = ∫ f dx + ∫ g dx")
	case integral.ConstantRule:
		n.Line(fmt.Sprintf("%s = %s · %s", c.name(t), t.Coefficient, c.name(r.Parts[0])))
	default:
		split, _ := t.Split(r.Rule)
		n.Gap()
		n.Aside(fmt.Sprintf("By parts, with u = %s, v′ = %s, u′ = %s, v = %s:", split.U, split.DV, split.DU, split.V))
		n.Line(fmt.Sprintf("uv − ∫ u′v dx = %s − %s", split.UV, c.name(r.Parts[0])))
	}
}

func (c *calculus) explainResult(n *lab.Notebook, s *integralSearch) {
	v := current(s)
	if v.Status == andor.Primitive {
		n.Aside(tableEntry(v.Node))
	}
	if v.Status == andor.Composed {
		var results []string
		for _, part := range s.Proof(s.Current) {
			results = append(results, "("+c.problem.Antiderivative(s, part).String()+")")
		}
		switch rule, parts := v.Reductions[v.Way].Rule, strings.Join(results, " + "); rule {
		case integral.SumRule:
			n.Line(parts)
		case integral.ConstantRule:
			n.Line(v.Node.Coefficient.String() + " · " + parts)
		default:
			split, _ := v.Node.Split(rule)
			n.Line("uv − ∫ u′v dx = " + split.UV.String() + " − " + parts)
		}
	}
	if s.Current > 0 {
		n.Result(c.name(v.Node) + " = " + c.problem.Antiderivative(s, s.Current).String())
	}
}

func tableEntry(t integral.Task) string {
	switch {
	case t.Whole:
		return "∫ 0 dx is a constant."
	case t.Rate != "":
		return "∫ eᵃˣ dx = eᵃˣ / a, with a = " + t.Rate.String()
	case t.Sine != "":
		return "∫ sin ax dx = −cos(ax) / a, with a = " + t.Sine.String()
	case t.Cosine != "":
		return "∫ cos ax dx = sin(ax) / a, with a = " + t.Cosine.String()
	case t.Power == "-1":
		return "∫ 1/x dx = ln|x|"
	}
	return "∫ xⁿ dx = xⁿ⁺¹ / (n + 1), with n = " + t.Power.String()
}

func (c *calculus) equation(s *integralSearch) string {
	switch whole := c.name(c.problem.Start()); s.Outcome {
	case andor.Solved:
		return whole + " = " + c.problem.Antiderivative(s, 0).String() + " + C"
	case andor.Unsolvable:
		return "These rules cannot find " + whole + "."
	default:
		return whole + " = ?"
	}
}

func (c *calculus) conclude(n *lab.Notebook, s *integralSearch) {
	if n.Result(c.equation(s)); s.Outcome == andor.Unsolvable {
		n.Aside("Other methods, such as substitution, still might.")
	}
}

func (c *calculus) facts(s *integralSearch) []lab.Fact {
	return []lab.Fact{lab.TextFact(integrandKey, c.problem.Integrand.String()), lab.TextFact("integral", c.problem.Antiderivative(s, 0).String())}
}

func (c *calculus) picture(s *integralSearch, _ plotting.Room) plotting.Figure {
	return plotting.Single(plotting.Plot{Bare: true, Marks: []plotting.Mark{plotting.Caption{Text: c.equation(s), Bold: true}}})
}
