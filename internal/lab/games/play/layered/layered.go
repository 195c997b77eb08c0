// Package layered draws a graph without cycles in rows, with every arc leading down.
package layered

import (
	"cmp"
	"slices"

	"aiviz/plotting"
)

// Graph has its start first. Every node can be reached from there.
type Graph struct {
	Nodes   []Node
	Current int
	Title   string
	Legend  []plotting.Key
}

// Node is a card and the arcs that leave it.
type Node struct {
	plotting.Card
	Name, Control string
	// Row must be greater than that of each node with an arc to this one.
	Row  int
	Arcs []Arc
}

// Arc leads to the node with the number To.
type Arc struct {
	To     int
	Marked bool
}

// places spreads each row's nodes from 0 to 1, in the order of the mean place of their parents, which spares crossings.
func (g Graph) places(parents [][]int) (x []float64, rows [][]int) {
	x = make([]float64, len(g.Nodes))
	for i, n := range g.Nodes {
		for len(rows) <= n.Row {
			rows = append(rows, nil)
		}
		rows[n.Row] = append(rows[n.Row], i)
	}
	for _, row := range rows {
		for _, i := range row {
			for _, parent := range parents[i] {
				x[i] += x[parent] / float64(len(parents[i]))
			}
		}
		slices.SortStableFunc(row, func(a, b int) int { return cmp.Compare(x[a], x[b]) })
		for place, i := range row {
			x[i] = (float64(place) + 0.5) / float64(len(row))
		}
	}
	return x, rows
}

// Plot draws the graph in a cell of a figure that has the given room. Zooming in gives the cards room for more detail.
func (g Graph) Plot(room plotting.Room, cell plotting.Cell, rowName func(int) string) plotting.Plot {
	const margin, headings, cardShare = 3.2, 3.1, 0.7
	if cell != (plotting.Cell{}) {
		room.Width, room.Height = room.Width*(cell.Right-cell.Left), room.Height*(cell.Bottom-cell.Top)
	}
	parents := make([][]int, len(g.Nodes))
	for i, n := range g.Nodes {
		for _, arc := range n.Arcs {
			parents[arc.To] = append(parents[arc.To], i)
		}
	}
	x, rows := g.places(parents)
	width, height := max(1, room.Width-margin), max(1, room.Height-headings)
	pitch, cards, gauge := height/float64(len(rows)), plotting.Tree{Margin: margin}, new(plotting.Gauge)
	tall := min(cardShare*pitch, g.Nodes[0].Size(gauge, plotting.InFull).Y)
	for row := range rows {
		cards.Levels = append(cards.Levels, plotting.TreeLevel{Y: -pitch * float64(row), Text: rowName(row)})
	}
	for i, n := range g.Nodes {
		cards.Nodes = append(cards.Nodes, plotting.TreeNode{
			Card: n.Card, Name: n.Name, Control: n.Control, Parent: -1, Current: i == g.Current,
			At: plotting.XY{X: width * x[i], Y: -pitch * float64(n.Row)}, Room: plotting.XY{X: 0.95 * width / float64(len(rows[n.Row])), Y: cardShare * pitch},
		})
	}
	plain := plotting.Segments{Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.5, Fade: 0.3}}
	marked := plotting.Segments{Stroke: plotting.Stroke{Ink: plotting.Accent, Weight: 1.5}}
	for i, n := range g.Nodes {
		for _, arc := range n.Arcs {
			segments, from := &plain, cards.Nodes[i].At
			if arc.Marked {
				segments = &marked
			}
			segments.Ends = append(segments.Ends, plotting.XY{X: from.X, Y: from.Y - tall/2}, cards.Nodes[arc.To].At)
		}
	}
	return plotting.Plot{
		Cell: cell, Bare: true, Roams: true, Title: g.Title, Legend: g.Legend, Marks: []plotting.Mark{plain, marked, cards},
		X: plotting.Axis{Min: -margin, Max: width}, Y: plotting.Axis{Min: 0.5 - height, Max: 0.5},
	}
}
