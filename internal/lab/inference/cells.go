package inference

import (
	"aiviz/algo/fuzzy"
	"aiviz/internal/lab/designer"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// conditionMarks draw what a rule asks of an input, filled up to the grade that it gets.
func (v *view) conditionMarks(rule, input int) (marks []plotting.Mark) {
	variable, x := v.System.Inputs[input], v.Inferred.Inputs[input]
	var visit func(c fuzzy.Condition, truth fuzzy.Truth)
	visit = func(c fuzzy.Condition, truth fuzzy.Truth) {
		for i, operand := range c.Operands {
			visit(operand, truth.Operands[i])
		}
		term := variable.TermIndex(c.Term)
		if c.Op != fuzzy.Is || c.Variable != variable.Name || term < 0 {
			return
		}
		curve := v.hedged(input, term, c.Hedges)
		if !v.step.reaches(strength, rule) {
			marks = append(marks, curve)
			return
		}
		if truth.Value > 0 {
			curve.Fill, curve.FillUpTo = 0.35, truth.Value
		}
		at := plotting.XY{X: x, Y: truth.Value}
		marks = append(marks, curve, plotting.Dots{At: []plotting.XY{at}, Ink: curve.Ink}, plotting.Label{At: at, Text: number.ShowDigits(truth.Value, 3), Beside: true})
	}
	visit(v.Rule(rule).If, v.Inferred.Rules[rule].Condition)
	return marks
}

func (v *view) hedged(variable, term int, hedges []fuzzy.Hedge) plotting.Curve {
	curve := v.TermCurve(variable, term)
	if of := v.System.Variables()[variable]; len(hedges) > 0 {
		curve.Points = designer.XY(of.Terms[term].Outline(of.Min, of.Max, hedges...))
	}
	curve.Weight = 0.8
	return curve
}

// conclusionMarks draw what a rule says of an output.
func (v *view) conclusionMarks(rule, o int) (marks []plotting.Mark) {
	output := v.System.Outputs[o]
	for i, implied := range v.Inferred.Rules[rule].Implied {
		if implied.Output != o {
			continue
		}
		curve := v.hedged(len(v.System.Inputs)+o, implied.Term, v.Rule(rule).Then[i].Hedges)
		curve.Weight, curve.Fade = 0.6, 0.3
		marks = append(marks, curve)
		if implied.Strength == 0 || !v.step.reaches(implication, rule) {
			continue
		}
		at, text := plotting.XY{X: output.Peak(output.Terms[implied.Term], v.Rule(rule).Then[i].Hedges...), Y: implied.Strength}, number.ShowDigits(implied.Strength, 3)
		if output.Defuzzifier.Weighted() {
			at.X, text = implied.Value, text+" at "+number.Show(implied.Value)
			marks = append(marks, designer.Stem(implied.Value, implied.Strength, curve.Ink, curve.Name)...)
		} else {
			marks = append(marks, plotting.Curve{Points: designer.XY(implied.Outline()), Stroke: plotting.Stroke{Ink: curve.Ink, Weight: 0.8}, Fill: 0.45})
		}
		marks = append(marks, plotting.Label{At: at, Text: text, Beside: output.Defuzzifier.Weighted()})
	}
	return marks
}
