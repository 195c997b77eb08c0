// Package exact finds optimal tours of small problems.
package exact

import (
	"context"
	"fmt"
	"math"
	"math/bits"

	"aiviz/algo/tsp"
)

// MaxCities is the limit of Solve, whose time and memory double with each city. At the limit it
// needs 84 MB.
const MaxCities = 21

// Solve returns an optimal tour, starting at city 0, and its length. It uses the dynamic
// programme of Bellman, Held and Karp.
func Solve(ctx context.Context, p *tsp.Problem) (tour []int, length float64, err error) {
	if err := p.Validate(); err != nil {
		return nil, 0, err
	}
	n := p.Len()
	if n > MaxCities {
		return nil, 0, fmt.Errorf("%d cities are past the limit of %d for the exact solver", n, MaxCities)
	}
	t := newTable(p)
	everyCity := citySet(1)<<n - 2
	for visited := citySet(2); visited <= everyCity; visited += 2 {
		if visited%4096 == 2 && ctx.Err() != nil {
			return nil, 0, ctx.Err()
		}
		t.fill(visited)
	}
	tour = make([]int, n)
	for i, next, visited := n-1, 0, everyCity; i > 0; i-- {
		next = t.cityBefore(visited, next)
		tour[i], visited = next, visited&^(1<<next)
	}
	return tour, p.TourLength(tour), nil
}

// citySet has a bit for each city. That of city 0, where all paths start, is never set.
type citySet uint32

func (s citySet) lowest() int { return bits.TrailingZeros32(uint32(s)) }

// table holds the length of the shortest path from city 0 through each set, for each last city.
type table struct {
	// lengths has a row for each set, with an entry for each of its cities, lowest first.
	lengths  []float64
	rowStart []int32
	// into[to][from] is the distance, or +Inf where fixed edges rule the edge out.
	into [32][32]float64
	// partners holds the cities that fixed edges without a direction join to each city.
	partners [32]citySet
}

func newTable(p *tsp.Problem) *table {
	n := p.Len()
	sets := 1 << (n - 1)
	t := &table{lengths: make([]float64, 0, (n-1)*sets/2), rowStart: make([]int32, sets)}
	for to := range n {
		for from := range n {
			t.into[to][from] = p.Distance(from, to)
		}
	}
	if n > 2 {
		t.fix(p)
	}
	return t
}

// fix records the fixed edges. A symmetric tour may run either way, so those of city 0 can be
// given a direction: the first leaves it and the second returns.
func (t *table) fix(p *tsp.Problem) {
	first := 0
	for _, edge := range p.FixedEdges {
		from, to := edge[0], edge[1]
		if !p.Asymmetric {
			if from != 0 && to != 0 {
				t.partners[from] |= 1 << to
				t.partners[to] |= 1 << from
				continue
			}
			if from, to = from+to, 0; first == 0 || first == from {
				first, from, to = from, 0, from
			}
		}
		for other := range p.Len() {
			if other != to {
				t.into[other][from] = math.Inf(1)
			}
		}
	}
}

// fill appends the row of a set. Those of its subsets come before it.
func (t *table) fill(visited citySet) {
	t.rowStart[visited/2] = int32(len(t.lengths))
	for rest := visited; rest != 0; rest &= rest - 1 {
		last := rest.lowest()
		t.lengths = append(t.lengths, t.shortest(visited&^(1<<last), last))
	}
}

// shortest is the length of the shortest path through a set and then on to another city.
func (t *table) shortest(visited citySet, next int) float64 {
	into := &t.into[next]
	if visited == 0 {
		return into[0]
	}
	// A fixed edge is used only if the later of its cities directly follows the earlier.
	if partners := t.partners[next] & visited; partners != 0 {
		if partners&(partners-1) != 0 {
			return math.Inf(1)
		}
		return t.length(visited, partners.lowest()) + into[partners.lowest()]
	}
	best := math.Inf(1)
	for i, rest := t.rowStart[visited/2], visited; rest != 0; i, rest = i+1, rest&(rest-1) {
		best = min(best, t.lengths[i]+into[rest.lowest()%32])
	}
	return best
}

func (t *table) length(visited citySet, last int) float64 {
	return t.lengths[int(t.rowStart[visited/2])+bits.OnesCount32(uint32(visited&(1<<last-1)))]
}

// cityBefore is the last city of the set on the path that shortest measures.
func (t *table) cityBefore(visited citySet, next int) int {
	rest, length := visited, t.shortest(visited, next)
	if partners := t.partners[next] & visited; partners != 0 {
		rest = partners
	}
	for t.length(visited, rest.lowest())+t.into[next][rest.lowest()] != length {
		rest &= rest - 1
	}
	return rest.lowest()
}
