package fcl

import (
	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/internal/exchange"
	"aiviz/algo/fuzzy/internal/lite"
)

// build gives the statements their meaning, which depends on the whole file.
func (r *reader) build() error {
	var declared []*exchange.Variable
	for _, v := range r.variables {
		if err := r.buildTerms(v); err != nil {
			return err
		}
		declared = append(declared, &v.Variable)
	}
	if err := r.Declare(declared); err != nil {
		return err
	}
	if !r.standard {
		lite.NoteHiddenX(&r.Reader)
	}
	parse, accu := r.RuleParser(), map[string]fuzzy.SNorm{}
	for _, b := range r.blocks {
		r.AddBlock(b.line, b.Block)
		for _, text := range b.rules {
			if err := r.buildRule(b, text, parse, accu); err != nil {
				return err
			}
		}
	}
	for i := range r.System.Outputs {
		o := &r.System.Outputs[i]
		if norm, concluded := accu[o.Name]; concluded {
			o.Aggregation, o.Gather = norm, o.Defuzzifier.Weighted() && norm != fuzzy.Sum
		}
	}
	return nil
}

// buildRule adds a rule, and records in accu how its block accumulates each output.
func (r *reader) buildRule(b *block, text exchange.Text, parse func(exchange.Text) (fuzzy.Rule, error), accu map[string]fuzzy.SNorm) error {
	rule, err := parse(text)
	if err != nil {
		return err
	}
	var conclusions []fuzzy.Conclusion
	for _, c := range rule.Then {
		v := r.byName[c.Variable]
		if earlier, concluded := accu[c.Variable]; concluded && earlier != b.accu {
			return exchange.Errorf(text.Line, "an earlier RULEBLOCK has another ACCU for %q", c.Variable)
		}
		if !v.hasAccu {
			accu[c.Variable] = b.accu
		}
		conclusions = append(conclusions, c)
		for _, singleton := range v.further[c.Term] {
			c.Term = singleton.Name
			conclusions = append(conclusions, c)
		}
	}
	rule.Then = conclusions
	if r.standard {
		return r.AddRule(text.Line, rule)
	}
	return lite.AddRule(&r.Reader, text.Line, rule)
}
