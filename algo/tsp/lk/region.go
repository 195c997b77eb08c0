package lk

import "slices"

// regionSize is the number of nodes that a worker takes from a large tour.
const regionSize = 1000

// load copies the whole tour if it is small, and else the region round a node.
func (w *worker) load(whole *tour, centre int32) {
	t := &w.tour
	if len(whole.order) <= 2*regionSize {
		t.copyFrom(whole)
		return
	}
	t.clear(len(whole.order))
	w.positions = w.positions[:0]
	include := func(node int32) {
		if t.position[node] == absent {
			t.position[node], t.order = 0, append(t.order, node)
			w.positions = append(w.positions, whole.position[node])
		}
	}
	include(centre)
	for i := 0; len(t.order) < regionSize; i++ {
		for _, node := range whole.beside(t.order[i]) {
			include(node)
		}
		for _, candidate := range w.candidates.Of(t.order[i]) {
			include(candidate.Node)
		}
	}
	slices.Sort(w.positions)
	for i, at := range w.positions {
		cost := whole.cost[at]
		if t.position[whole.order[whole.wrap(at+1)]] == absent {
			cost = locked
		}
		t.order[i], t.cost = whole.order[at], append(t.cost, cost)
	}
	t.locate(t.order, 0)
}
