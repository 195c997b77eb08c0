package membership

import (
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lab/designer/terms"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// hedges walks through the words that modify the selected term.
func (m *model) hedges() lab.Walkthrough {
	very, not := fuzzy.Hedge{Kind: fuzzy.Very}, fuzzy.Hedge{Kind: fuzzy.Not}
	phrases := [][]fuzzy.Hedge{{very}, {{Kind: fuzzy.Somewhat}}, {not}, {not, very}}
	t, grade := m.V.Terms[m.Selected], m.Reading(m.Selected)
	name := func(phrase []fuzzy.Hedge) string {
		var words []string
		for _, h := range phrase {
			words = append(words, h.String())
		}
		return strings.Join(append(words, t.Name), " ")
	}
	w := m.walk("hedge", len(phrases), m.Hint(), "phrase", "grade")
	w.Controls = m.form(func(declared *lab.Controls) lab.Controls {
		return slices.Concat(m.TermChooser(declared), m.TermControls())
	})
	w.Row = func(step int) []lab.Cell {
		return []lab.Cell{lab.Str(name(phrases[step-1])), lab.Num(fuzzy.ApplyHedges(phrases[step-1], grade))}
	}
	w.Facts = func() []lab.Fact {
		facts := []lab.Fact{lab.NumberFact(t.Name, grade)}
		for _, phrase := range phrases {
			facts = append(facts, lab.NumberFact(name(phrase), fuzzy.ApplyHedges(phrase, grade)))
		}
		return facts
	}
	w.Screen = func(step int) lab.Screen {
		n := lab.Notebook{Working: plotting.Working{
			Title: m.V.Name + " = " + number.Show(m.X()), Current: step,
			Code: []string{"very A = A²", "somewhat A = √A", "not A = 1 − A", "not very A = 1 − A²"},
		}}
		n.Inked(plotting.Class(m.Selected), m.readingLine(m.Selected))
		n.Gap()
		look := terms.Look{Focus: m.Selected, Only: []int{}, Over: append(m.ValueLine(), m.GradeMark(grade, plotting.Class(m.Selected))...)}
		legend := []plotting.Key{{Text: t.Name, Ink: plotting.Class(m.Selected), Line: true}}
		for i, phrase := range phrases {
			stroke := plotting.Stroke{Ink: plotting.Class(m.Selected + 1 + i), Dashed: phrase[0] == not}
			legend = append(legend, plotting.Key{Text: name(phrase), Ink: stroke.Ink, Line: true, Dashed: stroke.Dashed})
			if step != 0 && i >= step {
				continue
			}
			formula, hedged := number.Show(grade), fuzzy.ApplyHedges(phrase, grade)
			for _, h := range slices.Backward(phrase) {
				formula = designer.HedgeFormula(h, formula)
			}
			n.Inked(stroke.Ink, name(phrase)+" = "+formula+" = "+number.Show(hedged))
			look.Under = append(look.Under, plotting.Curve{Points: designer.XY(t.Outline(m.V.Min, m.V.Max, phrase...)), Stroke: stroke, Name: name(phrase)})
			look.Over = append(look.Over, m.GradeMark(hedged, stroke.Ink)...)
		}
		plot := m.Plot(look)
		plot.Legend = legend
		return lab.Screen{Main: lab.Fixed(plot), Working: n.Working}
	}
	return w
}
