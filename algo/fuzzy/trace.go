package fuzzy

import "math"

// ratio is the height e/(n + κe) as a function of a set's grade g, where
// e = e0 + e1·g and n = n0 + n1·g. For κ, see panel.
type ratio struct {
	e0, e1, n0, n1 float64
	nPerE          float64 // n1/e1
}

// trace follows one rule's implied set from left to right. Every implication is 0
// up to one grade, a ratio up to another, and the rule's strength above that.
type trace struct {
	// The stretch that it is on.
	ratio
	arc       *arc // nil if it is level
	from, end float64

	first, last, rate float64 // if it is straight: its heights at from and end, and its slope
	heights           nodes   // on the last panel, under a maximum

	set        *set
	arcs       []arc
	index      int     // of the first arc not yet passed
	grade      float64 // at end, or −1 before that arc
	low, high  float64
	quiet      float64 // a stretch whose grades end at or below this is 0
	slope, top ratio
}

// start puts the trace before its set. Arcs whose area is below faint are left off its ends.
// It returns a bound on the area that their misfit can add or lose.
func (t *trace) start(l *layer, w, kappa, faint float64) float64 {
	arcs, scale := l.arcs, higher(w, 1)
	for len(arcs) > 0 && arcs[0].bound()*scale < faint {
		arcs = arcs[1:]
	}
	for len(arcs) > 0 && arcs[len(arcs)-1].bound()*scale < faint {
		arcs = arcs[:len(arcs)-1]
	}
	t.set, t.arcs, t.index, t.grade, t.end = l.set, arcs, 0, -1, math.Inf(1)
	if len(arcs) > 0 {
		t.end = arcs[0].a
	}
	t.low, t.quiet, t.high, t.top = 0, 0, never, ratio{e0: w, n0: 1 - kappa*w}
	e0, e1, d0, d1, gamma := 0.0, 1.0, 1.0, 0.0, l.gamma
	switch l.implication {
	case Minimum:
		t.high = w
	case Product:
		e1 = w
	case BoundedDifference:
		t.low, t.quiet, e0 = 1-w, 1-w, w-1
	case EinsteinProduct:
		gamma = 2
		fallthrough
	case HamacherProduct:
		e1, d0, d1 = w, gamma+(1-gamma)*w, (1-gamma)*(1-w)
	case NilpotentMinimum:
		if w < 1 {
			t.low, t.high, t.quiet = 1-w, higher(w, 1-w), 1-w+rounding
		}
	case DrasticProduct:
		if w < 1 {
			t.low, t.quiet, e1 = never, never, 0
		}
	}
	t.slope.e0, t.slope.e1, t.slope.n0, t.slope.n1, t.slope.nPerE = e0, e1, d0-kappa*e0, d1-kappa*e1, -kappa
	if d1 == 0 {
		return l.misfit * e1
	}
	t.slope.nPerE += d1 / e1
	return l.misfit * e1 * higher(d0, 1/d0) // the ratio is steepest at one end
}

// never is a level that no grade reaches.
const never = 2

// advance moves on to the stretch that starts at x, and reports whether it is above 0.
func (t *trace) advance(x float64) (heard bool) {
	arcs, i, g := t.arcs, t.index, t.grade
	if uint(i) >= uint(len(arcs)) {
		t.end = math.Inf(1)
		return false
	}
	r := &arcs[i]
	if g < 0 {
		if x < r.a {
			t.end = r.a
			return false
		}
		g = r.ga
	}
	// The stretch ends at the first level on the way from g to r.gb.
	next, most := r.gb, g
	switch {
	case g < next:
		if g < t.low && t.low < next {
			next = t.low
		} else if g < t.high && t.high < next {
			next = t.high
		}
		most = next
	case g > t.high && t.high > next:
		next = t.high
	case g > t.low && t.low > next:
		next = t.low
	}
	core := g == 1 && next == 1
	switch heard = most > t.quiet || core; {
	case !heard:
	case most > t.high || core:
		// The top goes on over the arcs that follow, until one falls through it.
		for next == r.gb && i+1 < len(arcs) && arcs[i+1].ga > t.high && arcs[i+1].a == r.b {
			i++
			r = &arcs[i]
			next = higher(r.gb, t.high)
		}
		t.ratio, t.arc = t.top, nil
		t.from, t.first, t.last, t.rate = x, t.top.e0, t.top.e0, 0
	default:
		t.ratio, t.arc = t.slope, r
		t.from, t.first, t.last, t.rate = x, t.numerator(g), t.numerator(next), t.e1*r.slope
	}
	if next == r.gb {
		t.index, t.grade, t.end = i+1, -1, r.b
		return heard
	}
	t.index, t.grade = i, next
	if r.slope != 0 {
		t.end = r.a + (next-r.ga)/r.slope
	} else {
		t.end = t.set.reaches(r.a, r.b, r.ga, r.gb, next)
	}
	if t.end > r.b {
		t.end = r.b
	} else if t.end < x {
		t.end = x
	}
	return heard
}

// numerator is e on the slope. At grade 1 it is the strength to the last bit, so that peaks tie with plateaus.
func (t *trace) numerator(grade float64) float64 {
	if grade == 1 {
		return t.top.e0
	}
	return t.slope.e0 + t.slope.e1*grade
}

// line is a straight trace from a to b, which is exact at the ends of its stretch.
func (t *trace) line(a, b float64) line {
	k := t.rawLine(a, b)
	return line{math.Abs(k.left), math.Abs(k.right)}
}

// rawLine is line, but rounding may take it below 0.
func (t *trace) rawLine(a, b float64) line {
	return line{t.first + t.rate*(a-t.from), t.last - t.rate*(t.end-b)}
}
