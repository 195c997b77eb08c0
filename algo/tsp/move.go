package tsp

// OrOptCities is the most cities that an Or-opt move carries elsewhere.
const OrOptCities = 3

// Move is an exchange of two or three edges. Removed is in the order of the old tour, and Added
// in that of the new. So a 2-opt move has A→B and C→D give way to A→C and B→D, and the stretch
// from B to C is travelled backwards.
type Move struct {
	// Kind is the simplest of TwoOpt, OrOpt and ThreeOpt that can make the move. An Or-opt move
	// that passes a single city can keep one of its three edges, and is then a TwoOpt.
	Kind           Improvement
	Removed, Added []Edge
	// Carried lists the cities that an OrOpt move takes elsewhere, in their old order.
	Carried []int
	// Reversal is how much longer a 2-opt move's stretch is backwards: 0 unless the problem is asymmetric.
	Reversal float64
	// Gain is the removed lengths, less the added lengths, less Reversal.
	Gain float64
}

// reconnection is a move as the search sees it. It cuts the tour into parts, which are in the
// tour's order. Of two parts, one is turned round. Of three, two change places, and at most one
// is turned round: that covers the four ways in which all three edges are new.
type reconnection struct {
	parts          [3]stretch
	count          int
	turned         int // or none
	reversal, gain float64
}

func (s stretch) backwards() stretch { return stretch{s.last, s.first} }

// holding renumbers the parts so that the given one is the first, which apply leaves where it is.
func (m reconnection) holding(part int) reconnection {
	old := m.parts
	for i := range m.count {
		m.parts[i] = old[(part+i)%m.count]
	}
	if m.turned != none {
		m.turned = (m.turned - part + m.count) % m.count
	}
	return m
}

// rejoined lists the parts in the order and the direction of the new tour.
func (m *reconnection) rejoined() [3]stretch {
	a, b, c := m.parts[0], m.parts[1], m.parts[2]
	switch {
	case m.count == 2:
		return [3]stretch{a, b.backwards()}
	case m.turned == 0:
		return [3]stretch{a, b.backwards(), c.backwards()}
	case m.turned == 1:
		return [3]stretch{a, c, b.backwards()}
	case m.turned == 2:
		return [3]stretch{a, c.backwards(), b}
	}
	return [3]stretch{a, c, b}
}

// apply makes the move by reversals, and wakes the cities at its edges.
func (m *reconnection) apply(tour *Circuit) {
	b, c := m.parts[1], m.parts[2]
	if m.turned != 1 || m.count == 2 {
		tour.reverse(b)
		b = b.backwards()
	}
	if m.count == 3 && m.turned != 2 {
		tour.reverse(c)
		c = c.backwards()
	}
	if m.count == 3 && m.turned != 0 {
		tour.reverse(stretch{b.first, c.last})
	}
	for i := m.count - 1; i >= 0; i-- {
		tour.wake(m.parts[(i+1)%m.count].first)
		tour.wake(m.parts[i].last)
	}
}

// carried is the part that makes a move of three parts an Or-opt move, or none.
func (m *reconnection) carried(tour *Circuit) int {
	shortest, size := none, OrOptCities+1
	for i, part := range m.parts {
		if (m.turned == none || m.turned == i) && tour.size(part) < size {
			shortest, size = i, tour.size(part)
		}
	}
	return shortest
}

// describe works out the edges of a move that is yet to be applied.
func (m *reconnection) describe(p *Problem, tour *Circuit) Move {
	move, rejoined := Move{Kind: TwoOpt, Reversal: m.reversal, Gain: m.gain}, m.rejoined()
	for i := range m.count {
		next := (i + 1) % m.count
		move.Removed = append(move.Removed, p.edge(int(m.parts[i].last), int(m.parts[next].first)))
		move.Added = append(move.Added, p.edge(int(rejoined[i].last), int(rejoined[next].first)))
	}
	if m.count == 2 {
		return move
	}
	move.Kind = ThreeOpt
	if i := m.carried(tour); i != none {
		move.Kind = OrOpt
		for city := m.parts[i].first; len(move.Carried) < tour.size(m.parts[i]); city = tour.Next(city) {
			move.Carried = append(move.Carried, int(city))
		}
	}
	return move
}
