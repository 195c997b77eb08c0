package som

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/points"
	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const (
	easeMesh plotting.Ease = iota + 1
	easeUnits
	easeFirstLabel
)

func (m *model) Screen(at lab.Moment[*run]) lab.Screen {
	r := at.State
	return lab.Screen{
		Main: func(room plotting.Room) plotting.Figure {
			weights := r.Weights()
			if m.showWeights {
				return lab.Stack(m.mesh(r, weights), m.weightTable(r, weights), max(0.5, 1-1.55*float64(m.grid.Units()+2)/room.Height))
			}
			return lab.Pair(room, m.mesh(r, weights), m.uMatrix(r), 0.58)
		},
		Lower:   m.lower.Choose(lab.Progress(at, "Quantization error", true), lab.StepTable(m, at)),
		Working: m.working(at),
	}
}

func (m *model) dataLayer() *plotting.Layer {
	dots := m.Dots(m.tool)
	dots.Class, _ = m.Classes()
	dots.Size, dots.Fade = 0.8*dots.Size, 0.45
	return &plotting.Layer{Marks: []plotting.Mark{dots}}
}

// stride thins the mesh of a large map, whose every edge would take seconds to draw and show nothing.
func (m *model) stride() int {
	const mostUnits = 1600
	stride := 1
	for ((m.grid.Width-1)/stride+1)*((m.grid.Height-1)/stride+1) > mostUnits {
		stride++
	}
	return stride
}

func (m *model) shownEdges() [][2]int {
	stride := m.stride()
	if stride == 1 {
		return edgesOf(m.config.Grid)
	}
	coarse := som.Grid{Width: (m.grid.Width-1)/stride + 1, Height: (m.grid.Height-1)/stride + 1}
	edges := edgesOf(coarse)
	for i, edge := range edges {
		for end, unit := range edge {
			column, row := coarse.Cell(unit)
			edges[i][end] = stride * (row*m.grid.Width + column)
		}
	}
	return edges
}

func (m *model) mesh(r *run, weights points.Set) plotting.Plot {
	plot := m.Canvas(m.Project(m.config.Weights)...)
	plot.Backdrop, plot.Title = m.cloud(), "The map in the data"
	_, plot.Legend = m.Classes()
	units := m.Project(weights)
	if m.stride() > 1 {
		plot.Title += fmt.Sprintf(", one unit in %d each way", m.stride())
	}
	ends := make([]plotting.XY, 0, 2*len(m.edges()))
	for _, edge := range m.edges() {
		ends = append(ends, units[edge[0]], units[edge[1]])
	}
	size := 0.62 * plotting.SizeFor(len(units))
	plot.Marks = []plotting.Mark{
		plotting.Segments{Ends: ends, Stroke: plotting.Stroke{Ink: plotting.Accent, Weight: min(1, max(0.5, 0.8*size))}, Ease: easeMesh},
	}
	if m.stride() == 1 {
		plot.Marks = append(plot.Marks, plotting.Dots{At: units, Ink: plotting.Accent, Size: size, Ease: easeUnits, Describe: func(unit int) string {
			return fmt.Sprintf("unit %d %s", unit+1, number.Tuple(weights.At(unit)))
		}})
	}
	if last := r.Last; last.Sample >= 0 {
		sample := m.XY()[last.Sample]
		plot.Marks = append(plot.Marks,
			plotting.Segments{Ends: []plotting.XY{m.ProjectOne(last.Before), sample}, Stroke: plotting.Stroke{Ink: plotting.Removed, Weight: 0.7, Dashed: true}},
			plotting.Dots{At: []plotting.XY{units[last.Winner]}, Finish: plotting.Ring, Size: size + 1.2},
			plotting.Dots{At: []plotting.XY{sample}, Ink: plotting.Removed, Shape: plotting.Star, Size: 1.8},
			plotting.Label{At: sample, Text: "x", Ink: plotting.Removed, Bold: true})
	}
	if m.small() {
		for unit, at := range units {
			plot.Marks = append(plot.Marks, plotting.Label{At: at, Text: fmt.Sprint("unit ", unit+1), Ink: plotting.Accent, Ease: easeFirstLabel + plotting.Ease(unit)})
		}
	}
	return plot
}

func (m *model) uMatrix(r *run) plotting.Plot {
	grid, heights := r.Grid, r.UMatrix()
	_, top := grid.Position(grid.Units() - 1)
	bounds := plotting.Window{Min: plotting.XY{X: -0.5, Y: -0.5}, Max: plotting.XY{X: float64(grid.Width) - 0.5, Y: top + 0.5}}
	hexagonal := grid.Topology == som.Hex
	if hexagonal && grid.Height > 1 {
		bounds.Max.X += 0.5
	}
	scale := plotting.ColourScale{Max: slices.Max(heights)}
	plot := plotting.Plot{
		Title: "U-matrix", Scale: &scale, Tight: true,
		// A chain on equal axes would be a hairline.
		Equal: math.Abs(math.Log(bounds.Span().X/bounds.Span().Y)) < math.Log(8),
		X:     plotting.Axis{Min: bounds.Min.X, Max: bounds.Max.X, Hidden: true},
		Y:     plotting.Axis{Min: bounds.Min.Y, Max: bounds.Max.Y, Hidden: true},
		Marks: []plotting.Mark{plotting.Field{
			Columns: grid.Width, Rows: grid.Height, Values: heights, Bounds: bounds, Scale: scale, Hexagonal: hexagonal,
			Describe: func(unit int) string {
				return fmt.Sprintf("unit %d: %s from its neighbours", unit+1, number.ShowDigits(heights[unit], 3))
			},
		}},
	}
	if winner := r.Last.Winner; winner >= 0 {
		x, y := grid.Position(winner)
		plot.Marks = append(plot.Marks, plotting.Dots{At: []plotting.XY{{X: x, Y: y}}, Finish: plotting.Knob, Size: 1.2})
	}
	return plot
}

func (m *model) weightTable(r *run, weights points.Set) plotting.Plot {
	const mostUnits = 1000
	table := plotting.Table{Header: append([]string{"unit"}, m.Data.Columns[:min(m.Dim(), mostWeightColumns)]...), Current: r.Last.Winner + 1}
	for unit := range min(weights.Len(), mostUnits) {
		row := []string{fmt.Sprint(unit + 1)}
		for _, w := range weights.At(unit)[:len(table.Header)-1] {
			row = append(row, number.ShowDigits(w, 4))
		}
		table.Rows = append(table.Rows, row)
	}
	return plotting.Plot{Bare: true, Marks: []plotting.Mark{table}}
}

func edgesOf(g som.Grid) (edges [][2]int) {
	for a, b := range g.Edges() {
		edges = append(edges, [2]int{a, b})
	}
	return edges
}
