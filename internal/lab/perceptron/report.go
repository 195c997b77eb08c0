package perceptron

import (
	"slices"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab"
	"aiviz/internal/number"
)

const mostColumns = 16

func (m *model) columns(most int) []string {
	shown := min(m.Dim(), most)
	columns := append([]string{"epoch"}, m.Data.Columns[:shown]...)
	if m.perClass {
		columns = append(columns, "class")
		for _, class := range m.Data.Classes {
			columns = append(columns, "e "+class)
		}
		for _, class := range m.Data.Classes {
			columns = append(columns, "w₀, w "+class)
		}
		return columns
	}
	if m.supervised() {
		columns = append(columns, "target", "sum", "output", "error")
	} else {
		columns = append(columns, "sum", "output")
	}
	for j := m.firstLearned(); j <= shown; j++ {
		columns = append(columns, weightName(j))
	}
	if m.config.Rule == perceptron.Pocket {
		columns = append(columns, "pocket")
	}
	return columns
}

func (m *model) firstLearned() int {
	if m.config.LearnBias {
		return 0
	}
	return 1
}

func (m *model) Row(s *state) []lab.Cell { return m.row(s, mostColumns) }

func (m *model) row(s *state, most int) []lab.Cell {
	r := s.Lead()
	last, shown := r.Last, min(m.Dim(), most)
	row := append([]lab.Cell{lab.Num(r.Epoch())}, lab.Nums(r.Inputs.At(last.Sample)[:shown]...)...)
	if m.perClass {
		errs, weights := make([]lab.Cell, len(s.Runs)), make([]lab.Cell, len(s.Runs))
		for i, each := range s.Runs {
			if weights[i] = lab.Str(number.Tuple(withBias(each.Unit))); s.Took(each) {
				errs[i] = lab.Num(each.Last.Error)
			}
		}
		return slices.Concat(row, []lab.Cell{lab.Str(m.Data.Classes[m.Data.Class[last.Sample]])}, errs, weights)
	}
	if m.supervised() {
		row = append(row, lab.Nums(last.Target, last.Sum, last.Output, last.Error)...)
	} else {
		row = append(row, lab.Nums(last.Sum, last.Output)...)
	}
	row = append(row, lab.Nums(withBias(r.Unit)[m.firstLearned():shown+1]...)...)
	if m.config.Rule == perceptron.Pocket {
		row = append(row, lab.Num(r.Pocket.Wrong))
	}
	return row
}

func (m *model) Result(s *state) []lab.Fact {
	if !m.supervised() {
		return m.facts(s.Runs[0], s.tasks[0])
	}
	if !m.perClass {
		return append([]lab.Fact{lab.TextFact("fires_for", m.Data.Classes[m.target])}, m.facts(s.Runs[0], s.tasks[0])...)
	}
	units := make([]lab.Fact, len(s.Runs))
	for i, r := range s.Runs {
		units[i] = lab.Group(m.Data.Classes[i], m.facts(r, s.tasks[i]))
	}
	return []lab.Fact{
		lab.NumberFact("epochs", s.Lead().Epoch()), lab.Group("units", units),
		lab.NumberFact("misclassified", m.misnamed(s, s.Units()).count), lab.TextFact("outcome", layerOutcome(s)),
	}
}

func (m *model) facts(r *perceptron.Run, t task) []lab.Fact {
	unit := r.Answer()
	facts := []lab.Fact{
		lab.NumberFact("epochs", r.Epoch()),
		lab.DataFact("weights", unit.Weights).Reading(lab.ReportVector(unit.Weights)),
		lab.NumberFact("bias", unit.Bias), lab.NumberFact("threshold", unit.Threshold),
	}
	if m.supervised() {
		wrong := r.CountWrong(unit)
		facts = append(facts, lab.NumberFact("misclassified", wrong))
		if margin := r.Margin(unit); wrong == 0 && margin.Length > 0 {
			facts = append(facts, lab.NumberFact("margin", margin.Gap/margin.Length))
		}
		facts = append(facts, lab.TextFact("separable", [...]string{
			perceptron.Undecided: "undecided", perceptron.Separable: "yes",
			perceptron.NeedsBias: "only with another bias or threshold", perceptron.Inseparable: "no",
		}[t.Verdict]))
	}
	return append(facts, lab.TextFact("outcome", outcome(r, t)))
}
