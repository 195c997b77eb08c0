package tsp

import (
	"cmp"
	"slices"
)

const leafSize = 8

// kdTree finds the cities near a city without measuring them all. It never changes once built.
// Node k has the children 2k and 2k+1, and the root is node 1. A problem without coordinates
// gets a single leaf, so that searching it is a plain scan.
type kdTree struct {
	problem   *Problem
	vectors   []vector
	cities    []int32 // grouped by leaf
	nodes     []kdNode
	firstLeaf int
	leafOf    []int32
}

type kdNode struct {
	low, high  vector
	begin, end int32
	// heap is set when all the cities are at one place.
	heap bool
}

func newKDTree(p *Problem) *kdTree {
	n := p.Len()
	t := &kdTree{problem: p, vectors: make([]vector, n), cities: make([]int32, n), leafOf: make([]int32, n), firstLeaf: 1}
	for city := range t.cities {
		t.cities[city] = int32(city)
	}
	for city, at := range p.Coords {
		t.vectors[city] = p.Metric.embed(at)
	}
	for t.firstLeaf*leafSize < len(p.Coords) {
		t.firstLeaf *= 2
	}
	t.nodes = make([]kdNode, 2*t.firstLeaf)
	t.build(1, 0, int32(n))
	return t
}

func (t *kdTree) build(k int, begin, end int32) {
	cities := t.cities[begin:end]
	low, high := t.vectors[cities[0]], t.vectors[cities[0]]
	coords := t.problem.Coords
	heap := len(coords) > 0
	for _, city := range cities {
		t.leafOf[city] = int32(k)
		heap = heap && coords[city] == coords[cities[0]]
		for axis, v := range t.vectors[city] {
			low[axis], high[axis] = min(low[axis], v), max(high[axis], v)
		}
	}
	t.nodes[k] = kdNode{low, high, begin, end, heap}
	if k >= t.firstLeaf {
		return
	}
	widest := 0
	for axis := range low {
		if high[axis]-low[axis] > high[widest]-low[widest] {
			widest = axis
		}
	}
	slices.SortFunc(cities, func(a, b int32) int {
		if order := cmp.Compare(t.vectors[a][widest], t.vectors[b][widest]); order != 0 {
			return order
		}
		return int(a - b)
	})
	middle := (begin + end) / 2
	t.build(2*k, begin, middle)
	t.build(2*k+1, middle, end)
}

func (t *kdTree) citiesIn(k int) []int32 { return t.cities[t.nodes[k].begin:t.nodes[k].end] }

// bound is at most the distance from city to any city under node k, which is not the root.
func (t *kdTree) bound(city, k int) float64 {
	at, node := &t.vectors[city], &t.nodes[k]
	if p := t.problem; node.heap {
		// Only an exact bound lets a search pass over ties, and on the globe a box gives none.
		return p.Metric.between(p.Coords[city], p.Coords[t.cities[node.begin]])
	}
	gap := func(axis int) float64 {
		if below := node.low[axis] - at[axis]; below > 0 {
			return below
		}
		if above := at[axis] - node.high[axis]; above > 0 {
			return above
		}
		return 0
	}
	return t.problem.Metric.atLeast(gap(0), gap(1), gap(2))
}

// neighbours appends the edges from city that are shorter than limit.
func (t *kdTree) neighbours(list []Edge, city int, limit float64) []Edge {
	k := int(t.leafOf[city])
	list = t.collect(list, city, limit, k)
	for ; k > 1; k /= 2 {
		if t.bound(city, k^1) < limit {
			list = t.collect(list, city, limit, k^1)
		}
	}
	return list
}

func (t *kdTree) collect(list []Edge, city int, limit float64, k int) []Edge {
	if k < t.firstLeaf {
		for child := 2 * k; child <= 2*k+1; child++ {
			if t.bound(city, child) < limit {
				list = t.collect(list, city, limit, child)
			}
		}
		return list
	}
	for _, other := range t.citiesIn(k) {
		if edge := t.problem.edge(city, int(other)); edge.Length < limit && edge.To != city {
			list = append(list, edge)
		}
	}
	return list
}
