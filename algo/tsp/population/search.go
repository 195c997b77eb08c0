package population

import (
	"context"
	"slices"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/lk"
)

// A local search tries so many of each city's nearest as a new neighbour. Or-opt leaves long edges
// that it cannot mend, and would spend its time on their many candidates.
const (
	listedNeighbours = 16
	orOptNeighbours  = 8
)

// search holds one of the two local searches, and what the last one left behind.
type search struct {
	moves        *tsp.LocalSearch
	linKernighan *lk.Optimiser
	// found is the tour before recovery, if that changed it.
	found  []int32
	healer healer
}

func (s *search) clone() search {
	return search{moves: s.moves, linKernighan: s.linKernighan, found: slices.Clone(s.found)}
}

func (r *Run) prepareSearch() (err error) {
	if r.Config.LocalSearch == LinKernighan {
		r.search.linKernighan, err = lk.NewOptimiser(context.Background(), r.Problem)
		return err
	}
	moves := [...]tsp.Improvement{AllMoves: tsp.AllMoves, TwoOpt: tsp.TwoOpt, OrOpt: tsp.OrOpt, ThreeOpt: tsp.ThreeOpt}
	listed := listedNeighbours
	if r.Config.LocalSearch == OrOpt {
		listed = orOptNeighbours
	}
	r.search.moves, err = tsp.NewLocalSearch(r.distances, moves[r.Config.LocalSearch], listed)
	return err
}

// Searched returns the tour that the last step's local search arrived at, whose length is
// Step.LengthSearched. It is empty unless that step was Searching.
func (r *Run) Searched() []int {
	switch {
	case r.Last.Phase != Searching:
		return nil
	case r.Last.Recovered:
		return tsp.Convert[int](r.search.found)
	}
	return r.After()
}

// searchLocally starts from the cities whose edges mutation and transfer have changed.
func (r *Run) searchLocally() {
	bacterium := r.begin(r.turn)
	r.Last.LengthAfter = r.Last.LengthBefore
	if r.search.linKernighan != nil {
		r.searchByLinKernighan(bacterium.Circuit)
	} else if r.Last.Moves = r.search.moves.Descend(bacterium.Circuit); r.Last.Moves > 0 {
		r.remeasure()
	}
	r.Last.LengthSearched = r.Last.LengthAfter
	if bacterium.healthy.tour != nil {
		r.recover(bacterium)
	}
}

func (r *Run) searchByLinKernighan(bacterium *tsp.Circuit) {
	var awake []int
	for city, found := bacterium.TakeAwake(); found; city, found = bacterium.TakeAwake() {
		awake = append(awake, int(city))
	}
	if len(awake) > 0 {
		tour := tsp.Convert[int](bacterium.Order())
		r.search.linKernighan.Improve(tour, awake)
		bacterium.Reset(tsp.Convert[int32](tour))
		r.remeasure()
	}
}
