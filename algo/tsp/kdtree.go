package tsp

import (
	"cmp"
	"math"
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

// citySet is a shrinking set of cities that can name its nearest member.
type citySet struct {
	tree   *kdTree
	member []bool
	// lowest is the lowest member under each node, or emptyNode. It lets a search pass over
	// nodes that could at best tie, which keeps heaps of duplicate points fast.
	lowest []int32
}

const emptyNode = math.MaxInt32

func newCitySet(tree *kdTree, member []bool) citySet {
	s := citySet{tree, member, make([]int32, len(tree.nodes))}
	for k := len(tree.nodes) - 1; k >= 1; k-- {
		s.refresh(k)
	}
	return s
}

func (s citySet) clone() citySet {
	return citySet{s.tree, slices.Clone(s.member), slices.Clone(s.lowest)}
}

func (s citySet) remove(city int) {
	s.member[city] = false
	for k := int(s.tree.leafOf[city]); k >= 1 && int(s.lowest[k]) == city; k /= 2 {
		s.refresh(k)
	}
}

func (s citySet) refresh(k int) {
	if k < s.tree.firstLeaf {
		s.lowest[k] = min(s.lowest[2*k], s.lowest[2*k+1])
		return
	}
	s.lowest[k] = emptyNode
	for _, city := range s.tree.citiesIn(k) {
		if s.member[city] {
			s.lowest[k] = min(s.lowest[k], city)
		}
	}
}

// nearest lists in buffer the edges from city to its count nearest other members, in the order
// of compareEdges.
func (s citySet) nearest(buffer []Edge, city, count int) []Edge {
	list := shortlist{edges: buffer[:0], from: city, size: count}
	if count > 0 {
		s.search(&list, 1, math.Inf(-1))
	}
	return list.edges
}

// shortlist keeps the shortest of the edges that it is offered.
type shortlist struct {
	edges      []Edge
	from, size int
}

func (l *shortlist) admits(edge Edge) bool {
	return len(l.edges) < l.size || compareEdges(edge, l.edges[l.size-1]) < 0
}

func (l *shortlist) offer(edge Edge) {
	if l.admits(edge) {
		place, _ := slices.BinarySearchFunc(l.edges, edge, compareEdges)
		l.edges = slices.Insert(l.edges[:min(len(l.edges), l.size-1)], place, edge)
	}
}

func (s citySet) search(list *shortlist, k int, bound float64) {
	if s.lowest[k] == emptyNode || !list.admits(Edge{To: int(s.lowest[k]), Length: bound}) {
		return
	}
	if k >= s.tree.firstLeaf {
		for _, city := range s.tree.citiesIn(k) {
			if s.member[city] && int(city) != list.from {
				list.offer(s.tree.problem.edge(list.from, int(city)))
			}
		}
		return
	}
	near, far := 2*k, 2*k+1
	nearBound, farBound := s.tree.bound(list.from, near), s.tree.bound(list.from, far)
	if farBound < nearBound || (farBound == nearBound && s.lowest[far] < s.lowest[near]) {
		near, far, nearBound, farBound = far, near, farBound, nearBound
	}
	s.search(list, near, nearBound)
	s.search(list, far, farBound)
}

// compareEdges puts shorter edges first, and on a tie the one to the lower city.
func compareEdges(a, b Edge) int {
	if order := cmp.Compare(a.Length, b.Length); order != 0 {
		return order
	}
	return a.To - b.To
}
