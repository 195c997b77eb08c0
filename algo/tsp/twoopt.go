package tsp

import (
	"math"
	"slices"
)

// Move is a 2-opt move: the edges A→B and C→D give way to A→C and B→D, and the stretch from
// B to C is travelled backwards.
type Move struct {
	Removed, Added [2]Edge
	// Reversal is how much longer that stretch is backwards: 0 unless the problem is asymmetric.
	Reversal float64
	// Gain is the removed lengths, less the added lengths, less Reversal.
	Gain float64
}

const (
	// roundoff is the share of a sum's terms below which a gain could be rounding error alone.
	// Ignoring such gains is what makes the search finite.
	roundoff = 0x1p-51
	// steadyCities is the size up to which a tour keeps its direction, so that people can follow it.
	steadyCities = 1000
)

// twoOpt improves a tour until no 2-opt move shortens it.
type twoOpt struct {
	tree  *kdTree
	fixed fixedLinks
	ring  ring
	start int
	best  bool
	// pending holds the cities that first-move search has yet to look at, last first.
	pending   []int32
	isPending []bool
	scratch   []Edge
}

func newTwoOpt(tree *kdTree, fixed fixedLinks, order []int32, search Search) *twoOpt {
	return &twoOpt{
		tree: tree, fixed: fixed, ring: newRing(order), start: int(order[0]),
		best: search == BestMove, isPending: make([]bool, len(order)),
	}
}

func (t *twoOpt) clone() *twoOpt {
	c := *t
	c.ring, c.pending, c.isPending, c.scratch = t.ring.clone(), slices.Clone(t.pending), slices.Clone(t.isPending), nil
	return &c
}

func (t *twoOpt) bytes() int { return 9*len(t.ring.order) + 4*len(t.pending) }

// improve makes one move, unless the tour is a local optimum.
func (t *twoOpt) improve() (move Move, found bool) {
	if t.best {
		move = t.bestMove()
	} else {
		move = t.firstMove()
	}
	if move.Gain > 0 {
		t.apply(move)
	}
	return move, move.Gain > 0
}

func (t *twoOpt) bestMove() (best Move) {
	for _, city := range t.ring.order {
		t.searchFrom(int(city), &best)
	}
	return best
}

// firstMove looks first at the cities whose edges have changed. A move can also open another far
// away, so only a sweep of all cities that finds nothing proves a local optimum.
func (t *twoOpt) firstMove() Move {
	if move := t.searchPending(); move.Gain > 0 {
		return move
	}
	for _, city := range slices.Backward(t.ring.order) {
		t.markPending(int(city))
	}
	return t.searchPending()
}

func (t *twoOpt) searchPending() (move Move) {
	for len(t.pending) > 0 && move.Gain == 0 {
		city := t.pending[len(t.pending)-1]
		t.pending, t.isPending[city] = t.pending[:len(t.pending)-1], false
		t.searchFrom(int(city), &move)
	}
	return move
}

func (t *twoOpt) markPending(city int) {
	if !t.isPending[city] {
		t.pending, t.isPending[city] = append(t.pending, int32(city)), true
	}
}

// searchFrom replaces best by any better move that it finds at city. A move only gains if one of
// its new edges is shorter than an old edge that it touches, so near cities are enough.
func (t *twoOpt) searchFrom(city int, best *Move) {
	p := t.tree.problem
	if p.Asymmetric {
		t.searchDirected(city, best)
		return
	}
	after, before := p.edge(city, t.ring.next(city)), p.edge(t.ring.previous(city), city)
	t.scratch = t.tree.neighbours(t.scratch[:0], city, max(after.Length, before.Length))
	for _, near := range t.scratch {
		if near.Length < after.Length {
			t.consider(after, p.edge(near.To, t.ring.next(near.To)), 0, 0, best)
		}
		if near.Length < before.Length {
			t.consider(before, p.edge(t.ring.previous(near.To), near.To), 0, 0, best)
		}
	}
}

// searchDirected tries every stretch that begins after city, since reversing one can gain
// whatever the new edges cost. A stretch ends before any fixed edge, which cannot be reversed.
func (t *twoOpt) searchDirected(city int, best *Move) {
	p := t.tree.problem
	ab := p.edge(city, t.ring.next(city))
	reversal, noise := 0.0, 0.0
	for cd := p.edge(ab.To, t.ring.next(ab.To)); cd.To != city && !t.fixed.joins(cd.From, cd.To); {
		extra := p.Distance(cd.To, cd.From) - cd.Length
		reversal += extra
		noise += math.Abs(extra) + math.Abs(reversal)
		cd = p.edge(cd.To, t.ring.next(cd.To))
		t.consider(ab, cd, reversal, noise, best)
	}
}

func (t *twoOpt) consider(ab, cd Edge, reversal, noise float64, best *Move) {
	p := t.tree.problem
	ac, bd := p.edge(ab.From, cd.From), p.edge(ab.To, cd.To)
	gain := (ab.Length + cd.Length) - (ac.Length + bd.Length) - reversal
	if gain <= best.Gain || t.fixed.joins(ab.From, ab.To) || t.fixed.joins(cd.From, cd.To) {
		return
	}
	noise += math.Abs(ab.Length) + math.Abs(cd.Length) + math.Abs(ac.Length) + math.Abs(bd.Length)
	if gain <= roundoff*noise {
		return
	}
	// Either stretch can be the reversed one in a symmetric problem: spare the one with the start.
	if !p.Asymmetric && t.ring.span(ab.To, t.start) <= t.ring.span(ab.To, cd.From) {
		ab, cd = cd, ab
		ac.From, ac.To, bd.From, bd.To = ac.To, ac.From, bd.To, bd.From
	}
	*best = Move{Removed: [2]Edge{ab, cd}, Added: [2]Edge{ac, bd}, Reversal: reversal, Gain: gain}
}

func (t *twoOpt) apply(move Move) {
	a, b, c, d := move.Removed[0].From, move.Removed[0].To, move.Removed[1].From, move.Removed[1].To
	n := len(t.ring.order)
	if n > steadyCities && !t.tree.problem.Asymmetric && 2*t.ring.span(b, c) > n {
		t.ring.reverse(d, a)
	} else {
		t.ring.reverse(b, c)
	}
	if !t.best {
		for _, city := range [...]int{d, c, b, a} {
			t.markPending(city)
		}
	}
}
