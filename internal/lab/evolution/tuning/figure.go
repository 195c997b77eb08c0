package tuning

import (
	"fmt"
	"slices"

	"aiviz/algo/evolve/tuning"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const mostInputsDrawn = 2

func (m *model) firstDrawn() int { return max(0, slices.Index(m.Names[:m.Inputs()], m.first)) }

func (m *model) Draw(scene subject.Scene, room plotting.Room) plotting.Figure {
	genes, whose := m.which.Of(scene)
	fit := m.Plot(m.predict, genes, scene, room)
	if genes == nil {
		return plotting.Single(fit)
	}
	fit.Title = whose + ": error " + number.Show(m.problem.Cost(genes))
	var columns []int
	for i := range min(m.Inputs(), mostInputsDrawn) {
		columns = append(columns, (m.firstDrawn()+i)%m.Inputs())
	}
	columns = append(columns, m.Inputs())
	pair := lab.Pair(room, fit, plotting.Plot{}, 0.52)
	var sets plotting.Figure
	for i, column := range columns {
		plot := m.sets(genes, column)
		plot.Cell = plotting.Cell{Top: float64(i) / float64(len(columns)), Right: 1, Bottom: float64(i+1) / float64(len(columns))}
		sets.Plots = append(sets.Plots, plot)
	}
	return plotting.Figure{Plots: append(pair.Plots[:1], sets.Within(pair.Plots[1].Cell)...)}
}

// sets draws every rule's trapezoid for one column, in the rule's ink and with its number.
func (m *model) sets(genes []float64, column int) plotting.Plot {
	v, role := m.problem.Variable(genes, column, m.Names[column]), "if "
	if column == m.Inputs() {
		role = "then "
	}
	plot := plotting.Plot{X: plotting.Axis{Label: role + v.Name, Min: v.Min, Max: v.Max}, Y: plotting.Axis{Max: 1.45, Hidden: true}}
	var labels []plotting.Mark
	for rule, term := range v.Terms {
		c, ink, ease := term.Params, plotting.Class(rule), plotting.Ease(1+rule)
		plot.Marks = append(plot.Marks, plotting.Curve{
			Points: []plotting.XY{{X: c[0]}, {X: c[1], Y: 1}, {X: c[2], Y: 1}, {X: c[3]}}, Stroke: plotting.Stroke{Ink: ink}, Fill: 0.1,
			Name: fmt.Sprintf("rule %d: %s", rule+1, number.Tuple(c)), Ease: ease,
		})
		if c[3] > v.Min && c[0] < v.Max {
			top := plotting.XY{X: min(max((c[1]+c[2])/2, v.Min), v.Max)}
			top.Y = term.Grade(top.X)
			labels = append(labels, plotting.Label{At: top, Text: term.Name, Ink: ink, Bold: true, Ease: ease + plotting.Ease(m.rules)})
		}
	}
	plot.Marks = append(plot.Marks, labels...)
	return plot
}

func (m *model) Spelling() subject.Spelling {
	groups := make([]subject.Group, m.rules)
	for rule := range groups {
		groups[rule] = subject.Group{Name: fmt.Sprintf("rule %d", rule+1), Length: tuning.Corners * len(m.Names)}
	}
	return subject.Spelling{Groups: groups}
}

func (m *model) Explain(n *lab.Notebook, genes []float64) {
	cost, rows := m.problem.Cost(genes), m.Used.Len()
	first := m.Used.At(0)
	sum := number.Difference(first[m.Inputs()], m.Answer(m.predict, genes, first)) + "²"
	if rows > 1 {
		sum = "(" + sum + " + …)"
	}
	n.Line(fmt.Sprintf("error = Σ(t − y)² / n = %s / %d = %s", sum, rows, number.Show(cost)))
	if rows < m.All.Len() {
		n.Aside("It is judged on " + m.Rows() + ".")
	}
	if silent := m.silent(genes); silent > 0 {
		n.Aside("No rule fires for " + number.Count(silent, "row", "rows") + ", where y is the middle of its range.")
	}
}
