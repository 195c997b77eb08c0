package search

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// SimulatedAnnealing tries a random neighbour, and lets the Metropolis rule decide whether to move there.
type SimulatedAnnealing struct {
	Walk
	Annealing Annealing
	// Verdict is on the neighbour that the last step chose.
	Verdict Verdict
	source  rand.PCG
}

func NewSimulatedAnnealing(p Problem, config LocalConfig, schedule []Stage, seed uint64) (*SimulatedAnnealing, error) {
	if len(schedule) == 0 {
		return nil, errors.New("the schedule has no stage")
	}
	for i, stage := range schedule {
		if !(stage.Temperature >= 0) || math.IsInf(stage.Temperature, 1) {
			return nil, fmt.Errorf("stage %d: the temperature is %v, and must be finite, 0 or more", i+1, stage.Temperature)
		}
		if stage.Length < 1 {
			return nil, fmt.Errorf("stage %d: the length is %d, and must be 1 or more", i+1, stage.Length)
		}
	}
	w, err := newWalk(p, config)
	return started(&SimulatedAnnealing{Walk: w, Annealing: Annealing{Schedule: slices.Clone(schedule)}, source: *rand.NewPCG(seed, 0)}, err)
}

func (a *SimulatedAnnealing) Step() bool { return a.step(a.try) }

func (a *SimulatedAnnealing) try() {
	if len(a.Neighbours) == 0 {
		a.Verdict = Verdict{}
		a.end(Stuck)
		return
	}
	random := rand.New(&a.source)
	a.Chosen = random.IntN(len(a.Neighbours))
	// Two estimates of +Inf are level, and their difference would be NaN.
	delta := 0.0
	if h := a.Neighbours[a.Chosen].H; h != a.H {
		delta = h - a.H
	}
	if a.Verdict = a.Annealing.Judge(delta, random); a.Verdict.Accepted {
		a.move()
	}
	if a.Annealing.Frozen() {
		a.end(Frozen)
	}
}

func (a *SimulatedAnnealing) Clone() *SimulatedAnnealing {
	c := *a
	c.Walk = a.clone()
	return &c
}
