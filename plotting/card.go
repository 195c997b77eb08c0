package plotting

import (
	"gonum.org/v1/plot/vg"

	"aiviz/plotting/raster"
)

// Card is what a node of a Tree shows, in as much detail as it has room for.
type Card struct {
	// Text stands in for the Board when there is no room for that.
	Text  string
	Board Board
	Notes []Line
	// Beside puts the notes to the right, instead of below.
	Beside  bool
	Outline Outline
	Ink     Ink
	// Shade is the share of Ink in the inside.
	Shade        float64
	Bold, Double bool
	Greyed       bool
}

// Outline is a card's shape. A card with a board is always a box.
type Outline int

// The outlines. A Stub stands for what is folded away.
const (
	Rounded Outline = iota
	Boxed
	NarrowTop
	NarrowBottom
	Stub
)

// Board is a small picture. The zero Board is none.
type Board struct {
	Columns int
	// Squares go row by row from the top left.
	Squares []BoardSquare
}

// BoardSquare is a cell of a Board. The zero BoardSquare is empty.
type BoardSquare struct {
	// Text is a symbol or a digit, in Ink unless the square is shaded.
	Text string
	Ink  Ink
	// Shade is the share of Ink in the square's fill.
	Shade float64
	// Disc puts a counter of Ink on the square. A board with no text needs far less room.
	Disc bool
}

// Detail is how much of a card is drawn.
type Detail int

// The details, from the least.
const (
	DotOnly Detail = iota
	TextOnly
	NoNotes
	InFull
)

// Sizes in ems.
const (
	dotWidth   = 0.55
	cardHeight = 1.6
	noteHeight = 1.15
	noteGap    = 0.5
	noteDrop   = 0.25
	boardRim   = 0.12
)

func (b Board) rows() int {
	if b.Columns <= 0 {
		return 0
	}
	return (len(b.Squares) + b.Columns - 1) / b.Columns
}

func (b Board) side(g *Gauge) float64 {
	side := min(0.7, max(0.3, 3/float64(b.Columns)))
	for _, s := range b.Squares {
		if s.Text != "" {
			side = max(side, 1.08, g.Width(Line{Text: s.Text})+0.15)
		}
	}
	return side
}

func (c *Card) isDot(d Detail) bool { return d == DotOnly || d == TextOnly && c.Text == "" }

// body is the size without the notes, in ems.
func (c *Card) body(g *Gauge, d Detail) XY {
	switch {
	case c.isDot(d):
		return XY{X: dotWidth, Y: dotWidth}
	case d > TextOnly && c.Board.rows() > 0:
		side := c.Board.side(g)
		return XY{X: side*float64(c.Board.Columns) + 2*boardRim, Y: side*float64(c.Board.rows()) + 2*boardRim}
	}
	text := g.Width(Line{Text: c.Text, Bold: c.Bold})
	switch {
	case d == TextOnly:
		return XY{X: text + 0.25, Y: 1.25}
	case c.Outline == Stub:
		return XY{X: max(1.2, text), Y: cardHeight}
	case c.Outline == Boxed:
		return XY{X: max(cardHeight, text+0.6), Y: cardHeight}
	case c.Outline == Rounded:
		return XY{X: max(cardHeight, text+0.85), Y: cardHeight}
	}
	return XY{X: max(2.1, text+1.1), Y: cardHeight}
}

// Size is the room in ems that the card needs, centred below its place.
func (c *Card) Size(g *Gauge, d Detail) XY {
	size := c.body(g, d)
	if d < InFull || len(c.Notes) == 0 {
		return size
	}
	notes := XY{Y: noteHeight * float64(len(c.Notes))}
	for _, note := range c.Notes {
		notes.X = max(notes.X, g.Width(note))
	}
	if c.Beside {
		return XY{X: size.X + 2*(noteGap+notes.X), Y: max(size.Y, notes.Y)}
	}
	return XY{X: max(size.X, notes.X), Y: size.Y + noteDrop + notes.Y}
}

func (c *Card) inkOf(ink Ink) Ink {
	if c.Greyed {
		return Muted
	}
	return ink
}

// draw fills the body's box, and writes the notes about it in text of the given size.
func (c *Card) draw(p *pen, d Detail, body vg.Rectangle, em vg.Length) {
	ink, centre, text := c.inkOf(c.Ink), centreOf(body), lettering{size: em, bold: c.Bold, ink: c.inkOf(Foreground)}
	fill, rim := p.theme.Tint(ink, c.Shade), p.theme.Colour(ink)
	if c.Greyed {
		fill, rim = p.theme.Tint(Faint, 0.5), p.theme.Tint(Muted, 0.5)
	}
	switch {
	case c.isDot(d):
		shape := [...]Shape{Circle, Square, Triangle, Nabla, Triangle}[c.Outline]
		if c.Outline == Stub {
			rim = p.theme.Tint(Muted, 0.45)
		}
		p.stampOne(shape.marker(0.42*body.Size().X, rim), centre)
	case c.Outline == Stub:
		if d > TextOnly {
			top := vg.Point{X: centre.X, Y: body.Max.Y}
			p.fillPoints(p.theme.Tint(Muted, 0.45), []vg.Point{top, top.Add(vg.Point{X: 0.6 * em, Y: -0.5 * em}), top.Add(vg.Point{X: -0.6 * em, Y: -0.5 * em})})
			centre.Y -= 0.28 * em
		}
		p.write(text, c.Text, centre, alignCentre)
	case d == TextOnly:
		p.fillBox(p.theme.Tint(ink, min(max(c.Shade, 0.08), 0.3)), body)
		p.write(text, c.Text, centre, alignCentre)
	default:
		outline := c.Outline
		if c.Board.rows() > 0 {
			outline = Boxed
		}
		frame := raster.Marker{Fill: fill, Edge: rim, EdgeWidth: p.lineWidth(Stroke{Weight: 0.65})}
		if c.Double {
			frame.Outline = outline.corners(grow(body, 0.1*em).Size())
			p.stampOne(frame, centre)
			body = grow(body, -0.1*em)
		}
		frame.Outline = outline.corners(body.Size())
		p.stampOne(frame, centre)
		if c.Board.rows() > 0 {
			c.drawBoard(p, grow(body, -boardRim*em), em)
		} else {
			p.write(text, c.Text, centre, alignCentre)
		}
	}
	if d == InFull {
		c.drawNotes(p, body, em)
	}
}

// corners go round the origin.
func (o Outline) corners(size vg.Point) []vg.Point {
	x, y := size.X/2, size.Y/2
	top, bottom := x, x
	switch o {
	case Rounded:
		return capsule(size)
	case NarrowTop:
		top -= 0.8 * y
	case NarrowBottom:
		bottom -= 0.8 * y
	case Boxed, Stub:
	}
	return []vg.Point{{X: -top, Y: y}, {X: top, Y: y}, {X: bottom, Y: -y}, {X: -bottom, Y: -y}}
}

func (c *Card) drawBoard(p *pen, area vg.Rectangle, em vg.Length) {
	columns := c.Board.Columns
	width, height := area.Size().X/vg.Length(columns), area.Size().Y/vg.Length(c.Board.rows())
	for i, s := range c.Board.Squares {
		centre := vg.Point{X: area.Min.X + width*(vg.Length(i%columns)+0.5), Y: area.Max.Y - height*(vg.Length(i/columns)+0.5)}
		ink, strength := c.inkOf(s.Ink), 1.0
		fill := p.theme.Tint(ink, s.Shade)
		if s.Shade == 0 {
			fill = p.theme.Tint(Faint, 0.55)
		}
		p.fillBox(fill, boxAbout(centre, width-1, height-1))
		if s.Disc {
			if c.Greyed {
				strength = 0.35
			}
			p.stampOne(Circle.marker(0.44*min(width, height), p.theme.Tint(s.Ink, strength)), centre)
		}
		if s.Disc || s.Shade > 0.6 {
			ink = Paper
		} else if s.Shade > 0 {
			ink = c.inkOf(Foreground) // An ink is hard to read on its own tint.
		}
		p.write(lettering{size: em, ink: ink}, s.Text, centre, alignCentre)
	}
}

func (c *Card) drawNotes(p *pen, body vg.Rectangle, em vg.Length) {
	line := noteHeight * em
	at, align := vg.Point{X: centreOf(body).X, Y: body.Min.Y - noteDrop*em - line/2}, vg.Length(alignCentre)
	if c.Beside {
		spare := max(0, body.Size().Y-line*vg.Length(len(c.Notes)))
		at, align = vg.Point{X: body.Max.X + noteGap*em, Y: body.Max.Y - spare/2 - line/2}, alignLeft
	}
	for _, note := range c.Notes {
		p.writeOnPaper(lettering{size: em, bold: note.Bold, ink: c.inkOf(note.Ink)}, note.Text, at, align)
		at.Y -= line
	}
}
