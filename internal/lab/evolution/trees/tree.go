package trees

import (
	"fmt"

	"aiviz/algo/evolve/gp"
	"aiviz/internal/lab"
	"aiviz/plotting"
)

// drawing is a program as a figure shows it.
type drawing struct {
	title   string
	program gp.Program
	// marked nodes, from cut on, have markInk.
	cut, marked int
	markInk     plotting.Ink
}

func (d drawing) isMarked(i int) bool { return i >= d.cut && i < d.cut+d.marked }

// treeMargin is in ems.
const treeMargin = 0.6

// symbol is a node's text, which can be shorter and plainer than in a formula.
func (m *model) symbol(node gp.Node) string {
	const longest = 14
	switch node.Op {
	case gp.Multiply:
		return "×"
	case gp.Input:
		return lab.Shorten(m.plain.Inputs[node.Input], longest)
	}
	return m.typeset.Symbol(node)
}

// treePlot draws the whole tree, as its shape matters. Nodes without room become dots, until they are zoomed in on.
func (m *model) treePlot(d drawing, room plotting.Room, gauge *plotting.Gauge) plotting.Plot {
	parents := d.program.Parents()
	tree := plotting.Tree{Title: d.title, Grows: true, Nodes: make([]plotting.TreeNode, len(d.program)), Describe: func(i int) string {
		return fmt.Sprintf("node %d: %s", i+1, m.brief(d.program.Subtree(i)))
	}}
	for i, node := range d.program {
		tree.Nodes[i] = d.node(i, parents[i], m.symbol(node))
	}
	top := plotting.TitleHeight + treeMargin/2
	size := plotting.XY{X: max(1, room.Width-2*treeMargin), Y: max(1, room.Height-top)}
	marks := []plotting.Mark{tree}
	stretch, fits := placeInFull(tree.Nodes, parents, size, gauge)
	if !fits {
		const remark, remarkWidth, remarkHeight = "Zoom in to read the dots", 14, 1.3
		stretch = plotting.XY{X: 1, Y: 1}
		if legible := placeTightly(tree.Nodes, parents, size, gauge); !legible && min(size.X, 2*size.Y) > remarkWidth {
			size.Y -= remarkHeight
			placeTightly(tree.Nodes, parents, size, gauge)
			marks = append(marks, plotting.Words{At: plotting.XY{Y: -size.Y - remarkHeight/2}, Centred: true, Line: plotting.Line{Text: remark, Ink: plotting.Muted}})
		}
	}
	return plotting.Plot{
		Bare: true, Roams: true, Marks: marks,
		X: plotting.Axis{Min: -room.Width / 2 / stretch.X, Max: room.Width / 2 / stretch.X}, Y: plotting.Axis{Min: (top - room.Height) / stretch.Y, Max: top / stretch.Y},
	}
}

// node dashes the edge that was cut.
func (d drawing) node(i, parent int, text string) plotting.TreeNode {
	node := plotting.TreeNode{Card: plotting.Card{Text: text}, Parent: parent, Edge: plotting.Stroke{Ink: plotting.Muted, Weight: 0.6}}
	// Functions stand out from leaves, which also tells × from x.
	if d.program[i].Op.Arity() > 0 {
		node.Shade, node.Bold = 0.14, true
	}
	if d.isMarked(i) {
		node.Ink, node.Shade, node.Edge = d.markInk, 0.4, plotting.Stroke{Ink: d.markInk, Weight: 1.1}
		if i == d.cut {
			node.Edge.Ink, node.Edge.Dashed = plotting.Foreground, true
		}
	}
	return node
}

// forest lays drawings out in rows.
func (m *model) forest(drawings []drawing, columns int, room plotting.Room) (figure plotting.Figure) {
	across, down := float64(columns), float64((len(drawings)+columns-1)/columns)
	var gauge plotting.Gauge
	for i, d := range drawings {
		plot := m.treePlot(d, plotting.Room{Width: room.Width / across, Height: room.Height / down}, &gauge)
		column, row := float64(i%columns), float64(i/columns)
		plot.Cell = plotting.Cell{Left: column / across, Right: (column + 1) / across, Top: row / down, Bottom: (row + 1) / down}
		figure.Plots = append(figure.Plots, plot)
	}
	return figure
}
