package fuzzy

import "math/bits"

// panel aggregates traces at the nodes of an interval.
//
// The algebraic, Einstein and Hamacher sums are one family, with γ = 1, 2 and any.
// Held as odds e : n, which is κ = 1, they need no division until the end and
// never subtract. With κ = γ = 0 the same steps add fractions e/n.
type panel struct {
	a, width     float64
	kappa, gamma float64
	leastN       float64 // stands for n = 0, where two grades of 1 would give 0 : 0
	ceiling      float64
	heard        uint64 // a bit for each trace that is above 0
	highest      bool   // take the maximum instead

	heights nodes      // before the ceiling
	sums    [4]float64 // under lobatto.weights
}

// readPlain is the plain form of read. The conversions forbid fused operations.
func (p *panel) readPlain(traces []trace) {
	var e, n, grades nodes
	for i := range n {
		n[i] = 1
	}
	var graded *arc
	for heard := p.heard; heard != 0; heard &= heard - 1 {
		t := &traces[bits.TrailingZeros64(heard)]
		if t.arc != nil && t.arc != graded {
			graded = t.arc
			graded.grade(&grades, p.a, p.width)
		}
		for i, g := range &grades {
			te, tn := float64(t.e1*g)+t.e0, max(float64(t.n1*g)+t.n0, p.leastN)
			if p.highest {
				if t.heights[i] = te / tn; t.heights[i] > e[i] {
					e[i] = t.heights[i]
				}
			} else {
				e[i], n[i] = p.join(e[i], n[i], te, tn)
			}
		}
	}
	for i := range e {
		p.heights[i] = e[i] / (float64(p.kappa*e[i]) + n[i])
		e[i] = min(p.heights[i], p.ceiling)
	}
	for k := range p.sums {
		w := &lobatto.weights[k]
		lane := func(i int) float64 { return float64(e[i]*w[i]) + float64(e[i+4]*w[i+4]) + float64(e[i+8]*w[i+8]) }
		p.sums[k] = (lane(0) + lane(1)) + (lane(2) + lane(3))
	}
}

// join adds the odds f : m to e : n.
func (p *panel) join(e, n, f, m float64) (float64, float64) {
	if m < p.leastN {
		m = p.leastN
	}
	return float64(e*(float64(p.gamma*f)+m)) + float64(f*n), n * m
}

// grade reads the arc at an interval's nodes.
func (r *arc) grade(grades *nodes, a, width float64) {
	var at nodes
	start, length := float64((a-r.middle)*r.scale), width*r.scale
	for i := range at {
		at[i], grades[i] = float64(length*lobatto.at[i])+start, r.powers[0]
	}
	for _, c := range r.powers[1:] {
		for i := range grades {
			grades[i] = float64(grades[i]*at[i]) + c
		}
	}
	for i, g := range grades {
		grades[i] = max(g, 0) // the fit may dip just below 0
	}
}
