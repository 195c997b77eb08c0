package plotting

import "slices"

// Curve is a polyline. A NaN breaks an unfilled one.
type Curve struct {
	Points []XY
	Stroke
	// Fill is the opacity of the area between the curve and y = 0.
	Fill float64
	// FillUpTo, if not 0, cuts the fill off at that height.
	FillUpTo float64
	// Name is shown when the pointer is on the curve. Without one it cannot be gripped.
	Name string
	Grip Grip
	Ease Ease
}

func (c Curve) draw(p *pen) {
	if len(c.Points) < 2 {
		return
	}
	if c.Fill > 0 {
		base := []XY{{X: c.Points[len(c.Points)-1].X}, {X: c.Points[0].X}}
		area := slices.Concat(c.Points, base)
		if c.FillUpTo != 0 {
			area = halfPlane{0, -1, c.FillUpTo}.clip(area)
		}
		p.fill(p.theme.translucent(c.Ink, c.Fill), area)
	}
	p.trace(c.Points)
	p.stroke(c.Stroke)
}

// Segments are separate straight lines, each between two consecutive Ends.
type Segments struct {
	Ends []XY
	Stroke
	// Arrows puts a head on each segment's second end.
	Arrows bool
	Ease   Ease
}

func (s Segments) draw(p *pen) {
	for i := 0; i+1 < len(s.Ends); i += 2 {
		p.trace(s.Ends[i : i+2])
	}
	p.stroke(s.Stroke)
	if !s.Arrows {
		return
	}
	size := p.arrowheadSize(s.Stroke)
	for i := 0; i+1 < len(s.Ends); i += 2 {
		tip := p.point(s.Ends[i+1])
		back := p.point(s.Ends[i]).Sub(tip)
		if p.shows(tip) && length(back) > size {
			p.arrowhead(s.Stroke, tip, back.Scale(size/length(back)))
		}
	}
}

// Guide is a line across the whole plot: at x = At, or at y = At if Horizontal.
type Guide struct {
	At         float64
	Horizontal bool
	Stroke
	Name string
	Grip Grip
}

func (g Guide) ends(w Window) []XY {
	if g.Horizontal {
		return []XY{{X: w.Min.X, Y: g.At}, {X: w.Max.X, Y: g.At}}
	}
	return []XY{{X: g.At, Y: w.Min.Y}, {X: g.At, Y: w.Max.Y}}
}

func (g Guide) draw(p *pen) {
	p.trace(g.ends(p.window))
	p.stroke(g.Stroke)
}
