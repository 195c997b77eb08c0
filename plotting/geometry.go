package plotting

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
	"gonum.org/v1/plot/vg"
)

func box(left, bottom, right, top vg.Length) vg.Rectangle {
	return vg.Rectangle{Min: vg.Point{X: left, Y: bottom}, Max: vg.Point{X: right, Y: top}}
}

func boxAbout(centre vg.Point, width, height vg.Length) vg.Rectangle {
	return box(centre.X-width/2, centre.Y-height/2, centre.X+width/2, centre.Y+height/2)
}

func centreOf(r vg.Rectangle) vg.Point { return r.Min.Add(r.Max).Scale(0.5) }

func grow(r vg.Rectangle, by vg.Length) vg.Rectangle {
	return box(r.Min.X-by, r.Min.Y-by, r.Max.X+by, r.Max.Y+by)
}

func within(r vg.Rectangle, p vg.Point) bool {
	return p.X >= r.Min.X && p.X <= r.Max.X && p.Y >= r.Min.Y && p.Y <= r.Max.Y
}

func overlap(a, b vg.Rectangle) bool {
	return a.Min.X < b.Max.X && b.Min.X < a.Max.X && a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y
}

func overlapsAny(taken []vg.Rectangle, r vg.Rectangle) bool {
	return slices.ContainsFunc(taken, func(other vg.Rectangle) bool { return overlap(other, r) })
}

// nudge moves r the least that puts it inside bounds.
func nudge(r, bounds vg.Rectangle) vg.Rectangle {
	return r.Add(vg.Point{
		X: max(bounds.Min.X-r.Min.X, min(0, bounds.Max.X-r.Max.X)),
		Y: max(bounds.Min.Y-r.Min.Y, min(0, bounds.Max.Y-r.Max.Y)),
	})
}

func length(p vg.Point) vg.Length { return vg.Length(math.Sqrt(float64(p.Dot(p)))) }

// clipSegment is Liang-Barsky clipping. Ends that are inside come back unchanged.
func clipSegment(r vg.Rectangle, a, b vg.Point) (from, to vg.Point, visible bool) {
	if within(r, a) && within(r, b) {
		return a, b, true
	}
	d := b.Sub(a)
	if size := float64(d.Dot(d)); math.IsNaN(size) || math.IsInf(size, 0) {
		return a, b, false
	}
	enter, leave := vg.Length(0), vg.Length(1)
	for _, edge := range [...][2]vg.Length{
		{-d.X, a.X - r.Min.X}, {d.X, r.Max.X - a.X}, {-d.Y, a.Y - r.Min.Y}, {d.Y, r.Max.Y - a.Y},
	} {
		switch outwards, room := edge[0], edge[1]; {
		case outwards < 0:
			enter = max(enter, room/outwards)
		case outwards > 0:
			leave = min(leave, room/outwards)
		case room < 0:
			return a, b, false
		}
	}
	to = b
	if leave < 1 {
		to = a.Add(d.Scale(leave))
	}
	return a.Add(d.Scale(enter)), to, enter <= leave
}

// halfPlane is where a·x + b·y + c ≥ 0.
type halfPlane struct{ a, b, c float64 }

func (h halfPlane) at(p XY) float64 { return h.a*p.X + h.b*p.Y + h.c }

// clip is one pass of Sutherland-Hodgman clipping.
func (h halfPlane) clip(polygon []XY) []XY {
	if !slices.ContainsFunc(polygon, func(p XY) bool { return !(h.at(p) >= 0) }) {
		return polygon
	}
	kept := make([]XY, 0, len(polygon)+2)
	for i, p := range polygon {
		if h.at(p) >= 0 {
			kept = append(kept, p)
		}
		if crossing, ok := h.crossing(p, polygon[(i+1)%len(polygon)]); ok {
			kept = append(kept, crossing)
		}
	}
	return kept
}

func (h halfPlane) crossing(p, q XY) (XY, bool) {
	hp, hq := h.at(p), h.at(q)
	if hp >= 0 && hq < 0 || hp < 0 && hq >= 0 {
		return lerp(p, q, hp/(hp-hq)), true
	}
	return XY{}, false
}

func lerp(a, b XY, t float64) XY { return r2.Add(a, r2.Scale(t, r2.Sub(b, a))) }

func snap(x vg.Length) vg.Length { return vg.Length(math.Round(float64(x))) }

func snapBox(r vg.Rectangle) vg.Rectangle {
	return box(snap(r.Min.X), snap(r.Min.Y), snap(r.Max.X), snap(r.Max.Y))
}

// pixelsWithin is the part of r inside bounds, to whole pixels. Its size may be negative.
func pixelsWithin(r, bounds vg.Rectangle) vg.Rectangle {
	return snapBox(box(max(r.Min.X, bounds.Min.X), max(r.Min.Y, bounds.Min.Y), min(r.Max.X, bounds.Max.X), min(r.Max.Y, bounds.Max.Y)))
}
