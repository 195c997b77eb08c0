// Package escape holds the TSP methods that leave a local optimum by taking
// worse tours for a while: simulated annealing and tabu search. Both move by 2-opt.
package escape

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/tsp"
)

// Circuit is the tour that a search stands on, and the best that it has seen.
type Circuit struct {
	Problem            *tsp.Problem
	Length, BestLength float64

	order, place []int32
	// best is nil while the present tour is the best, which saves copying it at every gain.
	best []int32
	// partners are the cities that a move may join each city to.
	partners [][]int32
	fixed    map[[2]int32]bool
}

func newCircuit(p *tsp.Problem, tour []int, mostCities int, method string) (Circuit, error) {
	const allPartnersUpTo, nearPartners = 60, 8
	if err := p.Validate(); err != nil {
		return Circuit{}, err
	}
	if p.Len() > mostCities {
		return Circuit{}, fmt.Errorf("%s is limited to %d cities, and there are %d", method, mostCities, p.Len())
	}
	if err := p.ValidateTour(tour); err != nil {
		return Circuit{}, err
	}
	c := Circuit{Problem: p, Length: p.TourLength(tour), order: make([]int32, len(tour)), place: make([]int32, len(tour)), fixed: map[[2]int32]bool{}}
	partners := nearPartners
	if p.Len() <= allPartnersUpTo {
		partners = p.Len() - 1
	}
	c.BestLength, c.partners = c.Length, tsp.Neighbours(p, partners)
	for i, city := range tour {
		c.order[i], c.place[city] = int32(city), int32(i)
	}
	for _, edge := range p.FixedEdges {
		c.fixed[c.key(edge[0], edge[1])] = true
	}
	return c, nil
}

// key names an edge, whichever way it is travelled unless the problem is asymmetric.
func (c *Circuit) key(from, to int) [2]int32 {
	if from > to && !c.Problem.Asymmetric {
		from, to = to, from
	}
	return [2]int32{int32(from), int32(to)}
}

func (c *Circuit) next(city int) int { return int(c.order[(int(c.place[city])+1)%len(c.order)]) }

// Flip is the 2-opt move that replaces the edges A→B and C→D by A→C and B→D.
type Flip struct {
	A, B, C, D int
	// Delta is how much longer it makes the tour, with any cost of travelling from C back to B.
	Delta float64
}

// flip returns the move that joins two cities, unless that changes nothing or breaks a fixed edge.
func (c *Circuit) flip(a, other int) (Flip, bool) {
	f := Flip{A: a, B: c.next(a), C: other, D: c.next(other)}
	if f.B == f.C || f.D == f.A || len(c.fixed) > 0 && (c.fixed[c.key(f.A, f.B)] || c.fixed[c.key(f.C, f.D)]) {
		return f, false
	}
	d := c.Problem.Distance
	f.Delta = d(f.A, f.C) + d(f.B, f.D) - d(f.A, f.B) - d(f.C, f.D)
	for from := f.B; c.Problem.Asymmetric && from != f.C; from = c.next(from) {
		to := c.next(from)
		if c.fixed[c.key(from, to)] {
			return f, false
		}
		f.Delta += d(to, from) - d(from, to)
	}
	return f, true
}

// Move describes the flip with its edges' lengths.
func (f Flip) Move(p *tsp.Problem) tsp.Move {
	edge := func(from, to int) tsp.Edge { return tsp.Edge{From: from, To: to, Length: p.Distance(from, to)} }
	m := tsp.Move{Removed: []tsp.Edge{edge(f.A, f.B), edge(f.C, f.D)}, Added: []tsp.Edge{edge(f.A, f.C), edge(f.B, f.D)}, Gain: -f.Delta}
	if p.Asymmetric {
		m.Reversal = f.Delta - (m.Added[0].Length + m.Added[1].Length - m.Removed[0].Length - m.Removed[1].Length)
	}
	return m
}

// improves reports whether a length beats the best by more than rounding could.
func (c *Circuit) improves(length float64) bool {
	return length < c.BestLength-1e-10*math.Abs(c.BestLength)
}

func (c *Circuit) apply(f Flip) {
	if f.Delta > 0 && c.best == nil {
		c.best = slices.Clone(c.order)
	}
	n := len(c.order)
	i, j := int(c.place[f.B]), int(c.place[f.C])
	if inside := (j - i + n) % n; inside > n/2 && !c.Problem.Asymmetric {
		i, j = int(c.place[f.D]), int(c.place[f.A]) // Reversing the shorter side gives the same tour.
	}
	for swaps := ((j-i+n)%n + 1) / 2; swaps > 0; swaps-- {
		c.order[i], c.order[j] = c.order[j], c.order[i]
		c.place[c.order[i]], c.place[c.order[j]] = int32(i), int32(j)
		i, j = (i+1)%n, (j-1+n)%n
	}
	if c.Length += f.Delta; c.best == nil || c.improves(c.Length) {
		c.best, c.BestLength = nil, c.Length
	}
}

// Tour returns the present tour.
func (c *Circuit) Tour() []int { return tsp.Convert[int](c.order) }

// Best returns the shortest tour seen.
func (c *Circuit) Best() []int {
	if c.best == nil {
		return c.Tour()
	}
	return tsp.Convert[int](c.best)
}

// Bytes is the rough size of a clone.
func (c *Circuit) Bytes() int { return 300 + 12*len(c.order) }

func (c *Circuit) clone() Circuit {
	clone := *c
	clone.order, clone.place = slices.Clone(c.order), slices.Clone(c.place)
	return clone
}
