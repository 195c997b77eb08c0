package lk

import (
	"slices"

	"aiviz/algo/tsp/bound/onetree"
)

// splicer rearranges tours. It holds only buffers.
type splicer struct {
	order []int32
	cost  []int64
}

// splice makes the tour follow the spans, which cover it and may be up to a lap out of range.
// The longest span stays where it is. It returns how many nodes moved.
func (b *splicer) splice(g *onetree.Graph, t *tour, spans []span) int {
	longest := 0
	for i, s := range spans {
		if s.size() > spans[longest].size() {
			longest = i
		}
	}
	kept, turn := spans[longest], 1
	backwards := kept.first > kept.last
	if backwards {
		kept, turn = kept.reversed(), len(spans)-1
	}
	b.order, b.cost = b.order[:0], b.cost[:0]
	end := t.wrap(kept.last)
	previous := t.order[end]
	for i := (longest + turn) % len(spans); i != longest; i = (i + turn) % len(spans) {
		s := spans[i]
		if backwards {
			s = s.reversed()
		}
		b.cost = append(b.cost, removable(g, previous, t.order[t.wrap(s.first)]))
		low, size := t.wrap(min(s.first, s.last)), int(s.size())
		b.order, b.cost = appendRound(b.order, t.order, low, size), appendRound(b.cost, t.cost, low, size-1)
		if s.first > s.last {
			slices.Reverse(b.order[len(b.order)-size:])
			slices.Reverse(b.cost[len(b.cost)-size+1:])
		}
		previous = b.order[len(b.order)-1]
	}
	b.cost = append(b.cost, removable(g, previous, t.order[t.wrap(kept.first)]))
	copy(t.cost, b.cost[copy(t.cost[end:], b.cost):])
	start := t.wrap(end + 1)
	fitted := copy(t.order[start:], b.order)
	copy(t.order, b.order[fitted:])
	t.locate(b.order[:fitted], start)
	t.locate(b.order[fitted:], 0)
	return len(b.order)
}

// appendRound appends count values of a ring, from a position on.
func appendRound[T int32 | int64](list, ring []T, from int32, count int) []T {
	straight := min(count, len(ring)-int(from))
	return append(append(list, ring[from:][:straight]...), ring[:count-straight]...)
}
