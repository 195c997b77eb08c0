package inference

import (
	"aiviz/algo/fuzzy"
	"aiviz/internal/lab/designer"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) inputText(input int) string {
	text := m.System.Inputs[input].Name + " = " + number.Show(m.Inferred.Inputs[input])
	if m.Observed != nil {
		text += " ± " + number.Show(m.Observed[input].Spread)
	}
	return text
}

// inputShape is a crisp input's line, or a fuzzy observation's triangle.
func (v *view) inputShape(input int) plotting.Mark {
	stroke := plotting.Stroke{Ink: plotting.Accent}
	if v.Observed == nil {
		return plotting.Guide{At: v.Inferred.Inputs[input], Stroke: stroke}
	}
	return plotting.Curve{Points: designer.XY(v.Observed[input].Term().Corners()), Stroke: stroke, Fill: 0.12}
}

// meeting is where an input meets a hedged term, at the given grade.
func (v *view) meeting(input, term int, hedges []fuzzy.Hedge, grade float64) plotting.XY {
	if v.Observed != nil && grade > 0 {
		return plotting.XY{X: v.Fit(input, term, hedges).X, Y: grade}
	}
	return plotting.XY{X: v.Inferred.Inputs[input], Y: grade}
}

// inputMarks are an input with its grades and its handles.
func (v *view) inputMarks(input int, grip plotting.Grip) []plotting.Mark {
	marks := []plotting.Mark{v.inputShape(input)}
	for term, grade := range v.Inferred.Grades[input] {
		if grade > 0 && v.step.reaches(fuzzify, input) {
			marks = append(marks, plotting.Dots{At: []plotting.XY{v.meeting(input, term, nil, grade)}, Ink: plotting.Class(term)})
		}
	}
	knob := plotting.Dots{
		At: []plotting.XY{{X: v.Inferred.Inputs[input], Y: 1}}, Ink: plotting.Accent, Finish: plotting.Knob, Shape: plotting.Diamond, Size: 1.2,
		Grip: grip, Describe: func(int) string { return v.inputText(input) },
	}
	if v.Observed == nil {
		return append(marks, knob)
	}
	foot := knob
	foot.At, foot.Shape, foot.Grip.Kind = []plotting.XY{{X: v.Observed[input].Value + v.Observed[input].Spread}}, plotting.Circle, spreadGrip
	return append(marks, knob, foot)
}

// conditionMarks draw what a rule asks of an input, filled up to the grade that it gets.
func (v *view) conditionMarks(rule, input int) (marks []plotting.Mark) {
	variable := v.System.Inputs[input]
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
		at := v.meeting(input, term, c.Hedges, truth.Value)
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
