package raster

import (
	"image"
	"math"

	"gonum.org/v1/plot/vg"
)

// point is a position or a vector in pixels, with y pointing down.
type point struct{ x, y float64 }

func (p point) plus(q point) point     { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point    { return point{p.x - q.x, p.y - q.y} }
func (p point) scaled(k float64) point { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64    { return p.x*q.x + p.y*q.y }
func (p point) cross(q point) float64  { return p.x*q.y - p.y*q.x }
func (p point) length() float64        { return math.Sqrt(p.dot(p)) }
func (p point) swapped() point         { return point{p.y, p.x} }

// finite relies on x-x being NaN for an infinite or NaN x.
func (p point) finite() bool { return (p.x-p.x)+(p.y-p.y) == 0 }

type linear struct{ xx, xy, yx, yy float64 }

func (m linear) apply(x, y float64) point { return point{m.xx*x + m.xy*y, m.yx*x + m.yy*y} }
func (m linear) determinant() float64     { return m.xx*m.yy - m.xy*m.yx }
func (m linear) meanScale() float64       { return math.Sqrt(math.Abs(m.determinant())) }

// stretch is the length of the longer of the two transformed unit axes.
func (m linear) stretch() float64 { return max(m.apply(1, 0).length(), m.apply(0, 1).length()) }

func (m linear) times(n linear) linear {
	x, y := m.apply(n.xx, n.yx), m.apply(n.xy, n.yy)
	return linear{x.x, y.x, x.y, y.y}
}

type affine struct {
	linear
	origin point
}

func (m *affine) place(p vg.Point) point {
	return m.apply(float64(p.X), float64(p.Y)).plus(m.origin)
}

type box struct{ min, max point }

// boundsOf is the smallest box round the points, or round the origin if there are none.
func boundsOf(points []point) box {
	if len(points) == 0 {
		return box{}
	}
	b := box{points[0], points[0]}
	for _, p := range points[1:] {
		b = box{point{min(b.min.x, p.x), min(b.min.y, p.y)}, point{max(b.max.x, p.x), max(b.max.y, p.y)}}
	}
	return b
}

func (b box) contains(p point) bool {
	return p.x >= b.min.x && p.x <= b.max.x && p.y >= b.min.y && p.y <= b.max.y
}

func (b box) grown(by float64) box {
	return box{b.min.minus(point{by, by}), b.max.plus(point{by, by})}
}

func (b box) nearest(p point) point {
	return point{min(max(p.x, b.min.x), b.max.x), min(max(p.y, b.min.y), b.max.y)}
}

// pixels is the whole pixels that a box of modest size touches.
func (b box) pixels() image.Rectangle {
	return image.Rect(int(math.Floor(b.min.x)), int(math.Floor(b.min.y)), int(math.Ceil(b.max.x)), int(math.Ceil(b.max.y)))
}

// clipY cuts a segment to top ≤ y ≤ bottom, and reports whether any is left.
func clipY(a, b point, top, bottom float64) (from, to point, ok bool) {
	if max(a.y, b.y) < top || min(a.y, b.y) > bottom {
		return a, b, false
	}
	cut := func(p point) point {
		y := min(max(p.y, top), bottom)
		if y == p.y {
			return p
		}
		// Measuring from the nearer end keeps the digits when the other is far away.
		near, far := a, b
		if math.Abs(b.y-y) < math.Abs(a.y-y) {
			near, far = b, a
		}
		return point{near.x + (far.x-near.x)*((y-near.y)/(far.y-near.y)), y}
	}
	return cut(a), cut(b), true
}

func clipX(a, b point, left, right float64) (from, to point, ok bool) {
	from, to, ok = clipY(a.swapped(), b.swapped(), left, right)
	return from.swapped(), to.swapped(), ok
}

// clip cuts a segment to the box, and reports whether any is left.
func (b box) clip(p, q point) (from, to point, ok bool) {
	if b.contains(p) && b.contains(q) {
		return p, q, true
	}
	if p, q, ok = clipY(p, q, b.min.y, b.max.y); !ok {
		return p, q, false
	}
	return clipX(p, q, b.min.x, b.max.x)
}
