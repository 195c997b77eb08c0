package fuzzy

// descend covers a cell in as few pieces as the sets that fired allow. The table's
// finest cells suit every set at any strength, which one inference seldom needs.
func (s *sweep) descend(c cell) {
	if s.tiers != nil && !s.aggregation.saturates() && s.coverByCuts(c) {
		return
	}
	if c.finest() || s.maximaOnly || s.aggregation.saturates() {
		parts := visible(s.partsOn(c), s.aggregation)
		if len(parts) == 0 || s.maximaOnly && s.tooLow(parts) || s.aggregation.saturates() && s.coverSettled(c, parts) {
			return
		}
		if c.finest() {
			s.cover(parts, s.knots[c.first], s.knots[c.end], 0)
			return
		}
	}
	s.descend(s.halves[c.middle][0])
	s.descend(s.halves[c.middle][1])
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

// tooLow reports whether the parts stay below a height that has been seen. Their ends count as seen.
func (s *sweep) tooLow(parts []part) bool {
	ya, yb := s.ends(parts)
	s.seen = max(s.seen, s.capped(ya), s.capped(yb))
	most := 0.0
	for i := range parts {
		most = s.aggregation.Apply(most, higher(parts[i].ya, parts[i].yb), s.gamma)
	}
	return most < s.seen*(1-1e-9)
}
