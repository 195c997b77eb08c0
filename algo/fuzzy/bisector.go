package fuzzy

import "math"

// bisector is where half the area is reached or, in a gap, the gap's middle.
func (s *sweep) bisector() float64 {
	x := s.halfway()
	if _, blends := s.blend(); (blends || s.bends()) && !s.slivered && !math.IsNaN(x) && s.inValley(x) {
		return s.valleyBisector()
	}
	return x
}

// halfway is the bisector by the areas of the pieces.
func (s *sweep) halfway() float64 {
	half, sum := s.total.area/2, 0.0
	if s.total.area < leastArea {
		return math.NaN()
	}
	slack := tie * half
	for i := range s.pieces {
		p := &s.pieces[i]
		if p.area == 0 || sum+p.area < half-slack {
			sum += p.area
			continue
		}
		if sum+p.area > half+slack {
			return s.reach(p, half-sum)
		}
		sum += p.area
		for _, next := range s.pieces[i+1:] {
			if sum += next.area; sum > half+slack {
				return (p.b + next.a) / 2
			}
		}
		return p.b
	}
	return math.NaN()
}

// coverHalfway covers a sum of cut lines with one piece for each cell, but for
// the cells in which half the area is reached.
func (s *sweep) coverHalfway(first, end int) {
	s.areas = append(s.areas[:0], 0)
	for i := first; i < end; i++ {
		s.coverByCuts(cell{first: i, end: i + 1})
		s.areas = append(s.areas, s.total.area)
	}
	half := s.total.area / 2
	s.total = mass{}
	for i := first; i < end; i++ {
		if before, after := s.areas[i-first], s.areas[i-first+1]; before > half*(1+2*tie) || after < half*(1-2*tie) {
			s.push(s.knots[i], s.knots[i+1], 0, 0, mass{area: after - before}, false)
		} else {
			s.descend(cell{first: i, end: i + 1})
		}
	}
}

// reach finds the point of a piece that has the given area to its left.
func (s *sweep) reach(p *piece, area float64) float64 {
	if p.shape > 0 {
		// The next coefficient is far below the doubt, and integration shrinks it further.
		const leeway = 1e-6
		shape := &s.tracer.shapes[p.shape-1]
		share := shape.heights.reach(area / (p.b - p.a))
		if shape.doubt <= leeway*(s.hi()-s.lo())*shape.heights.interpolate(share) {
			return p.a + share*(p.b-p.a)
		}
	}
	if p.cubic {
		return p.reachCubic(area)
	}
	if !p.straight {
		short := func(x float64) float64 { return integrate(s.at, p.a, x, p.ya, s.at(x), smoothDoubt/10).area - area }
		return root(short, p.a, p.b, -area, p.area-area)
	}
	// Scaled to a height of 1, so that squaring a tiny strength does not lose it.
	top, width := max(p.ya, p.yb), p.b-p.a
	ya, yb, share := p.ya/top, p.yb/top, area/top/width
	return p.a + width*2*share/(ya+math.Sqrt(max(0, ya*ya+2*(yb-ya)*share)))
}

func (p *piece) reachCubic(area float64) float64 {
	width := p.b - p.a
	// At the share u, the height is the chord plus u(1 − u)(bulge + skew·(1 − 2u)).
	extra, chord := p.mass, underLine(p.a, p.b, p.ya, p.yb)
	extra.add(chord, -1)
	bulge, skew := 6*extra.area/width, -60*(extra.moment-(p.a+width/2)*extra.area)/width/width
	short := func(u float64) float64 {
		return width*u*(p.ya+u*((p.yb-p.ya)/2+bulge*(0.5-u/3)+skew/2*(1-u)*(1-u))) - area
	}
	return p.a + width*root(short, 0, 1, -area, p.area-area)
}
