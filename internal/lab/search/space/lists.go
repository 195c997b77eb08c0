package space

import (
	"math"

	"aiviz/plotting"
)

// list is a table that may be too long to write out.
type list struct {
	title  string
	header []string
	length int
	// rows writes those from first up to end, and may mark one, counted from 1.
	rows func(first, end int) (rows [][]string, marked int)
}

// deepestScroll bounds the rows that are put in order for one frame.
const deepestScroll = 2000

// widthOf is the ems that show every column of a table, with room to spare so that it seldom changes.
func widthOf(table plotting.Table) float64 {
	const margins, gap, grain = 1.5, 0.6, 2
	var gauge plotting.Gauge
	total := margins
	for i, heading := range table.Header {
		widest := gauge.Width(plotting.Line{Text: heading, Bold: true})
		for _, row := range table.Rows {
			widest = max(widest, gauge.Width(plotting.Line{Text: row[i]}))
		}
		total += widest + gap
	}
	return grain * math.Ceil(total/grain)
}

// sideBySide draws one list, or two that scroll together. If room is short, the first keeps its columns.
func sideBySide(room plotting.Room, lists ...list) (figure plotting.Figure) {
	const titleHeight = 1.9
	fit := plotting.TableRows(plotting.Room{Height: room.Height - titleHeight})
	cell := plotting.Cell{Bottom: 1}
	for i, l := range lists {
		hidden := min(max(0, l.length-fit), deepestScroll)
		first := min(room.Scroll, hidden)
		table := plotting.Table{Header: l.header}
		table.Rows, table.Current = l.rows(first, min(l.length, first+fit))
		figure.MaxScroll = max(figure.MaxScroll, hidden)
		if cell.Left, cell.Right = cell.Right, 1; i < len(lists)-1 {
			cell.Right = min(max(0.5, widthOf(table)/room.Width), 0.75)
		}
		figure.Plots = append(figure.Plots, plotting.Plot{
			Bare: true, Title: l.title, Cell: cell,
			Marks: []plotting.Mark{table, plotting.ScrollBar{First: first, Shown: fit, Total: l.length}},
		})
	}
	return figure
}

// listOf is a list whose rows can each be written alone. The marked one is counted from 0, or is −1.
func listOf(title string, header []string, length, marked int, row func(i int) []string) list {
	return list{title, header, length, func(first, end int) (rows [][]string, at int) {
		for i := first; i < end; i++ {
			if rows = append(rows, row(i)); i == marked {
				at = len(rows)
			}
		}
		return rows, at
	}}
}
