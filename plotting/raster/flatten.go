package raster

import (
	"math"

	"gonum.org/v1/plot/vg"
)

const (
	// flatness is how far, in pixels, a chord may stray from its curve.
	flatness  = 0.025
	maxChords = 4096
	// farthest bounds coordinates, so that their squares are finite.
	farthest = 1e150
)

// polylines is a path in pixels, with its curves replaced by chords.
type polylines struct {
	points []point
	parts  []subpath
}

type subpath struct {
	from   int
	closed bool
}

// all yields the points of each subpath, and whether it is closed.
func (l *polylines) all(yield func([]point, bool) bool) {
	for i, part := range l.parts {
		to := len(l.points)
		if i+1 < len(l.parts) {
			to = l.parts[i+1].from
		}
		if !yield(l.points[part.from:to], part.closed) {
			return
		}
	}
}

func (l *polylines) reset() { l.points, l.parts = l.points[:0], l.parts[:0] }

func (l *polylines) flatten(path vg.Path, m affine) {
	l.reset()
	for i := range path {
		switch part := &path[i]; part.Type {
		case vg.MoveComp:
			l.move(m.place(part.Pos))
		case vg.LineComp:
			l.line(m.place(part.Pos))
		case vg.ArcComp:
			l.arc(part, m)
		case vg.CurveComp:
			switch len(part.Control) {
			case 1:
				l.quadratic(m.place(part.Control[0]), m.place(part.Pos))
			case 2:
				l.cubic(m.place(part.Control[0]), m.place(part.Control[1]), m.place(part.Pos))
			default:
				l.line(m.place(part.Pos))
			}
		case vg.CloseComp:
			l.close()
		}
	}
}

func (l *polylines) move(p point) {
	l.parts = append(l.parts, subpath{from: len(l.points)})
	l.add(p)
}

func (l *polylines) add(p point) {
	if !(math.Abs(p.x)+math.Abs(p.y) < farthest) && p.finite() {
		p = box{}.grown(farthest).nearest(p)
	}
	l.points = append(l.points, p)
}

// pen returns the point that drawing continues from. An empty path starts at
// first, and a closed subpath is followed by a new one from the same start.
func (l *polylines) pen(first point) point {
	if len(l.parts) == 0 {
		l.move(first)
	} else if last := l.parts[len(l.parts)-1]; last.closed {
		l.move(l.points[last.from])
	}
	return l.points[len(l.points)-1]
}

func (l *polylines) line(to point) {
	if l.pen(to) != to {
		l.add(to)
	}
}

func (l *polylines) close() {
	if len(l.parts) > 0 {
		l.parts[len(l.parts)-1].closed = true
	}
}

func (l *polylines) quadratic(control, to point) {
	third := control.scaled(2.0 / 3)
	l.cubic(third.plus(l.pen(control).scaled(1.0/3)), third.plus(to.scaled(1.0/3)), to)
}

func (l *polylines) cubic(b, c, d point) {
	a := l.pen(b)
	bend := max(a.plus(c).minus(b.scaled(2)).length(), b.plus(d).minus(c.scaled(2)).length())
	n := chords(6 * bend)
	for i := 1; i < n; i++ {
		t := float64(i) / float64(n)
		s := 1 - t
		l.add(a.scaled(s * s * s).plus(b.scaled(3 * s * s * t)).plus(c.scaled(3 * s * t * t)).plus(d.scaled(t * t * t)))
	}
	l.add(d)
}

func (l *polylines) arc(arc *vg.PathComp, m affine) {
	sweep := arc.Angle
	if math.Abs(sweep) > 4*math.Pi {
		sweep = math.Copysign(2*math.Pi, sweep) + math.Mod(sweep, 2*math.Pi)
	}
	centre, radius := m.place(arc.Pos), float64(arc.Radius)
	n := chords(math.Abs(radius) * m.stretch() * sweep * sweep)
	for i := range n + 1 {
		sin, cos := math.Sincos(arc.Start + sweep*float64(i)/float64(n))
		l.line(centre.plus(m.apply(radius*cos, radius*sin)))
	}
}

// chords is the number of equal steps that follow a curve over [0, 1] whose
// second derivative is no longer than acceleration.
func chords(acceleration float64) int {
	n := math.Sqrt(acceleration / (8 * flatness))
	if !(n > 1) {
		return 1
	}
	return int(math.Ceil(min(n, maxChords)))
}

// rectangle reports whether the path is a single upright rectangle.
func (l *polylines) rectangle() (box, bool) {
	p := l.points
	if len(p) == 5 && p[4] == p[0] {
		p = p[:4]
	}
	if len(l.parts) != 1 || len(p) != 4 || !p[0].finite() || !p[2].finite() {
		return box{}, false
	}
	one, other := point{p[0].x, p[2].y}, point{p[2].x, p[0].y}
	return boundsOf(p), p[1] == one && p[3] == other || p[1] == other && p[3] == one
}
