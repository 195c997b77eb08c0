package inference

import (
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

func (m *model) Controls() lab.Controls {
	declared := lab.ControlsOf(m.Lesson(), designer.Declared())
	var controls lab.Controls
	for i := range m.System.Inputs {
		controls = append(controls, m.InputControl(i))
	}
	if len(m.System.Outputs) > 1 {
		output := declared.Take("output")
		output.Among(m.System.Names()[len(m.System.Inputs):], m.OutputIndex())
		controls = append(controls, output)
	}
	controls = append(controls, m.operatorControls()...)
	if len(m.Inferred.Rules) > fewRules {
		controls = append(controls, declared.Take("all-rules"))
	}
	return slices.Concat(controls, lab.Controls{declared.Take("edit-rules"), m.ruleEditor()}, declared.Rest())
}

// block is the one that the form edits. A system without any gets an empty one.
func (m *model) block() fuzzy.Block {
	if len(m.System.Blocks) == 0 {
		return fuzzy.Block{}
	}
	return m.System.Blocks[0]
}

func (m *model) withBlock(b fuzzy.Block) lesson.Lesson {
	return m.Changed(func(s *fuzzy.System) { s.Blocks = append([]fuzzy.Block{b}, s.Blocks[min(1, len(s.Blocks)):]...) })
}

func (m *model) operatorControls() lab.Controls {
	block := m.block()
	inBlock := func(f setting.Field) lab.Control {
		return lab.Editing(f, func() (lesson.Lesson, error) { return m.withBlock(block), nil })
	}
	controls := lab.Controls{
		inBlock(setting.Enum(&block.And, "and", block.And, fuzzy.TNorms()).Doc("And", "How a rule's conditions combine under and.").In(setting.More)),
		inBlock(setting.Enum(&block.Or, "or", block.Or, fuzzy.SNorms()).Doc("Or", "How a rule's conditions combine under or.").In(setting.More)),
	}
	o := m.OutputIndex()
	if o < 0 {
		return controls
	}
	output := m.System.Outputs[o]
	inOutput := func(f setting.Field) lab.Control {
		return lab.Editing(f, func() (lesson.Lesson, error) {
			return m.Changed(func(s *fuzzy.System) { s.Outputs[o] = output }), nil
		})
	}
	methods := designer.Methods(output)
	slices.Sort(methods)
	controls = append(controls, inOutput(setting.Enum(&output.Defuzzifier, "defuzzifier", output.Defuzzifier, methods).Doc("Defuzzify", "The method that gives the output its value.")))
	if output.Defuzzifier.Weighted() {
		return controls
	}
	return append(controls,
		inBlock(setting.Enum(&block.Implication, "implication", block.Implication, fuzzy.TNorms()).Doc("Imply", "minimum clips a rule's set at its strength; product scales it.")),
		inOutput(setting.Enum(&output.Aggregation, "aggregation", output.Aggregation, fuzzy.SNorms()).Doc("Aggregate", "How the rules' sets are united.").In(setting.More)))
}

func (m *model) ruleEditor() lab.Control {
	editor := lab.Control{
		Spec: setting.Spec{Key: "rules", Label: "Rules, one a line: if a is x and b is not y then c is z with 0.5", Kind: setting.Lines, Place: setting.Hidden},
		Apply: func(text string) (lesson.Lesson, error) {
			block := m.block()
			var err error
			block.Rules, err = m.System.ParseRules(text)
			return m.withBlock(block), err
		},
	}
	if m.EditRules {
		editor.Place, editor.Text = setting.Below, fuzzy.FormatRules(m.block().Rules)
	}
	return editor
}
