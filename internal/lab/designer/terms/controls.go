package terms

import (
	"errors"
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

// Choosers are the controls that choose the variable and set its value. The other inputs go under More.
func (e *Editor) Choosers(declared *lab.Controls) lab.Controls {
	controls := lab.Controls{e.VariableChooser(declared, lab.TopicChanged)}
	for i := range e.System.Inputs {
		input := e.InputControl(i)
		if i != e.Index {
			input.Place = setting.More
		}
		controls = append(controls, input)
	}
	return controls
}

// VariableChooser chooses the variable, which reaches as far as the caller's run depends on it.
func (e *Editor) VariableChooser(declared *lab.Controls, reach lab.Change) lab.Control {
	variable := declared.Take("variable")
	variable.Among(e.System.Names(), e.Index)
	variable.Reach, variable.Shared = reach, true
	return variable
}

// TermChooser chooses the selected term, if there are any.
func (e *Editor) TermChooser(declared *lab.Controls) lab.Controls {
	if e.Selected < 0 {
		return nil
	}
	term := declared.Take("term")
	term.Among(designer.TermNames(e.V), e.Selected)
	return lab.Controls{term}.Share()
}

// TermControls edit the selected term, and add and remove terms.
func (e *Editor) TermControls() lab.Controls {
	add := lab.Button("add-term", "Add term", e.addTerm)
	if e.Selected < 0 {
		return lab.Controls{add}
	}
	t := e.V.Terms[e.Selected]
	controls := append(e.termControls(), add, lab.Button("remove-term", "Remove term", func() (lesson.Lesson, error) {
		return e.With(e.System.RemoveTerm(e.V.Name, t.Name))
	}))
	if t.Shape == fuzzy.Points {
		controls = append(controls, lab.Button("fit", "Take the best-fitting shape", func() (lesson.Lesson, error) {
			best, err := e.bestFit()
			return e.withTerm(e.Selected, best.Term), err
		}))
	}
	if !e.IsValue(t) {
		height := setting.Number(&t.Height, "height", t.Scale(), 0.001, 1).Doc("Height", "The term's greatest grade.").In(setting.More)
		controls = append(controls, lab.Editing(height, func() (lesson.Lesson, error) { return e.withTerm(e.Selected, t), nil }))
	}
	return controls.Share()
}

// bestFit is the standard shape that is nearest to the selected term.
func (e *Editor) bestFit() (fit.Fit, error) {
	t := e.V.Terms[e.Selected]
	best, err := fit.Best(t.Func(), e.V.Min, e.V.Max)
	best.Term.Name = t.Name
	return best, err
}

func (e *Editor) termControls() lab.Controls {
	t := e.V.Terms[e.Selected]
	edited := t.Clone()
	replace := func() (lesson.Lesson, error) { return e.withTerm(e.Selected, edited), edited.Validate() }
	var shape fuzzy.Shape
	controls := lab.Controls{
		lab.Editing(setting.Text(&edited.Name, "name", t.Name).Doc("Name", "Renaming a term renames it in the rules too."), func() (lesson.Lesson, error) {
			l, err := e.With(e.System.RenameTerm(e.V.Name, t.Name, edited.Name))
			return l.With("term", edited.Name), err
		}),
		lab.Editing(setting.Enum(&shape, "shape", t.Shape, e.shapes()).Doc("Shape", "The new shape is fitted to the old one."), func() (lesson.Lesson, error) {
			reshaped, err := e.reshaped(e.Selected, shape)
			return e.withTerm(e.Selected, reshaped), err
		}),
	}
	if t.Shape == fuzzy.Formula {
		help := "A formula of " + strings.Join(e.System.FormulaNames(e.Index), ", ") + "."
		return append(controls, lab.Editing(setting.Text(&edited.Formula, "formula", t.Formula).Doc("Formula", help), replace))
	}
	params := setting.Custom(&edited.Params, "params", t.Params, number.Spaced, number.ParseList).Doc("Numbers", e.paramsHelp(t))
	return append(controls, lab.Editing(params, replace))
}

func (e *Editor) paramsHelp(t fuzzy.Term) string {
	switch t.Shape {
	case fuzzy.Points:
		return "Pairs of a value and its grade, from left to right."
	case fuzzy.Linear:
		return "A coefficient for each of " + strings.Join(e.System.Names()[:len(e.System.Inputs)], ", ") + ", then a constant."
	}
	return "In order: " + strings.Join(t.Shape.Params(), ", ") + "."
}

// shapes are those that a term of the variable may have.
func (e *Editor) shapes() []fuzzy.Shape {
	weighted := e.OutputAt() >= 0 && e.System.Outputs[e.OutputAt()].Defuzzifier.Weighted()
	return slices.DeleteFunc(fuzzy.Shapes(), func(s fuzzy.Shape) bool { return !s.IsSet() && !weighted })
}

// VariableControls rename the variable and set its range.
func (e *Editor) VariableControls() lab.Controls {
	var name string
	var limits []float64
	return lab.Controls{
		lab.Editing(setting.Text(&name, "variable-name", e.V.Name).Doc("Rename", "The variable's name, in the rules too.").In(setting.More), func() (lesson.Lesson, error) {
			l, err := e.With(e.System.RenameVariable(e.V.Name, name))
			if e.Output == e.V.Name {
				l = l.With("output", name)
			}
			return l.With("variable", name), err
		}),
		lab.Editing(setting.Custom(&limits, "range", []float64{e.V.Min, e.V.Max}, number.Spaced, number.ParseList).
			Doc("Range", "The variable's least and greatest value.").In(setting.More), func() (lesson.Lesson, error) {
			if len(limits) != 2 {
				return lesson.Lesson{}, errors.New("range: write the least value and the greatest")
			}
			return e.Changed(func(s *fuzzy.System) {
				v := s.Variables()[e.Index]
				v.Min, v.Max = limits[0], limits[1]
			}), nil
		}),
	}.Share()
}
