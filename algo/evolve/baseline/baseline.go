// Package baseline is random search and hill climbing, which a method must beat to be worth its trouble.
// Both have one individual, and a step is a generation of one evaluation.
package baseline

import (
	"cmp"
	"math"
	"slices"

	"aiviz/algo/evolve"
)

// Config holds the settings.
type Config struct {
	Seed uint64
	Stop evolve.Stop
	// Start, if set, is the first chromosome.
	Start []float64
	// Climbs mutates one gene of a copy, and moves there unless it is worse. Otherwise every try is drawn afresh.
	Climbs  bool
	Mutator evolve.Mutator
	// Patience, unless 0, is the number of tries in a row that gain nothing after which a climber starts afresh.
	Patience int
}

// Move is what a step did.
type Move uint8

const (
	Begun Move = iota
	Drawn
	Climbed
	Stayed
	Restarted
)

// Step is one try, from where the individual was.
type Step struct {
	Move                  Move
	Before, Tried         []float64
	BeforeCost, TriedCost float64
	// BestBefore is the run's best cost before the try.
	BestBefore float64
}

// Run is a search and its progress. Its fields are for reading.
type Run struct {
	evolve.State
	Config Config
	Last   Step

	random   evolve.Source
	failures int
}

// NewRun validates the problem and the settings, and returns a run at step 0.
func NewRun(p evolve.Problem, config Config) (*Run, error) {
	err := cmp.Or(config.Mutator.Validate(), evolve.Within(evolve.Limit{Name: "patience", Value: config.Patience, High: math.MaxInt32}))
	if err != nil {
		return nil, err
	}
	var founders [][]float64
	if config.Start != nil {
		founders = append(founders, config.Start)
	}
	r := &Run{Config: config, random: evolve.NewSource(config.Seed)}
	if r.State, err = evolve.NewState(p, config.Stop, 1, founders, &r.random); err != nil {
		return nil, err
	}
	return r, nil
}

// Step makes one try. It returns false, changing nothing, once the run has ended.
func (r *Run) Step() bool {
	if r.Ended() {
		return false
	}
	s := Step{Move: Drawn, Before: r.Population[0], BeforeCost: r.Costs[0], BestBefore: r.BestCost}
	switch c := &r.Config; {
	case !c.Climbs:
		s.Tried = r.Space.Draw(&r.random)
	case c.Patience > 0 && r.failures == c.Patience:
		s.Tried, s.Move, r.failures = r.Space.Draw(&r.random), Restarted, 0
	default:
		s.Tried, s.Move = slices.Clone(s.Before), Climbed
		c.Mutator.Mutate(&r.random, &r.Space, s.Tried, r.random.IntN(len(s.Tried)))
	}
	r.Repair(s.Tried)
	if s.TriedCost = r.Evaluate(s.Tried); s.Move == Climbed {
		if r.failures++; evolve.Cheaper(s.TriedCost, s.BeforeCost) {
			r.failures = 0
		} else if evolve.Cheaper(s.BeforeCost, s.TriedCost) {
			s.Move = Stayed
		}
	}
	if r.Last = s; s.Move != Stayed {
		r.Population[0], r.Costs[0] = s.Tried, s.TriedCost
	}
	r.EndGeneration()
	return true
}

// Clone returns an independent copy that shares the problem.
func (r *Run) Clone() *Run {
	c := *r
	c.State = r.Copy()
	return &c
}
