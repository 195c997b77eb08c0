// Package sets studies fuzzy sets: their cuts, partitions made of them, how
// well an observation fits them, and the laws that their operations keep.
package sets

import (
	"math"
	"slices"

	"aiviz/algo/fuzzy"
)

// Set is a term over a range.
type Set struct {
	term   fuzzy.Term
	lo, hi float64
	grade  func(float64) float64
	// knots part the range into pieces on which the grade only rises or only falls.
	knots []float64
}

// Over prepares a term for study between lo and hi. A term that is no set, or
// whose formula needs other variables, gives false.
func Over(t fuzzy.Term, lo, hi float64, hedges ...fuzzy.Hedge) (Set, bool) {
	plain := t.Func()
	s := Set{term: t, lo: lo, hi: hi, grade: func(x float64) float64 { return fuzzy.ApplyHedges(hedges, plain(x)) }}
	outline := t.Outline(lo, hi, hedges...)
	for i, p := range outline {
		s.knots = append(s.knots, p.X)
		if i == 0 || i == len(outline)-1 {
			continue
		}
		before, after := outline[i-1], outline[i+1]
		switch {
		case before.X == p.X || after.X == p.X: // Either side of a vertical edge.
			s.knots = append(s.knots, math.Nextafter(p.X, lo), math.Nextafter(p.X, hi))
		case !t.Shape.PiecewiseLinear() && p.Y > before.Y && p.Y > after.Y: // A smooth peak may lie between two points.
			if top := highest(s.grade, before.X, after.X); s.grade(top) > p.Y {
				s.knots = append(s.knots, top)
			}
		}
	}
	if len(outline) > 0 {
		s.knots = append(s.knots, math.Nextafter(lo, hi), math.Nextafter(hi, lo))
	}
	slices.Sort(s.knots)
	s.knots = slices.Compact(s.knots)
	return s, len(outline) > 0
}

// Grade is the membership of x.
func (s Set) Grade(x float64) float64 { return s.grade(x) }

// highest finds the peak of a function that rises and then falls, by ternary search.
func highest(f func(float64) float64, lo, hi float64) float64 {
	for range 90 {
		if third := (hi - lo) / 3; f(lo+third) < f(hi-third) {
			lo += third
		} else {
			hi -= third
		}
	}
	return (lo + hi) / 2
}

// Height is the greatest grade.
func (s Set) Height() (height float64) {
	for _, x := range s.knots {
		height = max(height, s.grade(x))
	}
	return height
}

// Cut is the α-cut: where the grade is at least alpha.
func (s Set) Cut(alpha float64) []fuzzy.Interval {
	if alpha == 1 {
		return s.Core()
	}
	return s.where(func(grade float64) bool { return grade >= alpha })
}

// Core is where the grade is 1.
func (s Set) Core() []fuzzy.Interval {
	// Rounding takes smooth shapes to 1 where they only come near it.
	p := s.term.Params
	var core fuzzy.Interval
	switch s.term.Shape {
	case fuzzy.Sigmoid, fuzzy.SigmoidDifference, fuzzy.SigmoidExcess, fuzzy.SigmoidProduct:
		return nil
	case fuzzy.Gaussian, fuzzy.Bell, fuzzy.Cosine, fuzzy.Spike:
		core = fuzzy.Interval{From: p[0], To: p[0]}
	case fuzzy.TwoGaussians:
		core = fuzzy.Interval{From: p[0], To: p[2]}
	default:
		return s.where(func(grade float64) bool { return grade >= 1 })
	}
	core.From, core.To = max(core.From, s.lo), min(core.To, s.hi)
	if core.From > core.To || s.grade(core.From) < 1 {
		return nil
	}
	return []fuzzy.Interval{core}
}

// Support is where the grade is above 0, with the ends of each part included.
func (s Set) Support() []fuzzy.Interval {
	switch s.term.Shape {
	case fuzzy.Gaussian, fuzzy.TwoGaussians, fuzzy.Bell, fuzzy.Sigmoid, fuzzy.SigmoidProduct, fuzzy.SigmoidDifference, fuzzy.Spike, fuzzy.Concave:
		return []fuzzy.Interval{{From: s.lo, To: s.hi}} // Their tails reach 0 only by rounding.
	}
	return s.where(func(grade float64) bool { return grade > 0 })
}

func (s Set) where(holds func(grade float64) bool) (parts []fuzzy.Interval) {
	inside := false
	for i, x := range s.knots {
		now := holds(s.grade(x))
		edge := x
		if i > 0 && now != inside {
			edge = s.crossing(s.knots[i-1], x, holds)
		}
		switch {
		case now && !inside:
			parts = append(parts, fuzzy.Interval{From: edge, To: x})
		case inside:
			parts[len(parts)-1].To = edge
		}
		inside = now
	}
	return parts
}

// crossing bisects for where holds changes between a and b. A place within rounding of a corner is that corner.
func (s Set) crossing(a, b float64, holds func(float64) bool) float64 {
	lo, hi, atStart := a, b, holds(s.grade(a))
	for range 60 {
		if middle := (lo + hi) / 2; holds(s.grade(middle)) == atStart {
			lo = middle
		} else {
			hi = middle
		}
	}
	tolerance := 1e-8 * (s.hi - s.lo)
	for _, corner := range slices.Concat(s.term.Params, []float64{0, s.lo, s.hi}) {
		if math.Abs(lo-corner) <= tolerance {
			return corner
		}
	}
	return lo
}

// Dip returns the bottom of the deepest dip between two higher grades. A set without one is convex.
func (s Set) Dip() (at fuzzy.Point, found bool) {
	grades, later := make([]float64, len(s.knots)), make([]float64, len(s.knots)+1)
	for i, x := range slices.Backward(s.knots) {
		grades[i] = s.grade(x)
		later[i] = max(later[i+1], grades[i])
	}
	earlier, deepest := 0.0, 1e-9
	for i, grade := range grades {
		earlier = max(earlier, grade)
		if depth := min(earlier, later[i]) - grade; depth > deepest {
			at, found, deepest = fuzzy.Point{X: s.knots[i], Y: grade}, true, depth
		}
	}
	return at, found
}

// Knots lists places, in order, between which none of the sets turns or bends much.
func Knots(sets ...Set) []float64 {
	var knots []float64
	for _, s := range sets {
		knots = append(knots, s.knots...)
	}
	slices.Sort(knots)
	return slices.Compact(knots)
}

// supremum is the highest point of a function that rises and then falls between any two knots.
func supremum(f func(float64) float64, knots []float64) fuzzy.Point {
	best := fuzzy.Point{Y: math.Inf(-1)}
	consider := func(x float64) {
		if y := f(x); y > best.Y {
			best = fuzzy.Point{X: x, Y: y}
		}
	}
	for _, x := range knots {
		consider(x)
	}
	for i := 1; i < len(knots); i++ {
		a, b := knots[i-1], knots[i]
		if nudge := (b - a) * 1e-6; f(a+nudge) > f(a) && f(b-nudge) > f(b) {
			consider(highest(f, a, b))
		}
	}
	return best
}
