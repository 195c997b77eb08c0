package lk

import (
	"math"

	"aiviz/algo/tsp/bound/onetree"
)

const (
	// stageDepth is the number of exchanges whose every combination is tried.
	stageDepth = 3
	// maxDepth is the most exchanges in one move.
	maxDepth = 12 * stageDepth
	// nodesPerWork is how many nodes of a tour move in a unit of work.
	nodesPerWork = 16
)

// search finds and makes Lin-Kernighan moves.
//
// A move removes an edge at an anchor node, which leaves a path with a loose end. Each exchange
// then joins the loose end to a candidate and removes an edge there, for as long as the sum of gains
// stays positive. A stage tries all runs of up to three exchanges, which include the 2-opt, Or-opt
// and 3-opt moves. The first that closes to a shorter tour is made; failing that, the next stage
// goes on from the one with the highest gain.
//
// The tour is not touched meanwhile. Each depth describes its path as a short list of spans, so an
// exchange costs the same at any size, and going back costs nothing.
type search struct {
	graph      *onetree.Graph
	candidates *onetree.Candidates
	tour       tour
	dirty      queue
	splicer
	// work counts effort, in units of about the time to examine one candidate.
	work int

	anchor int32
	// cheapest is the cost of the anchor's first candidate. A lower gain is not worth closing.
	cheapest int64
	// closing remembers each node's cost to the last anchor that asked, as most ask many times.
	closing []onetree.Candidate
	// Spans count positions from origin, so that none of them wraps round.
	origin int32
	paths  [maxDepth + 1][maxDepth + 1]span
	// lead is the path that a stage has found, and leadGain its gain.
	lead     []span
	leadGain int64
}

// descend improves the tour from its dirty nodes, until none is left or the work reaches a limit.
func (s *search) descend(workLimit int) (gain float64) {
	for s.dirty.count > 0 && s.work < workLimit {
		gain += float64(s.improveAt(s.dirty.pop(), [2]int32{absent, absent}))
	}
	return gain
}

// improveAt makes an improving move, if it finds one, and returns its gain. The move starts by
// removing an edge of the anchor, other than those to the spared nodes.
func (s *search) improveAt(anchor int32, spared [2]int32) int64 {
	t := &s.tour
	at, last := t.position[anchor], t.size()-1
	s.anchor, s.cheapest = anchor, s.candidates.Cheapest(anchor)
	s.work++
	for _, side := range [2]int32{1, -1} {
		cost, loose := t.costBeside(at, side), t.order[t.wrap(at+side)]
		if cost == locked || loose == spared[0] || loose == spared[1] {
			continue
		}
		if s.origin, s.paths[0][0] = t.wrap(at+1), (span{0, last}); side < 0 {
			s.origin, s.paths[0][0] = at, span{last, 0}
		}
		if s.findMove(cost) {
			for i, piece := range s.lead {
				s.lead[i] = span{piece.first + s.origin, piece.last + s.origin}
			}
			s.move(s.lead)
			return s.leadGain
		}
	}
	return 0
}

// move rearranges the tour, and makes the ends of the changed edges dirty.
func (s *search) move(spans []span) {
	t := &s.tour
	for _, piece := range spans {
		s.dirty.push(t.order[t.wrap(piece.first)])
		s.dirty.push(t.order[t.wrap(piece.last)])
	}
	s.work += s.splice(s.graph, t, spans) / nodesPerWork
}

// findMove runs the stages. If one closes to a shorter tour, that is the lead.
func (s *search) findMove(gain int64) bool {
	for depth := 0; depth < maxDepth; depth += stageDepth {
		s.lead, s.leadGain = s.lead[:0], math.MinInt64
		if s.explore(depth, depth+stageDepth, 0, gain) {
			return true
		}
		if len(s.lead) == 0 {
			break
		}
		gain = s.leadGain
		copy(s.paths[depth+stageDepth][:], s.lead)
	}
	return false
}

// explore tries every exchange at a depth, and those after it to the end of the stage. The first
// looped spans at this depth form a closed loop; the others lead from the loose end to the anchor.
func (s *search) explore(depth, stageEnd, looped int, gain int64) bool {
	t := &s.tour
	path, next := s.paths[depth][:depth+1], s.paths[depth+1][:depth+2]
	looseAt, isLast := path[looped].first, depth+1 == stageEnd
	s.work += 3
	for _, candidate := range s.candidates.Of(t.order[t.wrap(looseAt+s.origin)]) {
		left := gain - candidate.Cost
		if left <= 0 {
			break
		}
		s.work++
		at := t.position[candidate.Node]
		join := at - s.origin
		join += t.size() & (join >> 31)
		// The loose end's edges in the tour are still there, or were removed and must stay out.
		if at == absent || uint32(join-looseAt+1) <= 2 {
			continue
		}
		k := 0
		for !path[k].holds(join) {
			k++
		}
		// Cutting before the join leaves one path, and cutting after it a loop and a path. The next
		// exchange must open the loop, which either cut does.
		inLoop, onward := k < looped, path[k].direction()
		if looped > 0 && !inLoop {
			continue
		}
		for side, end := -onward, path[k].first; ; side, end = onward, path[k].last {
			onePath := inLoop || side != onward
			// The edge at a span's end was added, and stays.
			if cost := t.costBeside(at, side); join != end && cost != locked {
				sum, loose := left+cost, t.order[t.wrap(at+side)]
				if onePath && sum > s.cheapest {
					if closed := sum - s.closingCost(loose); closed > 0 {
						exchange(next, path, looped, k, join, join+side)
						s.leadGain, s.lead = closed, append(s.lead[:0], next...)
						return true
					}
				}
				if (!isLast || sum > s.leadGain) && sum > s.candidates.Cheapest(loose) {
					nowLooped := exchange(next, path, looped, k, join, join+side)
					if isLast {
						s.leadGain, s.lead = sum, append(s.lead[:0], next...)
					} else if s.explore(depth+1, stageEnd, nowLooped, sum) {
						return true
					}
				}
			}
			if side == onward || (isLast && !inLoop) {
				break
			}
		}
	}
	return false
}

func (s *search) closingCost(loose int32) int64 {
	known := &s.closing[loose]
	if known.Node != s.anchor {
		*known = onetree.Candidate{Node: s.anchor, Cost: s.graph.Cost(loose, s.anchor)}
	}
	return known.Cost
}

// exchange writes into next the spans after the loose end is joined to a position in span k, and
// that is cut from the position beside it. It returns how many of them form a loop.
func exchange(next, path []span, looped, k int, join, cut int32) int {
	piece := path[k]
	if cut-join != piece.direction() {
		// The way leads backwards from the cut, and then, in a loop, on round to the join.
		next[0] = span{cut, piece.first}
		for i := range k {
			next[k-i] = path[i].reversed()
		}
		if looped == 0 {
			next[k+1] = span{join, piece.last}
			copy(next[k+2:], path[k+1:])
			return 0
		}
		for i := k + 1; i < looped; i++ {
			next[looped+k-i] = path[i].reversed()
		}
		next[looped] = span{piece.last, join}
	} else {
		if looped == 0 {
			copy(next, path[:k])
			next[k], next[k+1] = span{piece.first, join}, span{cut, piece.last}
			copy(next[k+2:], path[k+1:])
			return k + 1
		}
		next[0] = span{cut, piece.last}
		copy(next[1:], path[k+1:looped])
		copy(next[looped-k:], path[:k])
		next[looped] = span{piece.first, join}
	}
	copy(next[looped+1:], path[looped:])
	return 0
}
