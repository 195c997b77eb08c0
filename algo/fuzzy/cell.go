package fuzzy

import "math"

// The kernels here do the commonest cells of a sweep without its recursion. Each
// reports whether it could, and gives what sweep.cover would.

// lower and higher are min and max for numbers from +0 up, whose bits sort as they do.
func lower(a, b float64) float64 {
	return math.Float64frombits(min(math.Float64bits(a), math.Float64bits(b)))
}

func higher(a, b float64) float64 {
	return math.Float64frombits(max(math.Float64bits(a), math.Float64bits(b)))
}

// stroke is one rule's implied set on a cell: a span, scaled and then cut off.
type stroke struct {
	span           *span
	scale, ceiling float64
	ya, yb         float64 // scaled, but not cut off
	kink           float64 // how far across the cell a straight one meets its ceiling
	left, right    float64 // its heights at the ends of the current stretch
}

const maxStrokes = 6

// quickCell covers a cell on which the implications are minimum or product.
func (s *sweep) quickCell(c cell) bool {
	n, straight := 0, true
	var level *stroke // under a sum, all level strokes are added into one
	for _, l := range s.fired {
		sp := l.spanOn(c)
		if sp == nil {
			continue
		}
		straight = straight && sp.inner == nil
		for _, w := range l.strengths {
			if n == maxStrokes {
				return false
			}
			k := &s.strokes[n]
			k.span, k.scale, k.ceiling, k.ya, k.yb = sp, 1, w, sp.ya, sp.yb
			if n++; l.implication == Product {
				k.scale, k.ceiling, k.ya, k.yb = w, math.MaxFloat64, w*sp.ya, w*sp.yb
			}
			k.left, k.right = lower(k.ya, k.ceiling), lower(k.yb, k.ceiling)
			switch {
			case s.combine == Maximum || k.left != k.right:
			case level == nil:
				level = k
			default:
				y := s.combine.Apply(level.left, k.left, s.gamma)
				level.ya, level.yb, level.left, level.right, level.ceiling = y, y, y, y, y
				n--
			}
		}
	}
	a, b, strokes := s.knots[c.first], s.knots[c.end], s.strokes[:n]
	switch {
	case n == 0:
	case (n == 1 || s.aggregation == Maximum) && s.dominated(strokes, a, b):
	case straight && s.aggregation != EinsteinSum && s.aggregation != HamacherSum:
		s.straightCell(strokes, a, b)
	default:
		return s.combine != Maximum && s.summed(strokes, a, b)
	}
	return true
}

func (k *stroke) kinked() bool { return (k.ya < k.ceiling) != (k.yb < k.ceiling) }

// dominated covers a cell on which one stroke without a kink is above all others.
func (s *sweep) dominated(strokes []stroke, a, b float64) bool {
	lead, others := &strokes[0], 0.0
	for i := 1; i < len(strokes); i++ {
		k := &strokes[i]
		if k.left > lead.left {
			k, lead = lead, k
		}
		others = higher(others, higher(k.left, k.right))
	}
	if lead.left < others || lead.right < others || lead.kinked() || lead.scale > 1 || lead.left > 1 {
		return false
	}
	if lead.left == lead.right {
		s.line(a, b, lead.left, lead.left)
	} else {
		m := lead.span.mass
		s.push(a, b, lead.left, lead.right, mass{lead.scale * m.area, lead.scale * m.moment}, lead.span.inner == nil)
	}
	return true
}

// summed aggregates strokes without kinks, from the table's samples.
func (s *sweep) summed(strokes []stroke, a, b float64) bool {
	for i := range strokes {
		if strokes[i].kinked() {
			return false
		}
	}
	cell := samples{a: a, b: b}
	for i := range strokes {
		k := &strokes[i]
		y := [5]float64{k.left, k.left, k.left, k.left, k.left}
		if k.left != k.right {
			for j := range y {
				y[j] = k.scale * k.span.node(j)
			}
		}
		if i == 0 {
			cell.ya, cell.yb, cell.inner = k.left, k.right, y
			continue
		}
		cell.ya, cell.yb = s.combine.Apply(cell.ya, k.left, s.gamma), s.combine.Apply(cell.yb, k.right, s.gamma)
		s.combine.applyAll(&cell.inner, &y, s.gamma)
	}
	return s.accept(&cell)
}

// add is the aggregation, for the sums that keep lines polynomial.
func (s *sweep) add(a, b float64) float64 {
	if s.aggregation == AlgebraicSum {
		return algebraicSum(a, b)
	}
	return a + b
}

// straightCell goes from kink to kink.
func (s *sweep) straightCell(strokes []stroke, a, b float64) {
	for i := range strokes {
		k := &strokes[i]
		if k.kink = -1; k.kinked() {
			k.kink = (k.ceiling - k.ya) / (k.yb - k.ya)
		}
	}
	for from, x := 0.0, a; from < 1; {
		to, next := 1.0, b
		for i := range strokes {
			if kink := strokes[i].kink; kink > from && kink < to {
				to, next = kink, min(a+kink*(b-a), b)
			}
		}
		for i := range strokes {
			k := &strokes[i]
			if k.right = k.ceiling; k.kink != to {
				k.right = lower(k.ceiling, (1-to)*k.ya+to*k.yb)
			}
		}
		switch s.aggregation {
		case Maximum:
			s.highestLines(strokes, x, next)
		case NilpotentMaximum:
			s.nilpotentLines(strokes, x, next)
		default:
			s.addLines(strokes, x, next)
		}
		for i := range strokes {
			strokes[i].left = strokes[i].right
		}
		from, x = to, next
	}
}

// highestLines follows the highest line, changing to each that overtakes it.
func (s *sweep) highestLines(lines []stroke, a, b float64) {
	lead := &lines[0]
	for i := 1; i < len(lines); i++ {
		if lines[i].left > lead.left {
			lead = &lines[i]
		}
	}
	for x, y := a, lead.left; ; {
		var rival *stroke
		share := 2.0
		for i := range lines {
			if k := &lines[i]; k.right > lead.right {
				gap := lead.left - k.left
				if meets := gap / (gap + (k.right - lead.right)); meets < share {
					rival, share = k, meets
				}
			}
		}
		if rival == nil {
			s.stretch(x, b, y, lead.right)
			return
		}
		// The flatter line gives the height with the least rounding.
		flatter := lead
		if math.Abs(rival.right-rival.left) < math.Abs(lead.right-lead.left) {
			flatter = rival
		}
		meetX, meetY := within(a+share*(b-a), x, b), flatter.left+share*(flatter.right-flatter.left)
		s.stretch(x, meetX, y, meetY)
		x, y, lead = meetX, meetY, rival
	}
}

// nilpotentLines is 1 where any two lines sum to that, which leaves one stretch
// at most for the highest.
func (s *sweep) nilpotentLines(lines []stroke, a, b float64) {
	from, to := 0.0, 1.0
	for i := range lines {
		for j := range i {
			left, right := lines[i].left+lines[j].left-(1-rounding), lines[i].right+lines[j].right-(1-rounding)
			switch {
			case left >= 0 && right >= 0:
				to = 0
			case left >= 0:
				from = higher(from, left/(left-right))
			case right >= 0:
				to = lower(to, left/(left-right))
			}
		}
	}
	switch {
	case from >= to:
		s.stretch(a, b, 1, 1)
	case from == 0 && to == 1:
		s.highestLines(lines, a, b)
	default:
		var trimmed [maxStrokes]stroke
		for i := range lines {
			left, rise := lines[i].left, lines[i].right-lines[i].left
			trimmed[i].left, trimmed[i].right = left+from*rise, left+to*rise
		}
		start, end := a+from*(b-a), b-(1-to)*(b-a)
		s.stretch(a, start, 1, 1)
		s.highestLines(trimmed[:len(lines)], start, end)
		s.stretch(end, b, 1, 1)
	}
}

func (s *sweep) addLines(lines []stroke, a, b float64) {
	ya, yb, sloping := 0.0, 0.0, 0
	for i := range lines {
		k := &lines[i]
		if ya, yb = s.add(ya, k.left), s.add(yb, k.right); k.left != k.right {
			sloping++
		}
	}
	switch {
	case s.aggregation == BoundedSum:
		s.cappedLine(a, b, ya, yb)
	case s.aggregation == Sum || sloping < 2:
		s.stretch(a, b, ya, yb)
	default:
		// 1 − Π(1 − line), as a polynomial in the share t of the way across.
		var poly [maxStrokes + 1]float64
		for i := range lines {
			start, rise := lines[i].left, lines[i].right-lines[i].left
			for power := i + 1; power > 0; power-- {
				poly[power] = poly[power]*(1-start) - poly[power-1]*rise
			}
			poly[0], poly[1] = poly[0]*(1-start)+start, poly[1]+rise
		}
		var unit mass
		for power, c := range poly[:len(lines)+1] {
			unit.add(mass{reciprocals[power], reciprocals[power+1]}, c)
		}
		width := b - a
		s.push(a, b, ya, yb, mass{width * unit.area, width * (a*unit.area + width*unit.moment)}, false)
	}
}

var reciprocals = [maxStrokes + 2]float64{1, 1.0 / 2, 1.0 / 3, 1.0 / 4, 1.0 / 5, 1.0 / 6, 1.0 / 7, 1.0 / 8}

// stretch adds a line, unless it has no width.
func (s *sweep) stretch(a, b, ya, yb float64) {
	if a < b {
		s.line(a, b, ya, yb)
	}
}

// cappedLine adds a line, cut off at 1.
func (s *sweep) cappedLine(a, b, ya, yb float64) {
	if (ya < 1) == (yb < 1) {
		s.stretch(a, b, lower(ya, 1), lower(yb, 1))
		return
	}
	x := within(a+(b-a)*(1-ya)/(yb-ya), a, b)
	s.stretch(a, x, lower(ya, 1), 1)
	s.stretch(x, b, 1, lower(yb, 1))
}
