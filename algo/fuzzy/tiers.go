package fuzzy

// Under minimum implication, the mass on a cell follows from the masses of single
// sets cut off at a height, which the table gives but for one finest cell.

// maxRanked is how many sets have a bit in span.covers.
const maxRanked = 64

// rank records which sets each set covers, on a cell and on all within it.
func (t *table) rank(c cell) {
	if !c.finest() {
		t.rank(t.halves[c.middle][0])
		t.rank(t.halves[c.middle][1])
	}
	for i := range t.sets {
		s := &t.sets[i]
		sp := s.spanOn(c)
		switch {
		case sp == nil:
		case !c.finest():
			sp.covers = s.spanOn(t.halves[c.middle][0]).covers & s.spanOn(t.halves[c.middle][1]).covers
		default:
			for j := range t.sets {
				if other := t.sets[j].spanOn(c); other == nil || sp.notBelow(other) {
					sp.covers |= t.sets[j].bit
				}
			}
		}
	}
}

func (sp *span) notBelow(other *span) bool {
	const slack = 1 + 1e-9 // they may cross on a knot
	if sp.ya*slack < other.ya || sp.yb*slack < other.yb {
		return false
	}
	for k := range innerNodes {
		if sp.node(k)*slack < other.node(k) {
			return false
		}
	}
	return true
}

func (sp *span) node(k int) float64 {
	if sp.inner == nil {
		return sp.ya + (sp.yb-sp.ya)*(1+innerNodes[k])/2
	}
	return sp.inner[k]
}

// tier is the set that is highest at the heights up to its layer's strength, and
// down to the next tier's.
type tier struct {
	*layer
	span *span
}

// sortFired puts the strongest layer first.
func (s *sweep) sortFired() {
	for i := 1; i < len(s.fired); i++ {
		for j := i; j > 0 && s.fired[j].strength > s.fired[j-1].strength; j-- {
			s.fired[j], s.fired[j-1] = s.fired[j-1], s.fired[j]
		}
	}
}

// stackTiers adds the mass of a maximum, unless sets that matter cross in the cell.
func (s *sweep) stackTiers(c cell) bool {
	tiers, floor := s.tiers[:0], 0.0
	for _, l := range s.fired {
		if l.strength <= floor {
			break
		}
		sp := l.spanOn(c)
		if sp == nil || higher(sp.ya, sp.yb) <= floor {
			continue
		}
		least := lower(sp.ya, sp.yb)
		if n := len(tiers); n > 0 {
			lead := tiers[n-1]
			if lead.span.covers&l.bit != 0 {
				continue
			}
			if sp.covers&lead.bit == 0 && least < l.strength {
				return false
			}
		}
		tiers, floor = append(tiers, tier{l, sp}), higher(floor, least)
	}
	for i, t := range tiers {
		s.total.add(s.cut(t.layer, t.span, c, t.strength), 1)
		if i > 0 {
			s.total.add(s.cut(tiers[i-1].layer, tiers[i-1].span, c, t.strength), -1)
		}
	}
	return true
}

// coverByCuts adds the mass of a maximum or a sum that does not saturate in the cell.
func (s *sweep) coverByCuts(c cell) bool {
	if s.combine == Maximum {
		return s.stackTiers(c)
	}
	for _, l := range s.fired {
		if sp := l.spanOn(c); sp != nil {
			for _, w := range l.strengths {
				s.total.add(s.cut(l, sp, c, w), 1)
			}
		}
	}
	return true
}

// cut is the mass of a set on a cell, below a height.
func (s *sweep) cut(l *layer, sp *span, c cell, height float64) (m mass) {
	a, b, rises := s.knots[c.first], s.knots[c.end], sp.ya < sp.yb
	switch {
	case height >= higher(sp.ya, sp.yb):
		return sp.mass
	case height <= lower(sp.ya, sp.yb):
		return underLine(a, b, height, height)
	}
	low, high := 1, 0
	if rises {
		low, high = 0, 1
	}
	for !c.finest() {
		halves := &s.halves[c.middle]
		c = halves[low]
		if sp = l.set.spanOn(c); higher(sp.ya, sp.yb) <= height {
			m.add(sp.mass, 1)
			c = halves[high]
			sp = l.set.spanOn(c)
		}
	}
	from, to, ya, yb := s.knots[c.first], s.knots[c.end], sp.ya, sp.yb
	p := part{layer: l, span: sp, ga: ya, gb: yb}
	x := [2]float64{from, to}[low]
	if height > lower(ya, yb) {
		x = within(p.reaches(from, to, height), from, to)
	}
	if rises {
		to, yb, a = x, height, x
	} else {
		from, ya, b = x, height, x
	}
	if m.add(underLine(a, b, height, height), 1); sp.inner == nil {
		m.add(underLine(from, to, ya, yb), 1)
		return m
	}
	q, slope := quadrature{tolerance: smoothDoubt, known: max(s.known, m.area)}, samples{from, to, ya, yb, l.atNodes(from, to)}
	q.integrate(l.atNodes, &slope)
	// Where the cut is very low, the least error in x would outweigh all the rest.
	if level := underLine(from, to, height, height); q.area > level.area {
		q.mass = level
	}
	m.add(q.mass, 1)
	return m
}
