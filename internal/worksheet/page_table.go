package worksheet

import (
	"slices"

	"aiviz/plotting"
)

// table keeps a table on one page unless it is long. An empty one has the columns that its answers need.
func (b *book) table(t table, empty bool) {
	const keptRows = 13
	widths, rows, height := b.columns(t), t.rows, printedRow
	if empty {
		rows = append(each(rows, func(cells []string) []string { return cells[:t.labels] }), make([][]string, t.spare)...)
		height = writingRow
	}
	b.y = max(b.y, b.clear) + gap
	needed := height * float64(min(len(rows), keptRows))
	if t.header != nil {
		needed += printedRow
	}
	if t.caption == "" {
		b.need(needed)
	} else {
		b.need(needed + lineHeight + 2)
		b.paragraph(plotting.Line{Text: t.caption, Bold: true}, "")
		b.y += 2
	}
	if t.header != nil {
		b.row(t.header, widths, printedRow, true, t.prose)
	}
	for _, cells := range rows {
		b.row(cells, widths, height, false, t.prose)
	}
}

const cellPadding = 0.7 * em

// columns shares out the page's width. When it is short, the widest columns give way, and their text wraps.
func (b *book) columns(t table) []float64 {
	widths, total := make([]float64, len(t.rows[0])), 0.0
	for i := range widths {
		if t.header != nil {
			widths[i] = b.gauge.Width(plotting.Line{Text: t.header[i], Bold: true})
		}
		for _, cells := range t.rows {
			widths[i] = max(widths[i], b.gauge.Width(plotting.Line{Text: cells[i]}))
		}
		widths[i] = min(widths[i]*em+cellPadding+1, textWidth)
		total += widths[i]
	}
	for ; total > textWidth; total-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	if t.prose {
		widths[len(widths)-1] += textWidth - total
		return widths
	}
	for ; total+1 <= textWidth; total++ {
		widths[slices.Index(widths, slices.Min(widths))]++
	}
	return each(widths, func(width float64) float64 { return width * textWidth / total })
}

func (b *book) row(cells []string, widths []float64, height float64, bold, prose bool) {
	lines := make([][]string, len(widths))
	for i, cell := range cells {
		lines[i] = b.gauge.Wrap(plotting.Line{Text: cell, Bold: bold}, (widths[i]-cellPadding)/em, "")
		height = max(height, lineHeight*float64(len(lines[i]))+2)
	}
	b.need(height)
	x, top, bottom := margin, b.y, b.y+height
	for i, width := range widths {
		for n, text := range lines[i] {
			y := (top+bottom)/2 + lineHeight*(float64(n)-float64(len(lines[i])-1)/2)
			if line := (plotting.Line{Text: text, Bold: bold}); prose {
				b.put(x+cellPadding/2, y, plotting.Words{Line: line})
			} else {
				b.put(x+width/2, y, plotting.Words{Line: line, Centred: true})
			}
		}
		b.rule(x, top, x, bottom)
		x += width
	}
	b.rule(x, top, x, bottom)
	b.rule(margin, top, x, top)
	b.rule(margin, bottom, x, bottom)
	b.y = bottom
}
