// Package network is the Evolution tab's problem of finding a small network's structure and weights.
package network

import (
	"fmt"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/hierarchy"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/choice"
	"aiviz/internal/lab/evolution/fitting"
	"aiviz/internal/lab/evolution/shown"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Problem is the entry in the population lab's list.
func Problem() subject.Problem {
	return subject.Problem{
		Choice: choice.Network, Method: "bma", Wide: true, Defaults: fitting.Defaults,
		New: func() subject.ProblemSettings { return new(settings) },
	}
}

type settings struct {
	config hierarchy.Config
	which  shown.Which
	table  fitting.Settings
}

func (s *settings) Fields() setting.Fields {
	s.table.Classifies = true
	return append(s.table.Fields(),
		setting.Integer(&s.config.Units, "units", 6, 1, hierarchy.MaxUnits).Slide(1, 12, 1).Doc("Units", "The hidden units that control genes can switch on."),
		setting.Number(&s.config.Penalty, "penalty", 0.01, 0, hierarchy.MaxScale).Slide(0, 0.5, 0.005).Doc("Size penalty", "What each unit that is on adds to the cost."),
		setting.Number(&s.config.Limit, "weight-limit", 6, 0.1, hierarchy.MaxScale).Doc("Weight limit", "Every weight stays within ± this.").In(setting.More),
		s.which.Field())
}

type model struct {
	settings
	*fitting.Table
	// problem is nil while the table has no rows. It sees the columns as z-scores.
	problem *hierarchy.Problem
	scaler  points.Scaler
	// outputs names them. Of two classes, only the second has one.
	outputs []string
}

func (s *settings) Open(l lesson.Lesson) (_ subject.Subject, err error) {
	m := &model{settings: *s}
	if m.Table, err = s.table.Open(l); err != nil || m.All.Len() == 0 {
		return m, err
	}
	if m.scaler, err = points.NewScaler(m.Used, points.ZScore); err != nil {
		return nil, err
	}
	last := m.Inputs()
	if m.outputs, m.config.Logistic = m.Names[last:], m.Classes != nil; len(m.Classes) == 2 {
		m.outputs = m.Classes[1:]
	} else if m.Classes != nil {
		m.outputs = m.Classes
	}
	scaled, inputs, targets := m.scaler.Apply(m.Used), points.New(m.Used.Len(), last), points.New(m.Used.Len(), len(m.outputs))
	for i := range scaled.Len() {
		copy(inputs.At(i), scaled.At(i))
		if m.Classes == nil {
			targets.Values[i] = scaled.At(i)[last]
		} else if output := int(m.Used.At(i)[last]) - len(m.Classes) + len(m.outputs); output >= 0 {
			targets.At(i)[output] = 1
		}
	}
	if m.problem, err = hierarchy.New(inputs, targets, m.config); err != nil {
		return nil, err
	}
	return m, m.Bears(m.problem.Space())
}

func (m *model) predict(genes, inputs, answer []float64) {
	last := m.Inputs()
	scaled := make([]float64, last)
	for j, x := range inputs {
		if spread := m.scaler.Spread[j]; spread > 0 {
			scaled[j] = (x - m.scaler.Offset[j]) / spread
		}
	}
	m.problem.Forward(genes, scaled, answer[len(answer)-len(m.outputs):])
	switch len(m.Classes) {
	case 0:
		answer[0] = m.scaler.Offset[last] + answer[0]*m.scaler.Spread[last]
	case 2:
		answer[0] = 1 - answer[1]
	}
}

func (m *model) Problem() evolve.Problem {
	if m.problem == nil {
		return shown.Nothing{}
	}
	return m.problem
}

func (m *model) Score() subject.Score { return subject.Score{Name: "cost"} }

func (m *model) Controls(own lab.Controls) lab.Controls {
	m.Adapt(own)
	return own
}

func (m *model) Gesture(_ subject.Scene, g lab.Gesture) lab.Edit { return m.Paint(g) }

func (m *model) Spelling() subject.Spelling {
	units := m.config.Units
	groups := []subject.Group{{Name: "control", Length: units}}
	for unit := range units {
		groups = append(groups, subject.Group{Name: unitName(unit), Length: m.Inputs() + 1})
	}
	for _, name := range m.outputs {
		groups = append(groups, subject.Group{Name: name, Length: units + 1})
	}
	return subject.Spelling{Groups: groups, Gene: func(genes []float64, locus int) plotting.Tile {
		tile := plotting.Tile{Text: number.Show(genes[locus])}
		switch control := m.problem.Controller(locus); {
		case locus < units:
			tile.Ink, tile.Shade = plotting.Added, 0.45*genes[locus]
		case control >= 0 && genes[control] == 0:
			tile.Ink, tile.Shade = plotting.Muted, 0.15
		default:
			tile.Ink, tile.Shade = plotting.Accent, 0.3+0.15*genes[locus]/m.config.Limit
		}
		return tile
	}}
}

func unitName(unit int) string { return "h" + number.Subscript(unit+1) }

func (m *model) Explain(n *lab.Notebook, genes []float64) {
	p := m.problem
	n.Line(fmt.Sprintf("cost = error + penalty × units\u00a0on = %s + %s × %d = %s", number.Show(p.Error(genes)), number.Show(p.Penalty), p.Active(genes), number.Show(p.Cost(genes))))
	targets := "in z-scores, so that always answering the mean gives 1"
	if m.Classes != nil {
		targets = "with t\u00a0=\u00a01 for a row's own class and 0 for another"
	}
	n.Aside("The error is the mean of (t − o)² over " + m.Rows() + ", " + targets + ".")
}

func (m *model) Facts(best []float64) []lab.Fact {
	return slices.Concat([]lab.Fact{lab.NumberFact("units on", m.problem.Active(best)), lab.NumberFact("error", m.problem.Error(best))}, m.Table.Facts(m.predict, best))
}

func (m *model) Outputs(best []float64) []lab.Output {
	return []lab.Output{m.Predictions(m.predict, best)}
}
