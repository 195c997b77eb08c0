package perceptron

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// system is the inequalities a·z ≥ s·δ, where s is 1 for a strict one and
// otherwise 0. They can hold if δ can exceed 0. The last is strict.
type system struct {
	count, unknowns int
	// fill writes inequality i: a, and then s.
	fill func(a []float64, i int)
}

const (
	thinnestGap   = 1e-11
	violation     = 1e-13
	smallestPivot = 1e-11
	// mostWork limits the multiplications to a second or two.
	mostWork = 1_000_000_000
)

// simplex maximises δ over |zⱼ| ≤ 1, by the revised simplex method on the dual.
// Its basis is only one larger than z, however many inequalities there are.
// Each pivot brings in a violated inequality, and lowers a bound on δ.
type simplex struct {
	system
	// basis numbers inequalities from 0, and then the limits zⱼ ≥ −1 and zⱼ ≤ 1 in turn.
	basis   []int
	inverse [][]float64
	// prices are −z and then δ.
	prices, column []float64
	// pool is the inequalities worth trying before all are.
	pool []int
	work int
}

func solve(ctx context.Context, inequalities system) Separation {
	s := newSimplex(inequalities)
	for stalled, bound := 0, math.Inf(1); ctx.Err() == nil && s.work < mostWork; stalled++ {
		s.price()
		gap := s.prices[s.unknowns]
		if gap <= thinnestGap {
			return Separation{Verdict: Inseparable, Conflict: s.conflict()}
		}
		if gap < bound-violation {
			stalled, bound = 0, gap
		}
		entering := s.violated(stalled > 10*len(s.basis))
		if entering < 0 {
			return Separation{Verdict: Separable}
		}
		direction := s.direction(entering)
		leaving := s.leaving(direction)
		if leaving < 0 {
			break
		}
		s.pivot(entering, leaving, direction)
	}
	return Separation{}
}

func newSimplex(inequalities system) *simplex {
	size := inequalities.unknowns + 1
	s := &simplex{system: inequalities, basis: make([]int, size), prices: make([]float64, size), column: make([]float64, size)}
	for j, a := range s.load(s.count - 1) {
		row := make([]float64, size)
		s.basis[j], row[j] = s.count+2*j, 1
		if j < s.unknowns {
			s.pool = append(s.pool, s.basis[j], s.basis[j]+1)
			if a > 0 {
				s.basis[j], row[j] = s.basis[j]+1, -1
			}
		}
		s.inverse = append(s.inverse, row)
	}
	s.pivot(s.count-1, s.unknowns, s.direction(s.count-1))
	return s
}

func (s *simplex) load(i int) []float64 {
	if limit := i - s.count; limit >= 0 {
		clear(s.column)
		s.column[limit/2] = float64(1 - 2*(limit%2))
	} else {
		s.fill(s.column, i)
	}
	return s.column
}

func (s *simplex) price() {
	clear(s.prices)
	for k, i := range s.basis {
		if i >= s.count {
			floats.Add(s.prices, s.inverse[k])
		}
	}
}

// slack is negative for an inequality that the present z and δ violate.
func (s *simplex) slack(i int) float64 {
	s.work += len(s.column)
	slack := -floats.Dot(s.prices, s.load(i))
	if i >= s.count {
		slack++
	}
	return slack
}

// violated chooses an inequality to bring in, or −1. Choosing the first is Bland's rule, which cannot cycle.
func (s *simplex) violated(first bool) int {
	if first {
		for i := range s.count + 2*s.unknowns {
			if s.slack(i) < -violation && !slices.Contains(s.basis, i) {
				return i
			}
		}
		return -1
	}
	inPool := func() int { return s.worst(len(s.pool), func(k int) int { return s.pool[k] }) }
	if i := inPool(); i >= 0 {
		return i
	}
	stripe := 1 + s.count/(16*len(s.basis))
	for from := 0; from < s.count; from += stripe {
		if i := s.worst(min(stripe, s.count-from), func(k int) int { return from + k }); i >= 0 {
			s.pool = append(s.pool, i)
		}
	}
	return inPool()
}

func (s *simplex) worst(count int, candidate func(k int) int) int {
	worst, least := -1, -violation
	for k := range count {
		i := candidate(k)
		if slack := s.slack(i); slack < least && !slices.Contains(s.basis, i) {
			worst, least = i, slack
		}
	}
	return worst
}

func (s *simplex) direction(entering int) []float64 {
	column, direction := s.load(entering), make([]float64, len(s.basis))
	for k, row := range s.inverse {
		direction[k] = floats.Dot(row, column)
	}
	return direction
}

// share is the weight of the k-th basic inequality in the bound on δ.
func (s *simplex) share(k int) float64 {
	if share := s.inverse[k][s.unknowns]; share > 1e-14 {
		return share
	}
	return 0
}

func (s *simplex) leaving(direction []float64) int {
	leaving, least := -1, math.Inf(1)
	for k, d := range direction {
		if d <= smallestPivot {
			continue
		}
		if ratio := s.share(k) / d; ratio < least || ratio == least && s.basis[k] < s.basis[leaving] {
			leaving, least = k, ratio
		}
	}
	return leaving
}

func (s *simplex) pivot(entering, leaving int, direction []float64) {
	floats.Scale(1/direction[leaving], s.inverse[leaving])
	for k, row := range s.inverse {
		if k != leaving {
			floats.AddScaled(row, -direction[k], s.inverse[leaving])
		}
	}
	s.basis[leaving] = entering
	s.work += 3 * len(s.basis) * len(s.basis)
}

// conflict lists the inequalities whose weighted sum reads 0 > 0.
func (s *simplex) conflict() (rows []int) {
	for k, i := range s.basis {
		if i < s.count && s.share(k) > 0 {
			rows = append(rows, i)
		}
	}
	slices.Sort(rows)
	return rows
}
