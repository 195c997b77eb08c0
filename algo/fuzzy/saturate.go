package fuzzy

import "math"

// maxProbing is how often an interval is halved in search of a stretch at 1,
// where some parts rise and others fall.
const maxProbing = 6

// saturates reports whether the norm can stick at 1.
func (s SNorm) saturates() bool { return s == BoundedSum || s.pairwise() }

// pairwise reports whether the norm of many grades is that of the highest two.
func (s SNorm) pairwise() bool { return s == NilpotentMaximum || s == DrasticSum }

// excess is at least 0 where parts of the given heights aggregate to 1.
func (s *sweep) excess(parts []part, height func(*part) float64) float64 {
	sum, first, second := 0.0, 0.0, 0.0
	for i := range parts {
		y := height(&parts[i])
		sum, first, second = sum+y, higher(first, y), higher(second, lower(first, y))
	}
	switch {
	case s.aggregation == BoundedSum:
		return sum - 1
	case second == 0:
		return -1
	case s.aggregation == DrasticSum:
		return 1
	}
	return first + second - (1 - rounding)
}

// saturation tells from the parts' ends if the aggregate is 1 everywhere, or nowhere.
func (s *sweep) saturation(parts []part) (full, decided bool) {
	// A sum that only touches 1 is still the plain sum.
	if most := s.excess(parts, func(p *part) float64 { return higher(p.ya, p.yb) }); most < 0 || most == 0 && s.combine == Sum {
		return false, true
	}
	full = s.excess(parts, func(p *part) float64 { return lower(p.ya, p.yb) }) >= 0
	return full, full
}

// saturate covers an interval under an aggregation that can stick at 1.
func (s *sweep) saturate(parts []part, a, b float64, depth, halvings int) {
	if full, decided := s.saturation(parts); decided {
		s.settled(full, parts, a, b, depth)
		return
	}
	straight, rises, falls := true, false, false
	for i := range parts {
		p := &parts[i]
		straight, rises, falls = straight && p.straight(), rises || p.ya < p.yb, falls || p.ya > p.yb
	}
	if straight && s.aggregation == BoundedSum {
		ya, yb := s.ends(parts)
		s.cappedLine(a, b, ya, yb)
		return
	}
	excess := func(x float64) float64 {
		return s.excess(parts, func(p *part) float64 { return p.height(a, b, x) })
	}
	x := (a + b) / 2
	if rises && falls && halvings < maxProbing && (!straight || len(parts) > 2) && a < x && x < b &&
		(s.aggregation != DrasticSum || excess(x) < 0) {
		left := s.split(parts, a, b, x, nil, 0)
		s.saturate(left, a, x, depth+1, halvings+1)
		s.pop(left)
		s.saturate(parts, x, b, depth+1, halvings+1)
		return
	}
	// The probes keep off the ends, where the last cut may have left a jump.
	const inset = 1e-9
	from, to := a+inset*(b-a), b-inset*(b-a)
	start, end := excess(from), excess(to)
	if (start >= 0) == (end >= 0) && (s.aggregation != DrasticSum || start >= 0 || excess(x) < 0) {
		s.settled(start >= 0, parts, a, b, depth)
		return
	}
	switch {
	case s.aggregation != DrasticSum && min(math.Abs(start), math.Abs(end)) > tie:
		x = within(root(excess, from, to, start, end), a, b)
	case (start >= 0) != (end >= 0): // a jump, or so level at one end that it has no clear root
		x = boundary(func(x float64) bool { return excess(x) >= 0 }, from, to)
	default: // 1 in the middle only
		left := s.split(parts, a, b, x, nil, 0)
		s.coverBoth(left, parts, a, x, b, depth)
		return
	}
	left := s.split(parts, a, b, x, nil, 0)
	s.settled(start >= 0, left, a, x, depth+1)
	s.pop(left)
	s.settled(end >= 0, parts, x, b, depth+1)
}

// settled covers an interval on which the aggregate is 1 everywhere, or nowhere.
func (s *sweep) settled(full bool, parts []part, a, b float64, depth int) {
	switch aggregation := s.aggregation; {
	case a >= b:
	case full:
		s.line(a, b, 1, 1)
	case aggregation == BoundedSum:
		s.emit(parts, a, b, depth)
	default:
		s.aggregation = Maximum
		s.cover(parts, a, b, depth)
		s.aggregation = aggregation
	}
}
