package lk

import (
	"math/rand/v2"
	"slices"
)

var walkSteps = 30

// kick makes a double bridge: it cuts four edges near one another and joins the pieces A B C D as
// A D C B, which no sequential move undoes. Nothing is reversed, so it suits asymmetric problems.
// It returns the gain, and false if it found too few edges to cut.
func (s *search) kick(random *rand.PCG) (gain int64, ok bool) {
	t := &s.tour
	var cuts [4]int32
	centre := t.order[below(random, len(t.order))]
	for count, tries := 0, 0; count < len(cuts); tries++ {
		s.work += 10
		if tries == 20 {
			return 0, false
		}
		node := centre
		if tries > 10 {
			node = t.order[below(random, len(t.order))]
		} else if count > 0 {
			node = s.wander(centre, random)
		}
		at, turn := t.position[node], int32(random.Uint64()&1)
		cut := t.wrap(at - turn)
		if t.cost[cut] == locked {
			cut = t.wrap(at + turn - 1)
		}
		if t.cost[cut] != locked && !slices.Contains(cuts[:count], cut) {
			cuts[count] = cut
			count++
		}
	}
	slices.Sort(cuts[:])
	spans := [4]span{{cuts[3] + 1 - t.size(), cuts[0]}, {cuts[2] + 1, cuts[3]}, {cuts[1] + 1, cuts[2]}, {cuts[0] + 1, cuts[1]}}
	for i, cut := range cuts {
		gain += t.cost[cut] - s.graph.Cost(t.order[spans[i].last], t.order[t.wrap(spans[(i+1)%4].first)])
	}
	s.move(spans[:])
	return gain, true
}

// wander walks at random along candidate edges.
func (s *search) wander(node int32, random *rand.PCG) int32 {
	bits := uint64(0)
	for i := range walkSteps {
		if i%8 == 0 {
			bits = random.Uint64()
		}
		if list := s.candidates.Of(node); len(list) > 0 {
			if next := list[int(bits&255)*len(list)>>8].Node; s.tour.position[next] != absent {
				node = next
			}
		}
		bits >>= 8
	}
	return node
}

// below draws a number from 0 to n-1.
func below(random *rand.PCG, n int) int { return int(random.Uint64() >> 32 * uint64(n) >> 32) }
