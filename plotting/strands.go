package plotting

import "gonum.org/v1/plot/vg"

// Strands are rows of equally many tiles, one under another, each between a name and a note.
// They fill a bare plot. Tiles too narrow for their text give it when the pointer is on them.
type Strands struct {
	// Spans, if any, name runs of columns in a header.
	Spans []Span
	Rows  []Strand
	// Slots is the number of rows that the height is shared among, so that rows keep their size.
	Slots int
	// NameWidth and NoteWidth are in ems. They are given, so that columns keep their places.
	NameWidth, NoteWidth float64
}

// Span is a run of columns.
type Span struct {
	Name    string
	Columns int
}

// Strand is one row of Strands.
type Strand struct {
	Chain
	// Cuts are the numbers of tiles after which the row is cut.
	Cuts []int
}

func (s Strands) draw(p *pen) {
	if len(s.Rows) == 0 {
		return
	}
	em := p.em()
	area := box(p.area.Min.X+em/2, p.area.Min.Y+em/4, p.area.Max.X-em/2, p.area.Max.Y-em/4)
	names, notes := min(vg.Length(s.NameWidth)*em, 0.3*area.Size().X), min(vg.Length(s.NoteWidth)*em, 0.3*area.Size().X)
	columns, slots := vg.Length(max(1, len(s.Rows[0].Tiles))), max(s.Slots, len(s.Rows))
	if len(s.Spans) > 0 {
		slots++
	}
	width, height := min(6*em, (area.Size().X-names-notes)/columns), min(2*em, area.Size().Y/vg.Length(slots))
	edge := func(column int) vg.Length { return snap(area.Min.X + names + vg.Length(column)*width) }
	top := area.Max.Y
	cell := func(left, right vg.Length) vg.Rectangle { return box(left, snap(top-height), right, snap(top)) }
	if column := 0; len(s.Spans) > 0 {
		for _, span := range s.Spans {
			place := cell(edge(column), edge(column+span.Columns))
			if column += span.Columns; p.width(p.plain(Muted), span.Name) < place.Size().X {
				p.write(p.plain(Muted), span.Name, centreOf(place), alignCentre)
			}
			p.line(Stroke{Ink: Muted, Weight: 0.5}, vg.Point{X: place.Min.X + 2, Y: place.Min.Y + 1}, vg.Point{X: place.Max.X - 2, Y: place.Min.Y + 1})
		}
		top -= height
	}
	for _, row := range s.Rows {
		text, end := lettering{size: em, bold: row.Bold}, edge(len(row.Tiles))
		Tile{Text: row.Name}.drawIn(p, cell(area.Min.X, edge(0)), text, row.Name)
		Tile{Text: row.Note}.drawIn(p, cell(end, end+notes), text, row.Note)
		for i, tile := range row.Tiles {
			place := cell(edge(i), edge(i+1))
			if name := tile.Text; p.width(p.plain(Foreground), name) > place.Size().X-2 {
				tile.Text = ""
				p.buttons = append(p.buttons, Hit{Found: true, Text: name, box: place})
			}
			tile.drawIn(p, place, p.plain(Foreground), tile.Text)
		}
		for _, cut := range row.Cuts {
			p.line(Stroke{Ink: Removed, Weight: 1.6}, vg.Point{X: edge(cut), Y: top + 1}, vg.Point{X: edge(cut), Y: top - height - 1})
		}
		top -= height
	}
}
