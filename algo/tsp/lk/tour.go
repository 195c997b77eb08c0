package lk

import (
	"slices"

	"aiviz/algo/tsp/bound/onetree"
)

const (
	// absent is the position of a node that a tour leaves out.
	absent = -1
	// locked stands for the cost of an edge that no move may remove. It outweighs any gain.
	locked = -1 << 61
)

// tour is a cycle through all of a graph's nodes, or through those of a region, where a locked
// edge stands for each excursion outside.
type tour struct {
	order    []int32
	position []int32
	// cost[i] belongs to the edge from order[i] to the next node.
	cost []int64
}

// span is a stretch of a tour, travelled from its first position to its last, up or down.
type span struct{ first, last int32 }

func (s span) reversed() span { return span{s.last, s.first} }

// direction is 1 up the tour and -1 down.
func (s span) direction() int32 { return (s.last-s.first)>>31 | 1 }

func (s span) holds(at int32) bool { return int64(at-s.first)*int64(at-s.last) <= 0 }

func (s span) size() int32 { return max(s.last-s.first, s.first-s.last) + 1 }

// set makes the tour visit all the nodes in this order.
func (t *tour) set(g *onetree.Graph, order []int32) {
	n := len(order)
	t.order, t.position, t.cost = order, slices.Grow(t.position[:0], n)[:n], slices.Grow(t.cost[:0], n)[:n]
	for i, node := range order {
		t.position[node], t.cost[i] = int32(i), removable(g, node, order[t.wrap(int32(i+1))])
	}
}

// removable is what removing the edge gains.
func removable(g *onetree.Graph, a, b int32) int64 {
	if g.IsFixed(a, b) {
		return locked
	}
	return g.Cost(a, b)
}

func (t *tour) copyFrom(source *tour) {
	t.order = append(t.order[:0], source.order...)
	t.position = append(t.position[:0], source.position...)
	t.cost = append(t.cost[:0], source.cost...)
}

func (t *tour) size() int32 { return int32(len(t.order)) }

// wrap brings a position that is less than one lap out back into range.
func (t *tour) wrap(i int32) int32 {
	n := t.size()
	if i >= n {
		i -= n
	}
	return i + n&(i>>31)
}

// beside gives the nodes before and after a node.
func (t *tour) beside(node int32) [2]int32 {
	i := t.position[node]
	return [2]int32{t.order[t.wrap(i-1)], t.order[t.wrap(i+1)]}
}

// costBeside is the cost of the edge from a position to the next up (1) or down (-1).
func (t *tour) costBeside(at, side int32) int64 { return t.cost[t.wrap(at+side>>31)] }

func (t *tour) joins(a, b int32) bool {
	beside := t.beside(a)
	return beside[0] == b || beside[1] == b
}

// joinsFreely reports whether an edge that is not locked joins two nodes.
func (t *tour) joinsFreely(a, b int32) bool {
	at := t.position[a]
	before := t.wrap(at - 1)
	return (t.order[t.wrap(at+1)] == b && t.cost[at] != locked) || (t.order[before] == b && t.cost[before] != locked)
}

// locate records that the nodes stand in a row from a position on.
func (t *tour) locate(nodes []int32, from int32) {
	position := t.position
	for i, node := range nodes {
		position[node] = from + int32(i)
	}
}

// clear empties a tour of a graph with this many nodes.
func (t *tour) clear(nodes int) {
	if t.position == nil {
		t.position = slices.Repeat([]int32{absent}, nodes)
	}
	for _, node := range t.order {
		t.position[node] = absent
	}
	t.order, t.cost = t.order[:0], t.cost[:0]
}
