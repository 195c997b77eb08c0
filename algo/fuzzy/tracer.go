package fuzzy

import (
	"math"
	"math/bits"
)

// tracer follows the rules that fired, and adds a piece from each kink to the next.
// It is a kernel for the sweep's cells, which take over whatever it declines.
type tracer struct {
	panel
	traces   []trace
	lines    []line    // scratch
	straight bool      // every trace is
	least    float64   // the area below which the arcs are too rough
	shapes   []shape   // of the panels, for the bisector
	floor    float64   // roughly, a lower bound on the area, if that is to be trusted
	level    uint64    // a bit for each trace that is heard and does not slope
	stacked  uint64    // a bit for each trace whose top includes that of the one before
	kept     []float64 // scratch; nil unless weak rules may be thinned out
	budget   int       // how many more panels may be cut in two
}

// shape is a panel's heights, and the area by which the polynomial through them is in doubt.
type shape struct {
	heights nodes
	doubt   float64
}

// maxTraces bounds the rules followed at once, as the work grows with their square.
const maxTraces = 64

// newTracer returns nil if the sweep is left to its cells.
func newTracer(s *sweep) *tracer {
	rules, crowd := 0, 0
	for i := range s.layers {
		room := cap(s.layers[i].strengths)
		rules, crowd = rules+room, max(crowd, room)
	}
	if !s.curved && (s.combine == Sum || s.maximaOnly && s.combine != Maximum) && s.implications == 1<<Minimum {
		rules = min(rules, maxTraces/4) // the cells search such a crowd faster
	}
	rules = min(rules, maxTraces)
	t := &tracer{traces: make([]trace, 0, rules), lines: make([]line, rules)}
	t.highest, t.ceiling, t.leastN = s.combine == Maximum, math.MaxFloat64, 1e-20
	if gamma, blends := s.blend(); blends {
		t.kappa, t.gamma = 1, gamma
	} else if s.aggregation == BoundedSum {
		t.ceiling = 1
	}
	t.straight = !s.bends()
	// Only lines are exact enough for maxima.
	if !s.massOnly && (!t.straight || s.hasSpikes) || s.magnifies() {
		return nil
	}
	if !s.totalOnly {
		t.shapes = make([]shape, 0, 4*maxTraces)
	}
	// Lines are owed an exact answer, and a sliver's area is not known beforehand.
	if s.massOnly && s.combine != Maximum && (!t.straight || t.kappa > 0) && s.implications&slivering == 0 {
		t.kept = make([]float64, 0, crowd)
	}
	s.fitArcs()
	return t
}

// trace does what run does, by the tracer. It reports whether the result can be trusted.
func (s *sweep) trace() bool {
	const misfitShare = 2e-7 // of the area
	t, rules, thinShare := s.tracer, s.begin(), 2e-7
	if !s.totalOnly {
		thinShare = areaDoubt / 2
	}
	// What is left out holds under 1e-8 of the area, or mere rounding if the sets are straight.
	faint := rounding / 100 * s.known
	if s.curved {
		faint = 3e-9 * s.known / float64(rules)
	}
	if s.aggregation.pairwise() && !s.curved || !s.massOnly {
		faint = 0
	}
	t.traces, t.shapes, t.least, t.stacked = t.traces[:0], t.shapes[:0], 0, 0
	apart := s.totalOnly && s.aggregation == Sum // so each rule can be followed alone
	thins := t.kept != nil && rules > 2*fewRules
	for _, l := range s.fired {
		strengths := l.strengths
		if thins {
			strengths = l.thin(t.kept, thinShare*s.known/(max(1, t.gamma)*float64(len(s.fired))), s.hi()-s.lo())
		}
		first := len(t.traces)
		for _, w := range strengths {
			if w*(s.hi()-s.lo()) < faint {
				continue
			}
			n := len(t.traces)
			if n == cap(t.traces) || w > 1 && (l.implication != Product || t.kappa > 0 || s.aggregation.pairwise()) {
				return false
			}
			t.traces = t.traces[:n+1]
			t.least += t.traces[n].start(l, w, t.kappa, faint) * (1 / misfitShare)
			if apart && !s.follow() {
				return false
			}
		}
		if thins && t.kappa > 0 && l.implication == Minimum {
			s.stack(first)
		}
	}
	// What was left out is negligible only if the area is about what was expected.
	return s.follow() && (s.maximaOnly || s.total.area >= max(t.least, s.known/2))
}

// stack lets one trace stand for all that are cut off, among the last set's. Those
// run from first and are in order, so where one is cut off, so are all before it.
func (s *sweep) stack(first int) {
	t := s.tracer
	for i := first + 1; i < len(t.traces); i++ {
		w := s.combine.Apply(t.traces[i-1].top.e0, t.traces[i].top.e0, s.gamma)
		t.traces[i].top, t.stacked = ratio{e0: w, n0: 1 - w}, t.stacked|1<<i
	}
}

// follow uses up the traces.
func (s *sweep) follow() bool {
	const maxCut = 200
	t := s.tracer
	t.budget, t.floor = maxCut, higher(s.known, t.least)
	var heard, level uint64
	for a := 0.0; ; {
		b, due := nextEnd(t.traces)
		if due == 0 {
			t.traces = t.traces[:0]
			return true
		}
		if t.heard, t.level = heard&^(heard&level&t.stacked>>1), level; heard != 0 && a < b && !s.addStretch(a, b) {
			return false
		}
		for heard, level = heard&^due, level&^due; due != 0; due &= due - 1 {
			if p := t.first(due); p.advance(b) {
				if heard |= due & -due; p.arc == nil {
					level |= due & -due
				}
			}
		}
		a = b
	}
}

// nextEnd returns where the first stretch ends, and a bit for each trace whose stretch does.
func nextEnd(traces []trace) (x float64, due uint64) {
	x, bit := math.MaxFloat64, uint64(1)
	for i := range traces {
		if end := traces[i].end; end < x {
			x, due = end, bit
		} else if end == x {
			due |= bit
		}
		bit += bit
	}
	return x, due
}

// addStretch adds the mass from a to b, where no trace has a kink.
func (s *sweep) addStretch(a, b float64) bool {
	t := s.tracer
	others, sloping := t.heard&(t.heard-1), bits.OnesCount64(t.heard&^t.level)
	closed := s.totalOnly && !s.curved
	switch {
	case others == 0 && t.straight && s.aggregation != BoundedSum:
		k := t.first(t.heard).line(a, b)
		s.line(a, b, k.left, k.right)
	case others != 0 && s.aggregation == DrasticSum:
		s.line(a, b, 1, 1)
	case t.straight && t.kappa == 0:
		s.addLines(a, b)
	case t.straight && s.combine == AlgebraicSum && s.totalOnly && sloping <= maxFactors:
		s.total.add(t.polynomial(a, b), 1)
	case t.straight && !s.totalOnly:
		return s.addBlend(a, b)
	case closed && t.kappa > 0 && sloping <= 1:
		s.addBlendedQuotient(a, b)
	case closed && others == 0 && t.highest:
		s.total.add(t.first(t.heard).terms(a, b).under(a, b), 1)
	case others != 0 && others&(others-1) == 0 && s.aggregation == Maximum && !s.curved:
		return s.addHigherQuotient(a, b)
	default:
		return s.addPanel(a, b, others != 0)
	}
	return true
}

// first is the first of the traces whose bits are set.
func (t *tracer) first(some uint64) *trace { return &t.traces[bits.TrailingZeros64(some)] }

// measure reads the panel from a to b.
func (t *tracer) measure(a, b float64) mass {
	t.a, t.width = a, b-a
	t.read(t.traces)
	area := t.width * t.sums[0]
	return mass{area, a*area + t.width*t.width*t.sums[1]}
}

// addPanel integrates from a to b, cutting where the aggregate turns or the rule is
// in doubt. Under a maximum it looks for turns only if several traces may lead.
func (s *sweep) addPanel(a, b float64, several bool) bool {
	if a >= b {
		return true
	}
	t, width := s.tracer, b-a
	m, share, full := t.measure(a, b), 0.0, false
	known := s.total.area + m.area
	if known < t.floor {
		known = t.floor
	}
	if several && t.highest || s.aggregation == BoundedSum {
		share, full = s.findTurn(known / width)
	}
	switch doubt := width * (math.Abs(t.sums[2]) + math.Abs(t.sums[3])); {
	case share != 0:
	case full:
		s.line(a, b, 1, 1)
		return true
	case doubt <= smoothDoubt*known:
		s.push(a, b, t.heights[0], t.heights[nodeCount-1], m, false)
		if !s.totalOnly && len(t.shapes) < cap(t.shapes) {
			t.shapes = append(t.shapes, shape{t.heights, doubt})
			s.pieces[len(s.pieces)-1].shape = len(t.shapes)
		}
		return true
	case s.curved:
		share = 0.5
	default:
		// A ratio is hard near its pole. The last two coefficients agree in sign if that is on the right.
		share = 0.5 + math.Copysign(0.3, t.sums[2]*t.sums[3])
	}
	x := within(a+share*width, a, b)
	t.budget--
	return t.budget >= 0 && !math.IsNaN(m.area) && s.addPanel(a, x, several) && s.addPanel(x, b, several)
}
