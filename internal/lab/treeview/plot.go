package treeview

import (
	"aiviz/internal/lab"
	"aiviz/internal/lab/treelayout"
	"aiviz/plotting"
)

// Plot draws the tree in a cell of a figure. The room is the whole figure's, as
// the panel got it, and the zero Cell is all of it.
func (t Tree[N]) Plot(room plotting.Room, cell plotting.Cell) plotting.Plot {
	nodes, parents := []N{t.Root}, []int{treelayout.Root}
	for i := 0; i < len(nodes) && len(nodes) < int(room.Width); i++ {
		for _, child := range t.Children(nodes[i]) {
			nodes, parents = append(nodes, child), append(parents, i)
		}
	}
	layout := treelayout.Place(parents, nil)
	var marks []plotting.Mark
	for i, n := range nodes {
		marks = append(marks, plotting.Node{At: plotting.XY{X: layout.X[i], Y: -float64(layout.Depth[i])}, Text: t.Look(n).Text})
	}
	return plotting.Plot{Cell: cell, Bare: true, Title: t.Title, Marks: marks, X: plotting.Axis{Max: layout.Width}, Y: plotting.Axis{Min: -float64(layout.Levels), Max: 1}}
}

// Beside puts another plot, which gets the given share, to the left of the tree or, in a tall room, above it.
func (t Tree[N]) Beside(room plotting.Room, other plotting.Plot, share float64) plotting.Figure {
	figure := lab.Pair(room, other, plotting.Plot{}, share)
	figure.Plots[1] = t.Plot(room, figure.Plots[1].Cell)
	return figure
}
