package fuzzy

import (
	"math"
	"slices"
)

// A smooth top can be level to the last bit and still have one highest point, as a
// steep bell does. Its heights cannot show where, but each rule's own change can.

// trend is how the aggregate changes across x + offset, from a slight reach before it to
// as far after. Its sign is right however slight the change. It is 0 if nothing moves, or the moves cancel.
func (s *sweep) trend(x, offset, reach float64) float64 {
	var sum, noise, second, others, leadChange float64
	lead := plainDegree(0)
	gamma, blends := s.blend()
	s.prepare()
	for _, l := range s.fired {
		d, move, doubt := l.move(x, offset, reach)
		for _, w := range slices.Backward(l.strengths) {
			y, slope := l.implyDegree(w, d)
			if blends {
				if y.lack <= 0 {
					return 0
				}
				slope /= y.lack * (y.lack + gamma*y.grade) // by way of the norm's additive generator
			}
			change, lesser := slope*move, lower(y.grade, lead.grade)
			sum, noise, second, others = sum+change, noise+slope*doubt, higher(second, lesser), others+lesser
			if y.grade > lead.grade || y.grade == lead.grade && math.Abs(change) < math.Abs(leadChange) {
				lead, leadChange = y, change
			}
			if s.aggregation == BoundedSum && others >= lead.lack {
				return 0
			}
			if y.grade == 0 || change == 0 && !s.aggregation.saturates() {
				break // the weaker rules matter no more
			}
		}
	}
	switch {
	case s.aggregation == NilpotentMaximum && second > 0 && second >= lead.lack-rounding,
		s.aggregation == DrasticSum && second > 0:
		return 0
	case s.combine == Maximum:
		return leadChange
	case math.Abs(sum) > noise:
		return sum
	}
	return 0
}

// move returns the curve at x + offset, its change across that point, and how much of that may be rounding.
func (c *curve) move(x, offset, reach float64) (d degree, change, doubt float64) {
	from, to := c.unitDegree(x, offset-reach), c.unitDegree(x, offset+reach)
	if change = to.grade - from.grade; from.lack < from.grade {
		change = from.lack - to.lack
	}
	d, slope := c.finishDegree(degree{(from.grade + to.grade) / 2, (from.lack + to.lack) / 2})
	if change == 0 {
		return d, 0, 0
	}
	return d, slope * change, math.Abs(slope) * (1e-9*math.Abs(change) + rounding*lower(from.grade, from.lack))
}

// blend reports whether the aggregation is one of Hamacher's family, and which.
func (s *sweep) blend() (gamma float64, ok bool) {
	switch s.aggregation {
	case AlgebraicSum:
		return 1, true
	case EinsteinSum:
		return 2, true
	case HamacherSum:
		return s.gamma, true
	}
	return 0, false
}

// bends reports whether an implied set can be curved.
func (t *table) bends() bool {
	return t.curved || t.implications&(1<<EinsteinProduct|1<<HamacherProduct) != 0
}

// hasSummits reports whether a piece can be highest inside. Up to γ = 2 the
// generator of Hamacher's sum is convex, so a sum of lines is highest at an end.
func (s *sweep) hasSummits() bool {
	gamma, _ := s.blend()
	return s.combine != Maximum && len(s.fired) > 1 && (s.bends() || gamma > 2)
}

// survey notes the trends at a piece's ends, and appends a piece for each top between.
func (s *sweep) survey(i int, summits bool) {
	const steps, window = 4, 1e-5
	p := s.pieces[i]
	reach := window * (p.b - p.a)
	// Points are offsets from p.a, or in a very narrow piece they would round onto an edge.
	trend := func(offset float64) float64 { return s.trend(p.a, offset, reach) }
	addTop := func(a, b float64) {
		y := s.at((a + b) / 2)
		s.pieces = append(s.pieces, piece{a: a, b: b, ya: y, yb: y, straight: true})
	}
	from, to := 2*reach, p.b-p.a-2*reach
	first, last := trend(from), trend(to)
	for k, x, rise := 1.0, from, first; k <= steps && summits; k++ {
		next, change := from+(to-from)*k/steps, last
		if k < steps {
			change = trend(next)
		}
		if rise > 0 && change < 0 {
			top := p.a + within(root(trend, x, next, rise, change), x, next)
			addTop(top, top)
		}
		if change != 0 {
			x, rise = next, change
		}
	}
	// Rounding may have hidden the kink at which a plateau ends.
	edge := func() float64 { return p.a + boundary(func(x float64) bool { return trend(x) == 0 }, from, to) }
	switch {
	case first == 0 && last > 0:
		first = last
	case last == 0 && first < 0:
		last = first
	case p.straight && first == 0 && last < 0:
		addTop(p.a, edge())
	case p.straight && last == 0 && first > 0:
		addTop(edge(), p.b)
	}
	s.pieces[i].leaves, s.pieces[i].arrives = first, last
}
