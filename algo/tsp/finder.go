package tsp

import (
	"math"
)

// roundoff is the share of a sum's terms below which a gain could be rounding error alone.
// Ignoring such gains is what makes the search finite.
const roundoff = 0x1p-50

// finder looks for improving moves in one tour, edge by edge as Lin and Kernighan do: remove
// t1–t2, add t2–t3, remove t3–t4, and then either add t4–t1, or add t4–t5, remove t5–t6 and add
// t6–t1. Every improving move has a t1 from which the gain is positive all along, so only near
// cities need be tried as t3 and t5.
type finder struct {
	*LocalSearch
	tour *Circuit
	best reconnection

	wanted Improvement
	// forwards says whether t2 follows t1 in the tour. "Ahead" and "behind" are in that direction.
	forwards       bool
	t1, t2, t3, t4 int32
	scratch        [2][]Edge
}

func (f *finder) ahead(city int32) int32 {
	if f.forwards {
		return f.tour.Next(city)
	}
	return f.tour.Previous(city)
}

func (f *finder) behind(city int32) int32 {
	if f.forwards {
		return f.tour.Previous(city)
	}
	return f.tour.Next(city)
}

// offset counts the steps ahead from t2 to the city.
func (f *finder) offset(city int32) int {
	if f.forwards {
		return f.tour.steps(f.t2, city)
	}
	return f.tour.steps(city, f.t2)
}

// near lists the edges that may be added at city, those shorter than limit first.
func (f *finder) near(depth int, city int32, limit float64) []Edge {
	if f.candidates != nil {
		return f.candidates[city]
	}
	f.scratch[depth] = f.tree.neighbours(f.scratch[depth][:0], int(city), limit)
	return f.scratch[depth]
}

// searchFrom replaces best by any better move that it finds with the city as t2.
func (f *finder) searchFrom(city int32, wanted Improvement) {
	f.wanted, f.t2, f.forwards = wanted, city, false
	asymmetric := f.tree.problem.Asymmetric
	if asymmetric && wanted != OrOpt {
		f.searchReversals(city)
	}
	if !asymmetric || wanted != TwoOpt {
		f.secondEdges()
	}
	if !asymmetric {
		f.forwards = true
		f.secondEdges()
	}
}

// secondEdges measures every edge from its even end, which in an asymmetric problem is its tail.
func (f *finder) secondEdges() {
	d, symmetric := f.distances, !f.tree.problem.Asymmetric
	f.t1 = f.behind(f.t2)
	removed := d.Between(f.t2, f.t1)
	// A move that beats the best has a t1 from which each pair of edges keeps up its share.
	limit := removed - f.best.gain/3
	for _, edge := range f.near(0, f.t2, limit) {
		if edge.Length >= limit {
			break
		}
		f.t3 = int32(edge.To)
		if f.t3 == f.t1 || (symmetric && f.t3 == f.ahead(f.t2)) {
			continue
		}
		gain := removed - edge.Length
		if symmetric {
			f.t4 = f.behind(f.t3)
			open := gain + d.Between(f.t4, f.t3)
			if open-d.Between(f.t4, f.t1) > f.best.gain && f.mayCarry(min(f.offset(f.t3), len(f.tour.order)-f.offset(f.t3))-1) {
				f.consider(none, stretch{f.t2, f.t4}, stretch{f.t3, f.t1})
			}
			if f.wanted != TwoOpt {
				f.thirdEdgesOfPath(open)
			}
		}
		if f.wanted != TwoOpt {
			f.t4 = f.ahead(f.t3)
			f.thirdEdgesOfLoop(gain + d.Between(f.t4, f.t3))
		}
	}
}

// thirdEdgesOfPath goes on from t4 behind t3, where the tour has become a path from t4 to t1.
func (f *finder) thirdEdgesOfPath(gain float64) {
	limit, third := gain-f.best.gain*2/3, f.offset(f.t3)
	for _, edge := range f.near(1, f.t4, limit) {
		if edge.Length >= limit {
			break
		}
		t5 := int32(edge.To)
		if fifth := f.offset(t5); fifth < third {
			if t6 := f.ahead(t5); t6 != f.t4 && f.mayCarry(fifth+1) && f.beatsBest(gain-edge.Length, t5, t6) {
				f.consider(0, stretch{f.t2, t5}, stretch{t6, f.t4}, stretch{f.t3, f.t1})
			}
		} else if t6 := f.behind(t5); t5 != f.t3 && f.mayCarry(fifth-third) && f.beatsBest(gain-edge.Length, t5, t6) {
			f.consider(1, stretch{f.t2, f.t4}, stretch{f.t3, t6}, stretch{t5, f.t1})
		}
	}
}

// thirdEdgesOfLoop goes on from t4 ahead of t3, where t2 to t3 has become a loop that t5 must open.
func (f *finder) thirdEdgesOfLoop(gain float64) {
	limit, third := gain-f.best.gain*2/3, f.offset(f.t3)
	rest := len(f.tour.order) - 1 - third
	mayTurn := !f.tree.problem.Asymmetric && f.mayCarry(rest)
	for _, edge := range f.near(1, f.t4, limit) {
		if edge.Length >= limit {
			break
		}
		t5 := int32(edge.To)
		fifth := f.offset(t5)
		if fifth >= third {
			continue
		}
		if t6 := f.ahead(t5); f.mayCarry(min(fifth+1, third-fifth, rest)) && f.beatsBest(gain-edge.Length, t5, t6) {
			f.consider(none, stretch{f.t2, t5}, stretch{t6, f.t3}, stretch{f.t4, f.t1})
		}
		if t6 := f.behind(t5); t5 != f.t2 && mayTurn && f.beatsBest(gain-edge.Length, t5, t6) {
			f.consider(2, stretch{f.t2, t6}, stretch{t5, f.t3}, stretch{f.t4, f.t1})
		}
	}
}

// mayCarry reports whether a move that carries so many cities elsewhere is wanted. Reversing a
// stretch is carrying all its cities but one past that one.
func (f *finder) mayCarry(cities int) bool { return f.wanted != OrOpt || cities <= OrOptCities }

func (f *finder) beatsBest(gain float64, t5, t6 int32) bool {
	return gain+f.distances.Between(t6, t5)-f.distances.Between(t6, f.t1) > f.best.gain
}

// searchReversals tries every stretch of an asymmetric tour that begins after a, since reversing
// one can gain whatever the new edges cost. A stretch ends before any fixed edge.
func (f *finder) searchReversals(a int32) {
	between, b := f.distances.Between, f.tour.Next(a)
	reversal, noise := 0.0, 0.0
	for c, d := b, f.tour.Next(b); d != a && !f.fixed.joins(int(c), int(d)); {
		extra := between(d, c) - between(c, d)
		reversal += extra
		noise += math.Abs(extra) + math.Abs(reversal)
		c, d = d, f.tour.Next(d)
		if between(a, b)+between(c, d)-between(a, c)-between(b, d)-reversal > f.best.gain {
			f.keepIfBest(reconnection{parts: [3]stretch{{d, a}, {b, c}}, count: 2, turned: none, reversal: reversal}, noise)
		}
	}
}

// consider takes a move's parts in the direction of the search.
func (f *finder) consider(turned int, parts ...stretch) {
	move := reconnection{count: len(parts), turned: turned}
	copy(move.parts[:], parts)
	if !f.forwards {
		for i, part := range parts {
			move.parts[len(parts)-1-i] = part.backwards()
		}
		if turned != none {
			move.turned = len(parts) - 1 - turned
		}
	}
	f.keepIfBest(move, 0)
}

// keepIfBest sums the gain edge by edge, and refuses a move that cuts a fixed edge or only
// pretends to exchange one of its edges.
func (f *finder) keepIfBest(move reconnection, noise float64) {
	rejoined, removed, added := move.rejoined(), 0.0, 0.0
	for i := range move.count {
		next := (i + 1) % move.count
		from, to := rejoined[i].last, rejoined[next].first
		if f.fixed.joins(int(move.parts[i].last), int(move.parts[next].first)) ||
			(!f.tree.problem.Asymmetric && f.tour.Joins(from, to)) {
			return
		}
		old, fresh := f.distances.Between(move.parts[i].last, move.parts[next].first), f.distances.Between(from, to)
		removed, added, noise = removed+old, added+fresh, noise+math.Abs(old)+math.Abs(fresh)
	}
	if move.gain = removed - added - move.reversal; move.gain > max(f.best.gain, roundoff*noise) {
		f.best = move
	}
}
