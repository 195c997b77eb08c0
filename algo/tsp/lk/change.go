package lk

import (
	"slices"

	"aiviz/algo/tsp/bound/onetree"
)

// change turns one tour into another.
type change struct{ removed, added []onetree.Edge }

// difference lists the edges that only one of two tours has. The second may be of a region.
func difference(before, after *tour) change {
	var c change
	for i, node := range after.order {
		if next := after.order[after.wrap(int32(i+1))]; after.cost[i] != locked && !before.joins(node, next) {
			c.added = append(c.added, onetree.Edge{A: node, B: next})
		}
		at := before.position[node]
		next := before.order[before.wrap(at+1)]
		if after.position[next] != absent && before.cost[at] != locked && !after.frees(node, next) {
			c.removed = append(c.removed, onetree.Edge{A: node, B: next})
		}
	}
	return c
}

// frees reports whether an edge that is not locked joins two nodes.
func (t *tour) frees(a, b int32) bool {
	at := t.position[a]
	before := t.wrap(at - 1)
	return (t.order[t.wrap(at+1)] == b && t.cost[at] != locked) || (t.order[before] == b && t.cost[before] != locked)
}

func (c change) gain(g *onetree.Graph) (gain int64) {
	for i, removed := range c.removed {
		gain += g.Cost(removed.A, removed.B) - g.Cost(c.added[i].A, c.added[i].B)
	}
	return gain
}

// parts splits a change into those that share no node.
func (c change) parts() []change {
	leader := map[int32]int32{}
	find := func(node int32) int32 {
		for next, led := leader[node]; led; next, led = leader[node] {
			node = next
		}
		return node
	}
	for _, edge := range slices.Concat(c.removed, c.added) {
		if a, b := find(edge.A), find(edge.B); a != b {
			leader[b] = a
		}
	}
	var parts []change
	var leaders []int32
	partOf := func(edge onetree.Edge) *change {
		i := slices.Index(leaders, find(edge.A))
		if i < 0 {
			i, leaders, parts = len(parts), append(leaders, find(edge.A)), append(parts, change{})
		}
		return &parts[i]
	}
	for i := range c.removed {
		part := partOf(c.removed[i])
		part.removed = append(part.removed, c.removed[i])
		part = partOf(c.added[i])
		part.added = append(part.added, c.added[i])
	}
	return parts
}

// spans describes the tour after a change. It is nil if the tour lacks an edge to be removed, or
// would fall into several loops.
func (c change) spans(t *tour) []span {
	cuts := make([]int32, len(c.removed))
	for i, edge := range c.removed {
		switch beside := t.beside(edge.A); edge.B {
		case beside[0]:
			cuts[i] = t.position[edge.B]
		case beside[1]:
			cuts[i] = t.position[edge.A]
		default:
			return nil
		}
	}
	slices.Sort(cuts)
	// End 2i lies just before cut i, and end 2i+1 just after it.
	ends := 2 * len(cuts)
	mate := slices.Repeat([]int{absent}, ends)
	freeEnd := func(node int32) int {
		at := t.position[node]
		if i, found := slices.BinarySearch(cuts, at); found && mate[2*i] == absent {
			return 2 * i
		}
		i, _ := slices.BinarySearch(cuts, t.wrap(at-1))
		return 2*i + 1
	}
	for _, edge := range c.added {
		a, b := freeEnd(edge.A), freeEnd(edge.B)
		mate[a], mate[b] = b, a
	}
	spans := make([]span, 0, len(cuts))
	for entry := 1; len(spans) == 0 || entry != 1; {
		low := (entry - 1 + ends) % ends / 2
		high := (low + 1) % len(cuts)
		piece, exit := span{cuts[low] + 1, cuts[high]}, 2*high
		if high == 0 {
			piece.first -= t.size()
		}
		if entry%2 == 0 {
			piece, exit = piece.reversed(), 2*low+1
		}
		spans, entry = append(spans, piece), mate[exit]
	}
	if len(spans) < len(cuts) {
		return nil
	}
	return spans
}

// merge makes as much of a change as fits a tour that may have changed since, and does not
// lengthen it. It returns the gain.
func (b *splicer) merge(g *onetree.Graph, t *tour, c change) (gain int64) {
	try := func(c change) bool {
		if len(c.removed) == 0 || c.gain(g) < 0 {
			return false
		}
		spans := c.spans(t)
		if spans != nil {
			b.splice(g, t, spans)
			gain += c.gain(g)
		}
		return spans != nil
	}
	if try(c) {
		return gain
	}
	// Parts that split the tour when alone, as each half of a double bridge does, may fit together.
	var rest change
	for _, part := range c.parts() {
		if !try(part) && !slices.ContainsFunc(part.removed, func(e onetree.Edge) bool { return !t.joins(e.A, e.B) }) {
			rest = change{append(rest.removed, part.removed...), append(rest.added, part.added...)}
		}
	}
	try(rest)
	return gain
}
