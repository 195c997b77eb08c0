package inference

import (
	"fmt"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
)

// stage is a part of an inference. The pseudocode has a line for each after the overview.
type stage int

const (
	overview stage = iota
	fuzzify
	strength
	implication
	aggregation
	defuzzify
)

// step is a stage's work on one input, rule or output.
type step struct {
	stage  stage
	item   int
	method fuzzy.Defuzzifier
}

// fewRules is how many rules are all walked through and shown, even those that do not fire.
const fewRules = 6

// rules lists those worth a step.
func (m *model) rules() []int {
	var rules []int
	for i, firing := range m.Inferred.Rules {
		if firing.Strength > 0 || len(m.Inferred.Rules) <= fewRules {
			rules = append(rules, i)
		}
	}
	return rules
}

func (m *model) plan() []step {
	steps := []step{{stage: overview}}
	for i := range m.System.Inputs {
		steps = append(steps, step{stage: fuzzify, item: i})
	}
	rules := m.rules()
	for _, s := range [...]stage{strength, implication} {
		for _, rule := range rules {
			steps = append(steps, step{stage: s, item: rule})
		}
	}
	for o, output := range m.System.Outputs {
		steps = append(steps, step{stage: aggregation, item: o})
		for _, method := range designer.Methods(output) {
			steps = append(steps, step{stage: defuzzify, item: o, method: method})
		}
	}
	return steps
}

// reaches reports whether the walk has come to a stage's work on an item. The overview shows everything.
func (s step) reaches(stage stage, item int) bool {
	return s.stage == overview || s.stage > stage || s.stage == stage && s.item >= item
}

func (m *model) Row(w *lab.Walk) []lab.Cell {
	s := m.steps[w.At]
	var item string
	var value float64
	var details []string
	detail := func(name string, x float64) { details = append(details, name+" "+lab.Num(x).Report()) }
	switch s.stage {
	case fuzzify:
		item, value = m.System.Inputs[s.item].Name, m.Inferred.Inputs[s.item]
		for i, t := range m.System.Inputs[s.item].Terms {
			detail(t.Name, m.Inferred.Grades[s.item][i])
		}
	case strength:
		item, value, details = fmt.Sprint("rule ", s.item+1), m.Inferred.Rules[s.item].Strength, []string{m.Rule(s.item).String()}
	case implication:
		item, value = fmt.Sprint("rule ", s.item+1), m.Inferred.Rules[s.item].Strength
		for _, implied := range m.Inferred.Rules[s.item].Implied {
			output := m.System.Outputs[implied.Output]
			if name := output.Name + " is " + output.Terms[implied.Term].Name; output.Defuzzifier.Weighted() {
				detail(name+": value", implied.Value)
			} else {
				detail(name+": area", implied.Area)
			}
		}
	case aggregation:
		result := m.Inferred.Outputs[s.item]
		item, value, details = m.System.Outputs[s.item].Name, result.Area, []string{"area"}
		if m.System.Outputs[s.item].Defuzzifier.Weighted() {
			value, details = result.TotalWeight, []string{"sum of strengths"}
		}
	case defuzzify:
		item, value, details = m.System.Outputs[s.item].Name, m.Inferred.Outputs[s.item].By[s.method], []string{designer.MethodName(s.method)}
	case overview:
	}
	name := [...]string{fuzzify: "fuzzify", strength: "strength", implication: "implication", aggregation: "aggregate", defuzzify: "defuzzify"}[s.stage]
	return []lab.Cell{lab.Str(name), lab.Str(item), lab.Num(value), lab.Str(strings.Join(details, "; "))}
}
