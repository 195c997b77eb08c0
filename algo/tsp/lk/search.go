package lk

import "aiviz/algo/tsp/bound/onetree"

// maxDepth is the most edges that one move exchanges.
const maxDepth = 30

var (
	breadth    = [maxDepth]int{5, 3, 2, 2}
	loopDepth  = 2
	depthLimit = 25
)

// search finds and makes Lin-Kernighan moves.
//
// A move removes an edge at an anchor node, which leaves a path with a loose end. Each level then
// joins the loose end to a candidate and removes an edge there, for as long as the sum of gains
// stays positive. The tour is not touched meanwhile: a level describes its path as a short list
// of spans, so trying an exchange costs the same at any size, and going back costs nothing.
type search struct {
	graph      *onetree.Graph
	candidates *onetree.Candidates
	tour       tour
	dirty      queue
	splicer
	// work counts effort, in units of about the time to examine one candidate.
	work int

	anchor int32
	// Spans count positions from origin, so that none of them wraps round.
	origin   int32
	paths    [maxDepth + 1][maxDepth + 2]span
	best     []span
	bestGain int64
}

// exchange joins the loose end to the node at one position, and cuts that from the node at another.
type exchange struct {
	gain      int64
	join, cut int32
	span      int32
}

// descend improves the tour from its dirty nodes, until none is left or the work reaches a limit.
func (s *search) descend(workLimit int) (gain int64) {
	for s.dirty.count > 0 && s.work < workLimit {
		gain += s.improveAt(s.dirty.pop())
	}
	return gain
}

// improveAt makes an improving move that removes an edge of the anchor, if it finds one.
func (s *search) improveAt(anchor int32) int64 {
	t := &s.tour
	at, last := t.position[anchor], t.size()-1
	s.anchor, s.bestGain = anchor, 0
	if cost := t.cost[at]; cost != locked {
		s.origin, s.paths[0][0] = t.wrap(at+1), span{0, last}
		s.extend(0, 0, cost)
	}
	if cost := t.cost[t.wrap(at-1)]; cost != locked && s.bestGain == 0 {
		s.origin, s.paths[0][0] = at, span{last, 0}
		s.extend(0, 0, cost)
	}
	if s.bestGain > 0 {
		for i := range s.best {
			s.best[i].first += s.origin
			s.best[i].last += s.origin
		}
		s.move(s.best)
	}
	return s.bestGain
}

// move rearranges the tour, and makes the ends of the changed edges dirty.
func (s *search) move(spans []span) {
	t := &s.tour
	for _, piece := range spans {
		s.dirty.push(t.order[t.wrap(piece.first)])
		s.dirty.push(t.order[t.wrap(piece.last)])
	}
	s.work += s.splice(s.graph, t, spans) / 8
}

// extend tries the best exchanges at a level. The first looped spans of the level form a closed
// loop, which the next exchange must open; the others lead from the loose end to the anchor.
func (s *search) extend(depth, looped int, gain int64) {
	t := &s.tour
	n, origin := t.size(), s.origin
	path := s.paths[depth][:depth+1]
	looseAt := path[looped].first
	loose := t.order[t.wrap(looseAt+origin)]
	mayLoop := depth < loopDepth || s.graph.Directed

	var options [8]exchange
	count, limit := 0, max(breadth[depth], 1)
	offer := func(e exchange) {
		i := count
		if count < limit {
			count++
		} else if i--; options[i].gain >= e.gain {
			return
		}
		for ; i > 0 && options[i-1].gain < e.gain; i-- {
			options[i] = options[i-1]
		}
		options[i] = e
	}
	s.work += 4
	for _, candidate := range s.candidates.Of(loose) {
		left := gain - candidate.Cost
		if left <= s.bestGain {
			break
		}
		s.work++
		at := t.position[candidate.Node]
		join := at - origin
		join += n & (join >> 31)
		if at == absent || uint32(join-looseAt+1) <= 2 {
			continue
		}
		k := 0
		for int64(join-path[k].first)*int64(join-path[k].last) > 0 {
			k++
		}
		if looped > 0 && k >= looped {
			continue
		}
		piece := path[k]
		// down is -1 in a span that runs down the tour, and 0 otherwise.
		down := (piece.last - piece.first) >> 31
		if join != piece.first {
			if cost := t.cost[t.wrap(at-1-down)]; cost != locked {
				offer(exchange{left + cost, join, join - (down | 1), int32(k)})
			}
		}
		if join != piece.last && (looped > 0 || mayLoop) {
			if cost := t.cost[t.wrap(at+down)]; cost != locked {
				offer(exchange{left + cost, join, join + (down | 1), int32(k)})
			}
		}
	}

	for _, e := range options[:count] {
		next := s.paths[depth+1][:depth+2]
		nowLooped := rearrange(next, path, looped, e)
		if nowLooped == 0 {
			closed := e.gain - s.graph.Cost(t.order[t.wrap(e.cut+origin)], s.anchor)
			if closed > s.bestGain {
				s.bestGain, s.best = closed, append(s.best[:0], next...)
			}
		}
		if depth+1 < depthLimit {
			s.extend(depth+1, nowLooped, e.gain)
		}
		if s.bestGain > 0 {
			return
		}
	}
}

// rearrange writes into next the spans after an exchange, and returns how many form a loop.
func rearrange(next, path []span, looped int, e exchange) int {
	k := int(e.span)
	piece := path[k]
	if cutsBefore := (e.cut < e.join) == (piece.first < piece.last); cutsBefore {
		// The way leads backwards from the cut, and then, in a loop, on round to the join.
		next[0] = span{e.cut, piece.first}
		for i := range k {
			next[k-i] = path[i].reversed()
		}
		if looped == 0 {
			next[k+1] = span{e.join, piece.last}
			copy(next[k+2:], path[k+1:])
			return 0
		}
		for i := k + 1; i < looped; i++ {
			next[looped+k-i] = path[i].reversed()
		}
		next[looped] = span{piece.last, e.join}
	} else {
		if looped == 0 {
			copy(next, path[:k])
			next[k], next[k+1] = span{piece.first, e.join}, span{e.cut, piece.last}
			copy(next[k+2:], path[k+1:])
			return k + 1
		}
		next[0] = span{e.cut, piece.last}
		copy(next[1:], path[k+1:looped])
		copy(next[looped-k:], path[:k])
		next[looped] = span{piece.first, e.join}
	}
	copy(next[looped+1:], path[looped:])
	return 0
}
