package lk

import "math/rand/v2"

const (
	// A kick is up to this many double bridges at once. They are mostly far apart, so the repair
	// meets the pieces in a new order, and finds moves that no single one opens.
	maxBridges = 10
	// nodesPerBridge keeps the kicks of a small tour small.
	nodesPerBridge = 40
	// shakeBridges is the size of a kick that is kept whatever it costs.
	shakeBridges = 20
	// repairWork cuts short a repair that would make its step too long.
	repairWork = 300_000
)

// worker kicks and repairs its own copy of a tour, or of a region of it, where moves are as cheap
// as in a small problem. It keeps nothing from one batch to the next but buffers.
type worker struct {
	*search
	// saved is the tour before the last kick.
	saved     tour
	positions []int32
}

// batch is a worker's share of a step.
type batch struct {
	random rand.PCG
	// The batch ends at the first of these limits.
	kicks, work int
	shake       bool
}

type outcome struct {
	change
	kicks, kept int
}

func (w *worker) run(whole *tour, b batch) (o outcome) {
	w.load(whole, int32(below(&b.random, len(whole.order))))
	w.save()
	bridges := min(1+len(w.tour.order)/nodesPerBridge, maxBridges)
	for w.work = 0; o.kicks < b.kicks && w.work < b.work; o.kicks++ {
		if b.shake && o.kicks == 0 {
			w.repair(w.kick(shakeBridges, &b.random))
			w.save()
		} else if w.settle(w.repair(w.kick(1+below(&b.random, bridges), &b.random))) {
			o.kept++
		}
	}
	o.change = difference(whole, &w.tour)
	return o
}

func (w *worker) kick(bridges int, random *rand.PCG) (gain int64) {
	for range bridges {
		gain += w.doubleBridge(random)
	}
	return gain
}

// repair descends from a kick, and returns the gain of both together. Moves start only at edges
// that the saved tour lacks, and end once the saved length is back, most likely with the same tour.
func (w *worker) repair(gain int64) int64 {
	for limit := w.work + repairWork; w.dirty.count > 0; {
		if node := w.dirty.pop(); gain != 0 && w.work < limit {
			gain += w.improveAt(node, w.saved.beside(node))
		}
	}
	return gain
}

// settle keeps the shorter of the repaired and the saved tour, with those parts of the other that
// are better. It reports whether that beats the saved tour.
func (w *worker) settle(gain int64) bool {
	w.work += len(w.tour.order) / 4
	if gain < 0 {
		w.tour, w.saved = w.saved, w.tour
	}
	improved := gain > 0
	if gain != 0 && w.harvest(w.graph, &w.tour, difference(&w.tour, &w.saved)) > 0 {
		improved = true
	}
	w.save()
	return improved
}

func (w *worker) save() {
	w.saved.clear(len(w.tour.position))
	w.saved.order, w.saved.cost = append(w.saved.order, w.tour.order...), append(w.saved.cost, w.tour.cost...)
	w.saved.locate(w.saved.order, 0)
}
