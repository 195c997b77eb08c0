package terms

import (
	"math"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fit"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// Except for the value's, a grip's Of is its term.
const (
	valueGrip = iota + designer.FirstTermGrip
	handleGrip
	curveGrip
	sketchGrip
)

// Gesture applies a gesture on the Plot.
func (e *Editor) Gesture(g lab.Gesture) lab.Edit {
	if g.Grip.Kind == valueGrip {
		return e.DragInput(e.Index, g)
	}
	term := g.Grip.Of
	t := e.V.Terms[term].Clone()
	switch {
	case g.Secondary && t.Shape == fuzzy.Points && g.Grip.Kind != sketchGrip:
		t.Params = togglePoint(t, g)
	case !g.Moved() || g.Secondary:
		return lab.Edit{Lesson: e.Lesson().With("term", t.Name), Change: lab.ViewChanged}
	case g.Grip.Kind == sketchGrip:
		t = fit.Sketch(outlineOf(g.Path), e.V.Min, e.V.Max)
		t.Name = e.V.Terms[term].Name
		// The handles come back, to mend the points with.
		return lab.Restart(e.withTerm(term, t).Without("tool"))
	case g.Grip.Kind == handleGrip && e.Linked && isCornered(t):
		return lab.Restart(e.withCornersMoved(t.Params[handlesOf(t)[g.Index].param], e.snapped(g, term).X, 4*g.Pixel.X).With("term", t.Name))
	case g.Grip.Kind == handleGrip:
		handlesOf(t)[g.Index].move(t.Params, e.snapped(g, term), number.PowerOfTen(8*g.Pixel.X))
	case e.Linked && isCornered(t):
		return lab.Edit{}
	default:
		t = shifted(t, g.Round(plotting.XY{X: g.Offset().X}).X)
	}
	return lab.Restart(e.withTerm(term, t))
}

func outlineOf(path []plotting.XY) []fuzzy.Point {
	outline := make([]fuzzy.Point, len(path))
	for i, at := range path {
		outline[i] = fuzzy.Point(at)
	}
	return outline
}

// togglePoint removes the point that was pressed, or adds one where the curve was.
func togglePoint(t fuzzy.Term, g lab.Gesture) []float64 {
	if g.Grip.Kind == handleGrip {
		if len(t.Params) == 2 {
			return t.Params
		}
		return slices.Delete(t.Params, 2*g.Index, 2*g.Index+2)
	}
	at, i := g.Round(g.Anchor), 0
	for i < len(t.Params) && t.Params[i] <= at.X {
		i += 2
	}
	return slices.Insert(t.Params, i, at.X, min(max(at.Y/t.Scale(), 0), 1))
}

// snapped is where a handle goes: to another term's corner, an end of the range or a round value if one is near.
func (e *Editor) snapped(g lab.Gesture, term int) plotting.XY {
	const reach = 5 // pixels
	to := g.Target()
	if !e.Snap {
		return to
	}
	exact := g.Anchor.X + g.Offset().X
	magnets := []float64{e.V.Min, e.V.Max}
	for i, t := range e.V.Terms {
		for j, p := range t.Params {
			if i != term && !e.Linked && t.Shape.IsSet() && fit.RoleOf(t.Shape, j) == fit.Position {
				magnets = append(magnets, p)
			}
		}
	}
	round := 5 * number.PowerOfTen((e.V.Max-e.V.Min)/20)
	magnets = append(magnets, number.Snap(round*math.Round(exact/round), round/5))
	if i := slices.IndexFunc(magnets, func(x float64) bool { return math.Abs(x-exact) <= reach*g.Pixel.X }); i >= 0 {
		to.X = magnets[i]
	}
	if level := math.Round(2*to.Y) / 2; math.Abs(level-to.Y) <= reach*g.Pixel.Y {
		to.Y = level
	}
	return to
}

func isCornered(t fuzzy.Term) bool { return t.Shape == fuzzy.Triangle || t.Shape == fuzzy.Trapezoid }

// withCornersMoved moves every corner at one value, as far as the corners on either side allow.
// The ends of the range stay, and no edge becomes vertical, as either would break the sum.
func (e *Editor) withCornersMoved(from, to, gap float64) lesson.Lesson {
	lo, hi := e.V.Min, e.V.Max
	for _, t := range e.V.Terms {
		for _, p := range t.Params {
			if isCornered(t) && p < from {
				lo = max(lo, p)
			} else if isCornered(t) && p > from {
				hi = min(hi, p)
			}
		}
	}
	gap = number.PowerOfTen(gap)
	if to = min(max(to, number.Sum(lo, gap)), number.Sum(hi, -gap)); from <= e.V.Min || from >= e.V.Max || to <= lo {
		to = from
	}
	return e.Changed(func(s *fuzzy.System) {
		for _, t := range s.Variables()[e.Index].Terms {
			for i, p := range t.Params {
				if isCornered(t) && p == from {
					t.Params[i] = to
				}
			}
		}
	})
}

// withTerm returns the lesson with a term replaced and selected.
func (e *Editor) withTerm(term int, t fuzzy.Term) lesson.Lesson {
	return e.Changed(func(s *fuzzy.System) { s.Variables()[e.Index].Terms[term] = t }).With("term", t.Name)
}
