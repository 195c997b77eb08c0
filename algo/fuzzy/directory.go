package fuzzy

import (
	"fmt"
	"strings"
)

// directory finds a system's variables and terms by name. Of equal names it
// finds the first.
type directory struct {
	system    *System
	variables []*Variable
	index     map[string]int
	terms     []map[string]int
}

func newDirectory(s *System) *directory {
	d := &directory{system: s, variables: s.Variables(), index: map[string]int{}}
	d.terms = make([]map[string]int, len(d.variables))
	for i := len(d.variables) - 1; i >= 0; i-- {
		v := d.variables[i]
		d.index[v.Name], d.terms[i] = i, make(map[string]int, len(v.Terms))
		for j := len(v.Terms) - 1; j >= 0; j-- {
			d.terms[i][v.Terms[j].Name] = j
		}
	}
	return d
}

func (d *directory) variable(name string, concluded bool) (int, error) {
	i, ok := d.index[name]
	if !ok {
		return 0, fmt.Errorf("there is no variable %q%s", name, choices(d.system.Names()))
	}
	if concluded && i < len(d.system.Inputs) {
		return 0, fmt.Errorf("%q is an input, so a rule cannot conclude on it", name)
	}
	return i, nil
}

func (d *directory) term(variable, name string, concluded bool) (i, j int, err error) {
	if i, err = d.variable(variable, concluded); err != nil {
		return 0, 0, err
	}
	j, ok := d.terms[i][name]
	if !ok {
		var names []string
		for _, t := range d.variables[i].Terms[:min(len(d.variables[i].Terms), fewChoices+1)] {
			names = append(names, t.Name)
		}
		return 0, 0, fmt.Errorf("%q has no term %q%s", variable, name, choices(names))
	}
	return i, j, nil
}

const fewChoices = 12

func choices(names []string) string {
	if len(names) == 0 || len(names) > fewChoices {
		return ""
	}
	for i := range names {
		names[i] = Quote(names[i])
	}
	return "; choose from " + strings.Join(names, ", ")
}
