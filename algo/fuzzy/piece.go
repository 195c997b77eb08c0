package fuzzy

// piece is a stretch of the aggregate. Between pieces the aggregate is 0.
type piece struct {
	a, b, ya, yb float64
	mass
	straight bool
	cubic    bool // so its ends and its mass determine it
	shape    int  // 1 + its place in the tracer's shapes, or 0

	leaves, arrives float64 // the trends at a and b, if the search for maxima needed them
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

func (s *sweep) ends(parts []part) (ya, yb float64) {
	ya, yb = parts[0].ya, parts[0].yb
	for i := 1; i < len(parts); i++ {
		p := &parts[i]
		ya, yb = p.combine.Apply(ya, p.ya, s.gamma), p.combine.Apply(yb, p.yb, s.gamma)
	}
	return ya, yb
}

// emit adds the aggregate of parts that have no kink between a and b.
func (s *sweep) emit(parts []part, a, b float64, depth int) {
	if s.emitExact(parts, a, b, depth) {
		return
	}
	if s.maximaOnly {
		ya, yb := s.ends(parts)
		s.push(a, b, s.capped(ya), s.capped(yb), mass{}, false)
		return
	}
	var cell samples
	s.sample(&cell, parts, a, b, depth)
	q := quadrature{tolerance: smoothDoubt, known: higher(s.known, s.total.area)}
	q.integrate(func(from, to float64) [5]float64 {
		half := samples{a: from, b: to}
		for i := range parts {
			parts[i].addHeights(&half, a, b, i == 0, false)
		}
		return half.inner
	}, &cell)
	s.push(a, b, cell.ya, cell.yb, q.mass, false)
}

// emitExact is emit where no sampling is needed. It reports whether that is so.
func (s *sweep) emitExact(parts []part, a, b float64, depth int) bool {
	sloping, straight, tabulated := 0, true, depth == 0
	for i := range parts {
		if p := &parts[i]; !p.flat() {
			sloping++
			straight, tabulated = straight && p.straight(), tabulated && p.implication <= Product && !p.crowded()
		}
	}
	linear := len(parts) == 1 || sloping == 0 || s.combine == Sum
	if !straight && (!tabulated || !linear) || !linear && (s.combine != AlgebraicSum || sloping > 1) {
		return false
	}
	ya, yb := s.ends(parts)
	if ya, yb = s.capped(ya), s.capped(yb); straight {
		s.line(a, b, ya, yb)
		return true
	}
	var m mass
	for i := range parts {
		switch p := &parts[i]; {
		case p.flat():
			m.add(underLine(a, b, p.ya, p.ya), 1)
		case p.implication == Product:
			m.add(p.span.mass, p.strength)
		default:
			m.add(p.span.mass, 1)
		}
	}
	s.push(a, b, ya, yb, m, false)
	return true
}

// capped takes from a bounded sum what rounding has left above 1.
func (s *sweep) capped(y float64) float64 {
	if s.aggregation == BoundedSum {
		return lower(y, 1)
	}
	return y
}

// sample reads the aggregate at the nodes of an interval. At depth 0 the table has the grades.
func (s *sweep) sample(cell *samples, parts []part, a, b float64, depth int) {
	ya, yb := s.ends(parts)
	cell.a, cell.b, cell.ya, cell.yb = a, b, s.capped(ya), s.capped(yb)
	for i := range parts {
		parts[i].addHeights(cell, a, b, i == 0, depth == 0)
	}
}

// addHeights aggregates the part, which runs from a to b, into a cell's inner nodes.
func (p *part) addHeights(cell *samples, a, b float64, first, tabulated bool) {
	var own [5]float64
	y := &own
	if first {
		y = &cell.inner
	}
	switch {
	case p.flat():
		*y = [5]float64{p.ya, p.ya, p.ya, p.ya, p.ya}
	case tabulated && p.span.inner != nil:
		*y = *p.span.inner
	case p.span.inner == nil:
		line := span{ya: p.ga, yb: p.gb}
		if cell.a != a || cell.b != b {
			line.ya, line.yb = p.grade(a, b, cell.a), p.grade(a, b, cell.b)
		}
		for k := range y {
			y[k] = line.node(k)
		}
	default:
		*y = p.atNodes(cell.a, cell.b)
	}
	if !p.flat() {
		p.implyAll(y)
	}
	if !first {
		p.combine.applyAll(&cell.inner, y, p.gamma)
	}
}
