package fuzzy

import "math"

// mass is the area under a set and its moment about 0.
type mass struct{ area, moment float64 }

func (m *mass) add(o mass, scale float64) {
	m.area += scale * o.area
	m.moment += scale * o.moment
}

// leastArea is the least area, or sum of strengths, that counts. Below it underflow takes the digits.
const leastArea = 1e-312

func (m mass) centroid() float64 {
	if m.area >= leastArea {
		return m.moment / m.area
	}
	return math.NaN()
}

// underLine is the mass under the line from (a, ya) to (b, yb).
func underLine(a, b, ya, yb float64) mass {
	width := b - a
	area := width * (ya + yb) * 0.5
	return mass{area, a*area + width*width*(ya+2*yb)*(1.0/6)}
}

// innerNodes are the nodes on [−1, 1] of 3-point Gauss and 4-point Lobatto
// quadrature, apart from the ends.
var innerNodes = [5]float64{-0.7745966692414834, -0.4472135954999579, 0, 0.4472135954999579, 0.7745966692414834}

func innerNode(a, b float64, i int) float64 { return (a+b)/2 + (b-a)/2*innerNodes[i] }

// samples are a function's values at the ends and inner nodes of an interval.
type samples struct {
	a, b, ya, yb float64
	inner        [5]float64
}

func sample(f func(float64) float64, a, b, ya, yb float64) samples {
	s := samples{a: a, b: b, ya: ya, yb: yb}
	for i := range s.inner {
		s.inner[i] = f(innerNode(a, b, i))
	}
	return s
}

// estimate mixes Gauss's and Lobatto's rules so that their leading errors
// cancel, which is exact up to degree 7. Their difference is the doubt. As
// Lobatto's rule reads the ends, a monotone function cannot hide between nodes.
func (s *samples) estimate() (m mass, doubt float64) {
	half, y := (s.b-s.a)/2, &s.inner
	gauss := (5*(y[0]+y[4]) + 8*y[2]) * (1.0 / 9)
	lobatto := (s.ya + s.yb + 5*(y[1]+y[3])) * (1.0 / 6)
	gaussTilt := (5.0 / 9) * innerNodes[4] * (y[4] - y[0])
	lobattoTilt := (s.yb - s.ya + 5*innerNodes[3]*(y[3]-y[1])) * (1.0 / 6)
	area, tilt := half*(4*gauss+3*lobatto)*(1.0/7), (4*gaussTilt+3*lobattoTilt)*(1.0/7)
	// The tilts differ at a lower order, so they count for less; but they alone
	// see a function that is odd about the middle, such as a sigmoid.
	doubt = math.Abs(gauss-lobatto) + 0.03*math.Abs(gaussTilt-lobattoTilt)
	return mass{area, (s.a+half)*area + half*half*tilt}, half * doubt
}

// smoothDoubt is the relative doubt accepted of a smooth function. The estimate
// is two degrees better than the rules whose difference the doubt is.
const smoothDoubt = 1e-5

// smallPart is the share of the whole area below which a part is held to the
// doubt of that share, and not of itself.
const smallPart = 1e-3

// quadrature integrates adaptively, with a bounded amount of work.
type quadrature struct {
	mass
	tolerance float64
	known     float64 // area elsewhere, beside which a small part may be rough
	halvings  int
}

// integrate adds the mass of s, and has read fill in the inner nodes of any half it needs.
func (q *quadrature) integrate(read func(a, b float64) [5]float64, s *samples) {
	const maxHalvings = 400
	m, doubt := s.estimate()
	middle := innerNode(s.a, s.b, 2)
	if doubt <= q.tolerance*max(m.area, smallPart*(q.known+q.area)) ||
		q.halvings == maxHalvings || middle <= s.a || middle >= s.b {
		q.add(m, 1)
		return
	}
	q.halvings++
	halves := [2]samples{{a: s.a, b: middle, ya: s.ya, yb: s.inner[2]}, {a: middle, b: s.b, ya: s.inner[2], yb: s.yb}}
	if s.ya < s.yb {
		halves[0], halves[1] = halves[1], halves[0] // the heavier half sets the scale for the other
	}
	for i := range halves {
		halves[i].inner = read(halves[i].a, halves[i].b)
		q.integrate(read, &halves[i])
	}
}

func integrate(f func(float64) float64, a, b, ya, yb, tolerance float64) mass {
	q, s := quadrature{tolerance: tolerance}, sample(f, a, b, ya, yb)
	q.integrate(func(a, b float64) [5]float64 { return sample(f, a, b, 0, 0).inner }, &s)
	return q.mass
}

// root finds where f, whose signs at a and b differ, is 0. It is the
// Anderson–Björck method, with a bisection whenever that is slow.
func root(f func(float64) float64, a, b, fa, fb float64) float64 {
	const maxSteps, slowAfter = 200, 8
	if fb == 0 {
		return b
	}
	tolerance := 1e-9 * (b - a)
	for step := 1; ; step++ {
		x := b - (b-a)*(fb/(fb-fa))
		// A short step means arrival only if f has fallen too, and not on a flat tail.
		if step > 1 && step < slowAfter && math.Abs(x-b) < tolerance && math.Abs(fb) < 1e-6*math.Abs(fa) &&
			(f(b+math.Copysign(tolerance, a-b)) > 0) != (fb > 0) {
			return x
		}
		if step >= slowAfter && step%2 == 0 || x == a || x == b {
			x = (a + b) / 2
		}
		if step == maxSteps || math.Abs(b-a) <= tolerance || x == a || x == b {
			return x
		}
		fx := f(x)
		switch {
		case fx == 0:
			return x
		case (fx > 0) != (fb > 0):
			a, fa = b, fb
		case fx/fb < 1:
			fa *= 1 - fx/fb
		default:
			fa /= 2
		}
		b, fb = x, fx
	}
}

// boundary finds by bisection where holds changes between a and b.
func boundary(holds func(float64) bool, a, b float64) float64 {
	atA := holds(a)
	for range 60 {
		if middle := (a + b) / 2; holds(middle) == atA {
			a = middle
		} else {
			b = middle
		}
	}
	return b
}

// summit finds the top of f between a and b by golden-section search.
func summit(f func(float64) float64, a, b float64) Point {
	const short = 2 - math.Phi
	left, right := Point{X: a + short*(b-a)}, Point{X: b - short*(b-a)}
	left.Y, right.Y = f(left.X), f(right.X)
	for range 40 {
		if left.Y < right.Y {
			a, left = left.X, right
			right.X = b - short*(b-a)
			right.Y = f(right.X)
		} else {
			b, right = right.X, left
			left.X = a + short*(b-a)
			left.Y = f(left.X)
		}
	}
	return left
}

// lower and higher are min and max for numbers from +0 up, whose bits sort as they do.
func lower(a, b float64) float64 {
	return math.Float64frombits(min(math.Float64bits(a), math.Float64bits(b)))
}

func higher(a, b float64) float64 {
	return math.Float64frombits(max(math.Float64bits(a), math.Float64bits(b)))
}
