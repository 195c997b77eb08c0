package fuzzy

// descend covers a cell in as few pieces as the sets that fired allow. The table's
// finest cells suit every set at any strength, which one inference seldom needs.
func (s *sweep) descend(c cell) {
	if s.quick && s.quickCell(c) {
		return
	}
	a, b := s.knots[c.first], s.knots[c.end]
	switch {
	case c.finest():
		s.cover(s.partsOn(c), a, b, 0)
	case s.quick && s.aggregation == Maximum || !s.coverWhole(s.partsOn(c), a, b):
		s.descend(s.halves[c.middle][0])
		s.descend(s.halves[c.middle][1])
	}
}

// coverWhole covers a coarse cell from the table's samples, if the aggregate has
// no kink there and the samples are enough.
func (s *sweep) coverWhole(parts []part, a, b float64) bool {
	if parts = visible(parts, s.aggregation); len(parts) == 0 {
		return true
	}
	if s.aggregation.saturates() {
		switch full, decided := s.saturation(parts); {
		case !decided:
			return false
		case full:
			s.line(a, b, 1, 1)
			return true
		case s.aggregation.pairwise():
			parts = visible(parts, Maximum)
		}
	}
	if p, _ := kinked(parts); p != nil || len(parts) > 1 && parts[0].combine == Maximum {
		return false
	}
	if s.emitExact(parts, a, b, 0) {
		return true
	}
	// A wide cell may be held to a larger share of the area, as there are few.
	const share = 0.02
	var cell samples
	s.sample(&cell, parts, a, b, 0)
	m, doubt := cell.estimate()
	if doubt > smoothDoubt*max(m.area/2, share*higher(s.known, s.total.area)) {
		return false
	}
	s.push(a, b, cell.ya, cell.yb, m, false)
	return true
}
