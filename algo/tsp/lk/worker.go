package lk

import (
	"math"
	"math/rand/v2"
	"slices"
)

var regionSize = 1000

// worker kicks and repairs its own copy of a tour, or of a region of it. Moves in a region are
// as cheap as in a small problem. It keeps nothing from one batch to the next but buffers.
type worker struct {
	*search
	// saved is the tour before the last kick.
	saved tour
	// The batch's counts.
	kicks, kept int
	gain        int64
	positions   []int32
}

// batch is the work for a worker in one step.
type batch struct {
	random      rand.PCG
	kicks, work int
	centre      int32
}

func (w *worker) run(whole *tour, b batch) {
	w.work, w.kicks, w.kept, w.gain = 0, 0, 0, 0
	w.load(whole, b.centre)
	w.save()
	for w.kicks < b.kicks && w.work < b.work {
		w.kicks++
		if gain, ok := w.kick(&b.random); ok {
			w.settle(gain + w.descend(math.MaxInt))
		}
	}
}

// settle keeps the outcome of a kick unless it is a longer tour.
func (w *worker) settle(gain int64) {
	if gain < 0 {
		t := &w.tour
		copy(t.order, w.saved.order)
		copy(t.cost, w.saved.cost)
		t.locate(t.order, 0)
		w.work += len(t.order) / 16
		return
	}
	if gain > 0 {
		w.kept++
		w.gain += gain
	}
	w.save()
}

func (w *worker) save() {
	w.saved.order = append(w.saved.order[:0], w.tour.order...)
	w.saved.cost = append(w.saved.cost[:0], w.tour.cost...)
}

// load copies the whole tour if it is small, and else the region round a node.
func (w *worker) load(whole *tour, centre int32) {
	t := &w.tour
	if len(whole.order) <= 2*regionSize {
		t.copyFrom(whole)
		return
	}
	if t.position == nil {
		t.position = slices.Repeat([]int32{absent}, len(whole.order))
	}
	for _, node := range t.order {
		t.position[node] = absent
	}
	t.order, t.cost, w.positions = t.order[:0], t.cost[:0], w.positions[:0]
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
