package layers

import (
	"slices"

	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// diagram is the network, with the units lit that the input has made fire so far.
func (m *model) diagram(step int, room plotting.Room) plotting.Plot {
	margin := max(0.1, 1.5/room.Width)
	// The inputs are layer −1.
	place := func(layer, index int) plotting.XY {
		count := 2.0
		if layer >= 0 {
			count = float64(len(m.weights[layer]))
		}
		return plotting.XY{X: margin + (1-2*margin)*float64(layer+1)/float64(m.depth), Y: 0.5 + ((count-1)/2-float64(index))*min(0.25, 0.98/count)}
	}
	var wires, nodes []plotting.Mark
	for j := range 2 {
		nodes = append(nodes, plotting.Node{At: place(-1, j), Text: m.sourceName(0, j+1), Ink: plotting.Muted})
	}
	for i, u := range m.units {
		at, current := place(u.layer, u.index), i == step-1
		for j, w := range m.weightsOf(u)[1:] {
			stroke := plotting.Stroke{Ink: plotting.Accent, Weight: 0.6}
			if w < 0 {
				stroke.Ink, stroke.Dashed = plotting.Removed, true
			}
			if current {
				stroke.Weight = 1.3
			} else if step > 0 {
				stroke.Fade = 0.7
			}
			if w != 0 {
				wires = append(wires, plotting.Segments{Ends: []plotting.XY{place(u.layer-1, j), at}, Stroke: stroke})
			}
		}
		node := plotting.Node{At: at, Text: m.name(u), Ink: m.ink(u), Bold: current}
		// Crowded nodes lose their outlines, which take most of their height.
		node.Bare = 2.3*float64(len(m.weights[u.layer])) > room.Height-1
		if step == 0 || i < step {
			node.Shade = 0.45 * m.answer.output(u)
		}
		nodes = append(nodes, node)
	}
	legend := []plotting.Key{{Text: "filled: fires", Ink: plotting.Muted, Fade: 0.55}, {Text: "w < 0", Ink: plotting.Removed, Line: true, Dashed: true}}
	return plotting.Plot{Legend: legend, Bare: true, X: plotting.Axis{Max: 1}, Y: plotting.Axis{Max: 1}, Marks: append(wires, nodes...)}
}

func (m *model) tables(step int) plotting.Figure {
	units := m.layer(0)
	if !m.fromCorners {
		units = m.units
	} else if step > 0 {
		units = m.layer(m.units[step-1].layer)
	}
	weights := plotting.Plot{Bare: true, Marks: []plotting.Mark{m.weightGrid(units, step)}}
	if m.gate == "" {
		return plotting.Single(weights)
	}
	const alwaysWide = 2
	return lab.Pair(plotting.Room{Width: alwaysWide, Height: 1}, weights, plotting.Plot{Bare: true, Marks: []plotting.Mark{m.truthTable()}}, 0.5)
}

// weightGrid has a row for each unit or, if they outnumber their weights, a column, as the panel is low.
func (m *model) weightGrid(units []unit, step int) plotting.Grid {
	width := max(len(m.weightsOf(units[0])), len(m.weightsOf(units[len(units)-1])))
	var grid plotting.Grid
	for j := range width {
		grid.Columns = append(grid.Columns, plotting.Tile{Text: weightName(j)})
	}
	for _, u := range units {
		grid.Rows = append(grid.Rows, plotting.Tile{Text: m.name(u)})
		row := make([]plotting.Tile, width)
		for j, w := range m.weightsOf(u) {
			row[j] = plotting.Tile{Text: show(w), Control: m.weightKey(u, j)}
			if step > 0 && m.units[step-1] == u {
				row[j].Ink, row[j].Shade = m.ink(u), 0.3
			}
		}
		grid.Cells = append(grid.Cells, row)
	}
	if len(units) <= width {
		return grid
	}
	turned := plotting.Grid{Columns: grid.Rows, Rows: grid.Columns, Cells: make([][]plotting.Tile, width)}
	for _, row := range grid.Cells {
		for j, tile := range row {
			turned.Cells[j] = append(turned.Cells[j], tile)
		}
	}
	return turned
}

func (m *model) truthTable() plotting.Grid {
	grid := plotting.Grid{Corner: plotting.Tile{Text: "x₁ x₂"}}
	for _, u := range m.units {
		grid.Columns = append(grid.Columns, plotting.Tile{Text: m.name(u)})
	}
	grid.Columns = append(grid.Columns, plotting.Tile{Text: "want"})
	for i, at := range m.gateInputs() {
		answer := m.respond(at)
		var row []plotting.Tile
		for _, output := range append(slices.Concat(answer.outputs...), m.wanted(i)) {
			row = append(row, plotting.Tile{Text: number.Show(output), Ink: plotting.Accent, Shade: 0.25 * output})
		}
		row[len(row)-2].Wrong = answer.output(m.last()) != m.wanted(i)
		grid.Rows, grid.Cells = append(grid.Rows, plotting.Tile{Text: show(at.X) + "  " + show(at.Y), Marked: at == m.probe}), append(grid.Cells, row)
	}
	return grid
}
