package fuzzy

// descend covers a cell in as few pieces as the sets that fired allow. The table's
// finest cells suit every set at any strength, which one inference seldom needs.
func (s *sweep) descend(c cell) {
	if s.tiers != nil && !s.aggregation.saturates() {
		if s.coverByCuts(c) {
			return
		}
	} else if s.quick && s.quickCell(c) {
		return
	}
	a, b := s.knots[c.first], s.knots[c.end]
	if c.finest() || (!s.quick || s.busy && s.aggregation != Maximum) && !s.mustHalve(c) {
		parts := s.partsOn(c)
		if s.aggregation.saturates() && s.coverSettled(c, parts) {
			return
		}
		if c.finest() {
			s.cover(parts, a, b, 0)
			return
		}
		if s.coverWhole(parts, a, b) {
			return
		}
	}
	s.descend(s.halves[c.middle][0])
	s.descend(s.halves[c.middle][1])
}

// mustHalve sees early that a cell has a kink, which only a maximum or
// saturation could hide.
func (s *sweep) mustHalve(c cell) bool {
	if s.aggregation == Maximum || s.aggregation.saturates() {
		return false
	}
	s.prepare()
	for _, l := range s.fired {
		if sp := l.spanOn(c); sp != nil {
			if _, found := l.levelBetween(sp.ya, sp.yb); found {
				return true
			}
		}
	}
	return false
}

// coverSettled covers a cell, kinks and all, if the aggregate is 1 all over it,
// or is 1 nowhere and is made of cut sets.
func (s *sweep) coverSettled(c cell, parts []part) bool {
	full, decided := s.saturation(parts)
	if full {
		s.line(s.knots[c.first], s.knots[c.end], 1, 1)
	}
	return full || decided && s.tiers != nil && s.coverByCuts(c)
}

// coverWhole covers a coarse cell from the table's samples, if the aggregate has
// no kink there and the samples are enough.
func (s *sweep) coverWhole(parts []part, a, b float64) bool {
	if parts = visible(parts, s.aggregation); len(parts) == 0 {
		return true
	}
	if s.aggregation.saturates() {
		if _, decided := s.saturation(parts); !decided {
			return false
		}
		if s.aggregation.pairwise() {
			parts = visible(parts, Maximum)
		}
	}
	if p, _ := kinked(parts); p != nil || len(parts) > 1 && s.combine == Maximum {
		return false
	}
	if s.emitExact(parts, a, b, 0) {
		return true
	}
	var cell samples
	s.sample(&cell, parts, a, b, 0)
	return s.accept(&cell)
}

// accept adds a cell's estimate, unless that is in doubt.
func (s *sweep) accept(cell *samples) bool {
	// A wide cell may be held to a larger share of the area, as there are few.
	const share = 0.02
	m, doubt := cell.estimate()
	if doubt > smoothDoubt*max(m.area/2, share*higher(s.known, s.total.area)) {
		return false
	}
	s.push(cell.a, cell.b, cell.ya, cell.yb, m, false)
	return true
}
