package inference

import (
	"errors"
	"fmt"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// rulesPerPage keeps the text short enough for a text widget to stay quick.
const rulesPerPage = 100

// ruleEditor is the rules as text, a page of one block at a time.
func (m *model) ruleEditor(declared *lab.Controls) lab.Controls {
	block := m.block()
	pages := max(1, (len(block.Rules)+rulesPerPage-1)/rulesPerPage)
	first := (min(m.RulePage, pages) - 1) * rulesPerPage
	end := min(len(block.Rules), first+rulesPerPage)
	// Each page has a key of its own, so that text typed for one can never replace another.
	key := "rules"
	if first > 0 || m.blockIndex() > 0 {
		key = fmt.Sprintf("rules[%d,%d]", m.blockIndex()+1, first/rulesPerPage+1)
	}
	editor := lab.Control{
		Spec: setting.Spec{Key: key, Label: "One rule a line, like: if a is very x and (b is y or b is not z) then c is w with 0.5", Kind: setting.Lines, Place: setting.Hidden},
		Text: fuzzy.FormatRules(block.Rules[first:end]),
		Apply: func(text string) (lesson.Lesson, error) {
			rules, err := m.System.ParseRules(text)
			if syntax, ok := errors.AsType[*fuzzy.SyntaxError](err); ok {
				err = &setting.Error{Key: key, Err: err, Line: syntax.Line, Column: syntax.Column}
			}
			if err != nil {
				return lesson.Lesson{}, err
			}
			block.Rules = slices.Concat(block.Rules[:first], rules, block.Rules[end:])
			return m.withBlock(block)
		},
	}
	var controls lab.Controls
	if len(m.System.Blocks) > 1 {
		controls = append(controls, declared.Take("block"))
		controls[0].Spec = controls[0].WithSlider(1, float64(len(m.System.Blocks)), 1)
	}
	if m.Below == designer.TextBelow {
		editor.Place = setting.Below
		if pages > 1 {
			page := declared.Take("rule-page")
			page.Spec = page.WithSlider(1, float64(pages), 1)
			controls, editor.Label = append(controls, page), fmt.Sprintf("Rules %d to %d of %d", first+1, end, len(block.Rules))
		}
	}
	return append(controls, editor)
}
