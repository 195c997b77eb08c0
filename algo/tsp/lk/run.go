// Package lk solves the travelling salesman problem by chained Lin-Kernighan: it improves a tour
// until no move is found, and then, over and over, kicks it, repairs it and keeps the better.
package lk

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"aiviz/algo/tsp"
)

// MaxFineCities is the limit of Options.Fine.
const MaxFineCities = 1000

const (
	// largeProblem is the number of cities past which a step has no time to go over the whole tour.
	largeProblem = 10_000
	// maxDefaultSteps bounds the time of a run with the default kicks, however hard each is to repair.
	maxDefaultSteps = 3000
)

type Options struct {
	Seed uint64
	// Kicks is the number of kicks after which the run ends. 0 chooses it by the problem's size,
	// and also ends the run after some ten seconds' worth of work.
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
	// KicksSpent ends a run that has made all its kicks, or done the most work that the default allows.
	KicksSpent
	// NothingToKick ends a run whose tours have fewer than the four free edges that a kick cuts.
	NothingToKick
)

// Exchange lists the edges by which a tour changed.
type Exchange struct{ Removed, Added []tsp.Edge }

// Step says what a step did.
type Step struct {
	// Kicks counts the kicks tried, and is 0 in the descent. Kept counts those that shortened
	// the tour they hit, which need not be the best one. Only in a Fine run is it always.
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
	// Length is the length of Tour, and grows by rounding at most. Past 10,000 cities it is a running
	// sum, whose last digits may differ from a fresh one unless the distances are whole.
	Length      float64
	StartLength float64
	// Kicks and Kept sum those of all steps.
	Kicks, Kept int

	optimiser *Optimiser
	tour      tour
	roaming   tour
	dirty     queue
	random    rand.PCG
	firstCity int
	stepsLeft int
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
	r := &Run{Problem: p, Options: options, optimiser: o, random: *rand.NewPCG(options.Seed, 0x6c6b), dirty: newQueue(o.graph.Len())}
	if r.stepsLeft = math.MaxInt; options.Kicks == 0 {
		r.Options.Kicks = max(min(20*p.Len(), 8000), p.Len()/2)
		if !options.Endless && !options.Fine {
			r.stepsLeft = maxDefaultSteps
		}
	}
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
func (r *Run) Tour() []int { return r.citiesOf(&r.tour) }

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
	r.Last.Gain = max(r.Last.LengthBefore-r.Length, 0)
	r.Kicks += r.Last.Kicks
	r.Kept += r.Last.Kept
	if r.stepsLeft--; r.stepsLeft == 0 || r.kicksLeft() == 0 {
		r.Phase = KicksSpent
	}
	return true
}

func (r *Run) kicksLeft() int {
	if r.Options.Endless {
		return math.MaxInt32
	}
	return min(r.Options.Kicks-r.Kicks, math.MaxInt32)
}

// shorten updates Length after the tour has gained this much in cost.
func (r *Run) shorten(gain float64) {
	if r.Problem.Len() > largeProblem {
		r.Length -= gain / r.optimiser.graph.Scale
	} else {
		r.Length = r.lengthOf(&r.tour)
	}
}

func (r *Run) lengthOf(t *tour) float64 { return r.Problem.TourLength(r.citiesOf(t)) }

func (r *Run) citiesOf(t *tour) []int {
	return r.optimiser.graph.AppendTour(make([]int, 0, r.Problem.Len()), t.order, r.firstCity)
}

func (r *Run) descend() {
	var before tour
	if r.Options.Fine {
		before.copyFrom(&r.tour)
	}
	// A copy of a worker's search lends its buffers, and works on the run's own tour.
	s := *r.workers[0].search
	s.tour, s.dirty, s.work = r.tour, r.dirty, 0
	r.shorten(s.descend(2 * stepWork))
	r.dirty, r.workers[0].splicer = s.dirty, s.splicer
	if r.Options.Fine {
		r.Last.Repair = r.exchange(&before, &r.tour)
		r.Last.KickedLength, r.Last.RepairedLength = r.Last.LengthBefore, r.Length
	}
	if r.dirty.count > 0 {
		return
	}
	r.dirty, r.Phase = queue{}, Kicking
	if r.Problem.Len() <= largeProblem && !r.Options.Fine {
		r.roaming.copyFrom(&r.tour)
	}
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

// Clone returns an independent copy.
func (r *Run) Clone() *Run {
	clone := *r
	clone.tour, clone.roaming, clone.dirty, clone.workers = tour{}, tour{}, r.dirty.clone(), [2]*worker{}
	clone.roaming.copyFrom(&r.roaming)
	clone.tour.copyFrom(&r.tour)
	return &clone
}

// Bytes is the rough size of what Clone copies.
func (r *Run) Bytes() int {
	return 300 + 16*(len(r.tour.order)+len(r.roaming.order)) + 5*len(r.dirty.ring)
}
