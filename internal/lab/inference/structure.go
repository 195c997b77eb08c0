package inference

import (
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lab/designer/terms"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

// structureControls add and remove variables, and start afresh.
func (m *model) structureControls() lab.Controls {
	controls := lab.Controls{
		lab.Button("add-input", "Add input", func() (lesson.Lesson, error) {
			v := designer.NewVariable(designer.FreeName("input", len(m.System.Inputs), m.System.Names()))
			l, err := m.With(m.System.AddInput(v))
			return designer.WithInputs(l, append(slices.Clip(m.Inputs), (v.Min+v.Max)/2)).With("variable", v.Name), err
		}),
		lab.Button("add-output", "Add output", func() (lesson.Lesson, error) {
			v := designer.NewVariable(designer.FreeName("output", len(m.System.Outputs), m.System.Names()))
			l, err := m.With(m.System.AddOutput(fuzzy.Output{Variable: v}))
			return l.With("output", v.Name).With("variable", v.Name), err
		}),
		{
			Spec: setting.Spec{
				Key: "remove", Label: "Remove", Help: "Remove a variable, and what the rules say of it.",
				Kind: setting.Choice, Place: setting.More, Options: m.System.Names(),
			},
			Apply: m.removed,
		},
		lab.Button("new", "New system", func() (lesson.Lesson, error) {
			l := lesson.Lesson{
				Tab: tab, Title: "New system", Seed: lesson.DefaultSeed, System: designer.Starter(),
				Notes: "Add inputs and outputs under More, name and shape them in the Membership tab, and click the grid or type to make rules.",
			}
			return l.With("show", "rule grid").With("below", "rules as text"), nil
		}),
	}
	controls.At("add-input").Place, controls.At("add-output").Place, controls.At("new").Reach = setting.More, setting.More, lab.Replaced
	return controls
}

func (m *model) removed(name string) (lesson.Lesson, error) {
	i, err := setting.IndexOf(m.System.Names(), name)
	if err != nil {
		return lesson.Lesson{}, err
	}
	l, err := m.With(m.System.RemoveVariable(m.System.Names()[i]))
	if i < len(m.Inputs) {
		l = designer.WithInputs(l, slices.Delete(slices.Clone(m.Inputs), i, i+1)).Without("spreads")
	}
	return l, err
}

// kind is the school of inference that an output follows.
type kind int

const (
	mamdani kind = iota
	sugeno
	tsukamoto
)

func (k kind) String() string { return [...]string{"Mamdani", "Sugeno", "Tsukamoto"}[k] }

func kindOf(o fuzzy.Output) kind {
	switch {
	case !o.Defuzzifier.Weighted():
		return mamdani
	case len(o.Terms) > 0 && !slices.ContainsFunc(o.Terms, func(t fuzzy.Term) bool { return !t.Monotone() }):
		return tsukamoto
	}
	return sugeno
}

func (m *model) kindControl(o int) lab.Control {
	var chosen kind
	field := setting.Enum(&chosen, "method", kindOf(m.System.Outputs[o]), []kind{mamdani, sugeno, tsukamoto}).
		Doc("Method", "Changing it turns the output's terms into sets, constants or ramps at the same places.")
	return lab.Editing(field, func() (lesson.Lesson, error) {
		editor := terms.Of(m.Design, len(m.System.Inputs)+o)
		return m.Changed(func(s *fuzzy.System) {
			output := &s.Outputs[o]
			output.Defuzzifier, output.Gather = fuzzy.WeightedAverage, false
			if chosen == mamdani {
				output.Defuzzifier = fuzzy.Centroid
			}
			for i := range output.Terms {
				output.Terms[i] = converted(editor, i, chosen)
			}
		}), nil
	})
}

func converted(e *terms.Editor, term int, to kind) fuzzy.Term {
	old := e.V.Terms[term]
	centre := e.CentreOf(term)
	t := e.Bump(centre)
	reach := t.Params[2] - centre
	switch {
	case to == sugeno:
		t = fuzzy.Term{Shape: fuzzy.Constant, Params: []float64{centre}}
	case to == mamdani && !e.IsValue(old) || to == tsukamoto && old.Monotone():
		t = old
	case to == tsukamoto && centre < (e.V.Min+e.V.Max)/2:
		t = fuzzy.Term{Shape: fuzzy.Ramp, Params: []float64{number.Sum(centre, 2*reach), centre}}
	case to == tsukamoto:
		t = fuzzy.Term{Shape: fuzzy.Ramp, Params: []float64{number.Sum(centre, -2*reach), centre}}
	}
	t.Name = old.Name
	return t
}
