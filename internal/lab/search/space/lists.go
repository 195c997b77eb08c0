package space

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/plotting"
)

// list is a table that may be too long to write out.
type list struct {
	title  string
	header []string
	length int
	// rows writes those from first up to end, and may mark one, counted from 1.
	rows func(first, end int) (rows [][]string, marked int)
	// spare, if set, ranks the columns that a narrow room may leave out, the highest first. Those at 0 stay.
	spare []int
	// sample is a row whose room is kept, so that columns do not come and go with the rows on show.
	sample []string
}

// deepestScroll bounds the rows that are put in order for one frame.
const deepestScroll = 2000

// narrowed is a page of the list without the columns of a rank or above, and the ems that it needs.
func (l list) narrowed(page plotting.Table, rank int) (plotting.Table, float64) {
	keep := func(row []string) (kept []string) {
		for i, cell := range row {
			if l.spare == nil || l.spare[i] < rank {
				kept = append(kept, cell)
			}
		}
		return kept
	}
	table := plotting.Table{Header: keep(page.Header), Current: page.Current}
	for _, row := range page.Rows {
		table.Rows = append(table.Rows, keep(row))
	}
	measured := table
	if l.sample != nil {
		measured.Rows = append(slices.Clip(table.Rows), keep(l.sample))
	}
	return table, measured.Width()
}

// fitted leaves out spare columns until the lists' pages fit a width together.
func fitted(lists []list, pages []plotting.Table, width float64) (tables []plotting.Table, needs []float64) {
	tables, needs = make([]plotting.Table, len(lists)), make([]float64, len(lists))
	rank := 1
	for _, l := range lists {
		rank = max(rank, 1+slices.Max(append([]int{0}, l.spare...)))
	}
	for ; rank > 0; rank-- {
		for i, l := range lists {
			tables[i], needs[i] = l.narrowed(pages[i], rank)
		}
		if floats.Sum(needs) <= width {
			break
		}
	}
	return tables, needs
}

// firstShare halves a width unless one of two lists needs more, which it gets in coarse steps so that the border seldom moves.
func firstShare(first, second, width float64) float64 {
	const grain = 2
	roomy := func(need float64) float64 { return grain * math.Ceil(need/grain) }
	given := min(max(width/2, roomy(first)), width-second)
	if second > first {
		given = max(min(width/2, width-roomy(second)), first)
	}
	return min(max(given/width, 0.25), 0.75)
}

// sideBySide draws one list, or two that scroll together.
func sideBySide(room plotting.Room, lists ...list) (figure plotting.Figure) {
	const titleHeight = 1.9
	fit := plotting.TableRows(plotting.Room{Height: room.Height - titleHeight})
	pages, bars := make([]plotting.Table, len(lists)), make([]plotting.ScrollBar, len(lists))
	for i, l := range lists {
		hidden := min(max(0, l.length-fit), deepestScroll)
		first := min(room.Scroll, hidden)
		pages[i].Header, bars[i] = l.header, plotting.ScrollBar{First: first, Shown: fit, Total: l.length}
		pages[i].Rows, pages[i].Current = l.rows(first, min(l.length, first+fit))
		figure.MaxScroll = max(figure.MaxScroll, hidden)
	}
	tables, needs := fitted(lists, pages, room.Width)
	cell := plotting.Cell{Bottom: 1}
	for i, l := range lists {
		if cell.Left, cell.Right = cell.Right, 1; i < len(lists)-1 {
			cell.Right = firstShare(needs[0], needs[1], room.Width)
		}
		figure.Plots = append(figure.Plots, plotting.Plot{Bare: true, Title: l.title, Cell: cell, Marks: []plotting.Mark{tables[i], bars[i]}})
	}
	return figure
}

// listOf is a list whose rows can each be written alone. The marked one is counted from 0, or is −1.
func listOf(title string, header []string, length, marked int, row func(i int) []string) list {
	return list{title: title, header: header, length: length, rows: func(first, end int) (rows [][]string, at int) {
		for i := first; i < end; i++ {
			if rows = append(rows, row(i)); i == marked {
				at = len(rows)
			}
		}
		return rows, at
	}}
}
