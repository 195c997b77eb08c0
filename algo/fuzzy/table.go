package fuzzy

import (
	"fmt"
	"math"
	"slices"
)

// maxSpans bounds a table's memory. A thousand sets that all overlap come near it.
const maxSpans = 2_000_000

var errTooIntricate = fmt.Errorf("its sets overlap in more pieces than the limit of %d", maxSpans)

// table cuts an output's range into cells, on each of which every set is
// monotone and either straight or gently curved. Only its arcs are added later.
type table struct {
	knots     []float64 // cell i runs from knots[i] to knots[i+1]
	spiky     []bool    // whether a set may be higher on a knot than on either side
	marks     []float64 // the knots that are landmarks
	roots     []cell    // between the marks
	halves    [][2]cell // of each coarse cell, by its middle knot
	sets      []set
	gamma     float64
	curved    bool // some set is
	hasSpikes bool // some knot is spiky
	fitted    bool // the sets have their arcs

	implications uint // a bit for each TNorm that a set has
}

// cell runs from one knot to another. A coarse one is halved at its middle knot.
type cell struct{ first, middle, end int }

func (c cell) finest() bool { return c.middle == 0 }

// set is a hedged term under one implication.
type set struct {
	curve
	implication TNorm
	bit         uint64 // in span.covers; 0 if the sets are not ranked
	mass
	top    float64 // its greatest grade in the range
	first  int     // the cell of spans[0]
	spans  []span
	arcs   []arc   // nil until a tracer needs them
	misfit float64 // a bound on the area between the set and its arcs
	run    float64 // if straight under the minimum or product, it is between 0 and any grade g for a length of at most g·run
	coarse []span  // on the coarse cells, by middle knot less first; without inner grades
}

// span is a set on one cell.
type span struct {
	ya, yb float64
	mass
	inner  *[5]float64 // nil if straight
	covers uint64      // the bits of the sets that are nowhere above it
}

// spanOn returns nil outside the set's cells.
func (s *set) spanOn(c cell) *span {
	spans, i := s.spans, c.first-s.first
	if !c.finest() {
		spans, i = s.coarse, c.middle-s.first
	}
	if uint(i) < uint(len(spans)) {
		return &spans[i]
	}
	return nil
}

func newTable(sets []set, lo, hi, gamma float64) (*table, error) {
	t := &table{knots: []float64{lo, hi}, sets: slices.Clone(sets), gamma: gamma}
	for i := range t.sets {
		t.implications |= 1 << t.sets[i].implication
		for _, x := range t.sets[i].landmarks(lo, hi) {
			if x > lo && x < hi {
				t.knots = append(t.knots, x)
			}
		}
	}
	slices.Sort(t.knots)
	t.knots = slices.Compact(t.knots)
	t.marks = slices.Clone(t.knots)
	for _, pass := range []func(*set){t.refine, t.tabulate} {
		spans := 0
		for i := range t.sets {
			first, end := t.cells(&t.sets[i])
			if spans += end - first; spans > maxSpans {
				return nil, errTooIntricate
			}
			pass(&t.sets[i])
		}
	}
	t.hasSpikes = slices.Contains(t.spiky, true)
	if t.group(); len(sets) <= maxRanked {
		for i := range t.sets {
			t.sets[i].bit = 1 << i
		}
		for _, c := range t.roots {
			t.rank(c)
		}
	}
	return t, nil
}

// group recovers the halvings that refine made, and tabulates the coarse cells.
func (t *table) group() {
	t.halves = make([][2]cell, len(t.knots))
	var join func(first, end int) cell
	join = func(first, end int) cell {
		c := cell{first: first, end: end}
		if end-first > 1 {
			c.middle, _ = slices.BinarySearch(t.knots, innerNode(t.knots[first], t.knots[end], 2))
			t.halves[c.middle] = [2]cell{join(first, c.middle), join(c.middle, end)}
		}
		return c
	}
	for first, i := 0, 1; i < len(t.marks); i++ {
		end, _ := slices.BinarySearch(t.knots, t.marks[i])
		t.roots, first = append(t.roots, join(first, end)), end
	}
	for i := 0; i < len(t.sets) && t.curved; i++ {
		s := &t.sets[i]
		s.coarse = make([]span, len(s.spans))
		for _, c := range t.roots {
			if c.first >= s.first && c.end <= s.first+len(s.spans) {
				t.coarsen(s, c)
			}
		}
	}
}

func (t *table) coarsen(s *set, c cell) *span {
	if c.finest() {
		return &s.spans[c.first-s.first]
	}
	left, right := t.coarsen(s, t.halves[c.middle][0]), t.coarsen(s, t.halves[c.middle][1])
	sp := &s.coarse[c.middle-s.first]
	sp.ya, sp.yb, sp.mass = left.ya, right.yb, left.mass
	sp.add(right.mass, 1)
	return sp
}

func (t *table) lo() float64 { return t.knots[0] }
func (t *table) hi() float64 { return t.knots[len(t.knots)-1] }

// cells returns the cells on which s may be above 0, out to the nearest marks.
func (t *table) cells(s *set) (first, end int) {
	support := s.support()
	from, onMark := slices.BinarySearch(t.marks, support.From)
	if !onMark {
		from = max(from-1, 0)
	}
	to, _ := slices.BinarySearch(t.marks, support.To)
	first, _ = slices.BinarySearch(t.knots, t.marks[from])
	end, _ = slices.BinarySearch(t.knots, t.marks[min(to, len(t.marks)-1)])
	return first, max(first, end)
}

// refine halves the cells on which s bends too much for one quadrature.
func (t *table) refine(s *set) {
	if s.straight() {
		return
	}
	const maxKnots, faint = 4096, 1e-4
	first, end := t.cells(s)
	height := 0.0
	for _, x := range t.knots[first : end+1] {
		height = max(height, s.at(x))
	}
	var knots []float64
	var halve func(a, b, ya, yb float64)
	halve = func(a, b, ya, yb float64) {
		cell, middle := sample(s.at, a, b, ya, yb), innerNode(a, b, 2)
		m, doubt := cell.estimate()
		if doubt <= smoothDoubt/2*max(m.area, faint*height*(b-a)) ||
			len(knots) > end-first+maxKnots || middle <= a || middle >= b {
			knots = append(knots, a)
			return
		}
		halve(a, middle, ya, cell.inner[2])
		halve(middle, b, cell.inner[2], yb)
	}
	for i := first; i < end; i++ {
		_, _, ya := s.limits(t.knots[i])
		yb, _, _ := s.limits(t.knots[i+1])
		halve(t.knots[i], t.knots[i+1], ya, yb)
	}
	t.knots = slices.Replace(t.knots, first, end, knots...)
}

func (t *table) tabulate(s *set) {
	if t.spiky == nil {
		t.spiky = make([]bool, len(t.knots))
	}
	first, end := t.cells(s)
	s.first, s.spans = first, make([]span, end-first)
	straight, ya := s.straight(), 0.0
	t.curved = t.curved || !straight
	for i := first; i <= end; i++ {
		left, at, right := s.limits(t.knots[i])
		if i > first {
			sp := &s.spans[i-1-first]
			*sp = s.span(t.knots[i-1], t.knots[i], ya, left, straight)
			s.add(sp.mass, 1)
		}
		if ya = right; i == 0 {
			left = 0
		} else if i == len(t.knots)-1 {
			right = 0
		}
		s.top = max(s.top, left, at, right)
		t.spiky[i] = t.spiky[i] || at > max(left, right) || at == 1 && s.implication == DrasticProduct
	}
}

func (s *set) span(a, b, ya, yb float64, straight bool) span {
	ya, yb = math.Abs(ya), math.Abs(yb) // no −0, for lower and higher
	if straight || ya == yb {
		return span{ya: ya, yb: yb, mass: underLine(a, b, ya, yb)}
	}
	cell, q := sample(s.at, a, b, ya, yb), quadrature{tolerance: smoothDoubt}
	q.integrate(s.atNodes, &cell)
	inner := cell.inner
	return span{ya: ya, yb: yb, mass: q.mass, inner: &inner}
}
