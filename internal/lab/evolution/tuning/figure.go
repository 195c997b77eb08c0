package tuning

import (
	"cmp"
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
	share := 1 / float64(len(columns))
	return lab.Beside(room, fit, func(room plotting.Room) (sets plotting.Figure) {
		for i, column := range columns {
			plot := m.sets(genes, column, room.Width, room.Height*share)
			plot.Cell = plotting.Cell{Top: float64(i) * share, Right: 1, Bottom: float64(i+1) * share}
			sets.Plots = append(sets.Plots, plot)
		}
		return sets
	}, 0.52)
}

// sets draws every rule's trapezoid for one column, in the rule's ink and with its name above, in so many ems.
func (m *model) sets(genes []float64, column int, width, height float64) plotting.Plot {
	const margins, nameHeight, nameWidth = 1.9, 1.15, 1.7
	v, role := m.problem.Variable(genes, column, m.Names[column]), "if "
	if column == m.Inputs() {
		role = "then "
	}
	// The names get a strip of their own, where they hide no set. Sets that would be left too flat go without.
	top, named := 1.1, height > margins+2*nameHeight
	if named {
		top /= 1 - nameHeight/(height-margins)
	}
	plot := plotting.Plot{X: plotting.Axis{Min: v.Min, Max: v.Max}, Y: plotting.Axis{Label: role + v.Name, Max: top, Hidden: true}}
	var names []plotting.Words
	for rule, term := range v.Terms {
		c, ink, ease := term.Params, plotting.Class(rule), plotting.Ease(1+rule)
		plot.Marks = append(plot.Marks, plotting.Curve{
			Points: []plotting.XY{{X: c[0]}, {X: c[1], Y: 1}, {X: c[2], Y: 1}, {X: c[3]}}, Stroke: plotting.Stroke{Ink: ink}, Fill: 0.1,
			Name: fmt.Sprintf("rule %d: %s", rule+1, number.Tuple(c)), Ease: ease,
		})
		if named && c[3] > v.Min && c[0] < v.Max {
			at := plotting.XY{X: (c[1] + c[2]) / 2, Y: (1.05 + top) / 2}
			names = append(names, plotting.Words{At: at, Centred: true, Line: plotting.Line{Text: term.Name, Ink: ink, Bold: true}})
		}
	}
	for _, name := range spread(names, plot.X, (v.Max-v.Min)*nameWidth/max(nameWidth, width-3)) {
		plot.Marks = append(plot.Marks, name)
	}
	return plot
}

// spread moves names along an axis until they are on it, and a gap apart. It returns none if they cannot be.
func spread(names []plotting.Words, axis plotting.Axis, gap float64) []plotting.Words {
	if gap*float64(len(names)) > axis.Max-axis.Min {
		return nil
	}
	slices.SortStableFunc(names, func(a, b plotting.Words) int { return cmp.Compare(a.At.X, b.At.X) })
	least := axis.Min + gap/2
	for i := range names {
		names[i].At.X = min(max(names[i].At.X, least), axis.Max-gap*(float64(len(names)-i)-0.5))
		least = names[i].At.X + gap
	}
	return names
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
