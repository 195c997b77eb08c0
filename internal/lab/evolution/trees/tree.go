package trees

import (
	"fmt"
	"unicode/utf8"

	"aiviz/algo/evolve/gp"
	"aiviz/internal/lab/treelayout"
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

// A style is a size of node, in ems: its least width, what its text needs beside it, and the least height of a level.
type style struct {
	width, padding, level float64
	bare                  bool
}

var (
	boxed = style{width: 2.45, padding: 1.3, level: 2.7}
	bare  = style{width: 1.4, padding: 0.65, level: 1.7, bare: true}
)

// Sizes in ems.
const (
	titleHeight = 2.2
	treeMargin  = 0.6
	tallestStep = 4.2
)

// symbol is a node's text, which can be shorter and plainer than in a formula.
func (m *model) symbol(node gp.Node) string {
	const longest = 14
	switch node.Op {
	case gp.Multiply:
		return "×"
	case gp.Input:
		return shorten(m.plain.Inputs[node.Input], longest)
	}
	return m.typeset.Symbol(node)
}

func shorten(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return string([]rune(text)[:most-1]) + "…"
}

// treePlot draws the largest nodes that fit the room. Failing that it draws dots, which are named as far as there is space.
func (m *model) treePlot(d drawing, room plotting.Room) plotting.Plot {
	var gauge plotting.Gauge
	title := d.title
	for most := utf8.RuneCountInString(title); most > 4 && gauge.Width(plotting.Line{Text: title, Bold: true}) > room.Width-treeMargin; most-- {
		title = shorten(d.title, most)
	}
	parents, texts, widths := d.program.Parents(), make([]string, len(d.program)), make([]float64, len(d.program))
	for i, node := range d.program {
		texts[i] = m.symbol(node)
	}
	// The axes are in ems, with the root at the top.
	plot := plotting.Plot{Bare: true, X: plotting.Axis{Max: room.Width}, Y: plotting.Axis{Min: -room.Height}}
	plot.Marks = []plotting.Mark{plotting.Words{At: plotting.XY{X: room.Width / 2, Y: -titleHeight / 2}, Centred: true, Line: plotting.Line{Text: title, Bold: true}}}
	width, height := room.Width-2*treeMargin, room.Height-titleHeight-treeMargin
	for _, s := range []style{boxed, bare} {
		for i, text := range texts {
			widths[i] = max(s.width, gauge.Width(plotting.Line{Text: text})+s.padding)
		}
		if layout := treelayout.Place(parents, widths); layout.Width <= width && float64(layout.Levels)*s.level <= height {
			at := spread(layout, room, 1.4)
			plot.Marks = append(plot.Marks, d.edges(parents, at, 0.8)...)
			for i, text := range texts {
				plot.Marks = append(plot.Marks, d.node(i, at[i], text, s))
			}
			return plot
		}
	}
	layout := treelayout.Place(parents, nil)
	at := spread(layout, room, 3)
	plot.Marks = append(append(plot.Marks, d.edges(parents, at, 0.5)...), m.dots(d, at, min(0.9, max(0.35, 1.1*width/layout.Width)))...)
	for i, text := range texts {
		if topLevels := 2; layout.Depth[i] < topLevels && height > 1.7*float64(layout.Levels) {
			plot.Marks = append(plot.Marks, d.node(i, at[i], text, bare))
		}
	}
	return plot
}

// spread fills the room with a layout, stretching it sideways no more than given.
func spread(layout treelayout.Layout, room plotting.Room, stretch float64) []plotting.XY {
	across := min((room.Width-2*treeMargin)/layout.Width, stretch)
	down := min((room.Height-titleHeight-treeMargin)/float64(layout.Levels), tallestStep)
	at := make([]plotting.XY, len(layout.X))
	for i, x := range layout.X {
		at[i] = plotting.XY{X: room.Width/2 + across*(x-layout.Width/2), Y: -titleHeight - down*(float64(layout.Depth[i])+0.5)}
	}
	return at
}

// edges dashes the one that was cut.
func (d drawing) edges(parents []int, at []plotting.XY, weight float64) []plotting.Mark {
	plain := plotting.Segments{Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: weight}}
	marked := plotting.Segments{Stroke: plotting.Stroke{Ink: d.markInk, Weight: 1.6 * weight}}
	cut := plotting.Segments{Stroke: plotting.Stroke{Weight: 1.4 * weight, Dashed: true}}
	for i := 1; i < len(parents); i++ {
		kind := &plain
		if d.isMarked(parents[i]) {
			kind = &marked
		} else if d.isMarked(i) {
			kind = &cut
		}
		kind.Ends = append(kind.Ends, at[parents[i]], at[i])
	}
	return []plotting.Mark{plain, marked, cut}
}

func (d drawing) node(i int, at plotting.XY, text string, s style) plotting.Node {
	node := plotting.Node{At: at, Text: text, Bare: s.bare}
	// Functions stand out from leaves, which also tells × from x.
	if d.program[i].Op.Arity() > 0 {
		node.Shade, node.Bold = 0.12, true
	}
	if d.isMarked(i) {
		node.Ink, node.Shade = d.markInk, 0.4
	}
	// A bare node's text has its ink, which is hard to read on a deep tint.
	if s.bare {
		node.Shade = min(node.Shade, 0.16)
	}
	return node
}

// dots name their subtrees when the pointer is on them.
func (m *model) dots(d drawing, at []plotting.XY, size float64) []plotting.Mark {
	describe := func(i int) string { return fmt.Sprintf("node %d: %s", i+1, m.brief(d.program.Subtree(i))) }
	return []plotting.Mark{
		plotting.Dots{At: at, Size: size, Describe: describe},
		plotting.Dots{At: at[d.cut : d.cut+d.marked], Ink: d.markInk, Size: 1.3 * size, Shape: plotting.Square, Describe: func(i int) string { return describe(d.cut + i) }},
	}
}

// forest lays drawings out in rows.
func (m *model) forest(drawings []drawing, columns int, room plotting.Room) (figure plotting.Figure) {
	across, down := float64(columns), float64((len(drawings)+columns-1)/columns)
	for i, d := range drawings {
		plot := m.treePlot(d, plotting.Room{Width: room.Width / across, Height: room.Height / down})
		column, row := float64(i%columns), float64(i/columns)
		plot.Cell = plotting.Cell{Left: column / across, Right: (column + 1) / across, Top: row / down, Bottom: (row + 1) / down}
		figure.Plots = append(figure.Plots, plot)
	}
	return figure
}
