// Package lk solves the travelling salesman problem by chained Lin-Kernighan: it improves a tour
// until no move is found, and then, over and over, kicks it, repairs it and keeps the better.
package lk

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"aiviz/algo/tsp"
)

// MaxFineCities is the limit of Options.Fine.
const MaxFineCities = 1000

var stepWork = 100_000

type Options struct {
	Seed uint64
	// Kicks is the number of kicks after which the run ends. 0 chooses it by the problem's size.
	Kicks int
	// Endless ignores Kicks, for a caller that stops at a time or a target of its own.
	Endless bool
	// Fine makes each step after the descent a single kick, and fills Step.Kick and Step.Repair.
	Fine bool
}

// Phase is what a run's next step will do, or why there is none.
type Phase uint8

const (
	// Descending improves the start tour until no move is found.
	Descending Phase = iota
	Kicking
	// KicksSpent ends a run that has made all its kicks.
	KicksSpent
	// NothingToKick ends a run whose tours have fewer than the four free edges that a kick cuts.
	NothingToKick
)

// Exchange lists the edges by which a tour changed.
type Exchange struct{ Removed, Added []tsp.Edge }

// Step says what a step did.
type Step struct {
	// Kicks counts the kicks tried, and is 0 in the descent. Kept counts those that paid.
	Kicks, Kept int
	// Gain is LengthBefore less the run's Length.
	LengthBefore, Gain float64

	// The rest is filled by a Fine run. The repair is the net effect of all its moves; a step of
	// the descent has a repair and no kick.
	Kick, Repair                 Exchange
	KickedLength, RepairedLength float64
	// Undone says that the repaired tour was longer than the one before the kick, which stays.
	Undone bool
}

// Run is a chained Lin-Kernighan search. Its fields are for reading.
type Run struct {
	Problem *tsp.Problem
	// Options has the default of Kicks resolved.
	Options Options
	Phase   Phase
	Last    Step
	// Length is the length of Tour. It never grows.
	Length      float64
	StartLength float64
	// Kicks and Kept sum those of all steps.
	Kicks, Kept int

	optimiser *Optimiser
	tour      tour
	dirty     queue
	random    rand.PCG
	firstCity int
	workers   [2]*worker
}

// New returns a run at step 0, which holds the start tour, or a greedy one if start is nil.
func New(ctx context.Context, p *tsp.Problem, start []int, options Options) (*Run, error) {
	if options.Kicks < 0 {
		return nil, fmt.Errorf("the number of kicks is %d, but cannot be negative", options.Kicks)
	}
	if options.Fine && p.Len() > MaxFineCities {
		return nil, fmt.Errorf("%d cities are past the limit of 1,000 for showing single kicks", p.Len())
	}
	o, err := NewOptimiser(ctx, p)
	if err != nil {
		return nil, err
	}
	if options.Kicks == 0 {
		options.Kicks = min(max(20*p.Len(), 200), 100_000)
	}
	r := &Run{Problem: p, Options: options, optimiser: o, random: *rand.NewPCG(options.Seed, 0x6c6b), dirty: newQueue(o.graph.Len())}
	order := slices.Clone(o.greedy)
	if start != nil {
		if err := p.ValidateTour(start); err != nil {
			return nil, err
		}
		order, r.firstCity = o.graph.AppendNodes(order[:0], start), start[0]
	}
	r.tour.set(o.graph, order)
	for _, node := range order {
		r.dirty.push(node)
	}
	r.Length = p.TourLength(r.Tour())
	r.StartLength, r.Last.LengthBefore = r.Length, r.Length
	if p.Len() < 3 {
		r.Phase = NothingToKick
	}
	return r, nil
}

// Tour returns the best tour so far. It starts where the start tour did, or at city 0.
func (r *Run) Tour() []int {
	return r.optimiser.graph.AppendTour(make([]int, 0, r.Problem.Len()), r.tour.order, r.firstCity)
}

// Ended reports whether there are no more steps.
func (r *Run) Ended() bool { return r.Phase >= KicksSpent }

// Step does a few milliseconds of the descent or of kicks, or a single kick in a Fine run.
func (r *Run) Step() bool {
	if r.Ended() {
		return false
	}
	for i, w := range r.workers {
		if w == nil {
			r.workers[i] = &worker{search: r.optimiser.newSearch()}
		}
	}
	r.Last = Step{LengthBefore: r.Length}
	switch {
	case r.Phase == Descending:
		r.descend()
	case r.Options.Fine:
		r.kickOnce()
	default:
		r.kickInBatches()
	}
	r.Last.Gain = r.Last.LengthBefore - r.Length
	r.Kicks += r.Last.Kicks
	r.Kept += r.Last.Kept
	if r.kicksLeft() == 0 {
		r.Phase = KicksSpent
	}
	return true
}

func (r *Run) kicksLeft() int {
	if r.Options.Endless {
		return math.MaxInt32
	}
	return r.Options.Kicks - r.Kicks
}

func (r *Run) measure() { r.Length = r.Problem.TourLength(r.Tour()) }

func (r *Run) descend() {
	var before tour
	if r.Options.Fine {
		before.copyFrom(&r.tour)
	}
	s := search{graph: r.optimiser.graph, candidates: r.optimiser.candidates, tour: r.tour, dirty: r.dirty, splicer: r.workers[0].splicer}
	s.descend(2 * stepWork)
	r.dirty, r.workers[0].splicer = s.dirty, s.splicer
	r.measure()
	if r.Options.Fine {
		r.Last.Repair = r.exchange(&before, &r.tour)
		r.Last.KickedLength, r.Last.RepairedLength = r.Last.LengthBefore, r.Length
	}
	if r.dirty.count > 0 {
		return
	}
	r.dirty, r.Phase = queue{}, Kicking
	free := 0
	for _, cost := range r.tour.cost {
		if cost != locked {
			free++
		}
	}
	if free < 4 {
		r.Phase = NothingToKick
	}
}

func (r *Run) kickInBatches() {
	var batches [2]batch
	left := r.kicksLeft()
	for i := range batches {
		batches[i] = batch{*rand.NewPCG(r.random.Uint64(), r.random.Uint64()), (left + 1 - i) / 2, min(stepWork, 100*len(r.tour.order)), int32(below(&r.random, len(r.tour.order)))}
	}
	var changes [2]change
	work := func(i int) {
		r.workers[i].run(&r.tour, batches[i])
		changes[i] = difference(&r.tour, &r.workers[i].tour)
	}
	var group sync.WaitGroup
	group.Go(func() { work(1) })
	work(0)
	group.Wait()
	if r.workers[1].gain > r.workers[0].gain {
		changes[0], changes[1] = changes[1], changes[0]
	}
	for i, w := range r.workers {
		r.Last.Kicks += w.kicks
		r.Last.Kept += w.kept
		w.merge(r.optimiser.graph, &r.tour, changes[i])
	}
	r.measure()
}

// Clone returns an independent copy.
func (r *Run) Clone() *Run {
	clone := *r
	clone.tour, clone.dirty, clone.workers = tour{}, r.dirty.clone(), [2]*worker{}
	clone.tour.copyFrom(&r.tour)
	return &clone
}

// Bytes is the rough size of what Clone copies.
func (r *Run) Bytes() int { return 300 + 16*len(r.tour.order) + 5*len(r.dirty.ring) }
