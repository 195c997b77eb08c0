package roads

import (
	"math"
	"slices"
)

// MoveKind is a kind of move in local search.
type MoveKind uint8

// The moves.
const (
	// Drop leaves out a stop whose town has another. It is also made when the rank stays the same.
	Drop MoveKind = iota
	// Reverse turns a run of stops round, as 2-opt does.
	Reverse
	// Relocate moves up to three stops elsewhere, as Or-opt does.
	Relocate
	// Detour adds a stop, with or without a wait, in a town next to the stop before or after.
	Detour
	// Rewait changes the wait at a stop, or hands part of it to another stop.
	Rewait
	// TurnRound drives the whole route the other way, with the waits that suit that way.
	TurnRound
)

// Move is a move that local search made.
type Move struct {
	Kind MoveKind
	// First and Last are the towns at the ends of the stops that it acted on.
	First, Last int
	// Rank is the route's rank afterwards.
	Rank float64
}

// search is a local search under way. It makes each improving move as it finds it.
type search struct {
	*atlas
	Bacterium
	moves []Move
	trial []Stop
	// reached is the progress at each stop, so that a trial is driven only from where it differs.
	reached []progress
}

// improve makes moves until none is left that lowers the rank.
func (a *atlas) improve(b Bacterium) (Bacterium, []Move) {
	if b.settled {
		return b, nil
	}
	s := &search{atlas: a}
	s.adopt(b)
	for made := -1; made < len(s.moves); {
		made = len(s.moves)
		s.drop()
		s.reverse()
		s.relocate()
		s.detour()
		s.rewait(0)
		if made == len(s.moves) {
			s.turnRound()
		}
	}
	s.settled = true
	return s.Bacterium, s.moves
}

func (s *search) adopt(b Bacterium) {
	s.Bacterium, s.reached = b, append(s.reached[:0], progress{time: s.Depart})
	for i := range b.Stops {
		s.reached = append(s.reached, s.onward(s.reached[i], b.Stops, i))
	}
}

// fresh starts a trial as a copy of the route.
func (s *search) fresh() []Stop {
	s.trial = append(slices.Grow(s.trial[:0], len(s.Stops)+1), s.Stops...)
	return s.trial
}

// try takes a trial if it is better. Its stops before the position changed are the route's own.
func (s *search) try(trial []Stop, changed int, kind MoveKind, first, last Stop) {
	bound := s.Rank * (1 - tolerance)
	if kind == Drop {
		bound = math.Nextafter(s.Rank, math.Inf(1))
	}
	from := max(0, changed-1)
	at := s.reached[from]
	for i := from; i < len(trial); i++ {
		// No cost is negative, so a part that reaches the bound settles it.
		if at = s.onward(at, trial, i); at.cost.Rank(s.Aversion) >= bound {
			return
		}
	}
	s.adopt(s.bacterium(slices.Clone(trial)))
	s.moves = append(s.moves, Move{Kind: kind, First: first.Town, Last: last.Town, Rank: s.Rank})
}

func (s *search) drop() {
	for i := len(s.Stops) - 1; i > 0; i-- {
		if spare(s.Stops, i) {
			s.try(slices.Delete(s.fresh(), i, i+1), i, Drop, s.Stops[i], s.Stops[i])
		}
	}
}

func (s *search) reverse() {
	for i := 1; i < len(s.Stops); i++ {
		for j := i + 1; j < len(s.Stops); j++ {
			trial := s.fresh()
			slices.Reverse(trial[i : j+1])
			s.try(trial, i, Reverse, s.Stops[i], s.Stops[j])
		}
	}
}

func (s *search) relocate() {
	const longest = 3
	for length := 1; length <= longest; length++ {
		for i := 1; i+length <= len(s.Stops); i++ {
			for to := 1; to+length <= len(s.Stops); to++ {
				if run := s.Stops[i : i+length]; to != i {
					trial := slices.Insert(slices.Delete(s.fresh(), i, i+length), to, run...)
					s.try(trial, min(i, to), Relocate, run[0], run[length-1])
				}
			}
		}
	}
}

func (s *search) detour() {
	for i := 1; i <= len(s.Stops); i++ {
		before, after := s.Stops[i-1].Town, s.Stops[i%len(s.Stops)].Town
		for _, town := range slices.Concat(s.neighbours[before], s.neighbours[after]) {
			for wait := 0; wait <= s.WaitSteps && s.hasRoom(s.Stops); wait++ {
				stop := Stop{Town: town, Wait: wait}
				s.try(slices.Insert(s.fresh(), i, stop), i, Detour, stop, stop)
			}
		}
	}
}

func (s *search) rewait(from int) {
	for i := from; i < len(s.Stops); i++ {
		for wait := range s.WaitSteps + 1 {
			if trial := s.fresh(); wait != trial[i].Wait {
				trial[i].Wait = wait
				s.try(trial, i, Rewait, trial[i], trial[i])
			}
		}
		for j := range s.Stops {
			for handed := 1; j != i && handed <= min(s.Stops[i].Wait, s.WaitSteps-s.Stops[j].Wait); handed++ {
				trial := s.fresh()
				trial[i].Wait -= handed
				trial[j].Wait += handed
				s.try(trial, min(i, j), Rewait, trial[i], trial[j])
			}
		}
	}
}

// turnRound tries the other direction from each wait at home. A plain reversal seldom pays, as
// its waits are then at the wrong times.
func (s *search) turnRound() {
	for wait := range s.WaitSteps + 1 {
		var stops []Stop
		for _, leg := range slices.Backward(s.timetable(s.Stops)) {
			stops = append(stops, Stop{Town: leg.To})
		}
		if len(stops) == 0 {
			return
		}
		stops[0].Wait = wait
		other := &search{atlas: s.atlas}
		other.adopt(s.bacterium(stops))
		other.rewait(1)
		other.drop()
		s.try(other.Stops, 0, TurnRound, stops[0], stops[0])
	}
}

// hasRoom reports whether a route may get another stop.
func (a *atlas) hasRoom(stops []Stop) bool {
	const stopsPerTown = 4
	return len(stops) < stopsPerTown*a.Towns
}
