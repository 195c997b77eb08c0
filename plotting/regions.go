package plotting

import (
	"math"
	"slices"
)

// Boundary is the line A·x + B·y + C = 0.
type Boundary struct {
	A, B, C float64
	Stroke
	// Shade is the opacity of the two sides, in the inks Positive and Negative.
	Shade              float64
	Positive, Negative Ink
	// ZeroIsPositive chooses the side of the whole plane when A, B and C are all 0.
	ZeroIsPositive bool
	Ease           Ease
}

func (b Boundary) draw(p *pen) {
	side, corners := halfPlane{b.A, b.B, b.C}, p.window.Corners()
	if b.Shade > 0 {
		zero := side == halfPlane{}
		if !zero || b.ZeroIsPositive {
			p.fill(p.theme.translucent(b.Positive, b.Shade), side.clip(corners))
		}
		if !zero || !b.ZeroIsPositive {
			p.fill(p.theme.translucent(b.Negative, b.Shade), halfPlane{-b.A, -b.B, -b.C}.clip(corners))
		}
	}
	var ends []XY
	for i, corner := range corners {
		if end, ok := side.crossing(corner, corners[(i+1)%len(corners)]); ok {
			ends = append(ends, end)
		}
	}
	p.trace(ends)
	p.stroke(b.Stroke)
}

// PositiveSides returns the part of a window that is on the positive side of every boundary, or on its line.
func PositiveSides(w Window, boundaries []Boundary) []XY {
	region := w.Corners()
	for _, b := range boundaries {
		region = halfPlane{b.A, b.B, b.C}.clip(region)
	}
	return region
}

// Regions shades the part of the plane that is nearest to each site, in the site's class ink.
type Regions struct {
	Sites []XY
	Ease  Ease
}

func (r Regions) draw(p *pen) {
	for i, site := range r.Sites {
		if slices.Contains(r.Sites[:i], site) {
			continue // Equal distances go to the lowest index.
		}
		// Working relative to the site keeps the precision of data far from the origin.
		region := p.window.Shift(XY{X: -site.X, Y: -site.Y}).Corners()
		for _, other := range r.Sites {
			dx, dy := other.X-site.X, other.Y-site.Y
			region = halfPlane{-dx, -dy, (dx*dx + dy*dy) / 2}.clip(region)
		}
		if len(region) < 3 || math.IsNaN(region[0].X) {
			continue
		}
		for j := range region {
			region[j] = XY{X: region[j].X + site.X, Y: region[j].Y + site.Y}
		}
		p.fill(p.theme.translucent(Class(i), 0.09), region)
		p.trace(append(region, region[0]))
		p.stroke(Stroke{Ink: Muted, Weight: 0.4, Fade: 0.6})
	}
}
