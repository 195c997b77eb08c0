package lk

import (
	"math/rand/v2"
	"slices"
)

const (
	// The cuts of a double bridge lie a random walk apart, of the shortest length times a power of two.
	shortestWalk, walkDoublings = 15, 2
	// longEdgePercent of the bridges start at a long edge. The few that link clusters decide much of
	// the length, and a uniform choice would seldom touch them.
	longEdgePercent = 40
)

// doubleBridge cuts four edges near one another and joins the pieces A B C D as A D C B, which no
// sequential move does. Nothing is reversed, so it suits asymmetric problems. It returns the gain,
// and leaves a tour with fewer than four free edges as it is.
func (s *search) doubleBridge(random *rand.PCG) (gain int64) {
	t := &s.tour
	at, side := int32(below(random, len(t.order))), int32(1)
	if below(random, 100) < longEdgePercent {
		at = t.longestEdge(at, len(t.order)/16)
	}
	centre, steps := t.order[t.wrap(at+int32(below(random, 2)))], shortestWalk<<below(random, walkDoublings+1)
	var cuts [4]int32
	for i := range cuts {
		if i > 0 {
			at, side = t.position[s.wander(centre, steps, random)], int32(below(random, 2))*2-1
		}
		if cuts[i] = s.freeEdge(at, side, cuts[:i]); cuts[i] == absent {
			return 0
		}
	}
	slices.Sort(cuts[:])
	spans := [4]span{{cuts[3] + 1 - t.size(), cuts[0]}, {cuts[2] + 1, cuts[3]}, {cuts[1] + 1, cuts[2]}, {cuts[0] + 1, cuts[1]}}
	for i, cut := range cuts {
		gain += t.cost[cut] - s.graph.Cost(t.order[spans[i].last], t.order[t.wrap(spans[(i+1)%4].first)])
	}
	s.move(spans[:])
	return gain
}

// longestEdge is the position of the longest of an edge and the count after it.
func (t *tour) longestEdge(at int32, count int) int32 {
	longest := at
	for range count {
		if at = t.wrap(at + 1); t.cost[at] > t.cost[longest] {
			longest = at
		}
	}
	return longest
}

// freeEdge finds the first edge to one side of a position that is neither locked nor cut.
func (s *search) freeEdge(at, side int32, cuts []int32) int32 {
	t := &s.tour
	edge := t.wrap(at + side>>31)
	for range t.order {
		if t.cost[edge] != locked && !slices.Contains(cuts, edge) {
			return edge
		}
		s.work++
		edge = t.wrap(edge + side)
	}
	return absent
}

// wander walks at random along candidate edges.
func (s *search) wander(node int32, steps int, random *rand.PCG) int32 {
	s.work += steps
	for range steps {
		if list := s.candidates.Of(node); len(list) > 0 {
			if next := list[below(random, len(list))].Node; s.tour.position[next] != absent {
				node = next
			}
		}
	}
	return node
}

// below draws a number from 0 to n-1.
func below(random *rand.PCG, n int) int { return int(random.Uint64() >> 32 * uint64(n) >> 32) }
