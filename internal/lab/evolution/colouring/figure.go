package colouring

import (
	"fmt"
	"strconv"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/evolve/colouring"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) Draw(scene subject.Scene, room plotting.Room) plotting.Figure {
	plot := m.Canvas()
	genes, whose := m.which.Of(scene)
	if genes == nil {
		return plotting.Single(plot)
	}
	colours := m.problem.Colours(genes)
	score := m.problem.Score(colours)
	plot.Title = fmt.Sprintf("%s: %s, %s", whose, number.Count(score.Colours, "colour", "colours"), number.Count(score.Conflicts, "conflict", "conflicts"))

	var conflicts []plotting.Mark
	var inConflict []plotting.XY
	for i, e := range m.Edges {
		if colours[e.From] != colours[e.To] {
			plot.Marks = append(plot.Marks, m.Line(i, plotting.Stroke{Ink: plotting.Muted, Weight: 0.6, Fade: 0.35}))
			continue
		}
		conflicts = append(conflicts, m.Line(i, plotting.Stroke{Ink: plotting.Removed, Weight: max(0.5, min(1.8, 40/float64(score.Conflicts))), Dashed: true}))
		inConflict = append(inConflict, m.Nodes[e.From].At, m.Nodes[e.To].At)
	}
	dots := m.Dots()
	dots.Finish, dots.Size = plotting.Badge, min(max(8*min(room.Width, room.Height)/float64(40+len(colours)), 1), 2.2)
	dots.Describe = func(i int) string { return fmt.Sprintf("%s has colour %d", m.Nodes[i].Name, colours[i]+1) }
	for _, colour := range colours {
		dots.Class = append(dots.Class, uint16(colour))
	}
	plot.Marks = append(append(plot.Marks, conflicts...), plotting.Dots{At: inConflict, Ink: plotting.Removed, Finish: plotting.Ring, Size: 1.7 * dots.Size}, dots)
	return plotting.Single(m.labelled(plot, colours, min(room.Width, room.Height)))
}

// labelled names the nodes on their outer sides, clear of the edges, and widens a plot of so many ems for that.
// Crowded labels leave the colour to the node's ink and shape.
func (m *model) labelled(plot plotting.Plot, colours []int, ems float64) plotting.Plot {
	const mostLabelled, labelRoom = 50, 2.8
	if len(m.Nodes) > mostLabelled {
		return plot
	}
	for _, axis := range []*plotting.Axis{&plot.X, &plot.Y} {
		margin := (axis.Max - axis.Min) / 2 * labelRoom / max(labelRoom, ems)
		axis.Min, axis.Max = axis.Min-margin, axis.Max+margin
	}
	middle := plotting.XY{X: (plot.X.Min + plot.X.Max) / 2, Y: (plot.Y.Min + plot.Y.Max) / 2}
	for i, node := range m.Nodes {
		label := plotting.Label{At: node.At, Text: m.coloured(i, colours), Toward: r2.Sub(node.At, middle)}
		if ems < 1.3*float64(len(m.Nodes)) {
			label.Text = node.Name
		}
		plot.Marks = append(plot.Marks, label)
	}
	return plot
}

func (m *model) Spelling() subject.Spelling {
	groups := []subject.Group{{Name: "the order of colouring", Length: len(m.Nodes)}}
	if m.encoding != colouring.Indirect {
		groups = nil
		for _, node := range m.Nodes {
			groups = append(groups, subject.Group{Name: node.Name, Length: 1})
		}
	}
	return subject.Spelling{Groups: groups, Classes: m.geneColours, Gene: func(genes []float64, locus int) plotting.Tile {
		gene := int(genes[locus])
		if m.encoding == colouring.Indirect {
			return plotting.Tile{Text: m.Nodes[gene].Name}
		}
		return plotting.Tile{Text: strconv.Itoa(gene + 1)}
	}}
}

// geneColours has, for each gene, the colour of the node that it stands for.
func (m *model) geneColours(genes []float64) []int {
	colours := m.problem.Colours(genes)
	if m.encoding != colouring.Indirect {
		return colours
	}
	inOrder := make([]int, len(genes))
	for i, node := range genes {
		inOrder[i] = colours[int(node)]
	}
	return inOrder
}

func (m *model) Explain(n *lab.Notebook, genes []float64) {
	colours := m.problem.Colours(genes)
	if m.encoding == colouring.Indirect {
		n.Line("In this order, each takes the first free colour: " + number.Series(len(genes), ", ", func(i int) string { return m.coloured(int(genes[i]), colours) }))
	}
	var conflicts []string
	for _, e := range m.Edges {
		if colours[e.From] == colours[e.To] {
			conflicts = append(conflicts, m.edgeName(e))
		}
	}
	if len(conflicts) > 0 {
		n.Inked(plotting.Removed, "Conflicts: "+number.Series(len(conflicts), ", ", func(i int) string { return conflicts[i] }))
	}
	score := m.problem.Score(colours)
	n.Line(fmt.Sprintf("cost = colours + %[1]d × conflicts = %[2]d + %[1]d × %[3]d = %[4]s", colouring.ConflictCost, score.Colours, score.Conflicts, number.Show(score.Cost())))
	if fewest := m.chromatic(); fewest > 0 {
		n.Aside("This graph needs " + number.Count(fewest, "colour", "colours") + ".")
	}
}
