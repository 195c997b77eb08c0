package gp

import (
	"math/rand/v2"

	"aiviz/algo/evolve"
)

// newWheel is the current generation's wheel. A tournament needs none.
func (r *Run) newWheel() (wheel evolve.Wheel) {
	switch r.Selection {
	case Rank:
		wheel = evolve.RankWheel(r.Current.Costs)
	case Roulette:
		// The wheel takes a fitness as minus a cost.
		adjusted := make([]float64, r.Population)
		for i, cost := range r.Current.Costs {
			adjusted[i] = -1 / (1 + cost)
		}
		wheel = evolve.RouletteWheel(adjusted, evolve.Shifted, 0)
	}
	return wheel
}

func (r *Run) pick(random *rand.Rand) int {
	if r.Selection == Tournament {
		return evolve.Tournament(random, r.Current.Costs, r.TournamentSize)
	}
	return r.wheel.Pick(random.Float64())
}

// Share is a member's chance of being selected by Rank or Roulette.
func (r *Run) Share(member int) float64 { return r.wheel.Shares[member] }

// Entrants are the members drawn for the Tournament that chose a parent of the last birth.
func (r *Run) Entrants(k int) []int {
	source := r.Last.draws[k]
	replay := recorder{random: rand.New(&source)}
	evolve.Tournament(&replay, r.Current.Costs, r.TournamentSize)
	return replay.drawn
}

type recorder struct {
	random *rand.Rand
	drawn  []int
}

func (r *recorder) IntN(n int) int {
	i := r.random.IntN(n)
	r.drawn = append(r.drawn, i)
	return i
}
