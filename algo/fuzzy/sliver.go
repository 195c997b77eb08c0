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
		if s.spiky[i] && !s.massOnly {
			if y := s.at(a); y > 0 {
				s.line(a, a, y, y)
			}
		}
		if i+1 < len(s.knots) {
			c, half := cell{first: i, end: i + 1}, (s.knots[i+1]-a)/2
			s.coverFlanks(c, a, half)
			s.coverFlanks(c, s.knots[i+1], -half)
		}
	}
}

// least is an offset that leaves a knot, and any vertical edge on it.
const least = 0x1p-1022

// flank is a layer on half a cell, from just beside a knot to the offset reach.
type flank struct {
	*layer
	knot, reach float64
	near, far   degree
	straight    bool
}

func (f *flank) at(offset float64) degree {
	if !f.straight {
		return f.degreeAt(f.knot, offset)
	}
	share := offset / f.reach
	return degree{f.near.grade + share*(f.far.grade-f.near.grade), f.near.lack + share*(f.far.lack-f.near.lack)}
}

// kink finds the offset at which the implication at strength w kinks or jumps.
func (f *flank) kink(w float64) (offset float64, found bool) {
	side := func(d degree) float64 {
		if f.implication == Minimum {
			return d.grade
		}
		return d.lack
	}
	near, far := side(f.near), side(f.far)
	switch {
	case near < w == (far < w):
		return 0, false
	case f.straight:
		return f.reach * ((w - near) / (far - near)), true
	}
	return offsetWhere(func(offset float64) bool { return side(f.at(offset)) < w }, math.Copysign(least, f.reach), f.reach), true
}

// findFlanks lists the layers that may be above 0 on half a cell, and cuts it at their kinks.
func (s *sweep) findFlanks(c cell, knot, reach float64) {
	start := math.Copysign(least, reach)
	s.flanks, s.cuts = s.flanks[:0], append(s.cuts[:0], start, reach)
	for _, l := range s.fired {
		sp := l.set.spanOn(c)
		if sp == nil {
			continue
		}
		most, straight := higher(sp.ya, sp.yb), l.straight()
		if straight && sp.ya < sp.yb == (reach > 0) {
			most = (sp.ya + sp.yb) / 2
		}
		if most == 0 || l.imply(l.strength, lower(1, most*(1+2*rounding))) == 0 {
			continue
		}
		s.flanks = append(s.flanks, flank{l, knot, reach, l.degreeAt(knot, start), l.degreeAt(knot, reach), straight})
		if slivering&(1<<l.implication) == 0 && l.implication != Minimum {
			continue
		}
		for w := range l.kinking {
			if offset, found := s.flanks[len(s.flanks)-1].kink(w); found {
				s.cuts = append(s.cuts, offset)
			}
		}
	}
}

// coverFlanks covers the half of a cell between knot and knot + reach.
func (s *sweep) coverFlanks(c cell, knot, reach float64) {
	if s.findFlanks(c, knot, reach); len(s.flanks) == 0 {
		return
	}
	slices.Sort(s.cuts)
	level := !slices.ContainsFunc(s.flanks, func(f flank) bool { return !f.straight || f.near != f.far })
	height := func(offset float64) (total float64) {
		for i := range s.flanks {
			total = s.withDegree(total, s.flanks[i].layer, s.flanks[i].at(offset))
		}
		return total
	}
	for i, b := range s.cuts[1:] {
		a := s.cuts[i]
		middle := height((a + b) / 2)
		if a == b || middle == 0 && !s.curved {
			continue
		}
		ya, yb := middle, middle
		if !level {
			// The ends are read from within, as a cut may be a jump.
			inset := max(1e-13*(b-a), min(rounding*max(-a, b), (b-a)/2))
			if ya, yb = height(a+inset), height(b-inset); max(ya, yb, middle) == 0 {
				continue
			}
		}
		m := underLine(a, b, ya, yb)
		if s.curved || math.Abs(ya+yb-2*middle) > tie*middle {
			m = integrate(height, a, b, ya, yb, smoothDoubt/100)
		}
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

// withDegree aggregates into total what a layer implies of its set's degree.
func (s *sweep) withDegree(total float64, l *layer, d degree) float64 {
	if y, ok := l.searchSlivers(d.lack); ok {
		return s.aggregation.Apply(total, y, s.gamma)
	}
	for _, w := range slices.Backward(l.strengths) {
		y, _ := l.implyDegree(w, d)
		if y.grade == 0 {
			break // and so are the weaker
		}
		total = s.aggregation.Apply(total, y.grade, s.gamma)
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
