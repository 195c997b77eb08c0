package lk

import (
	"aiviz/algo/tsp"
	"aiviz/algo/tsp/bound/onetree"
)

// kickOnce is a step of a Fine run.
func (r *Run) kickOnce() {
	w, step := r.workers[0], &r.Last
	w.tour.copyFrom(&r.tour)
	w.save()
	gain := w.doubleBridge(&r.random)
	var kicked tour
	kicked.copyFrom(&w.tour)
	gain = w.repair(gain)

	step.Kicks, step.Undone = 1, gain < 0
	step.Kick, step.KickedLength = r.exchange(&r.tour, &kicked), r.lengthOf(&kicked)
	step.Repair, step.RepairedLength = r.exchange(&kicked, &w.tour), r.lengthOf(&w.tour)
	if gain > 0 {
		step.Kept = 1
	}
	if gain >= 0 {
		r.tour.copyFrom(&w.tour)
		r.Length = step.RepairedLength
	}
}

func (r *Run) exchange(before, after *tour) Exchange {
	betweenCities := func(edges []onetree.Edge) (list []tsp.Edge) {
		for _, edge := range edges {
			from, to := r.optimiser.graph.Cities(edge.A, edge.B)
			list = append(list, tsp.Edge{From: from, To: to, Length: r.Problem.Distance(from, to)})
		}
		return list
	}
	c := difference(before, after)
	return Exchange{betweenCities(c.removed), betweenCities(c.added)}
}
