package fit

import (
	"math"

	"aiviz/algo/fuzzy"
	"aiviz/internal/number"
)

// Points returns a term of few, round points that stays within tolerance of a
// polyline, by Douglas and Peucker's method. The polyline must run from left to right.
func Points(line []fuzzy.Point, tolerance float64) fuzzy.Term {
	t := fuzzy.Term{Shape: fuzzy.Points}
	if len(line) == 0 {
		return t
	}
	span := line[len(line)-1].X - line[0].X
	keep := func(p fuzzy.Point) {
		t.Params = append(t.Params, number.Snap(p.X, span*tolerance/20), number.Snap(min(max(p.Y, 0), 1), tolerance/2))
	}
	var simplify func(part []fuzzy.Point)
	simplify = func(part []fuzzy.Point) {
		a, b := part[0], part[len(part)-1]
		// Distances are taken with the range scaled to 1, as a plot shows it.
		dx, dy := (b.X-a.X)/span, b.Y-a.Y
		farthest, distance := 0, tolerance*math.Hypot(dx, dy)
		for i, p := range part {
			if d := math.Abs(dx*(p.Y-a.Y) - dy*(p.X-a.X)/span); d > distance {
				farthest, distance = i, d
			}
		}
		if farthest == 0 {
			keep(b)
			return
		}
		simplify(part[:farthest+1])
		simplify(part[farthest:])
	}
	keep(line[0])
	if len(line) > 1 {
		simplify(line)
	}
	return t
}

// Sketch turns a freehand stroke into a term of points between lo and hi.
// Where the stroke doubles back, its last pass counts. Grades near 0 and 1 become those.
func Sketch(stroke []fuzzy.Point, lo, hi float64) fuzzy.Term {
	const tolerance, magnet = 0.015, 0.04
	target := target{lo: lo, hi: hi}
	var drawn [samples]bool
	for i, to := range stroke {
		from := stroke[max(0, i-1)]
		place := func(x float64) int { return int(math.Round(min(max((x-lo)/(hi-lo), 0), 1) * (samples - 1))) }
		a, b := place(from.X), place(to.X)
		for s := min(a, b); s <= max(a, b); s++ {
			share := 1.0
			if a != b {
				share = float64(s-a) / float64(b-a)
			}
			target.grades[s], drawn[s] = from.Y+share*(to.Y-from.Y), true
		}
	}
	var line []fuzzy.Point
	for s, grade := range target.grades {
		if grade < magnet || grade > 1-magnet {
			grade = min(max(math.Round(grade), 0), 1)
		}
		if drawn[s] {
			line = append(line, fuzzy.Point{X: target.x(unit(s)), Y: grade})
		}
	}
	return Points(line, tolerance)
}
