package fuzzy

import (
	"math"
	"math/bits"
)

// Where every trace is straight, a maximum or a plain sum is made of lines.

// line is a trace's heights at the ends of an interval.
type line struct{ left, right float64 }

// addLines adds the aggregate of straight traces from a to b.
func (s *sweep) addLines(a, b float64) {
	t := s.tracer
	if !t.highest {
		ya, yb := 0.0, 0.0
		for heard := t.heard; heard != 0; heard &= heard - 1 {
			k := t.first(heard).rawLine(a, b)
			ya, yb = ya+k.left, yb+k.right
		}
		if ya, yb = math.Abs(ya), math.Abs(yb); ya <= t.ceiling && yb <= t.ceiling {
			s.line(a, b, ya, yb)
		} else {
			s.cappedLine(a, b, ya, yb)
		}
		return
	}
	lines := t.lines[:0]
	for heard := t.heard; heard != 0; heard &= heard - 1 {
		lines = append(lines, t.first(heard).line(a, b))
	}
	if s.aggregation == Maximum {
		s.highestLines(lines, a, b)
	} else {
		s.nilpotentLines(lines, a, b)
	}
}

// addBlend adds an algebraic, Einstein or Hamacher sum of straight traces, with
// the exact ends that the search for maxima needs.
func (s *sweep) addBlend(a, b float64) bool {
	t, ya, yb := s.tracer, 0.0, 0.0
	sloping, algebraic := bits.OnesCount64(t.heard&^t.level), s.combine == AlgebraicSum
	const cubicFactors = 3
	if s.massOnly && sloping > 0 && (!algebraic || sloping > cubicFactors) {
		return s.addPanel(a, b, true)
	}
	for heard := t.heard; heard != 0; heard &= heard - 1 {
		if k := t.first(heard).rawLine(a, b); algebraic {
			ya, yb = algebraicSum(k.left, ya), algebraicSum(k.right, yb)
		} else {
			ya, yb = s.combine.Apply(ya, k.left, s.gamma), s.combine.Apply(yb, k.right, s.gamma)
		}
	}
	switch ya, yb = math.Abs(ya), math.Abs(yb); {
	case sloping == 0 || sloping == 1 && algebraic:
		s.line(a, b, ya, yb)
	case s.massOnly:
		s.push(a, b, ya, yb, t.polynomial(a, b), false)
		s.pieces[len(s.pieces)-1].cubic = true
	default:
		s.push(a, b, ya, yb, mass{}, false)
	}
	return true
}

// highestLines follows the highest line, changing to each that overtakes it.
func (s *sweep) highestLines(lines []line, a, b float64) {
	lead := &lines[0]
	for i := 1; i < len(lines); i++ {
		if lines[i].left > lead.left {
			lead = &lines[i]
		}
	}
	for x, y, passed := a, lead.left, 0.0; ; {
		var rival *line
		share := 2.0
		for i := range lines {
			if k := &lines[i]; k.right > lead.right {
				// Lines that differ by rounding alone can seem to meet anywhere.
				gap := lead.left - k.left
				if meets := within(gap/(gap+(k.right-lead.right)), passed, 1); meets < share {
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
		x, y, passed, lead = meetX, meetY, share, rival
	}
}

// nilpotentLines is 1 where any two lines sum to that, which leaves one stretch
// at most for the highest.
func (s *sweep) nilpotentLines(lines []line, a, b float64) {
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
		for i := range lines {
			left, rise := lines[i].left, lines[i].right-lines[i].left
			lines[i].left, lines[i].right = left+from*rise, left+to*rise
		}
		start, end := a+from*(b-a), b-(1-to)*(b-a)
		s.stretch(a, start, 1, 1)
		s.highestLines(lines, start, end)
		s.stretch(end, b, 1, 1)
	}
}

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
