package plotting

import "gonum.org/v1/plot/vg"

// Grid is a matrix of cells with named rows and columns. It fills a bare plot.
// Shaded cells make it a heat map, and cells with a Control can be edited.
type Grid struct {
	// Corner is written where the two headers meet.
	Corner        Tile
	Columns, Rows []Tile
	Cells         [][]Tile
}

// Tile is a cell of a Grid or of its headers.
type Tile struct {
	Text string
	// Shade is the share of Ink in the tile's background. Up to 0.6 leaves the text readable.
	Ink   Ink
	Shade float64
	// Marked tiles are outlined, and Wrong ones are outlined as faults.
	Marked, Wrong bool
	// Control is the key of the control that a click edits.
	Control string
}

// Tiles makes plain tiles of names.
func Tiles(names ...string) []Tile {
	tiles := make([]Tile, len(names))
	for i, name := range names {
		tiles[i].Text = name
	}
	return tiles
}

func (g Grid) draw(p *pen) {
	em, bold := p.em(), p.strong()
	area := box(p.area.Min.X+em/2, p.area.Min.Y+em/4, p.area.Max.X-em/2, p.area.Max.Y)
	widestSide := 0.36 * area.Size().X
	rowHead := p.fitted(bold, p.widestOf(g.Rows), widestSide-0.8*em)
	side := min(max(p.width(p.plain(Muted), g.Corner.Text), p.width(rowHead, p.widestOf(g.Rows)))+0.8*em, widestSide)
	width := min(11*em, (area.Size().X-side)/vg.Length(max(1, len(g.Columns))))
	longest := p.widestOf(g.Columns)
	head := p.fitted(bold, longest, width-2)
	top := min(1.7*em, area.Size().Y/vg.Length(len(g.Rows)+1))
	// Names that are too wide for their columns take turns on two lines.
	needed := p.width(head, longest) + 2
	staggered := needed > width+0.5 && needed <= 2*width && area.Size().Y >= 1.2*em*vg.Length(len(g.Rows)+2)
	if staggered {
		top = 2.5 * em
	}
	height := min(4.2*em, (area.Size().Y-top)/vg.Length(max(1, len(g.Rows))))
	// The headers are column and row −1.
	place := func(row, column int) vg.Rectangle {
		left, upper := area.Min.X+side+vg.Length(column)*width, area.Max.Y-top-vg.Length(row)*height
		r := box(left, upper-height, left+width, upper)
		if column < 0 {
			r.Min.X = area.Min.X
		}
		if row < 0 {
			r.Max.Y = area.Max.Y
		}
		return snapBox(r)
	}
	g.Corner.drawIn(p, place(-1, -1), p.plain(Muted), "")
	for c, tile := range g.Columns {
		at := place(-1, c)
		if staggered {
			centre := vg.Point{X: centreOf(at).X, Y: at.Max.Y - top*(0.25+0.5*vg.Length(c%2))}
			at = nudge(boxAbout(centre, min(2*width, max(width, p.width(head, tile.Text)+em/2)), top/2), p.area)
		}
		tile.drawIn(p, at, head, tile.Text)
	}
	for r, row := range g.Cells {
		g.Rows[r].drawIn(p, place(r, -1), rowHead, g.Rows[r].Text)
		for c, tile := range row {
			if tile.Shade == 0 {
				tile.Ink, tile.Shade = Faint, 0.4
			}
			tile.drawIn(p, place(r, c), p.plain(Foreground), g.Rows[r].Text+", "+g.Columns[c].Text+": "+tile.Text)
		}
	}
}

// widestOf is the longest of the tiles' texts.
func (p *pen) widestOf(tiles []Tile) (widest string) {
	for _, tile := range tiles {
		if p.width(p.plain(Foreground), tile.Text) > p.width(p.plain(Foreground), widest) {
			widest = tile.Text
		}
	}
	return widest
}

func (t Tile) drawIn(p *pen, place vg.Rectangle, text lettering, name string) {
	inner := grow(place, -min(1, place.Size().X/8, place.Size().Y/8))
	if t.Shade > 0 {
		p.fillBox(p.theme.Tint(t.Ink, t.Shade), inner)
	}
	if t.Marked || t.Wrong {
		outline := Stroke{}
		if t.Wrong {
			outline.Ink = Removed
		}
		p.strokeBox(outline, grow(place, -p.lineWidth(outline)/2))
	}
	shown := p.shorten(text, t.Text, place.Size().X-2)
	if place.Size().Y >= text.size {
		p.write(text, shown, centreOf(place), alignCentre)
	}
	hit := Hit{Found: true, Control: t.Control, box: place}
	if shown != t.Text || place.Size().Y < text.size {
		hit.Text = name
	}
	if t.Control != "" {
		hit.Grip.Cursor = Hand
	}
	if hit.Text != "" || t.Control != "" {
		p.buttons = append(p.buttons, hit)
	}
}
