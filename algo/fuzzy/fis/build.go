package fis

import (
	"cmp"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
)

// build gives the lines their meaning, which depends on the whole file.
func (r *reader) build() error {
	if r.section == beforeSections {
		return exchange.Errorf(1, "the file has no [System] section")
	}
	if err := r.checkKind(); err != nil {
		return err
	}
	slices.SortStableFunc(r.variables, func(a, b *variable) int { return cmp.Compare(a.index, b.index) })
	var declared []*exchange.Variable
	inputs, outputs := 0, 0
	for _, v := range r.variables {
		seen, what := &inputs, "Input"
		if v.IsOutput {
			seen, what = &outputs, "Output"
			v.Aggregation, v.Defuzzifier = r.method.Aggregation, r.method.Defuzzifier
		}
		if *seen++; v.index != *seen {
			return exchange.Errorf(v.Line, "found [%s%d] where [%[1]s%[3]d] is due", what, v.index, *seen)
		}
		if err := r.checkTerms(v); err != nil {
			return err
		}
		declared = append(declared, &v.Variable)
	}
	if r.inputs.value > inputs || r.outputs.value > outputs {
		return exchange.Errorf(r.line, "the file declares %d inputs and %d outputs, but ends after %d and %d",
			r.inputs.value, r.outputs.value, inputs, outputs)
	}
	r.checkCount(r.inputs, "NumInputs", inputs)
	r.checkCount(r.outputs, "NumOutputs", outputs)
	r.checkCount(r.rules, "NumRules", len(r.ruleLines))
	if err := r.Declare(declared); err != nil {
		return err
	}
	r.AddBlock(1, r.block)
	for _, line := range r.ruleLines {
		if err := r.addRule(line); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) checkKind() error {
	weighted := r.method.Defuzzifier.Weighted()
	switch r.kind.Text {
	case "":
		return nil
	case "mamdani", "larsen":
		if !weighted {
			return nil
		}
	case "sugeno", "tsk", "takagi-sugeno", "tsukamoto":
		if r.methodLine == 0 {
			r.method.Defuzzifier = fuzzy.WeightedAverage
		}
		if r.method.Defuzzifier.Weighted() {
			return nil
		}
	default:
		if strings.Contains(r.kind.Text, "2") {
			return exchange.At(r.kind.Line, errType2)
		}
		return exchange.Errorf(r.kind.Line, "unknown Type %s; choose from mamdani, sugeno", exchange.Excerpt(r.kind.Text))
	}
	return exchange.Errorf(r.methodLine, "a %s system cannot use %s", r.kind.Text, defuzzifiers.Spell(r.method.Defuzzifier))
}

func (r *reader) checkCount(declared count, key string, found int) {
	if declared.line > 0 && declared.value != found {
		r.Note("line %d: %s is %d, but the file has %d; those are used", declared.line, key, declared.value, found)
	}
}

func (r *reader) checkTerms(v *variable) error {
	for i, index := range v.indices {
		if index != i+1 {
			return exchange.Errorf(v.TermLines[i], "found MF%d where MF%d is due", index, i+1)
		}
	}
	r.checkCount(v.terms, "NumMFs", len(v.Terms))
	r.NoteMissingRange(&v.Variable)
	return nil
}
