package exchange

import (
	"slices"

	"aiviz/algo/formula"
	"aiviz/algo/fuzzy"
)

// Spelling is how a format writes names and formulas.
type Spelling struct {
	Variable, Term func(name string) string // make a name legal
	Function       func(name string) string // see formula.Dialect; nil if the format has no formulas
}

// Respell gives everything a legal name, and rewrites the formulas. The system
// is then only fit to be printed.
func (w *Writer) Respell(spelling Spelling) {
	s := w.System
	old, variables := s.Names(), s.Variables()
	namer := NewNamer(len(old), func(i int) string { return old[i] }, spelling.Variable)
	names, index := make([]string, len(old)), map[string]int{}
	for i := range old {
		names[i], index[old[i]] = w.rename(namer, old[i]), i
	}
	terms := make([]map[string]string, len(old))
	for i, v := range variables {
		namer := NewNamer(len(v.Terms), func(j int) string { return v.Terms[j].Name }, spelling.Term)
		terms[i] = map[string]string{}
		for j := range v.Terms {
			t := &v.Terms[j]
			if t.Shape == fuzzy.Formula && spelling.Function != nil {
				w.respellFormula(t, s.FormulaNames(i), names, spelling)
			}
			name := w.rename(namer, t.Name)
			terms[i][t.Name], t.Name = name, name
		}
	}
	for i, v := range variables {
		v.Name = names[i]
	}
	w.EachRule(func(_ int, _ *fuzzy.Block, r *fuzzy.Rule) {
		r.EachReference(func(variable, term *string) {
			*variable, *term = names[index[*variable]], terms[index[*variable]][*term]
		})
	})
}

func (w *Writer) rename(namer *Namer, old string) string {
	name := namer.Name(old, "")
	if name != old {
		w.Note("the name %q is written as %s", old, name)
	}
	return name
}

func (w *Writer) respellFormula(t *fuzzy.Term, known, names []string, spelling Spelling) {
	f, err := formula.Parse(t.Formula, known)
	var text string
	if err == nil {
		text, err = f.Print(formula.Dialect{
			Variables: append(slices.Clone(names[:len(known)-1]), "x"), Function: spelling.Function,
		})
	}
	if err != nil {
		w.Refuse("the formula of %q: %v", t.Name, err)
	}
	t.Formula = text
}

// Title makes a system's or block's name, which may be empty, legal.
func (w *Writer) Title(name string, legal func(string) string) string {
	if name == "" {
		return ""
	}
	return w.rename(NewNamer(0, nil, legal), name)
}
