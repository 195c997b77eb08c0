package plotting

import (
	"gonum.org/v1/plot/vg"

	"aiviz/plotting/raster"
)

// Node is a rounded box about a text, for diagrams. Draw the lines between nodes first.
type Node struct {
	At   XY
	Text string
	Ink  Ink
	// Shade is the share of Ink in its inside.
	Shade float64
	Bold  bool
	// Bare nodes have no outline, like a weight written on its edge.
	Bare bool
	// Control is the key of the control that a click edits.
	Control string
}

func (n Node) draw(p *pen) {
	at, text := p.point(n.At), lettering{size: p.em(), bold: n.Bold}
	if !p.shows(at) {
		return
	}
	height := 2.2 * text.size
	if n.Bare {
		height, text.ink = 1.3*text.size, n.Ink
	}
	place := nudge(boxAbout(at, max(height, p.width(text, n.Text)+0.45*height), height), p.area)
	outline := raster.Marker{Outline: capsule(vg.Point{X: place.Size().X, Y: height}), Fill: p.theme.Tint(n.Ink, n.Shade)}
	if !n.Bare {
		outline.Edge, outline.EdgeWidth = p.theme.Colour(n.Ink), p.lineWidth(Stroke{Weight: 0.8})
	}
	p.stampOne(outline, centreOf(place))
	p.write(text, n.Text, centreOf(place), alignCentre)
	p.taken = append(p.taken, place)
	if n.Control != "" {
		p.buttons = append(p.buttons, Hit{Found: true, Control: n.Control, Grip: Grip{Cursor: Hand}, box: place})
	}
}

// Tag is a Node that stands a number of ems away from its place, at any zoom.
type Tag struct {
	Node
	Away XY
}

func (t Tag) draw(p *pen) {
	if at := p.point(t.At); p.shows(at) {
		t.At = p.data(at.Add(vg.Point{X: vg.Length(t.Away.X), Y: vg.Length(t.Away.Y)}.Scale(p.em())))
		t.Node.draw(p)
	}
}
