package plotting

import "gonum.org/v1/plot/vg"

// Chains are rows of tiles that differ in number and in width, each between a name and a note.
// They fill a bare plot.
type Chains struct {
	Rows []Chain
	// Slots is the number of rows that the height is shared among, so that rows keep their size.
	Slots int
}

// Chain is one row of Chains.
type Chain struct {
	Name, Note string
	Tiles      []Tile
	Bold       bool
}

func (c Chains) draw(p *pen) {
	em, bold := p.em(), p.strong()
	area := box(p.area.Min.X+em/2, p.area.Min.Y+em/4, p.area.Max.X-em/2, p.area.Max.Y-em/4)
	natural := func(t Tile) vg.Length { return max(1.5*em, p.width(bold, t.Text)+em/3) }
	var names, notes, longest vg.Length
	for _, row := range c.Rows {
		var length vg.Length
		for _, tile := range row.Tiles {
			length += natural(tile)
		}
		names, notes, longest = max(names, p.width(bold, row.Name)+em/2), max(notes, p.width(bold, row.Note)+em/2), max(longest, length)
	}
	names, notes = min(names, 0.22*area.Size().X), min(notes, 0.38*area.Size().X)
	scale := min(1.3, (area.Size().X-names-notes)/max(longest, em))
	height := min(2*em, area.Size().Y/vg.Length(max(1, c.Slots, len(c.Rows))))
	for i, row := range c.Rows {
		left, top := area.Min.X, area.Max.Y-vg.Length(i)*height
		next := func(width vg.Length) vg.Rectangle {
			left += width
			return snapBox(box(left-width, top-height, left, top))
		}
		text := lettering{size: em, bold: row.Bold}
		Tile{Text: row.Name}.drawIn(p, next(names), text, row.Name)
		for _, tile := range row.Tiles {
			place := next(scale * natural(tile))
			tile.drawIn(p, place, p.fitted(text, tile.Text, place.Size().X-2), tile.Text)
		}
		left = area.Max.X - notes
		Tile{Text: row.Note}.drawIn(p, next(notes), text, row.Note)
	}
}
