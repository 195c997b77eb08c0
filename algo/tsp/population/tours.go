package population

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/evolve"
	"aiviz/algo/tsp"
)

// Tour returns a copy of an individual's tour. The genetic algorithm's individuals are the parents
// until the step that completes a generation.
func (r *Run) Tour(individual int) []int { return tsp.Convert[int](r.individuals[individual].Order()) }

// Tours returns a copy of every individual's tour, as Config.Tours takes them.
func (r *Run) Tours() [][]int {
	tours := make([][]int, len(r.individuals))
	for i := range tours {
		tours[i] = r.Tour(i)
	}
	return tours
}

// Spread sums up the lengths of the present population.
func (r *Run) Spread() (best, mean, worst float64) {
	best, worst = slices.Min(r.Lengths), slices.Max(r.Lengths)
	return best, max(best, min(floats.Sum(r.Lengths)/float64(len(r.Lengths)), worst)), worst
}

// BestTour returns a copy of the tour whose length is BestLength.
func (r *Run) BestTour() []int {
	if best := floats.MinIdx(r.Lengths); r.Lengths[best] <= r.outsider.length {
		return r.Tour(best)
	}
	return tsp.Convert[int](r.outsider.tour)
}

// Before returns the tour that the last step started from: for a child, its first parent.
// It is empty at Begin.
func (r *Run) Before() []int {
	if r.Last.Phase != Mutating {
		return tsp.Convert[int](r.before)
	}
	tour := r.After()
	evolve.Scatter(tour, tsp.Convert[int](r.mutation.genes), r.mutation.positions())
	return tour
}

// After returns the tour that the last step left. It is empty at Begin.
func (r *Run) After() []int {
	switch r.Last.Phase {
	case Begin:
		return nil
	case Breeding:
		return tsp.Convert[int](r.brood.children[r.Last.Turn].tour)
	}
	return r.Tour(r.Last.Individual)
}
