package worksheet

import (
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
)

// concludeByValues finishes a Sugeno or Tsukamoto inference.
func (n *inference) concludeByValues(e *exercise) (formula string, value float64, ok bool) {
	has := func(shapes ...fuzzy.Shape) bool {
		return slices.ContainsFunc(n.output.Terms, func(t fuzzy.Term) bool { return slices.Contains(shapes, t.Shape) })
	}
	e.title = "Sugeno inference"
	if has(fuzzy.Constant, fuzzy.Linear) {
		e.say("A rule that concludes a number or a formula has that as its value z.")
	}
	if has(fuzzy.Triangle, fuzzy.Trapezoid) {
		e.say("A rule that concludes a triangle or a trapezoid has the middle of its top as its value z.")
	}
	if has(fuzzy.Ramp) {
		e.title = "Tsukamoto inference"
		e.say("A ramp (a, b) is 0 at a and 1 at b. A rule that concludes it has the value z at which its grade is w, so z = a + w·(b − a).")
	}
	e.head("Values")
	firing := &e.answers[len(e.answers)-1]
	firing.header = append(firing.header, "z", "w·z")
	var products, strengths []float64
	for i, im := range n.result.Implied {
		if !exact(im.Value, n.decimals+1) {
			return "", 0, false
		}
		e.work("Rule %d: z = %s", im.Rule+1, strings.Join(slices.Compact([]string{n.valueFormula(im), operand(im.Value)}), " = "))
		products, strengths = append(products, im.Strength*im.Value), append(strengths, im.Strength)
		firing.rows[i] = append(firing.rows[i], show(im.Value), show(products[i]))
		value += products[i]
	}
	formula = strings.Join(each(n.result.Implied, func(im fuzzy.Implied) string { return show(im.Strength) + "·" + operand(im.Value) }), " + ")
	if n.output.Defuzzifier == fuzzy.WeightedSum {
		e.say("The answer is the weighted sum Σw·z over the rules that fire.")
	} else {
		e.say("The answer is the weighted average Σw·z / Σw over the rules that fire.")
		formula, value = "("+formula+")/("+sum(strengths)+")", value/n.result.TotalWeight
	}
	// The page does not explain how rules with one value are gathered, so none may be.
	return formula, value, len(n.result.Weights) == len(strengths)
}

func (n *inference) valueFormula(im fuzzy.Implied) string {
	t := n.output.Terms[im.Term]
	switch t.Shape {
	case fuzzy.Ramp:
		return show(t.Params[0]) + " + " + show(im.Strength) + "·" + difference(t.Params[1], t.Params[0])
	case fuzzy.Triangle:
		return operand(t.Params[1])
	case fuzzy.Trapezoid:
		return "(" + sum(t.Params[1:3]) + ")/2"
	default:
		return linear(t, each(n.Inputs, operand))
	}
}

// linear writes a Sugeno value in the given names or numbers of the inputs.
func linear(t fuzzy.Term, inputs []string) string {
	var terms []string
	for i, k := range t.Params {
		if k != 0 && t.Shape == fuzzy.Linear && i < len(t.Params)-1 {
			terms = append(terms, operand(k)+"·"+inputs[i])
		} else if k != 0 {
			terms = append(terms, operand(k))
		}
	}
	if len(terms) == 0 {
		return "0"
	}
	return strings.Join(terms, " + ")
}
