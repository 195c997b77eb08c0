package tsp

import (
	"fmt"
	"slices"

	"aiviz/algo/tsp/population"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// wholeStrips is the size up to which a chromosome is spelled out city by city.
const wholeStrips = 16

// strip is a chromosome that an operator read or made.
type strip struct {
	name   string
	tour   []int
	length float64
	marked func(position, city int) bool
	chosen bool
}

// strips is one operator's work. Of long chromosomes, only the focus is spelled out.
type strips struct {
	rows  []strip
	focus []int
}

// arrange puts the population beside the map, and the operator's strips under both. They keep their places from step to step.
func (s strips) arrange(b *board, plot, all plotting.Plot, rows int, room plotting.Room) plotting.Figure {
	if room.Width < narrowRoom {
		return lab.Stack(plot, all, 0.72)
	}
	split := max(0.58, 1-1.45*float64(min(rows, 7)+1)/room.Height)
	plot.Cell, all.Cell = plotting.Cell{Right: 0.7, Bottom: split}, plotting.Cell{Left: 0.7, Right: 1, Bottom: split}
	below := plotting.Plot{Bare: true, Cell: plotting.Cell{Top: split, Right: 1, Bottom: 1}}
	switch {
	case len(s.rows) == 0:
	case b.Len() <= wholeStrips || len(s.focus) > 0:
		below.Marks = []plotting.Mark{s.spelled(b)}
	default:
		s.drawBars(&below, b.Len(), room.Width)
	}
	return plotting.Figure{Plots: []plotting.Plot{plot, all, below}}
}

func (s strips) spelled(b *board) plotting.Grid {
	positions := s.focus[:min(len(s.focus), wholeStrips)]
	if b.Len() <= wholeStrips {
		positions = make([]int, b.Len())
		for i := range positions {
			positions[i] = i
		}
	}
	grid := plotting.Grid{Corner: plotting.Tile{Text: "position"}}
	for _, position := range positions {
		grid.Columns = append(grid.Columns, plotting.Tile{Text: fmt.Sprint(position + 1)})
	}
	for _, row := range s.rows {
		tiles := make([]plotting.Tile, len(positions))
		for i, position := range positions {
			if tiles[i].Text = b.name(row.tour[position]); row.marked != nil && row.marked(position, row.tour[position]) {
				tiles[i].Ink, tiles[i].Shade = plotting.Class(1), 0.4
			}
		}
		head := plotting.Tile{Text: row.name + "  " + number.Show(row.length)}
		if row.chosen {
			head.Ink, head.Shade = plotting.Added, 0.25
		}
		grid.Rows, grid.Cells = append(grid.Rows, head), append(grid.Cells, tiles)
	}
	return grid
}

// drawBars draws each chromosome as a bar with its marked cities in colour, across a width of ems.
func (s strips) drawBars(plot *plotting.Plot, cities int, width float64) {
	const labelEms = 10.5
	labelShare := labelEms / max(width-labelEms, labelEms)
	n := float64(cities)
	plot.X, plot.Y = plotting.Axis{Min: -labelShare * n, Max: 1.02 * n}, plotting.Axis{Min: -float64(max(len(s.rows), 4)) - 0.2, Max: 0.2}
	for i, row := range s.rows {
		top := -float64(i) - 0.12
		bar := func(from, to int, ink plotting.Ink, fill float64) {
			corners := []plotting.XY{{X: float64(from), Y: top}, {X: float64(to), Y: top}, {X: float64(to), Y: top - 0.76}, {X: float64(from), Y: top - 0.76}}
			plot.Marks = append(plot.Marks, plotting.Polygon{Corners: corners, Stroke: plotting.Stroke{Ink: ink, Weight: 0.4}, Fill: fill})
		}
		bar(0, cities, plotting.Muted, 0.12)
		for from := 0; row.marked != nil && from < cities; from++ {
			to := from
			for to < cities && row.marked(to, row.tour[to]) {
				to++
			}
			if to > from {
				bar(from, to, plotting.Class(1), 0.7)
				from = to
			}
		}
		plot.Marks = append(plot.Marks, plotting.Node{At: plotting.XY{X: -labelShare * n / 2, Y: top - 0.38}, Text: row.name + "  " + number.Show(row.length), Bare: true, Bold: row.chosen})
	}
}

// populationPlot has a strip for each individual. A city's colour is its place
// in the best tour, so strips grow smooth and alike as the population converges.
func (e evolving) populationPlot(tours [][]int) plotting.Plot {
	n, count := e.Problem.Len(), len(tours)
	plot := plotting.Plot{Title: "Population", Fixed: true, X: plotting.Axis{Max: float64(n), Hidden: true}, Y: plotting.Axis{Max: float64(count), Hidden: true}}
	if count == 0 {
		plot.Marks = []plotting.Mark{plotting.Caption{Text: "It is too large to draw.", Ink: plotting.Muted}}
		return plot
	}
	place, lengths := make([]float64, n), slices.Clone(e.Lengths)
	for i, city := range e.BestTour() {
		place[city] = float64(i)
	}
	field := plotting.Field{
		Columns: n, Rows: count, Bounds: plotting.Window{Max: plotting.XY{X: float64(n), Y: float64(count)}}, Scale: plotting.ColourScale{Max: float64(n - 1)},
		Describe: func(i int) string {
			return fmt.Sprintf("individual %d: length %s", count-i/n, number.Show(lengths[count-1-i/n]))
		},
	}
	var gaps []plotting.Mark
	for row, tour := range slices.Backward(tours) {
		for _, city := range tour {
			field.Values = append(field.Values, place[city])
		}
		// A gap is a share of a row, as a line of fixed width could cover the whole of one.
		if gap := min(0.25, 0.008*float64(count)); count <= 40 && row > 0 {
			gaps = append(gaps, plotting.Polygon{Corners: band(n, float64(row)-gap/2, gap), Stroke: plotting.Stroke{Ink: plotting.Paper, Fade: 1}, Fill: 1})
		}
	}
	plot.Marks = append([]plotting.Mark{field}, gaps...)
	if e.Last.Phase != population.Begin && e.Last.Phase != population.Breeding {
		corners := band(n, float64(count-1-e.Last.Individual), 1)
		plot.Marks = append(plot.Marks, plotting.Polygon{Corners: corners, Stroke: plotting.Stroke{Ink: plotting.Removed, Weight: 1.2}})
	}
	return plot
}

// band is the corners of a strip as wide as a tour.
func band(cities int, bottom, height float64) []plotting.XY {
	return plotting.Window{Min: plotting.XY{Y: bottom}, Max: plotting.XY{X: float64(cities), Y: bottom + height}}.Corners()
}
