package plotting

import (
	"image"

	"gonum.org/v1/plot/vg"
)

// Inset is a small framed square, for a unit of a diagram that shows its own response.
type Inset struct {
	At XY
	// Side is in ems.
	Side float64
	// Values lie from −1 to 1. They are a curve from left to right or, with Columns, a
	// square map, row by row from the bottom, in the inks of class 0 below zero and class 1 above.
	Values  []float64
	Columns int
	Stroke
}

func (n Inset) draw(p *pen) {
	side := snap(vg.Length(n.Side) * p.em())
	corner := p.point(n.At)
	corner = vg.Point{X: snap(corner.X - side/2), Y: snap(corner.Y - side/2)}
	place := box(corner.X, corner.Y, corner.X+side, corner.Y+side)
	p.fillBox(p.theme.Colour(Paper), place)
	if n.Columns > 0 {
		cells := image.NewNRGBA(image.Rect(0, 0, n.Columns, n.Columns))
		paper, below, above := p.theme.Colour(Paper), p.theme.Colour(Class(0)), p.theme.Colour(Class(1))
		for i, value := range n.Values {
			ink := paper
			if value > 0 {
				ink = mix(paper, above, 0.85*min(value, 1))
			} else if value < 0 {
				ink = mix(paper, below, 0.85*min(-value, 1))
			}
			cells.SetNRGBA(i%n.Columns, n.Columns-1-i/n.Columns, ink)
		}
		p.canvas.DrawImage(place, cells)
	} else {
		curve := Curve{Stroke: Stroke{Ink: Accent, Weight: 0.8}}
		for i, value := range n.Values {
			across := vg.Length(i) / vg.Length(max(1, len(n.Values)-1))
			curve.Points = append(curve.Points, p.data(vg.Point{X: corner.X + across*side, Y: corner.Y + side*vg.Length(0.5+0.42*value)}))
		}
		curve.draw(p)
	}
	p.strokeBox(n.Stroke, place)
	p.taken = append(p.taken, place)
}
