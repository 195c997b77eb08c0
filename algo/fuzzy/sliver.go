package fuzzy

import (
	"math"
	"slices"
	"sort"
)

// At a weak strength w, the bounded difference and the nilpotent minimum keep only
// the sliver of a set that is above 1 − w. Neither that level nor the sliver's ends
// need be told apart from the peak in floating point, so slivers are measured by
// degrees, and by offsets from the nearest knot.

// slivering has a bit for each such implication.
const slivering = 1<<BoundedDifference | 1<<NilpotentMinimum

// hasSlivers reports whether there are slivers, and nothing that dwarfs them.
func (s *sweep) hasSlivers() (found bool) {
	if s.implications&slivering == 0 {
		return false
	}
	for _, l := range s.fired {
		for _, w := range l.strengths {
			if l.imply(w, l.top) >= weak {
				return false
			}
			found = found || w < weak && slivering&(1<<l.implication) != 0
		}
	}
	return found
}

// coverSlivers does what run does.
func (s *sweep) coverSlivers() {
	s.begin()
	s.prepare()
	for i, a := range s.knots {
		if y := s.at(a); y > 0 && s.spiky[i] && !s.massOnly {
			s.line(a, a, y, y)
		}
		if i+1 < len(s.knots) && s.mayBeHeard(cell{first: i, end: i + 1}) {
			half := (s.knots[i+1] - a) / 2
			s.coverOffsets(a, least, half)
			s.coverOffsets(s.knots[i+1], -half, -least)
		}
	}
}

// least is an offset that leaves a knot, and any vertical edge on it.
const least = 0x1p-1022

func (s *sweep) mayBeHeard(c cell) bool {
	return slices.ContainsFunc(s.fired, func(l *layer) bool {
		sp := l.set.spanOn(c)
		return sp != nil && l.implied(min(1, max(sp.ya, sp.yb)*(1+2*rounding))) > 0
	})
}

// coverOffsets covers from knot + from to knot + to.
func (s *sweep) coverOffsets(knot, from, to float64) {
	s.cuts = append(s.cuts[:0], from, to)
	for _, l := range s.fired {
		if slivering&(1<<l.implication) == 0 && l.implication != Minimum {
			continue
		}
		first, last := l.degreeAt(knot, from), l.degreeAt(knot, to)
		for w := range l.kinking {
			kinks := func(d degree) bool { return d.lack < w }
			if l.implication == Minimum {
				kinks = func(d degree) bool { return d.grade < w }
			}
			if kinks(first) != kinks(last) {
				s.cuts = append(s.cuts, offsetWhere(func(offset float64) bool { return kinks(l.degreeAt(knot, offset)) }, from, to))
			}
		}
	}
	slices.Sort(s.cuts)
	height := func(offset float64) float64 { return s.beside(knot, offset) }
	for i, b := range s.cuts[1:] {
		a := s.cuts[i]
		// The ends are read from within, as a cut may be a jump.
		inset := max(1e-13*(b-a), min(rounding*max(-a, b), (b-a)/2))
		ya, yb, middle := height(a+inset), height(b-inset), height((a+b)/2)
		if a == b || max(ya, yb, middle) == 0 {
			continue
		}
		m := integrate(height, a, b, ya, yb, smoothDoubt/100)
		m.moment += knot * m.area
		s.push(knot+a, knot+b, ya, yb, m, knot+a == knot+b || ya == middle && yb == middle)
	}
}

// offsetWhere finds where holds changes, to the last bit, between offsets of one sign.
func offsetWhere(holds func(float64) bool, from, to float64) float64 {
	a, b := math.Float64bits(from), math.Float64bits(to)
	a, b = min(a, b), max(a, b)
	for atA := holds(math.Float64frombits(a)); b-a > 1; {
		if middle := a + (b-a)/2; holds(math.Float64frombits(middle)) == atA {
			a = middle
		} else {
			b = middle
		}
	}
	return math.Float64frombits(b)
}

// beside is the aggregate at x + offset.
func (s *sweep) beside(x, offset float64) (total float64) {
	for _, l := range s.fired {
		d := l.degreeAt(x, offset)
		if y, ok := l.searchSlivers(d.lack); ok {
			total = s.aggregation.Apply(total, y, s.gamma)
			continue
		}
		for _, w := range slices.Backward(l.strengths) {
			y, _ := l.implyDegree(w, d)
			if y.grade == 0 {
				break // and so are the weaker
			}
			total = s.aggregation.Apply(total, y.grade, s.gamma)
		}
	}
	return total
}

// searchSlivers aggregates a weak crowd without a visit to each rule, where the norms allow.
func (l *layer) searchSlivers(lack float64) (total float64, ok bool) {
	const linear = 1e-8 // up to here every sum is the plain one
	n := len(l.strengths)
	if n <= fewRules || l.strength >= weak {
		return 0, false
	}
	silent := sort.Search(n, func(i int) bool { return l.strengths[i] > lack })
	if l.implication == BoundedDifference && (l.combine == Sum || float64(n)*l.strength*max(1, l.gamma) < linear) {
		return max(0, l.combined(silent, n)-float64(n-silent)*lack), true
	}
	return l.combined(silent, n), l.implication == NilpotentMinimum
}
