package inference

import (
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

func showControl(declared *lab.Controls) lab.Control {
	show := declared.Take("show")
	show.Reach = lab.TopicChanged
	return show
}

func (m *model) Controls() lab.Controls {
	declared := m.Declared()
	controls := lab.Controls{showControl(&declared), declared.Take("below")}
	for i := range m.System.Inputs {
		if controls = append(controls, m.InputControl(i)); m.Observed != nil {
			controls = append(controls, m.SpreadControl(i))
		}
	}
	if len(m.System.Outputs) > 1 {
		output := declared.Take("output")
		output.Among(m.System.Names()[len(m.System.Inputs):], m.OutputIndex())
		controls = append(controls, lab.Controls{output}.Share()...)
	}
	if surface := m.Show == designer.Surface || m.Below == designer.SurfaceBelow; m.land != nil && (surface || m.Show == designer.RuleGrid) {
		if surface && m.land.Up >= 0 {
			controls = append(controls, declared.Take("style"))
		}
		controls = append(controls, m.land.Controls(&declared)...)
	}
	operators := m.operatorControls()
	if len(m.System.Outputs) > 1 || len(m.System.Blocks) > 1 {
		operators.Share()
	}
	controls = append(controls, operators...)
	if len(m.Inferred.Rules) > fewRules && m.Show <= designer.Observation {
		controls = append(controls, declared.Take("all-rules"))
	}
	controls = slices.Concat(controls, m.ruleEditor(&declared), m.structureControls(), m.cellControls())
	return append(controls, declared.Rest()...)
}

// blockIndex is that of the block that the form edits.
func (m *model) blockIndex() int { return max(0, min(m.Block, len(m.System.Blocks))-1) }

// block returns an empty one for a system without any.
func (m *model) block() fuzzy.Block {
	if len(m.System.Blocks) == 0 {
		return fuzzy.Block{}
	}
	return m.System.Blocks[m.blockIndex()]
}

func (m *model) withBlock(b fuzzy.Block) (lesson.Lesson, error) {
	system := *m.System
	system.Blocks = slices.Clone(system.Blocks)
	system.Blocks = slices.Replace(system.Blocks, m.blockIndex(), min(m.blockIndex()+1, len(system.Blocks)), b)
	return m.With(&system, nil)
}

func (m *model) operatorControls() lab.Controls {
	block, gamma := m.block(), 0.0
	inBlock := func(f setting.Field) lab.Control {
		return lab.Editing(f, func() (lesson.Lesson, error) { return m.withBlock(block) })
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
	if block.And == fuzzy.HamacherProduct || block.Implication == fuzzy.HamacherProduct || block.Or == fuzzy.HamacherSum || output.Aggregation == fuzzy.HamacherSum {
		field := setting.Number(&gamma, "system-gamma", m.System.Gamma, 0, 1e6).Slide(0, 5, 0.1).Doc("Hamacher's γ", "For every Hamacher norm in the system.").In(setting.More)
		controls = append(controls, lab.Editing(field, func() (lesson.Lesson, error) { return m.Changed(func(s *fuzzy.System) { s.Gamma = gamma }), nil }))
	}
	inOutput := func(f setting.Field) lab.Control {
		return lab.Editing(f, func() (lesson.Lesson, error) { return m.Changed(func(s *fuzzy.System) { s.Outputs[o] = output }), nil })
	}
	methods := designer.Methods(output)
	slices.Sort(methods)
	controls = append(controls, m.kindControl(o),
		inOutput(setting.Enum(&output.Defuzzifier, "defuzzifier", output.Defuzzifier, methods).Doc("Defuzzify", "The method that gives the output its value.")),
		inOutput(defaultField(&output)))
	if output.Defuzzifier.Weighted() {
		return controls
	}
	return append(controls,
		inBlock(setting.Enum(&block.Implication, "implication", block.Implication, fuzzy.TNorms()).Doc("Imply", "minimum clips a rule's set at its strength; product scales it.")),
		inOutput(setting.Enum(&output.Aggregation, "aggregation", output.Aggregation, fuzzy.SNorms()).Doc("Aggregate", "How the rules' sets are united.").In(setting.More)))
}

// defaultField sets what an output is when no rule fires.
func defaultField(o *fuzzy.Output) setting.Field {
	const none = "none"
	format := func(o fuzzy.Output) string {
		if o.HasDefault {
			return number.Exact(o.Default)
		}
		return none
	}
	return setting.Custom(o, "default", *o, format, func(text string) (with fuzzy.Output, err error) {
		with = *o
		if with.HasDefault, with.Default = text != "" && !strings.EqualFold(text, none), 0; with.HasDefault {
			with.Default, err = number.Parse(text)
		}
		return with, err
	}).Doc("Default", "The output's value when no rule fires, or none.").In(setting.More)
}
