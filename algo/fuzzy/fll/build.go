package fll

import (
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
	"aiviz/algo/fuzzy/internal/lite"
)

// build gives the lines their meaning, which depends on the whole file.
func (r *reader) build() error {
	if r.readKey == nil {
		return exchange.Errorf(1, "the file has no Engine")
	}
	var declared []*exchange.Variable
	for _, v := range r.variables {
		if v.IsOutput {
			r.completeOutput(v)
		}
		r.NoteMissingRange(&v.Variable)
		if err := lite.CheckTerms(&v.Variable, v.sugenoOnly); err != nil {
			return err
		}
		declared = append(declared, &v.Variable)
	}
	if err := r.Declare(declared); err != nil {
		return err
	}
	lite.NoteHiddenX(&r.Reader)
	parse := r.RuleParser()
	for _, b := range r.blocks {
		r.AddBlock(b.line, b.Block)
		for _, text := range b.rules {
			rule, err := parse(text)
			if err == nil {
				err = lite.AddRule(&r.Reader, text.Line, rule)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *reader) completeOutput(v *variable) {
	if !v.hasDefuzzifier {
		if slices.ContainsFunc(v.Terms, func(t fuzzy.Term) bool { return t.Shape >= fuzzy.Constant }) {
			v.Defuzzifier = fuzzy.WeightedAverage
		}
		r.Note("line %d: %q has no defuzzifier, so it takes the %s", v.Line, v.Name, v.Defuzzifier)
	}
	switch {
	case v.hasAggregation:
	case v.Defuzzifier.Weighted():
		v.Aggregation = fuzzy.Sum
	default:
		r.Note("line %d: %q has no aggregation, so it takes the maximum", v.Line, v.Name)
	}
}
