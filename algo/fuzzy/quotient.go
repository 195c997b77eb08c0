package fuzzy

import "math"

// On straight sets, Einstein's and Hamacher's norms make quotients of lines, and the
// algebraic sum makes polynomials. Both have their mass in closed form.

// quotient is the height e/n on an interval, where n is above 0.
type quotient struct{ e, n line }

// terms are the e and n of a trace of a straight set, from a to b.
func (t *trace) terms(a, b float64) quotient {
	e := t.rawLine(a, b)
	return quotient{e, line{t.n0 + t.nPerE*(e.left-t.e0), t.n0 + t.nPerE*(e.right-t.e0)}}
}

// under is the quotient's mass. With u from −1 to 1, it is (middle + rise·u)/(1 + z·u).
func (q quotient) under(a, b float64) mass {
	scale := 1 / (q.n.left + q.n.right)
	middle, rise, z := (q.e.left+q.e.right)*scale, (q.e.right-q.e.left)*scale, (q.n.right-q.n.left)*scale
	var spread float64 // the mean of u²/(1 + z·u), which is (artanh z − z)/z³
	if v := z * z; v < 1.0/128 {
		spread = 1.0/3 + v*(1.0/5+v*(1.0/7+v*(1.0/9+v*(1.0/11+v*(1.0/13+v*(1.0/15))))))
	} else {
		spread = (math.Log(q.n.right/q.n.left)/2 - z) / (v * z)
	}
	width, tilt := b-a, (rise-middle*z)*spread
	area := width * (middle - z*tilt)
	return mass{area, (a+b)/2*area + width*width/2*tilt}
}

// lead is a quadratic in the odds u of the way across, c0 + 2·c1·u + c2·u², that has the sign of q − other.
func (q quotient) lead(other quotient) (c0, c1, c2 float64) {
	e, n, f, m := q.e, q.n, other.e, other.n
	return e.left*m.left - f.left*n.left,
		(e.left*m.right + e.right*m.left - f.left*n.right - f.right*n.left) / 2,
		e.right*m.right - f.right*n.right
}

// addHigherQuotient adds the maximum of two traces of straight sets.
func (s *sweep) addHigherQuotient(a, b float64) bool {
	t := s.tracer
	p, q := t.first(t.heard), t.first(t.heard&(t.heard-1))
	add := func(from, to float64) bool {
		if from >= to || !s.totalOnly {
			return s.addPanel(from, to, false)
		}
		higher, rival := p.terms(from, to), q.terms(from, to)
		if c0, c1, c2 := higher.lead(rival); c0+2*c1+c2 < 0 {
			higher = rival
		}
		s.total.add(higher.under(from, to), 1)
		return true
	}
	c0, c1, c2 := p.terms(a, b).lead(q.terms(a, b))
	if c0 >= 0 == (c1 >= 0) && c1 >= 0 == (c2 >= 0) {
		return add(a, b)
	}
	// A crossing that they lack is put at an end.
	h := -c1 - math.Copysign(math.Sqrt(c1*c1-c0*c2), c1)
	x, y := within(a+(b-a)*(h/(h+c2)), a, b), within(a+(b-a)*(c0/(c0+h)), a, b)
	if x > y {
		x, y = y, x
	}
	return add(a, x) && add(x, y) && add(y, b)
}

// addBlendedQuotient adds an algebraic, Einstein or Hamacher sum in which at most
// one trace slopes. It joins them as a panel does, at the ends alone.
func (s *sweep) addBlendedQuotient(a, b float64) {
	t := s.tracer
	e, n := 0.0, 1.0
	for level := t.heard & t.level; level != 0; level &= level - 1 {
		p := t.first(level)
		e, n = t.join(e, n, p.e0, p.n0)
	}
	sloping := t.heard &^ t.level
	if sloping == 0 {
		area := (b - a) * (e / (e + n))
		s.total.add(mass{area, (a + b) / 2 * area}, 1)
		return
	}
	q := t.first(sloping).terms(a, b)
	ea, na := t.join(e, n, q.e.left, q.n.left)
	eb, nb := t.join(e, n, q.e.right, q.n.right)
	s.total.add(quotient{line{ea, eb}, line{ea + na, eb + nb}}.under(a, b), 1)
}

// maxFactors is how many lines can be multiplied before Gauss's three points miss the moment.
const maxFactors = 4

// polynomial is the mass of an algebraic sum of straight traces.
func (t *tracer) polynomial(a, b float64) mass {
	width, x := b-a, (a+b)/2
	reach := width / 2 * innerNodes[4]
	var left, middle, right float64
	for heard := t.heard; heard != 0; heard &= heard - 1 {
		p := t.first(heard)
		y, rise := p.first+p.rate*(x-p.from), p.rate*reach
		left, middle, right = algebraicSum(left, y-rise), algebraicSum(middle, y), algebraicSum(right, y+rise)
	}
	area := width * (5.0/18*(left+right) + 8.0/18*middle)
	return mass{area, x*area + 5.0/18*width*reach*(right-left)}
}
