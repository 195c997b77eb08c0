package fuzzy

import (
	"math"
	"slices"
	"sort"
)

// Corners returns the corners of a valid piecewise-linear term, whose end values
// hold outside them, and nil for any other.
func (t Term) Corners() []Point {
	if t.Validate() != nil {
		return nil
	}
	corners := t.corners()
	for i := range corners {
		corners[i].Y *= t.Scale()
	}
	return corners
}

func (t Term) corners() []Point {
	p := t.Params
	switch t.Shape {
	case Triangle:
		return []Point{{p[0], 0}, {p[1], 1}, {p[2], 0}}
	case Trapezoid:
		return []Point{{p[0], 0}, {p[1], 1}, {p[2], 1}, {p[3], 0}}
	case Rectangle:
		return []Point{{p[0], 0}, {p[0], 1}, {p[1], 1}, {p[1], 0}}
	case Ramp:
		if p[0] < p[1] {
			return []Point{{p[0], 0}, {p[1], 1}}
		}
		return []Point{{p[1], 1}, {p[0], 0}}
	case Step:
		if p[1] > 0 {
			return []Point{{p[0], 0}, {p[0], 1}}
		}
		return []Point{{p[0], 1}, {p[0], 0}}
	case Points:
		corners := make([]Point, len(p)/2)
		for i := range corners {
			corners[i] = Point{p[2*i], p[2*i+1]}
		}
		return corners
	}
	return nil
}

func interpolate(corners []Point, x float64) (left, at, right float64) {
	i := sort.Search(len(corners), func(i int) bool { return corners[i].X >= x })
	switch {
	case i == len(corners):
		at = corners[i-1].Y
	case corners[i].X == x:
		left = corners[i].Y
		for ; i < len(corners) && corners[i].X == x; i++ {
			right, at = corners[i].Y, max(at, corners[i].Y)
		}
		return left, at, right
	case i == 0:
		at = corners[0].Y
	default:
		at = between(corners[i-1], corners[i], x)
	}
	return at, at, at
}

// between interpolates from the lower end, so that a tiny grade keeps its digits.
func between(a, b Point, x float64) float64 {
	if b.Y < a.Y {
		a, b = b, a
	}
	return a.Y + (b.Y-a.Y)*((x-a.X)/(b.X-a.X))
}

// AsTrapezoid returns the corners of the trapezoid of height 1 that the term
// equals, if there is one. A shoulder that never ends has both at infinity.
func (t Term) AsTrapezoid() (corners [4]float64, ok bool) { return trapezoid(t.Corners()) }

func trapezoid(corners []Point) (p [4]float64, ok bool) {
	start, end := slices.IndexFunc(corners, func(p Point) bool { return p.Y == 1 }), len(corners)
	if start < 0 {
		return p, false
	}
	p = [4]float64{math.Inf(-1), math.Inf(-1), math.Inf(1), math.Inf(1)}
	if start > 0 {
		p[0], p[1] = corners[start-1].X, corners[start].X
	}
	if length := slices.IndexFunc(corners[start:], func(p Point) bool { return p.Y != 1 }); length > 0 {
		end = start + length
		p[2], p[3] = corners[end-1].X, corners[end].X
	}
	return p, !slices.ContainsFunc(slices.Concat(corners[:start], corners[end:]), func(p Point) bool { return p.Y != 0 })
}
