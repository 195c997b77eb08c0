package fuzzy

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/formula"
)

var (
	errTooManyRules = fmt.Errorf("more rules than the limit of %d", MaxRules)
	errTooDeep      = fmt.Errorf("nested deeper than the limit of %d", MaxDepth)
	errOpenQuote    = errors.New("the quoted name is not closed, or has a bad escape")
)

// Place is a part of a system. Its fields count from 1, and 0 means none.
// Variable counts the inputs and then the outputs.
type Place struct{ Variable, Term, Block, Rule int }

// InvalidError says which part of a system is wrong, and why.
type InvalidError struct {
	Place Place
	Err   error // names the part too
}

func (e *InvalidError) Error() string { return e.Err.Error() }
func (e *InvalidError) Unwrap() error { return e.Err }

func (s *System) invalid(at Place, err error) error {
	var parts []string
	if at.Variable > 0 {
		v := s.Variables()[at.Variable-1]
		parts = append(parts, fmt.Sprintf("variable %q", v.Name))
		if at.Term > 0 {
			parts = append(parts, fmt.Sprintf("term %q", v.Terms[at.Term-1].Name))
		}
	}
	if at.Block > 0 && (at.Rule == 0 || len(s.Blocks) > 1) {
		parts = append(parts, fmt.Sprintf("rule block %d", at.Block))
	}
	if at.Rule > 0 {
		parts = append(parts, fmt.Sprintf("rule %d", at.Rule))
	}
	if parts != nil {
		err = fmt.Errorf("%s: %w", strings.Join(parts, ", "), err)
	}
	return &InvalidError{at, err}
}

// Validate returns the first fault of s as an [*InvalidError]. A system may lack
// inputs, outputs, terms or rules, as one does while it is being built.
func (s *System) Validate() error {
	switch {
	case len(s.Inputs) > MaxInputs:
		return s.invalid(Place{Variable: MaxInputs + 1}, fmt.Errorf("more inputs than the limit of %d", MaxInputs))
	case s.RuleCount() > MaxRules:
		return s.invalid(Place{}, errTooManyRules)
	case s.Gamma < 0 || checkMagnitudes(s.Gamma) != nil:
		return s.invalid(Place{}, fmt.Errorf("gamma is %v, but must be a number from 0 up", s.Gamma))
	}
	names := newDirectory(s)
	for i, v := range names.variables {
		if err := s.checkVariable(names, i); err != nil {
			return s.invalid(Place{Variable: i + 1}, err)
		}
		for j := range v.Terms {
			if err := s.checkTerm(names, i, j); err != nil {
				return s.invalid(Place{Variable: i + 1, Term: j + 1}, err)
			}
		}
	}
	for i := range s.Blocks {
		b := &s.Blocks[i]
		for j := range b.Rules {
			if err := b.Rules[j].check(names); err != nil {
				return s.invalid(Place{Block: i + 1, Rule: j + 1}, err)
			}
		}
		if err := b.check(); err != nil {
			return s.invalid(Place{Block: i + 1}, err)
		}
	}
	return nil
}

func checkName(name string, first bool) error {
	if name == "" {
		return errors.New("the name is empty")
	}
	if !first {
		return errors.New("the name is already taken")
	}
	return nil
}

func (s *System) checkVariable(names *directory, i int) error {
	v := names.variables[i]
	if err := cmp.Or(checkName(v.Name, names.index[v.Name] == i), checkMagnitudes(v.Min, v.Max)); err != nil {
		return err
	}
	if v.Min >= v.Max {
		return fmt.Errorf("the range from %v to %v is empty", v.Min, v.Max)
	}
	if i < len(s.Inputs) {
		return nil
	}
	o := &s.Outputs[i-len(s.Inputs)]
	return cmp.Or(sNorms.check(o.Aggregation), defuzzifiers.check(o.Defuzzifier), checkMagnitudes(o.Default))
}

// holdsValues reports whether variable i is a Sugeno or Tsukamoto output.
func (s *System) holdsValues(i int) bool {
	return i >= len(s.Inputs) && s.Outputs[i-len(s.Inputs)].Defuzzifier.Weighted()
}

func (s *System) checkTerm(names *directory, i, j int) error {
	t := names.variables[i].Terms[j]
	if err := cmp.Or(checkName(t.Name, names.terms[i][t.Name] == j), t.Validate()); err != nil {
		return err
	}
	switch {
	case !t.Shape.IsSet() && !s.holdsValues(i):
		return fmt.Errorf("a %s term needs an output with a weighted defuzzifier", t.Shape)
	case t.Shape == Linear && len(t.Params) != len(s.Inputs)+1:
		return fmt.Errorf("a linear term takes a number for each input and a constant: %d numbers, not %d",
			len(s.Inputs)+1, len(t.Params))
	case t.Shape == Formula:
		if _, err := formula.Parse(t.Formula, s.FormulaNames(i)); err != nil {
			return fmt.Errorf("formula, %w", err)
		}
	}
	return nil
}

// FormulaNames lists what a formula in variable i may use, with inputs counted
// before outputs: the inputs, the earlier outputs, and last x.
func (s *System) FormulaNames(i int) []string {
	names := s.Names()[:max(i, len(s.Inputs))]
	if hidden := slices.Index(names, "x"); hidden >= 0 && !s.holdsValues(i) {
		names[hidden] = "" // in a set, x is the set's own argument
	}
	return append(names, "x")
}

func (b *Block) check() error {
	a := b.Activation
	if a.Count < 0 {
		return fmt.Errorf("it cannot select %d rules", a.Count)
	}
	if a.Selection != AllRules && b.feedsItself() {
		return errors.New("it selects among its rules, so they cannot read an output that they conclude")
	}
	return cmp.Or(tNorms.check(b.And), sNorms.check(b.Or), tNorms.check(b.Implication),
		selections.check(a.Selection), comparisons.check(a.Comparison), checkMagnitudes(a.Threshold))
}

func (b *Block) feedsItself() (feeds bool) {
	concluded := map[string]bool{}
	for _, r := range b.Rules {
		for _, c := range r.Then {
			concluded[c.Variable] = true
		}
	}
	for i := range b.Rules {
		b.Rules[i].If.Walk(func(c *Condition) { feeds = feeds || concluded[c.Variable] })
	}
	return feeds
}

func (r *Rule) check(names *directory) error {
	if len(r.Then) == 0 {
		return errors.New("it has no conclusion")
	}
	for _, c := range r.Then {
		i, j, err := names.term(c.Variable, c.Term, true)
		if err = cmp.Or(err, checkHedges(c.Hedges), checkHedges(c.StrengthHedges)); err != nil {
			return err
		}
		t := &names.variables[i].Terms[j]
		if len(c.Hedges) > 0 && names.system.holdsValues(i) && (t.Monotone() || t.Shape >= Constant) {
			return fmt.Errorf("%q gives a number and not a set, so %q cannot apply to it", c.Term, c.Hedges[0])
		}
	}
	return cmp.Or(r.If.check(names, 0), checkWeight(r.Weight))
}

func (c *Condition) check(names *directory, depth int) error {
	err := cmp.Or(ops.check(c.Op), checkHedges(c.Hedges))
	switch {
	case err != nil:
	case c.Op == Is && len(c.Operands) > 0:
		err = fmt.Errorf("the proposition on %q has operands", c.Variable)
	case c.Op == Is && names == nil:
	case c.Op == Is && c.Term == "":
		_, err = names.variable(c.Variable, false)
	case c.Op == Is:
		_, _, err = names.term(c.Variable, c.Term, false)
	case len(c.Operands) < 2:
		err = fmt.Errorf("%q needs two operands", c.Op)
	case depth == MaxDepth:
		err = errTooDeep
	}
	for i := 0; err == nil && i < len(c.Operands); i++ {
		err = c.Operands[i].check(names, depth+1)
	}
	return err
}

func checkWeight(weight float64) error {
	if !isGrade(weight) {
		return fmt.Errorf("the weight %v is not between 0 and 1", weight)
	}
	return nil
}

func checkHedges(hedges []Hedge) error {
	if len(hedges) > MaxDepth {
		return errTooDeep
	}
	for _, h := range hedges {
		if err := hedgeKinds.check(h.Kind); err != nil {
			return err
		}
		if h.Kind == Power && (h.Exponent <= 0 || checkMagnitudes(h.Exponent) != nil) {
			return errors.New(`"power" needs an exponent above 0`)
		}
	}
	return nil
}
