package fuzzy

import (
	"math"
	"slices"
)

// arc is a stretch on which a set is monotone and, to within arcError, a polynomial.
type arc struct {
	a, b, ga, gb  float64   // its ends, and the grades there
	middle, scale float64   // the polynomial's variable is (x − middle)·scale
	powers        []float64 // its coefficients, the highest first
	slope         float64   // 0 unless it is straight
}

const (
	arcDegree = 15
	// arcError is the share of a curved set's area by which each arc may be wrong.
	arcError = 2e-10
)

// bound is at least the arc's area.
func (r *arc) bound() float64 { return (r.ga + r.gb) * (r.b - r.a) }

// fitArcs covers each set with arcs, leaving out where it is 0. Curves are halved
// from the table's marks, so that the arcs of different sets tend to end together.
func (t *table) fitArcs() {
	if t.fitted {
		return
	}
	t.fitted = true
	for i := range t.sets {
		s := &t.sets[i]
		marks := t.marks
		if s.straight() {
			marks = append(s.landmarks(t.lo(), t.hi()), t.lo(), t.hi())
			slices.Sort(marks)
		}
		from, to := t.knots[s.first], t.knots[s.first+len(s.spans)]
		for j, b := range marks[1:] {
			if a := marks[j]; from <= a && a < b && b <= to {
				_, _, ga := s.limits(a)
				gb, _, _ := s.limits(b)
				s.fit(a, b, math.Abs(ga), math.Abs(gb))
			}
		}
		s.misfit += rounding / 10 * s.area
	}
}

// fit adds arcs from a to b, and their error to the misfit.
func (s *set) fit(a, b, ga, gb float64) {
	const maxArcs = 1024
	r, allowed := arc{a: a, b: b, ga: ga, gb: gb, middle: innerNode(a, b, 2), scale: 2 / (b - a)}, arcError*s.area/(b-a)
	switch top := max(ga, gb); {
	case top == 0:
		return
	case s.straight() || ga == gb:
		r.middle, r.scale, r.powers, r.slope = a, 1/(b-a), []float64{gb - ga, ga}, (gb-ga)/(b-a)
		if s.straight() && s.implication <= Product {
			s.run += (b - a) / top
		}
	case top <= allowed:
		s.misfit += top * (b - a)
		return
	default:
		series := r.chebyshev(s.at)
		n, dropped := len(series), 0.0
		for ; n > 2 && dropped+math.Abs(series[n-1]) <= allowed; n-- {
			dropped += math.Abs(series[n-1])
		}
		// The series has converged if its last two terms can go.
		if n >= arcDegree {
			if len(s.arcs) < maxArcs && a < r.middle && r.middle < b {
				g := s.at(r.middle)
				s.fit(a, r.middle, ga, g)
				s.fit(r.middle, b, g, gb)
				return
			}
			dropped = top
		}
		r.powers, s.misfit = powersOf(series[:n]), s.misfit+dropped*(b-a)
	}
	s.arcs = append(s.arcs, r)
}

var chebyshevCosines = func() (cosines [2 * arcDegree]float64) {
	for i := range cosines {
		cosines[i] = math.Cos(math.Pi * float64(i) / arcDegree)
	}
	return cosines
}()

// chebyshev is the series that meets f at the extrema of its last polynomial.
func (r *arc) chebyshev(f func(float64) float64) (series [arcDegree + 1]float64) {
	for i := range series {
		y := r.gb / 2
		if i == arcDegree {
			y = r.ga / 2
		} else if i > 0 {
			y = f(r.middle + chebyshevCosines[i]/r.scale)
		}
		for k := range series {
			series[k] += y * chebyshevCosines[i*k%len(chebyshevCosines)] * (2.0 / arcDegree)
		}
	}
	series[0], series[arcDegree] = series[0]/2, series[arcDegree]/2
	return series
}

// powersOf multiplies a Chebyshev series out.
func powersOf(series []float64) []float64 {
	powers := make([]float64, len(series))
	this, before := [arcDegree + 2]float64{1}, [arcDegree + 2]float64{0, 1} // T₀, and T₋₁ = T₁
	for k, c := range series {
		for i := range k + 2 {
			before[i] = -before[i]
		}
		for i := range k + 1 {
			powers[len(powers)-1-i] += c * this[i]
			before[i+1] += 2 * this[i]
		}
		this, before = before, this
	}
	return powers
}
