package plotting

import (
	"strconv"

	"gonum.org/v1/plot/vg"
)

// Table is rows of text under a header. It fills a bare plot, and scrolls when it is too long.
// When it is too wide, it leaves out its last columns, and says how many.
type Table struct {
	Header []string
	Rows   [][]string
	// Current is the row to mark, counted from 1. It is kept in sight.
	Current int
}

// TableRows is how many rows of a Table fit in a room.
func TableRows(room Room) int { return max(1, int(room.Height/tableLeading-1.2)) }

// In ems.
const tableLeading, columnGap = 1.55, 0.6

// Width is the ems that show every cell whole.
func (t Table) Width() float64 {
	const margins = 1.2
	var gauge Gauge
	total := margins
	for i, heading := range t.Header {
		widest := gauge.Width(Line{Text: heading, Bold: true})
		for _, row := range t.Rows {
			widest = max(widest, gauge.Width(Line{Text: row[i]}))
		}
		total += widest + columnGap
	}
	return total
}

func (t Table) draw(p *pen) {
	text, head := p.plain(Foreground), p.strong()
	step := tableLeading * text.size
	area := box(p.area.Min.X+text.size/2, p.area.Min.Y, p.area.Max.X-text.size/2, p.area.Max.Y-0.1*step)
	fit := TableRows(Room{Height: float64(p.area.Size().Y / text.size)})
	hidden := max(0, len(t.Rows)-fit)
	resting := min(hidden, max(0, t.Current-fit))
	first := max(0, min(hidden, resting+p.scroll))
	p.minScroll, p.maxScroll = min(p.minScroll, -resting), max(p.maxScroll, hidden-resting)
	rows := t.Rows[first:min(len(t.Rows), first+fit)]
	columns, header, shown := t.columns(p, rows, area.Size().X)
	widths := shareWidth(columns, area.Size().X)

	writeRow := func(l lettering, cells []string, y vg.Length) {
		x := area.Min.X
		for i, cell := range cells {
			p.write(l, p.shorten(l, cell, widths[i]-l.size/2), vg.Point{X: x + widths[i]/2, Y: y}, alignCentre)
			x += widths[i]
		}
	}
	y := area.Max.Y - step/2
	writeRow(head, header, y)
	for i, row := range rows {
		y -= step
		band := box(area.Min.X, y-step/2, area.Max.X, y+step/2)
		if first+i+1 == t.Current {
			p.fillBox(p.theme.Tint(Accent, 0.2), band)
		} else if (first+i)%2 == 1 {
			p.fillBox(p.theme.Tint(Faint, 0.4), band)
		}
		if shown < len(header) {
			row = append(row[:shown:shown], "…")
		}
		writeRow(text, row, y)
	}
	rule := snap(area.Max.Y-step) + 0.5
	p.line(Stroke{Ink: Muted, Weight: 0.4}, vg.Point{X: area.Min.X, Y: rule}, vg.Point{X: area.Max.X, Y: rule})
	p.drawScrollBar(first, fit, len(t.Rows))
}

// column is the width that shows a column whole, and the least at which it can still be read.
type column struct{ whole, least vg.Length }

// columns measures those that fit. The last heading counts any that do not.
func (t Table) columns(p *pen, rows [][]string, total vg.Length) (columns []column, header []string, shown int) {
	// In ems. The longest number that a cell holds is never cut.
	const gap, leastHeading, leastCell = columnGap, 5.2, 7
	em, head := p.em(), p.strong()
	var used vg.Length
	for i, name := range t.Header {
		heading, cell := p.width(head, name), vg.Length(0)
		for _, row := range rows {
			cell = max(cell, p.width(p.plain(Foreground), row[i]))
		}
		c := column{max(heading, cell) + gap*em, max(min(heading, leastHeading*em), min(cell, leastCell*em)) + gap*em}
		columns, used = append(columns, c), used+c.least
	}
	if shown = len(columns); used <= total || shown < 2 {
		return columns, t.Header, shown
	}
	rest := func() string { return "+" + strconv.Itoa(len(t.Header)-shown) + " more" }
	for shown > 1 && used+p.width(head, rest())+gap*em > total {
		shown--
		used -= columns[shown].least
	}
	width := p.width(head, rest()) + gap*em
	return append(columns[:shown], column{width, width}), append(t.Header[:shown:shown], rest()), shown
}

// shareWidth shares the width equally, which keeps columns still as rows
// change, and gives more only to the columns that need it.
func shareWidth(columns []column, total vg.Length) []vg.Length {
	var needed vg.Length
	for _, c := range columns {
		needed += c.whole
	}
	// Some of what is spare goes to all alike, so that two wide columns do not touch while narrow ones have room.
	padding := (total - needed) / vg.Length(2*len(columns))
	// Find the level to which narrow columns rise, or wide ones are cut.
	fill := func(level vg.Length, c column) vg.Length {
		if needed <= total {
			return max(level, c.whole+min(padding, total/30))
		}
		return max(c.least, min(level, c.whole))
	}
	low, high := vg.Length(0), total
	for range 20 {
		level, sum := (low+high)/2, vg.Length(0)
		for _, c := range columns {
			sum += fill(level, c)
		}
		if sum > total {
			high = level
		} else {
			low = level
		}
	}
	widths := make([]vg.Length, len(columns))
	for i, c := range columns {
		widths[i] = fill(low, c)
	}
	return widths
}
