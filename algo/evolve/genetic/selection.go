package genetic

import (
	"slices"

	"aiviz/algo/evolve"
)

// Pick is the choice of one parent. Individuals are indices of Run.Parents.
type Pick struct {
	Parent int
	// Pointer is where the island's Run.Wheel stopped, from 0 to 1. A scripted pick is mid-slice.
	Pointer float64
	// Rivals are those that were drawn for a tournament. A scripted pick has no others.
	Rivals []int
}

// Pick details the last step, which is empty unless it was Selecting.
func (r *Run) Pick() Pick {
	if r.Last.Phase != Selecting {
		return Pick{}
	}
	child := r.Brood[r.Last.Child]
	if r.Config.Selection != Tournament {
		return Pick{Parent: child.Parent, Pointer: r.pointer}
	}
	pick := Pick{Parent: child.Parent, Rivals: slices.Clone(r.positions)}
	from, _ := r.Island(child.Island)
	for i := range pick.Rivals {
		pick.Rivals[i] += from
	}
	return pick
}

// Wheel is the one that picks among an island's Parents, counted from the island's first.
// It is empty for a Tournament.
func (r *Run) Wheel(island int) evolve.Wheel {
	if r.Config.Selection == Tournament {
		return evolve.Wheel{}
	}
	return r.wheels[island]
}

func (r *Run) beginRound() {
	r.Parents, r.ParentCosts = append(r.Parents[:0], r.Population...), append(r.ParentCosts[:0], r.Costs...)
	for i := range r.Brood {
		r.Brood[i] = Child{Island: r.Brood[i].Island, Parent: None, Mate: None}
	}
	r.wheels = r.wheels[:0]
	for island := range r.Config.Islands {
		from, to := r.Island(island)
		switch r.Config.Selection {
		case Roulette:
			r.wheels = append(r.wheels, evolve.RouletteWheel(r.Costs[from:to], r.Config.Scaling, r.Config.Offset))
		case Rank:
			r.wheels = append(r.wheels, evolve.RankWheel(r.Costs[from:to]))
		}
	}
}

func (r *Run) selectParent() {
	if r.turn == 0 {
		r.beginRound()
	}
	child := &r.Brood[r.turn]
	from, to := r.Island(child.Island)
	pick, given := scripted(r, r.Config.Script.Picks)
	switch tournament := r.Config.Selection == Tournament; {
	case given && tournament:
		r.positions = append(r.positions[:0], pick-from)
	case given:
		r.pointer = r.wheels[child.Island].Middle(pick - from)
	case tournament:
		r.positions = r.positions[:0]
		for range r.Config.Tournament {
			r.positions = append(r.positions, r.random.IntN(to-from))
		}
		pick = from + evolve.Champion(r.Costs[from:to], r.positions)
	default:
		r.pointer = r.random.Float64()
		pick = from + r.wheels[child.Island].Pick(r.pointer)
	}
	child.Parent, child.Genes, child.Cost = pick, r.Population[pick], r.Costs[pick]
}
