package parts

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/plotting"
)

// bend is how far, in ems, a cubic curve's two control points lie to one side of its chord.
type bend struct{ near, far float64 }

// bends go from the straight line to the widest detour, with even ones before lopsided ones.
var bends = func() (all []bend) {
	sideways := []float64{0, 2, -2, 4, -4, 6, -6, 8, -8, 11, -11, 14, -14}
	for _, near := range sideways {
		for _, far := range sideways {
			all = append(all, bend{near, far})
		}
	}
	cost := func(b bend) float64 { return math.Abs(b.near) + math.Abs(b.far) + 1.5*math.Abs(b.near-b.far) }
	slices.SortStableFunc(all, func(a, b bend) int { return cmp.Compare(cost(a), cost(b)) })
	return all
}()

// route leads from one box to another. It bends aside to go up, and to miss the other boxes and stay in the frame.
func route(boxes []plotting.Window, frame plotting.Window, from, to int) (best []plotting.XY) {
	const samples, clearance = 64, 0.15
	centre := func(box plotting.Window) plotting.XY { return r2.Scale(0.5, r2.Add(box.Min, box.Max)) }
	a, b := centre(boxes[from]), centre(boxes[to])
	if from == to {
		side := boxes[from].Max.X
		return []plotting.XY{{X: side, Y: a.Y - 0.4}, {X: side + 1.3, Y: a.Y - 0.7}, {X: side + 1.3, Y: a.Y + 0.7}, {X: side, Y: a.Y + 0.4}}
	}
	var others []plotting.Window
	for i, box := range boxes {
		if margin := (plotting.XY{X: clearance, Y: clearance}); i != from && i != to {
			others = append(others, plotting.Window{Min: r2.Sub(box.Min, margin), Max: r2.Add(box.Max, margin)})
		}
	}
	tried, along, fewest := bends, r2.Unit(r2.Sub(b, a)), samples+1
	if b.Y >= a.Y {
		tried = tried[1:]
	}
	for _, by := range tried {
		var points []plotting.XY
		hidden := 0
		for i := 0; i <= samples && hidden < fewest; i++ {
			t := float64(i) / samples
			aside := 3 * t * (1 - t) * ((1-t)*by.near + t*by.far)
			p := r2.Add(r2.Add(a, r2.Scale(t, r2.Sub(b, a))), r2.Scale(aside, plotting.XY{X: along.Y, Y: -along.X}))
			if boxes[from].Contains(p) || boxes[to].Contains(p) {
				continue
			}
			if points = append(points, p); !frame.Contains(p) || slices.ContainsFunc(others, func(box plotting.Window) bool { return box.Contains(p) }) {
				hidden++
			}
		}
		if hidden < fewest {
			best, fewest = points, hidden
		}
		if fewest == 0 {
			break
		}
	}
	if len(best) < 2 {
		return []plotting.XY{a, b}
	}
	return best
}

func arrowhead(route []plotting.XY, stroke plotting.Stroke) plotting.Mark {
	tip := route[len(route)-1]
	along := r2.Unit(r2.Sub(tip, route[len(route)-2]))
	base, side := r2.Sub(tip, r2.Scale(0.55, along)), r2.Scale(0.2, plotting.XY{X: along.Y, Y: -along.X})
	return plotting.Polygon{Corners: []plotting.XY{tip, r2.Add(base, side), r2.Sub(base, side)}, Stroke: plotting.Stroke{Ink: stroke.Ink, Weight: 0.4}, Fill: 1}
}

// andArc joins routes where they are about a radius from their origin, with a dot on each.
func andArc(origin plotting.XY, routes [][]plotting.XY, radius float64, stroke plotting.Stroke) []plotting.Mark {
	const samples = 16
	var dots, arc []plotting.XY
	least, most := math.Inf(1), math.Inf(-1)
	at := func(angle float64) plotting.XY {
		return r2.Add(origin, plotting.XY{X: radius * math.Sin(angle), Y: -radius * math.Cos(angle)})
	}
	for _, points := range routes {
		away := r2.Sub(points[max(0, slices.IndexFunc(points, func(p plotting.XY) bool { return r2.Norm(r2.Sub(p, origin)) >= radius }))], origin)
		angle := math.Atan2(away.X, -away.Y)
		least, most, dots = min(least, angle), max(most, angle), append(dots, at(angle))
	}
	for i := range samples + 1 {
		arc = append(arc, at(least+(most-least)*float64(i)/samples))
	}
	return []plotting.Mark{plotting.Curve{Points: arc, Stroke: stroke}, plotting.Dots{At: dots, Ink: stroke.Ink, Size: 0.5}}
}
