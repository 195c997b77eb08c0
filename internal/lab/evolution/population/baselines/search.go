package baselines

import (
	"slices"

	"aiviz/algo/evolve"
	"aiviz/internal/lab/evolution/subject"
)

// mostTrail is the number of earlier places that a run remembers for the screen.
const mostTrail = 400

// move is what a step did.
type move int

const (
	begun move = iota
	drawn
	climbed
	stayed
	restarted
)

// run has one individual, and a generation is one evaluation.
type run struct {
	evolve.State
	*settings
	task     *subject.Task
	random   evolve.Source
	failures int

	last          move
	before, tried subject.Individual
	// bestBefore is the best cost before the step.
	bestBefore float64
	// trail has the places where the individual has been.
	trail [][]float64
}

func (s *settings) Start(task subject.Task) (_ subject.Run, err error) {
	r := &run{settings: s, task: &task, random: evolve.NewSource(task.Seed)}
	r.State, err = evolve.NewState(task.Problem, task.Stop(), 1, task.First[:min(1, len(task.First))], &r.random)
	r.trail = slices.Clone(r.State.Population)
	return r, err
}

func (r *run) Step() bool {
	if r.Ended() {
		return false
	}
	r.before, r.bestBefore, r.last = subject.Individual{Genes: r.State.Population[0], Cost: r.Costs[0]}, r.BestCost, drawn
	var genes []float64
	switch {
	case !r.climbs:
		genes = r.Space.Draw(&r.random)
	case r.patience > 0 && r.failures == r.patience:
		genes, r.last, r.failures, r.trail = r.Space.Draw(&r.random), restarted, 0, nil
	default:
		genes, r.last = slices.Clone(r.before.Genes), climbed
		evolve.Mutator{Spread: r.spread}.Mutate(&r.random, &r.Space, genes, r.random.IntN(len(genes)))
	}
	r.Repair(genes)
	r.tried = subject.Individual{Genes: genes, Cost: r.Evaluate(genes)}
	if r.last == climbed {
		if r.failures++; evolve.Cheaper(r.tried.Cost, r.before.Cost) {
			r.failures = 0
		} else if evolve.Cheaper(r.before.Cost, r.tried.Cost) {
			r.last = stayed
		}
	}
	if r.last != stayed {
		r.State.Population[0], r.Costs[0] = genes, r.tried.Cost
		r.trail = append(r.trail[max(0, len(r.trail)+1-mostTrail):], genes)
	}
	r.EndGeneration()
	return true
}

func (r *run) Clone() subject.Run {
	c := *r
	c.State, c.trail = r.Copy(), slices.Clone(r.trail)
	return &c
}

func (r *run) Bytes() int { return r.State.Bytes() + len(r.trail)*(24+8*len(r.Space.Loci)) }
