// Package tuning is the Evolution tab's problem of tuning a fuzzy system to a table.
package tuning

import (
	"cmp"
	"io"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/tuning"
	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fcl"
	"aiviz/algo/fuzzy/fis"
	"aiviz/algo/fuzzy/fll"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/choice"
	"aiviz/internal/lab/evolution/fitting"
	"aiviz/internal/lab/evolution/shown"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

// Problem is the entry in the population lab's list.
func Problem() subject.Problem {
	return subject.Problem{
		Choice: choice.Fuzzy, Method: "bma", Wide: true, Defaults: fitting.Defaults,
		New: func() subject.ProblemSettings { return new(settings) },
	}
}

const firstKey = "sets-from"

type settings struct {
	rules int
	first string
	which shown.Which
	table fitting.Settings
}

func (s *settings) Fields() setting.Fields {
	return append(s.table.Fields(),
		setting.Integer(&s.rules, "rules", 4, 1, 50).Slide(1, 12, 1).Doc("Rules", "Each has a trapezoid for every input, and one for the output."),
		setting.Text(&s.first, firstKey, "").Doc("Sets from", "The first input whose sets are drawn, when there is no room for all.").OnlyView(),
		s.which.Field())
}

type model struct {
	settings
	*fitting.Table
	// problem is nil while the table has no rows.
	problem *tuning.Problem
}

func (s *settings) Open(l lesson.Lesson) (_ subject.Subject, err error) {
	m := &model{settings: *s}
	if m.Table, err = s.table.Open(l); err != nil || m.All.Len() == 0 {
		return m, err
	}
	if m.problem, err = tuning.New(m.Used, m.Box, s.rules); err != nil {
		return nil, err
	}
	// The columns' names are checked now, so that the result can always be opened.
	_, err = m.problem.System(make([]float64, len(m.problem.Space().Loci)), m.Names)
	return m, cmp.Or(err, m.Bears(m.problem.Space()))
}

func (m *model) Problem() evolve.Problem {
	if m.problem == nil {
		return shown.Nothing{}
	}
	return m.problem
}

func (m *model) Score() subject.Score { return subject.Score{Name: "error"} }

func (m *model) Controls(own lab.Controls) lab.Controls {
	m.Adapt(own)
	if m.Inputs() > mostInputsDrawn {
		own.At(firstKey).Among(m.Names[:m.Inputs()], m.firstDrawn())
	} else {
		own.Hide(firstKey)
	}
	return own
}

func (m *model) Gesture(_ subject.Scene, g lab.Gesture) lab.Edit { return m.Paint(g) }

func (m *model) predict(genes, inputs, answer []float64) {
	answer[0], _ = m.problem.Predict(genes, inputs)
}

// silent counts the rows in use for which no rule fires.
func (m *model) silent(genes []float64) (count int) {
	for i := range m.Used.Len() {
		if _, fired := m.problem.Predict(genes, m.Used.At(i)[:m.Inputs()]); !fired {
			count++
		}
	}
	return count
}

func (m *model) Facts(best []float64) []lab.Fact {
	return append(m.Table.Facts(m.predict, best), lab.NumberFact("rows without a rule", m.silent(best)))
}

func (m *model) Outputs(best []float64) []lab.Output {
	system, invalid := m.problem.System(best, m.Names)
	file := func(extension string, format func(*fuzzy.System) (string, []string, error)) lab.Output {
		return lab.Output{Extension: extension, Write: func(to io.Writer) ([]string, error) {
			if invalid != nil {
				return nil, invalid
			}
			text, notes, err := format(system)
			if err == nil {
				_, err = io.WriteString(to, text)
			}
			return notes, err
		}}
	}
	first := file(".fll", fll.Format)
	first.Lesson = &lesson.Lesson{
		Tab: "inference", Title: "A system tuned to " + m.Names[m.Inputs()], Seed: lesson.DefaultSeed, System: system,
		Notes: "Evolution fitted these rules to " + m.Rows() + ". Each rule has its own sets, named after it. Where no rule fires, the answer is the middle of the output's range.",
	}
	return []lab.Output{first, file(".fcl", fcl.Format), file(".fis", formatFIS), m.Predictions(m.predict, best)}
}

func formatFIS(s *fuzzy.System) (text string, notes []string, err error) {
	s = s.Clone()
	output := &s.Outputs[0]
	lost := "a .fis has no default value, so where no rule fires it does not give " + number.Show(output.Default) + ", the middle of the output's range"
	output.HasDefault, output.Default = false, 0
	text, notes, err = fis.Format(s)
	return text, append(notes, lost), err
}
