package designer

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/number"
)

// AndFormula writes a t-norm of two operands.
func AndFormula(t fuzzy.TNorm, a, b string, gamma float64) string {
	return fill([...]string{
		fuzzy.Minimum: "min(A, B)", fuzzy.Product: "A·B", fuzzy.BoundedDifference: "max(0, A + B − 1)",
		fuzzy.DrasticProduct: "drastic(A, B)", fuzzy.EinsteinProduct: "A·B/(2 − (A + B − A·B))",
		fuzzy.HamacherProduct: "A·B/(G + (1 − G)·(A + B − A·B))", fuzzy.NilpotentMinimum: "nilpotent(A, B)",
	}[t], a, b, gamma)
}

// OrFormula writes an s-norm of two operands.
func OrFormula(s fuzzy.SNorm, a, b string, gamma float64) string {
	return fill([...]string{
		fuzzy.Maximum: "max(A, B)", fuzzy.AlgebraicSum: "A + B − A·B", fuzzy.BoundedSum: "min(1, A + B)",
		fuzzy.DrasticSum: "drastic(A, B)", fuzzy.EinsteinSum: "(A + B)/(1 + A·B)",
		fuzzy.HamacherSum: "(A + B − (2 − G)·A·B)/(1 − (1 − G)·A·B)", fuzzy.NilpotentMaximum: "nilpotent(A, B)", fuzzy.Sum: "A + B",
	}[s], a, b, gamma)
}

func fill(template, a, b string, gamma float64) string {
	return strings.NewReplacer("A", a, "B", b, "G", number.Show(gamma)).Replace(template)
}

// HedgeFormula writes a hedge of an operand.
func HedgeFormula(h fuzzy.Hedge, grade string) string {
	switch h.Kind {
	case fuzzy.Not:
		return "1 − " + grade
	case fuzzy.Very:
		return grade + "²"
	case fuzzy.Somewhat:
		return "√" + grade
	case fuzzy.Power:
		return grade + "^" + number.Show(h.Exponent)
	}
	return h.String() + "(" + grade + ")"
}

// ConditionSteps works a rule's condition out from the inside: a line for each operator, each on plain numbers.
func (d *Design) ConditionSteps(rule int) []string {
	firing := d.Inferred.Rules[rule]
	block, gamma := d.System.Blocks[firing.Block], d.System.Gamma
	var lines []string
	step := func(name, formula string, value float64) {
		lines = append(lines, fmt.Sprintf("%s: %s = %s", name, formula, number.Show(value)))
	}
	var work func(c fuzzy.Condition, truth fuzzy.Truth)
	work = func(c fuzzy.Condition, truth fuzzy.Truth) {
		if c.Op == fuzzy.Is && d.Observed != nil && slices.Contains(d.System.Names()[:len(d.Inputs)], c.Variable) {
			lines = append(lines, c.String()+": "+number.Show(truth.Value)) // The fit is with the hedged term.
			return
		}
		if c.Op == fuzzy.Is {
			plain := c
			plain.Hedges = nil
			lines = append(lines, plain.String()+": "+number.Show(truth.Unhedged))
		}
		var value float64
		for i, operand := range c.Operands {
			work(operand, truth.Operands[i])
			switch next := truth.Operands[i].Value; {
			case i == 0:
				value = next
			case c.Op == fuzzy.And:
				formula := AndFormula(block.And, number.Show(value), number.Show(next), gamma)
				value = block.And.Apply(value, next, gamma)
				step("and", formula, value)
			default:
				formula := OrFormula(block.Or, number.Show(value), number.Show(next), gamma)
				value = block.Or.Apply(value, next, gamma)
				step("or", formula, value)
			}
		}
		value = truth.Unhedged
		for _, hedge := range slices.Backward(c.Hedges) {
			step(hedge.String(), HedgeFormula(hedge, number.Show(value)), hedge.Apply(value))
			value = hedge.Apply(value)
		}
	}
	work(d.Rule(rule).If, firing.Condition)
	if weight := d.Rule(rule).Weight; weight != 1 {
		step("weight", number.Show(weight)+"·"+number.Show(firing.Condition.Value), weight*firing.Condition.Value)
	}
	return lines
}
