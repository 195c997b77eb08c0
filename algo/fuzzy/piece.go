package fuzzy

// piece is a stretch of the aggregate. Between pieces the aggregate is 0.
type piece struct {
	a, b, ya, yb float64
	mass
	straight bool
}

func (s *sweep) line(a, b, ya, yb float64) {
	s.push(a, b, ya, yb, underLine(a, b, ya, yb), true)
}

func (s *sweep) push(a, b, ya, yb float64, m mass, straight bool) {
	if s.total.add(m, 1); s.totalOnly {
		return
	}
	s.pieces = append(s.pieces, piece{})
	p := &s.pieces[len(s.pieces)-1] // filled in place, as a copy would stall
	p.a, p.b, p.ya, p.yb, p.mass, p.straight = a, b, ya, yb, m, straight
}

func (s *sweep) ends(parts []part) (ya, yb float64, straight bool) {
	straight = true
	sloping := 0
	for i := range parts {
		p := &parts[i]
		ya, yb = p.combine.Apply(ya, p.ya, s.gamma), p.combine.Apply(yb, p.yb, s.gamma)
		straight = straight && p.straight()
		if !p.flat() {
			sloping++
		}
	}
	combine := parts[0].combine
	return ya, yb, straight && (len(parts) == 1 || sloping == 0 || combine == Sum || combine == AlgebraicSum && sloping == 1)
}

func (s *sweep) height(parts []part, a, b, x float64) float64 {
	y := parts[0].height(a, b, x)
	for i := 1; i < len(parts); i++ {
		y = s.aggregation.Apply(y, parts[i].height(a, b, x), s.gamma)
	}
	if s.aggregation == BoundedSum {
		return min(y, 1)
	}
	return y
}

// emit adds the aggregate of parts that have no kink between a and b.
func (s *sweep) emit(parts []part, a, b float64, depth int) {
	p := &parts[0]
	ya, yb, straight := p.ya, p.yb, p.straight()
	if len(parts) > 1 {
		ya, yb, straight = s.ends(parts)
	}
	if straight {
		s.line(a, b, ya, yb)
		return
	}
	if depth == 0 && len(parts) == 1 && !p.crowded() && (p.implication == Minimum || p.implication == Product) {
		m := p.span.mass
		if p.implication == Product {
			m = mass{m.area * p.strength, m.moment * p.strength}
		}
		s.push(a, b, ya, yb, m, false)
		return
	}
	f := func(x float64) float64 { return s.height(parts, a, b, x) }
	cell := samples{a: a, b: b, ya: ya, yb: yb}
	for i := range parts {
		p := &parts[i]
		for k := range cell.inner {
			var y float64
			if depth == 0 && p.span.inner != nil {
				y = p.implied(p.span.inner[k])
			} else {
				y = p.height(a, b, innerNode(a, b, k))
			}
			if i > 0 {
				y = s.aggregation.Apply(cell.inner[k], y, s.gamma)
			}
			cell.inner[k] = y
		}
	}
	q := quadrature{tolerance: smoothDoubt, known: higher(s.known, s.total.area)}
	q.integrate(f, &cell)
	s.push(a, b, ya, yb, q.mass, false)
}
