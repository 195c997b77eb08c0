package fuzzy

import "math"

// Outline returns the term from lo to hi as a polyline that starts at lo and
// ends at hi. Corners and vertical edges are exact, and a curve, however narrow,
// is followed to within 1/2000 of its height. It is nil where [Term.Grade] is
// NaN, or if the range is empty.
func (t Term) Outline(lo, hi float64, hedges ...Hedge) []Point {
	c, err := t.ownCurve()
	if err != nil || !t.Shape.IsSet() || checkHedges(hedges) != nil {
		return nil
	}
	c.hedges = hedges
	return c.outline(lo, hi)
}

func (c curve) outline(lo, hi float64) []Point {
	s := c.alone(lo, hi)
	if s == nil {
		return nil
	}
	return s.outline()
}

// alone sweeps the curve at full strength. It returns nil for a bad range.
func (c curve) alone(lo, hi float64) *sweep {
	if checkMagnitudes(lo, hi) != nil || lo >= hi {
		return nil
	}
	t, err := newTable([]set{{curve: c}}, lo, hi, 0)
	if err != nil {
		return nil
	}
	s := newSweep(t, Maximum, nil)
	s.single(0, 1)
	return s
}

// Peak is the mean of the points in the output's range where a hedged set is
// highest. It is NaN if the set is 0 throughout, or [Term.Grade] is NaN.
func (o Output) Peak(t Term, hedges ...Hedge) float64 {
	c, err := t.ownCurve()
	if err != nil || !t.Shape.IsSet() || checkHedges(hedges) != nil {
		return math.NaN()
	}
	c.hedges = hedges
	s := c.alone(o.Min, o.Max)
	if s == nil {
		return math.NaN()
	}
	return s.defuzzify(MeanOfMaxima)
}

func (s *sweep) outline() []Point {
	height := 0.0
	for _, p := range s.pieces {
		height = max(height, p.ya, p.yb)
	}
	line := polyline{noise: 1e-9 * height}
	x := s.lo()
	for _, p := range s.pieces {
		if p.a > x {
			line.add(Point{x, 0}, Point{p.a, 0})
		}
		line.add(Point{p.a, p.ya})
		if !p.straight {
			line.follow(s.at, Point{p.a, p.ya}, Point{p.b, p.yb}, height/4000, 0)
		}
		line.add(Point{p.b, p.yb})
		x = p.b
	}
	if x < s.hi() {
		line.add(Point{x, 0}, Point{s.hi(), 0})
	}
	return line.points
}

// polyline leaves out points that repeat or lie on a straight line.
type polyline struct {
	points []Point
	noise  float64
}

func (l *polyline) add(points ...Point) {
	for _, p := range points {
		n := len(l.points)
		if n > 0 && p.X == l.points[n-1].X && math.Abs(p.Y-l.points[n-1].Y) <= l.noise {
			continue
		}
		if n > 1 {
			a, b := l.points[n-2], l.points[n-1]
			if a.X < b.X && b.X < p.X && math.Abs(between(a, p, b.X)-b.Y) <= tie*b.Y {
				l.points = l.points[:n-1]
			}
		}
		l.points = append(l.points, p)
	}
}

// follow adds the points strictly between a and b. It always halves once, as a
// curve may pass through the middle of its chord.
func (l *polyline) follow(f func(float64) float64, a, b Point, tolerance float64, depth int) {
	const maxHalvings = 24
	middle := Point{X: (a.X + b.X) / 2}
	middle.Y = f(middle.X)
	if depth == maxHalvings || middle.X <= a.X || middle.X >= b.X ||
		depth > 0 && math.Abs(middle.Y-(a.Y+b.Y)/2) <= tolerance {
		return
	}
	l.follow(f, a, middle, tolerance, depth+1)
	l.add(middle)
	l.follow(f, middle, b, tolerance, depth+1)
}
