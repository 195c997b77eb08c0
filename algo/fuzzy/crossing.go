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

// saturate covers an interval under an aggregation that can stick at 1.
func (s *sweep) saturate(parts []part, a, b float64, depth int) {
	ya, yb, straight := s.ends(parts)
	if straight {
		s.cappedLine(a, b, ya, yb)
		return
	}
	// The probes keep off the ends, where the last cut may have left a jump.
	const probes, inset = 32, 1e-9
	f := func(x float64) float64 { return s.height(parts, a, b, x) }
	full := func(x float64) bool { return f(x) >= 1 }
	from, to := a+inset*(b-a), b-inset*(b-a)
	start, startsFull := a, full(from)
	ya = f(from)
	finish := func(end, yb float64) {
		switch {
		case startsFull:
			s.line(start, end, 1, 1)
		case s.aggregation == NilpotentMaximum && len(parts) > 1:
			s.unsaturated(parts, a, b, start, end, depth)
		default:
			s.push(start, end, ya, yb, integrate(f, start, end, ya, yb), false)
		}
	}
	for i := range probes {
		left, right := from+(to-from)*float64(i)/probes, from+(to-from)*float64(i+1)/probes
		if full(right) != startsFull {
			x := within(boundary(full, left, right), start, b)
			finish(x, f(x-inset*(x-left)))
			start, startsFull, ya = x, !startsFull, f(x)
		}
	}
	finish(b, f(to))
}

// unsaturated covers the stretch from start to end, within a to b, on which a
// nilpotent maximum is the plain maximum.
func (s *sweep) unsaturated(parts []part, a, b, start, end float64, depth int) {
	top := len(s.parts)
	s.parts = append(s.parts, parts...)
	stretch := s.split(s.parts[top:], a, b, end, nil, 0)
	s.split(stretch, a, end, start, nil, 0)
	s.aggregation = Maximum
	s.cover(stretch, start, end, depth+1)
	s.aggregation, s.parts = NilpotentMaximum, s.parts[:top]
}
