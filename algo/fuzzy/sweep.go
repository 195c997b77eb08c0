package fuzzy

import "slices"

// sweep aggregates implied sets from left to right, into pieces that have no
// kink. It reuses its buffers.
type sweep struct {
	*table
	aggregation SNorm
	combine     SNorm   // the aggregation where it is below 1
	layers      []layer // one for each set, and under a pairwise norm another for its second strength
	fired       []*layer
	parts       []part // a stack
	pieces      []piece
	total       mass
	known       float64 // roughly, a lower bound on the area
	seen        float64 // a lower bound on the height
	plateaus    []Interval
	prepared    bool      // the layers are
	slivered    bool      // the aggregate is made of slivers
	cuts        []float64 // scratch for slivers and valleys
	flanks      []flank   // scratch for slivers
	areas       []float64 // scratch for the bisector

	massOnly   bool   // no one will look for maxima, so cells may be coarse
	maximaOnly bool   // no one will look at the mass, so low cells may be left out
	totalOnly  bool   // no one will read the pieces
	tiers      []tier // scratch; nil unless the mass is made of cut sets
	profiles   []profile
	tracer     *tracer
}

// newSweep makes room for each set to be concluded by the given number of rules.
func newSweep(t *table, aggregation SNorm, rules []int) *sweep {
	n := len(t.sets)
	if aggregation.pairwise() {
		n *= 2
	}
	s := &sweep{table: t, aggregation: aggregation, layers: make([]layer, n), fired: make([]*layer, 0, n)}
	combine := aggregation
	if aggregation == BoundedSum {
		combine = Sum // and cut off at the end
	} else if aggregation.pairwise() {
		combine = Maximum
	}
	s.combine = combine
	strengths := 0
	for i := range s.layers {
		l := &s.layers[i]
		*l = layer{set: &t.sets[i%len(t.sets)], combine: combine, gamma: t.gamma}
		l.merges = combine == Maximum || combine == Sum && l.implication == Product
		room := 1
		if rules != nil && !l.merges {
			room = rules[i]
			l.groups = make([]float64, 0, 2*room)
		}
		l.strengths, l.levels = make([]float64, 0, room), make([]float64, 0, 2*room)
		strengths += room
	}
	if rules != nil {
		if t.implications&slivering != 0 {
			s.cuts, s.flanks = make([]float64, 0, 2+strengths), make([]flank, 0, n)
		}
		room := 2*len(t.knots) + 16*n
		s.parts, s.pieces, s.plateaus = make([]part, 0, 32*n), make([]piece, 0, room), make([]Interval, 0, room)
	}
	return s
}

func (s *sweep) clear() {
	for _, l := range s.fired {
		l.clear()
	}
	s.fired = s.fired[:0]
}

// conclude adds a set at a strength above 0.
func (s *sweep) conclude(set int, strength float64) {
	l := &s.layers[set]
	if l.strength > 0 && s.aggregation.pairwise() {
		second := lower(l.strength, strength)
		l.add(strength)
		l, strength = &s.layers[set+len(s.sets)], second
	}
	if l.strength == 0 {
		s.fired = append(s.fired, l)
	}
	l.add(strength)
}

// single sweeps one implied set.
func (s *sweep) single(set int, strength float64) {
	s.clear()
	if strength > 0 {
		s.conclude(set, strength)
	}
	s.run()
}

// at is the aggregate by its definition.
func (s *sweep) at(x float64) float64 {
	s.prepare()
	y, byDegree := 0.0, s.slivered && !slices.Contains(s.knots, x)
	for _, l := range s.fired {
		if byDegree {
			y = s.withDegree(y, l, l.degreeAt(x, 0))
		} else {
			y = s.aggregation.Apply(y, l.implied(l.at(x)), s.gamma)
		}
	}
	return y
}

// useKernels allows the kernels that suit the sweep.
func (s *sweep) useKernels(d Defuzzifier) {
	s.massOnly, s.maximaOnly = d < MeanOfMaxima, d >= MeanOfMaxima
	if d == Bisector {
		room := cap(s.cuts) + len(s.knots) + 2*cap(s.pieces)
		s.cuts, s.areas = make([]float64, 0, room), make([]float64, 0, room)
	}
	if s.totalOnly = d == Centroid || d == CentreOfSums; s.totalOnly {
		s.profiles = newProfiles(s)
	}
	for i := range s.profiles {
		s.layers[i].profile = &s.profiles[i]
	}
	if s.totalOnly && s.implications == 1<<Minimum && (s.combine == Maximum && len(s.sets) <= maxRanked || s.combine == Sum) {
		s.tiers = make([]tier, 0, len(s.layers))
	}
	// Under minimum and maximum, cut sets are quicker than traces.
	if s.profiles == nil && (s.tiers == nil || s.aggregation != Maximum || !s.curved) {
		s.tracer = newTracer(s)
	}
}

// magnifies reports whether the norms can make much of a slight error in a grade.
func (s *sweep) magnifies() bool {
	const steepGamma = 100
	return s.curved && s.aggregation == DrasticSum ||
		s.gamma > steepGamma && (s.aggregation == HamacherSum || s.implications&(1<<HamacherProduct) != 0)
}

func (s *sweep) prepare() {
	if !s.prepared {
		for _, l := range s.fired {
			l.prepare()
		}
	}
	s.prepared = true
}

// begin forgets the last run, and returns how many strengths the layers hold.
func (s *sweep) begin() (rules int) {
	s.pieces, s.total, s.known, s.prepared = s.pieces[:0], mass{}, 0, false
	for _, l := range s.fired {
		s.known, rules = higher(s.known, l.leastArea()), rules+len(l.strengths)
	}
	return rules
}

func (s *sweep) run() {
	if s.slivered = s.hasSlivers(); s.slivered {
		s.coverSlivers()
		return
	}
	if s.tracer != nil && s.trace() {
		return
	}
	s.begin()
	first, end := len(s.knots), -1
	for _, l := range s.fired {
		first, end = min(first, l.first), max(end, l.first+len(l.spans))
	}
	if s.massOnly && s.curved && !s.magnifies() {
		// Tails this low hold under 1e-8 of the area, all together.
		faint := 1e-8 * s.known / ((s.hi() - s.lo()) * float64(len(s.fired)))
		for _, l := range s.fired {
			l.faint = faint / max(float64(len(l.strengths)), l.strength)
		}
	}
	if s.massOnly && !s.totalOnly && s.aggregation == Sum && !s.curved && s.implications == 1<<Minimum {
		s.coverHalfway(first, end)
		return
	}
	if s.tiers != nil && s.combine == Maximum {
		s.sortFired()
	}
	if s.seen = 0; s.maximaOnly {
		s.prepare()
		for _, l := range s.fired {
			s.seen = higher(s.seen, s.capped(l.implied(l.top)))
		}
	}
	touches := s.aggregation == NilpotentMaximum // two grades may add up to 1 on a knot alone
	if s.curved && (s.massOnly || s.maximaOnly && !s.hasSpikes && !touches) {
		for _, c := range s.roots {
			if c.first >= first && c.end <= end {
				s.descend(c)
			}
		}
		return
	}
	for i := first; i <= end; i++ {
		if x := s.knots[i]; (s.spiky[i] || touches) && !s.massOnly {
			if y := s.at(x); s.spiky[i] || y == 1 {
				s.line(x, x, y, y)
			}
		}
		if i < end {
			s.descend(cell{first: i, end: i + 1})
		}
	}
}

// partsOn starts the stack afresh with the layers that are above 0 on a cell.
func (s *sweep) partsOn(c cell) []part {
	s.prepare()
	s.parts = s.parts[:0]
	for _, l := range s.fired {
		if sp := l.spanOn(c); sp != nil {
			s.parts = append(s.parts, part{})
			p := &s.parts[len(s.parts)-1] // filled in place, as a copy would stall
			p.layer, p.span, p.ga, p.gb, p.ya, p.yb = l, sp, sp.ya, sp.yb, l.limit(sp.ya, sp.yb), l.limit(sp.yb, sp.ya)
		}
	}
	return s.parts
}

// cover emits the pieces from a to b. At depth 0 that is a whole cell.
func (s *sweep) cover(parts []part, a, b float64, depth int) {
	if parts = visible(parts, s.aggregation); len(parts) == 0 || a >= b || s.maximaOnly && depth > 0 && s.tooLow(parts) {
		return
	}
	switch p, level := kinked(parts); {
	case p != nil:
		x := within(p.reaches(a, b, level), a, b)
		s.coverBoth(s.split(parts, a, b, x, p, level), parts, a, x, b, depth)
	case s.aggregation == Maximum:
		s.envelope(parts, a, b, depth)
	case s.aggregation.saturates():
		s.saturate(parts, a, b, depth, 0)
	default:
		s.emit(parts, a, b, depth)
	}
}

// kinked returns a part whose implication kinks or jumps, and the grade at which it does.
func kinked(parts []part) (*part, float64) {
	for i := range parts {
		if p := &parts[i]; !p.flat() {
			if level, found := p.levelBetween(p.ga, p.gb); found {
				return p, level
			}
		}
	}
	return nil, 0
}

// within clamps x, and takes NaN to a.
func within(x, a, b float64) float64 {
	if x > a {
		return min(x, b)
	}
	return a
}

// visible drops the parts that are 0 or, under a maximum, wholly below another.
func visible(parts []part, aggregation SNorm) []part {
	floor, holder := 0.0, -1
	if aggregation == Maximum && len(parts) > 1 {
		for i := range parts {
			if p := &parts[i]; p.ya > floor && p.yb > floor {
				floor, holder = min(p.ya, p.yb), i
			}
		}
	}
	n := 0
	for i := range parts {
		if p := &parts[i]; p.ya > floor || p.yb > floor || i == holder {
			if n != i {
				parts[n] = *p
			}
			n++
		}
	}
	return parts[:n]
}

// split pushes and returns the parts left of x, and cuts parts down to what is
// right of it. The grade of one part at x may be known.
func (s *sweep) split(parts []part, a, b, x float64, known *part, grade float64) []part {
	start := len(s.parts)
	s.parts = append(s.parts, parts...)
	left := s.parts[start:]
	for i := range parts {
		l, r, g := &left[i], &parts[i], grade
		if r.flat() {
			continue
		}
		if r != known {
			g = within(r.grade(a, b, x), min(r.ga, r.gb), max(r.ga, r.gb))
		}
		l.gb, l.yb = g, l.limit(g, l.ga)
		r.ga, r.ya = g, r.limit(g, r.gb)
	}
	return left
}

func (s *sweep) coverBoth(left, right []part, a, x, b float64, depth int) {
	s.cover(left, a, x, depth+1)
	s.pop(left)
	s.cover(right, x, b, depth+1)
}

func (s *sweep) pop(parts []part) { s.parts = s.parts[:len(s.parts)-len(parts)] }
