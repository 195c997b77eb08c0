package membership

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fit"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

func (m *model) Controls() lab.Controls {
	declared := lab.ControlsOf(m.Lesson(), designer.Declared())
	variable := declared.Take("variable")
	variable.Among(m.System.Names(), m.variable)
	// Another variable has other terms to walk through.
	variable.Reach = lab.TopicChanged
	controls := lab.Controls{variable}
	for i := range m.System.Inputs {
		input := m.InputControl(i)
		if i != m.variable {
			input.Place = setting.More
		}
		controls = append(controls, input)
	}
	if m.term >= 0 {
		term := declared.Take("term")
		term.Among(termNames(m.v), m.term)
		controls = append(append(controls, term), m.termControls()...)
	}
	controls = append(controls, lab.Button("add-term", "Add term", m.addTerm))
	if m.term >= 0 {
		controls = append(controls, lab.Button("remove-term", "Remove term", func() (lesson.Lesson, error) {
			return m.With(m.System.RemoveTerm(m.v.Name, m.v.Terms[m.term].Name))
		}))
	}
	return slices.Concat(controls, m.variableControls(), declared.Rest())
}

func termNames(v fuzzy.Variable) []string {
	names := make([]string, len(v.Terms))
	for i, t := range v.Terms {
		names[i] = t.Name
	}
	return names
}

func (m *model) termControls() lab.Controls {
	t := m.v.Terms[m.term]
	edited := t.Clone()
	replace := func() (lesson.Lesson, error) { return m.withTerm(m.term, edited), edited.Validate() }
	var shape fuzzy.Shape
	controls := lab.Controls{
		lab.Editing(setting.Text(&edited.Name, "name", t.Name).Doc("Name", "Renaming a term renames it in the rules too."), func() (lesson.Lesson, error) {
			l, err := m.With(m.System.RenameTerm(m.v.Name, t.Name, edited.Name))
			return l.With("term", edited.Name), err
		}),
		lab.Editing(setting.Enum(&shape, "shape", t.Shape, m.shapes()).Doc("Shape", "The new shape is fitted to the old one."), func() (lesson.Lesson, error) {
			reshaped, err := m.reshaped(shape)
			return m.withTerm(m.term, reshaped), err
		}),
	}
	if t.Shape == fuzzy.Formula {
		help := "A formula of " + strings.Join(m.System.FormulaNames(m.variable), ", ") + "."
		return append(controls, lab.Editing(setting.Text(&edited.Formula, "formula", t.Formula).Doc("Formula", help), replace))
	}
	params := setting.Custom(&edited.Params, "params", t.Params, number.Spaced, number.ParseList).Doc("Numbers", m.paramsHelp(t))
	return append(controls, lab.Editing(params, replace))
}

func (m *model) paramsHelp(t fuzzy.Term) string {
	switch t.Shape {
	case fuzzy.Points:
		return "Pairs of a value and its grade, from left to right."
	case fuzzy.Linear:
		return "A coefficient for each of " + strings.Join(m.System.Names()[:len(m.System.Inputs)], ", ") + ", then a constant."
	}
	return "In order: " + strings.Join(t.Shape.Params(), ", ") + "."
}

// shapes are those that a term of the variable may have.
func (m *model) shapes() []fuzzy.Shape {
	weighted := m.output() >= 0 && m.System.Outputs[m.output()].Defuzzifier.Weighted()
	return slices.DeleteFunc(fuzzy.Shapes(), func(s fuzzy.Shape) bool { return !s.IsSet() && !weighted })
}

// reshaped is the selected term in another shape, as like itself as that shape allows.
func (m *model) reshaped(shape fuzzy.Shape) (fuzzy.Term, error) {
	old := m.v.Terms[m.term]
	set, centre := old, m.centreOf(m.term)
	set.Height = 0
	if m.isValue(old) || math.IsNaN(old.Grade(centre)) {
		set = m.bump(centre)
	}
	t := fuzzy.Term{Name: old.Name, Shape: shape}
	switch {
	case shape == fuzzy.Constant:
		t.Params = []float64{centre}
	case shape == fuzzy.Linear:
		t.Params = append(make([]float64, len(m.System.Inputs)), centre)
	case m.isValue(t):
		t.Formula = number.Exact(centre)
	case shape == fuzzy.Formula:
		fitted, err := fit.Shape(fuzzy.Gaussian, set.Func(), m.v.Min, m.v.Max)
		if err != nil {
			return t, err
		}
		t.Formula = fmt.Sprintf("exp(-((x - %s) / %s)^2 / 2)", number.Exact(fitted.Term.Params[0]), number.Exact(fitted.Term.Params[1]))
	case shape == fuzzy.Points:
		t.Params, t.Height = fit.Points(set.Outline(m.v.Min, m.v.Max), 0.01).Params, old.Height
	default:
		fitted, err := fit.Shape(shape, set.Func(), m.v.Min, m.v.Max)
		t.Params, t.Height = fitted.Term.Params, old.Height
		return t, err
	}
	return t, nil
}

// centreOf is the round number that a term stands for.
func (m *model) centreOf(term int) float64 {
	t := m.v.Terms[term]
	centre := fuzzy.Output{Variable: m.v}.Peak(t)
	if m.isValue(t) {
		centre = m.reading(term)
	}
	if math.IsNaN(centre) {
		centre = (m.v.Min + m.v.Max) / 2
	}
	return number.Snap(centre, designer.Grain(m.v)/10)
}

// bump is a triangle of a modest width.
func (m *model) bump(centre float64) fuzzy.Term {
	reach := number.Snap((m.v.Max-m.v.Min)/6, designer.Grain(m.v))
	return fuzzy.Term{Shape: fuzzy.Triangle, Params: []float64{number.Sum(centre, -reach), centre, number.Sum(centre, reach)}}
}

// addTerm puts a new term where it is farthest from the others.
func (m *model) addTerm() (lesson.Lesson, error) {
	centres := []float64{m.v.Min, m.v.Max}
	for i := range m.v.Terms {
		centres = append(centres, min(max(m.centreOf(i), m.v.Min), m.v.Max))
	}
	slices.Sort(centres)
	widest := 1
	for i := range centres[1:] {
		if centres[i+1]-centres[i] > centres[widest]-centres[widest-1] {
			widest = i + 1
		}
	}
	centre := number.Snap((centres[widest-1]+centres[widest])/2, designer.Grain(m.v))
	t := m.bump(centre)
	if slices.ContainsFunc(m.v.Terms, m.isValue) {
		t = fuzzy.Term{Shape: fuzzy.Constant, Params: []float64{centre}}
	}
	t.Name = designer.FreeName("term", termNames(m.v))
	l, err := m.With(m.System.AddTerm(m.v.Name, t))
	return l.With("term", t.Name), err
}

func (m *model) variableControls() lab.Controls {
	var name string
	var limits []float64
	return lab.Controls{
		lab.Editing(setting.Text(&name, "variable-name", m.v.Name).Doc("Rename", "The variable's name, in the rules too.").In(setting.More), func() (lesson.Lesson, error) {
			l, err := m.With(m.System.RenameVariable(m.v.Name, name))
			if m.Output == m.v.Name {
				l = l.With("output", name)
			}
			return l.With("variable", name), err
		}),
		lab.Editing(setting.Custom(&limits, "range", []float64{m.v.Min, m.v.Max}, number.Spaced, number.ParseList).
			Doc("Range", "The variable's least and greatest value.").In(setting.More), func() (lesson.Lesson, error) {
			if len(limits) != 2 {
				return lesson.Lesson{}, errors.New("range: write the least value and the greatest")
			}
			return m.Changed(func(s *fuzzy.System) {
				v := s.Variables()[m.variable]
				v.Min, v.Max = limits[0], limits[1]
			}), nil
		}),
	}
}
