package fuzzy

import (
	"math"
	"slices"
)

// Between two humps of nearly equal area, as when a controller may turn left or right,
// a slight error in either moves the bisector far. There the areas are taken again, to rounding.

// areaDoubt is the share of the area by which the pieces may be wrong.
const areaDoubt = 1e-7

// inValley reports whether the pieces' errors could move the bisector from x by 1e-6 of the range.
func (s *sweep) inValley(x float64) bool {
	const leeway = 1e-6
	doubt, short := areaDoubt*s.total.area, s.total.area/2
	low := doubt / (leeway * (s.hi() - s.lo()))
	for i := 1; i < len(s.pieces) && short > -doubt; i++ {
		p, next := &s.pieces[i-1], &s.pieces[i]
		if short -= p.area; math.Abs(short) <= doubt && (next.a > p.b || min(p.yb, next.ya) < low) {
			return true
		}
	}
	return s.at(x) < low
}

// valleyBisector treats a long stretch that holds next to no area as a gap.
func (s *sweep) valleyBisector() float64 {
	const nextToNothing, long = 1e-11, 1e-3 // of the area, and of the range
	s.cuts = append(s.cuts[:0], s.knots...)
	for i := range s.pieces {
		s.cuts = append(s.cuts, s.pieces[i].a, s.pieces[i].b)
	}
	slices.Sort(s.cuts)
	edges := slices.Compact(s.cuts)
	areas, total := s.areas[:0], 0.0
	for i, b := range edges[1:] {
		areas = append(areas, s.fineArea(edges[i], b))
		total += areas[i]
	}
	s.areas = areas
	reach := func(share float64) float64 {
		i, short := 0, share*total
		for ; i < len(areas)-1 && areas[i] < short; i++ {
			short -= areas[i]
		}
		return root(func(x float64) float64 { return s.fineArea(edges[i], x) - short }, edges[i], edges[i+1], -short, areas[i]-short)
	}
	if from, to := reach(0.5-nextToNothing), reach(0.5+nextToNothing); to-from > long*(s.hi()-s.lo()) {
		return (from + to) / 2
	}
	return reach(0.5)
}

// fineArea is the aggregate's area on an interval where each set is monotone.
func (s *sweep) fineArea(a, b float64) float64 {
	budget := 100
	return s.refinedArea(a, b, &budget)
}

func (s *sweep) refinedArea(a, b float64, halvings *int) float64 {
	// The rule's error is about the square of the doubt, as a share of the area.
	const fineDoubt, negligible = 1e-8, 1e-15
	from, to := math.Nextafter(a, b), math.Nextafter(b, a) // an end may be a jump
	var sums [4]float64
	for i, share := range lobatto.at {
		y := (b - a) * s.at(within(a+share*(b-a), from, to))
		for k := range sums {
			sums[k] += lobatto.weights[k][i] * y
		}
	}
	middle := (a + b) / 2
	if doubt := math.Abs(sums[2]) + math.Abs(sums[3]); doubt <= max(fineDoubt*sums[0], negligible*s.total.area) || *halvings == 0 || middle <= from || middle >= to {
		return sums[0]
	}
	*halvings--
	return s.refinedArea(a, middle, halvings) + s.refinedArea(middle, b, halvings)
}
