package fuzzy

// maxCuts bounds how often an interval is cut within another, whatever rounding does.
const maxCuts = 60

// envelope covers an interval with the highest of parts that have no kink.
func (s *sweep) envelope(parts []part, a, b float64, depth int) {
	for i := 1; i < len(parts); i++ {
		if p, lead := &parts[i], &parts[0]; p.ya > lead.ya || p.ya == lead.ya && p.yb > lead.yb {
			*p, *lead = *lead, *p
		}
	}
	lead, n, rival := &parts[0], 1, 0
	for i := 1; i < len(parts); i++ {
		if lead.hides(&parts[i], a, b, depth) {
			continue
		}
		if parts[n] = parts[i]; parts[n].yb > parts[rival].yb {
			rival = n
		}
		n++
	}
	if parts = parts[:n]; n == 1 || depth >= maxCuts {
		s.emit(parts[:1], a, b, depth)
		return
	}
	if rival == 0 { // the lead is highest at both ends, but maybe not between
		x := (a + b) / 2
		s.coverBoth(s.split(parts, a, b, x, nil, 0), parts, a, x, b, depth)
		return
	}
	x := within(lead.crosses(&parts[rival], a, b), a, b)
	left := s.split(parts, a, b, x, nil, 0)
	// The two must meet exactly, and a flat one must stay flat.
	from, to := 0, rival
	if parts[rival].flat() {
		from, to = to, from
	}
	left[to].yb, parts[to].ya = left[from].yb, parts[from].ya
	s.coverBoth(left, parts, a, x, b, depth)
}

// hides reports whether p, which starts no lower than q, stays so.
func (p *part) hides(q *part, a, b float64, depth int) bool {
	const closeEnough = 12
	if q.yb > p.yb {
		return false
	}
	if p.straight() && q.straight() || min(p.ya, p.yb) >= max(q.ya, q.yb) || depth >= closeEnough {
		return true
	}
	// A parabola through the three gaps has no root while the middle one is over
	// a quarter of the others' sum. The rest is a margin for higher terms.
	var gap float64
	if x := (a + b) / 2; depth == 0 && p.span.inner != nil && q.span.inner != nil {
		gap = p.implied(p.span.inner[2]) - q.implied(q.span.inner[2])
	} else {
		gap = p.height(a, b, x) - q.height(a, b, x)
	}
	return gap >= 0.35*(p.ya-q.ya+p.yb-q.yb)-tie*p.ya
}

// crosses finds where q, which starts below p and ends above it, meets it.
func (p *part) crosses(q *part, a, b float64) float64 {
	gapA, gapB := p.ya-q.ya, p.yb-q.yb
	if p.straight() && q.straight() {
		return a + (b-a)*(gapA/(gapA-gapB))
	}
	flat, sloping := p, q
	if q.flat() {
		flat, sloping = q, p
	}
	if flat.flat() && sloping.implication == Minimum {
		return sloping.reaches(a, b, flat.ya)
	}
	return root(func(x float64) float64 { return p.height(a, b, x) - q.height(a, b, x) }, a, b, gapA, gapB)
}
