package lk

import (
	"math/rand/v2"
	"sync"
)

const (
	// stepWork is about two milliseconds. A small problem's steps are shorter, by workPerNode.
	stepWork    = 75_000
	workPerNode = 100
	// One batch in shakeOdds starts with a shake.
	shakeOdds = 7
)

// kickInBatches gives each worker a batch of kicks, and merges what they find in a fixed order.
//
// Kicks alone soon stall on a problem of a few thousand cities. There the workers improve a second,
// roaming tour, which is shaken now and then, and the best tour takes from it whatever is better.
func (r *Run) kickInBatches() {
	g, n := r.optimiser.graph, len(r.tour.order)
	base := &r.tour
	if r.roams() {
		base = &r.roaming
	}
	var outcomes [len(r.workers)]outcome
	var group sync.WaitGroup
	for i, w := range r.workers {
		b := batch{
			random: *rand.NewPCG(r.random.Uint64(), r.random.Uint64()),
			kicks:  (r.kicksLeft() + i) / len(r.workers),
			work:   min(stepWork, workPerNode*n),
			shake:  r.roams() && below(&r.random, shakeOdds) == 0,
		}
		work := func() { outcomes[i] = w.run(base, b) }
		if i < len(r.workers)-1 {
			group.Go(work)
		} else {
			work()
		}
	}
	group.Wait()

	splicer, gain := &r.workers[0].splicer, int64(0)
	for _, o := range outcomes {
		r.Last.Kicks += o.kicks
		r.Last.Kept += o.kept
		if splicer.apply(g, base, o.change) {
			gain += o.gain(g)
		} else {
			gain += splicer.harvest(g, base, o.change)
		}
	}
	if r.roams() {
		towards := difference(&r.tour, &r.roaming)
		gain = splicer.harvest(g, &r.tour, towards)
		if whole := towards.gain(g); whole >= gain {
			r.tour.copyFrom(&r.roaming)
			gain = whole
		}
	}
	r.shorten(float64(gain))
}

func (r *Run) roams() bool { return len(r.roaming.order) > 0 }
