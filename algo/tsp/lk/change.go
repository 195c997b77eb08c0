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
		if after.position[next] != absent && before.cost[at] != locked && !after.joinsFreely(node, next) {
			c.removed = append(c.removed, onetree.Edge{A: node, B: next})
		}
	}
	return c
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

// spans describes the tour after a change that fits it, or is nil if it would fall into several loops.
func (c change) spans(t *tour) []span {
	cuts := make([]int32, len(c.removed))
	for i, edge := range c.removed {
		if cuts[i] = t.position[edge.A]; t.beside(edge.A)[1] != edge.B {
			cuts[i] = t.position[edge.B]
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

// fits reports whether the tour has all the edges to be removed.
func (c change) fits(t *tour) bool {
	return !slices.ContainsFunc(c.removed, func(e onetree.Edge) bool { return !t.joins(e.A, e.B) })
}

func (c change) with(other change) change {
	return change{slices.Concat(c.removed, other.removed), slices.Concat(c.added, other.added)}
}
