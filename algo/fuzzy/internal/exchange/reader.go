// Package exchange holds what the readers and writers of fuzzy files share.
package exchange

import (
	"errors"

	"aiviz/algo/fuzzy"
)

// Reader builds a system, and remembers the line that each part came from.
type Reader struct {
	Notes
	System fuzzy.System
	LineOf map[fuzzy.Place]int
	rules  int
}

// Declare adds all the variables. It renames those, and those terms, whose names
// are empty or taken, and finds the ranges that are missing.
func (r *Reader) Declare(variables []*Variable) error {
	r.LineOf = map[fuzzy.Place]int{}
	var ordered []*Variable
	var names []*string
	for _, outputs := range []bool{false, true} {
		for _, v := range variables {
			if v.IsOutput == outputs {
				ordered, names = append(ordered, v), append(names, &v.Name)
			}
		}
	}
	r.distinguish(names, "variable", func(i int) int { return ordered[i].Line })
	for i, v := range ordered {
		r.LineOf[fuzzy.Place{Variable: i + 1}] = v.Line
		names = names[:0]
		for j := range v.Terms {
			r.LineOf[fuzzy.Place{Variable: i + 1, Term: j + 1}] = v.TermLines[j]
			names = append(names, &v.Terms[j].Name)
		}
		r.distinguish(names, "term", func(j int) int { return v.TermLines[j] })
		if !v.HasRange {
			r.spanTerms(v)
		}
		if v.IsOutput {
			r.System.Outputs = append(r.System.Outputs, v.Output)
		} else {
			r.System.Inputs = append(r.System.Inputs, v.Variable)
		}
	}
	return r.validate()
}

func (r *Reader) distinguish(names []*string, what string, line func(int) int) {
	unique := NewNamer(len(names), func(i int) string { return *names[i] }, func(name string) string { return name })
	for i, name := range names {
		old := *name
		switch *name = unique.Name(old, what); {
		case old == "":
			r.Note("line %d: the %s has no name, so it is called %q", line(i), what, *name)
		case old != *name:
			r.Note("line %d: the name %q is taken, so this %s is called %q", line(i), old, what, *name)
		}
	}
}

func (r *Reader) AddBlock(line int, b fuzzy.Block) {
	r.System.Blocks = append(r.System.Blocks, b)
	r.LineOf[fuzzy.Place{Block: len(r.System.Blocks)}] = line
}

// AddRule adds a rule to the last block.
func (r *Reader) AddRule(line int, rule fuzzy.Rule) error {
	if r.rules++; r.rules > fuzzy.MaxRules {
		return Errorf(line, "more rules than the limit of %d", fuzzy.MaxRules)
	}
	b := &r.System.Blocks[len(r.System.Blocks)-1]
	b.Rules = append(b.Rules, rule)
	r.LineOf[fuzzy.Place{Block: len(r.System.Blocks), Rule: len(b.Rules)}] = line
	return nil
}

func (r *Reader) validate() error {
	if invalid, ok := errors.AsType[*fuzzy.InvalidError](r.System.Validate()); ok {
		return At(r.LineOf[invalid.Place], invalid)
	}
	return nil
}

// Finish returns the system if it is valid.
func (r *Reader) Finish() (*fuzzy.System, []string, error) {
	if err := r.validate(); err != nil {
		return nil, nil, err
	}
	return &r.System, r.List(), nil
}

// RuleParser returns a function that reads a rule. Call it after Declare.
func (r *Reader) RuleParser() func(text Text) (fuzzy.Rule, error) {
	parse := r.System.RuleParser()
	return func(text Text) (fuzzy.Rule, error) {
		rule, err := parse(text.Text)
		if syntax, ok := errors.AsType[*fuzzy.SyntaxError](err); ok {
			return rule, Errorf(text.Line+syntax.Line-1, "%s", syntax.Cause)
		}
		return rule, At(text.Line, err)
	}
}
