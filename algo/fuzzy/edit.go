package fuzzy

import (
	"fmt"
	"slices"

	"aiviz/algo/formula"
)

// edit returns a changed copy of s, or the reason why that would be invalid.
func (s *System) edit(change func(*System)) (*System, error) {
	c := s.Clone()
	change(c)
	if err := c.Validate(); err != nil {
		return nil, err
	}
	return c, nil
}

// editVariable is edit, for a change to variable i and, unless term is "", its term j.
func (s *System) editVariable(variable, term string, change func(c *System, i, j int)) (*System, error) {
	names := newDirectory(s)
	i, err := names.variable(variable, false)
	j := 0
	if term != "" {
		i, j, err = names.term(variable, term, false)
	}
	if err != nil {
		return nil, err
	}
	return s.edit(func(c *System) { change(c, i, j) })
}

// AddInput returns a copy of s with one more input, whose coefficient in every
// linear term is 0. Like every edit, it leaves s as it was, and fails if the
// result would be invalid.
func (s *System) AddInput(v Variable) (*System, error) {
	return s.edit(func(c *System) {
		c.eachTerm(Linear, func(_ int, t *Term) { t.Params = slices.Insert(t.Params, max(len(t.Params)-1, 0), 0) })
		c.Inputs = append(c.Inputs, v.Clone())
	})
}

// AddOutput returns a copy of s with one more output.
func (s *System) AddOutput(o Output) (*System, error) {
	o.Variable = o.Clone()
	return s.edit(func(c *System) { c.Outputs = append(c.Outputs, o) })
}

// AddTerm returns a copy of s in which a variable has one more term.
func (s *System) AddTerm(variable string, t Term) (*System, error) {
	return s.editVariable(variable, "", func(c *System, i, _ int) {
		v := c.Variables()[i]
		v.Terms = append(v.Terms, t.Clone())
	})
}

// RenameVariable returns a copy of s with a variable renamed, in the rules and
// formulas too.
func (s *System) RenameVariable(from, to string) (*System, error) {
	var clash error
	renamed, err := s.editVariable(from, "", func(c *System, i, _ int) {
		c.eachTerm(Formula, func(owner int, t *Term) {
			if slices.Index(s.FormulaNames(owner), from) != i || i >= max(owner, len(s.Inputs)) {
				return
			}
			// The new name must not capture x or a constant, nor x capture it.
			text := formula.Rename(t.Formula, from, to)
			if from != to && (formula.Rename(t.Formula, to, from) != t.Formula ||
				to == "x" && !s.holdsValues(owner) && text != t.Formula) {
				clash = fmt.Errorf("%q already means something else in the formula of %q", to, t.Name)
			}
			t.Formula = text
		})
		c.Variables()[i].Name = to
		c.eachReference(func(variable, _ *string) {
			if *variable == from {
				*variable = to
			}
		})
	})
	if err == nil && clash != nil {
		return nil, clash
	}
	return renamed, err
}

// RenameTerm returns a copy of s with a term renamed, in the rules too.
func (s *System) RenameTerm(variable, from, to string) (*System, error) {
	if from == "" {
		return nil, checkName(from, true)
	}
	return s.editVariable(variable, from, func(c *System, i, j int) {
		c.Variables()[i].Terms[j].Name = to
		c.eachReference(func(v, term *string) {
			if *v == variable && *term == from {
				*term = to
			}
		})
	})
}

// RemoveTerm returns a copy of s without a term. No rule comes to apply more
// widely: an alternative of an "or" that needs the term goes, and a rule goes if
// its whole condition needs the term or it has no conclusion left.
func (s *System) RemoveTerm(variable, term string) (*System, error) {
	if term == "" {
		return nil, checkName(term, true)
	}
	return s.editVariable(variable, term, func(c *System, i, j int) {
		v := c.Variables()[i]
		v.Terms = slices.Delete(v.Terms, j, j+1)
		c.prune(func(v, t string) bool { return v == variable && t == term }, true)
	})
}

// RemoveVariable returns a copy of s without a variable. Rules lose what they
// say of it, and a rule goes if it has no condition or no conclusion left. It
// fails if a formula uses the variable.
func (s *System) RemoveVariable(name string) (*System, error) {
	var used error
	removed, err := s.editVariable(name, "", func(c *System, i, _ int) {
		c.eachTerm(Formula, func(owner int, t *Term) {
			names := s.FormulaNames(owner)
			if f, err := formula.Parse(t.Formula, names); err == nil && owner != i && i < len(names)-1 && f.Uses(i) {
				used = fmt.Errorf("the formula of %q uses %q", t.Name, name)
			}
		})
		if o := i - len(c.Inputs); o >= 0 {
			c.Outputs = slices.Delete(c.Outputs, o, o+1)
		} else {
			c.eachTerm(Linear, func(_ int, t *Term) {
				if i < len(t.Params) {
					t.Params = slices.Delete(t.Params, i, i+1)
				}
			})
			c.Inputs = slices.Delete(c.Inputs, i, i+1)
		}
		c.prune(func(v, _ string) bool { return v == name }, false)
	})
	if used != nil {
		return nil, used
	}
	return removed, err
}

func (s *System) eachTerm(shape Shape, visit func(variable int, t *Term)) {
	for i, v := range s.Variables() {
		for j := range v.Terms {
			if v.Terms[j].Shape == shape {
				visit(i, &v.Terms[j])
			}
		}
	}
}

func (s *System) eachReference(visit func(variable, term *string)) {
	for _, b := range s.Blocks {
		for i := range b.Rules {
			b.Rules[i].EachReference(visit)
		}
	}
}

// EachReference visits the names in every proposition and conclusion of r.
func (r *Rule) EachReference(visit func(variable, term *string)) {
	r.If.Walk(func(c *Condition) {
		if c.Op == Is {
			visit(&c.Variable, &c.Term)
		}
	})
	for i := range r.Then {
		visit(&r.Then[i].Variable, &r.Then[i].Term)
	}
}

func (s *System) prune(gone func(variable, term string) bool, narrow bool) {
	for i := range s.Blocks {
		var kept []Rule
		for _, r := range s.Blocks[i].Rules {
			r.Then = slices.DeleteFunc(r.Then, func(c Conclusion) bool { return gone(c.Variable, c.Term) })
			if r.If.prune(gone, narrow) && len(r.Then) > 0 {
				kept = append(kept, r)
			}
		}
		s.Blocks[i].Rules = kept
	}
}

// prune removes the propositions that are gone, and reports whether c remains.
// If narrow is set, only a plain "or" outlives an operand.
func (c *Condition) prune(gone func(variable, term string) bool, narrow bool) bool {
	if c.Op == Is {
		return !gone(c.Variable, c.Term)
	}
	if narrow && len(c.Hedges) > 0 {
		whole := true
		c.Walk(func(n *Condition) { whole = whole && (n.Op != Is || !gone(n.Variable, n.Term)) })
		return whole
	}
	var kept []Condition
	for _, operand := range c.Operands {
		if operand.prune(gone, narrow) {
			kept = append(kept, operand)
		} else if narrow && c.Op == And {
			return false
		}
	}
	hedges := c.Hedges
	*c = Join(c.Op, kept...)
	c.Hedges = append(hedges, c.Hedges...)
	return len(kept) > 0
}
