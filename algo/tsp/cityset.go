package tsp

import (
	"cmp"
	"math"
	"slices"
)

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

func (s citySet) bytes() int { return len(s.member) + 4*len(s.lowest) }

func (s citySet) empty() bool { return s.lowest[1] == emptyNode }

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
