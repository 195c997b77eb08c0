package population

import "aiviz/algo/tsp"

// Neighbours is how many of each city's nearest the local search tries as a new neighbour.
var Neighbours = 10

type search struct {
	moves *tsp.LocalSearch
}

func (s search) clone() search { return s }

func (r *Run) prepareSearch() (err error) {
	moves := [...]tsp.Improvement{AllMoves: tsp.AllMoves, TwoOpt: tsp.TwoOpt, OrOpt: tsp.OrOpt, ThreeOpt: tsp.ThreeOpt, LinKernighan: tsp.NoImprovement}
	r.search.moves, err = tsp.NewLocalSearch(r.distances, moves[r.Config.LocalSearch], Neighbours)
	return err
}

func (r *Run) searchLocally() {
	bacterium := r.begin(r.turn)
	r.Last.LengthAfter = r.Last.LengthBefore
	if r.Last.Moves = r.search.moves.Descend(bacterium.Circuit); r.Last.Moves > 0 {
		r.remeasure()
	}
	r.Last.LengthSearched = r.Last.LengthAfter
	if healthy := bacterium.healthy; healthy.tour != nil && healthy.length < r.Last.LengthAfter {
		bacterium.Reset(healthy.tour)
		r.Last.Recovered = true
		r.remeasure()
	}
	bacterium.healthy = measured{}
}
