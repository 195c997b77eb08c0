// Package bacterial is the bacterial evolutionary algorithm (BEA) and the bacterial memetic
// algorithm (BMA) on bits, integers, reals and permutations. A generation mutates each bacterium
// segment by segment, improves each by local search (BMA only), and transfers genes from the better
// half of the population to the worse.
//
// Mutation never makes a bacterium worse, and the best is never infected. After a Baldwinian
// search, a bacterium ranks by the cost that it learned until its genes change, while its clones
// compete with the cost of the genes themselves.
package bacterial

import (
	"slices"

	"aiviz/algo/evolve"
)

// Phase is the operator that a step applies.
type Phase uint8

const (
	// Begin is step 0: the first population.
	Begin Phase = iota
	// Mutating tries the clones of one segment of one bacterium. See Run.Mutation.
	Mutating
	// Searching is one bacterium's whole local search. See Run.Improvement.
	Searching
	// Transferring is one infection. See Run.Transfer.
	Transferring
)

// Step says what a step did.
type Step struct {
	Phase     Phase
	Completes evolve.Grain
	// Generation counts from 1, and is 0 at Begin.
	Generation int
	// Turn counts from 0 the phase's Turns: its bacteria or infections.
	Turn, Turns int
	// Individual is the bacterium that the step worked on, such as the target of an infection.
	Individual int
	// Before and After are its chromosome. CostBefore is that of the genes, whatever they learned.
	Before, After         []float64
	CostBefore, CostAfter float64
}

// Run is a population and its progress. Its fields are for reading.
type Run struct {
	evolve.State
	// Config has SegmentLength and TransferLength as they are used.
	Config Config
	Last   Step

	random evolve.Source
	// phase and turn say what is next.
	phase Phase
	turn  int
	// unit is the number of genes that stay together, and units how many such a chromosome has.
	unit, units int
	// innate holds the costs of the genes themselves, which a Baldwinian search leaves as they are.
	innate []float64
	// segments is replaced for each bacterium, and the details for each step. None is ever changed.
	segments    [][]int
	taken       int
	mutation    Mutation
	improvement evolve.Improvement
	transfer    Transfer
}

// NewRun validates the problem and the settings, and returns a run at step 0.
func NewRun(p evolve.Problem, config Config) (*Run, error) {
	space, err := evolve.SpaceOf(p)
	if err != nil {
		return nil, err
	}
	if err := config.validate(len(space.Loci)); err != nil {
		return nil, err
	}
	r := &Run{random: evolve.NewSource(config.Seed), phase: Mutating, unit: max(1, space.Segment), Last: Step{Completes: evolve.Generation}}
	r.units = (len(space.Loci) + r.unit - 1) / r.unit
	if space.Permutation && r.unit == 1 {
		config.SegmentLength = max(2, config.SegmentLength)
	}
	config.SegmentLength, config.TransferLength = min(config.SegmentLength, r.units), min(config.TransferLength, r.units)
	if r.State, err = evolve.NewState(p, config.Stop, config.Population, config.Founders, &r.random); err != nil {
		return nil, err
	}
	r.Config, r.innate = config, slices.Clone(r.Costs)
	return r, nil
}

// Step applies one operator once. It returns false, changing nothing, once the run has ended.
func (r *Run) Step() bool {
	if r.Ended() {
		return false
	}
	r.Last = Step{Phase: r.phase, Completes: evolve.Individual, Generation: r.Generations + 1, Turn: r.turn, Turns: r.turns(r.phase)}
	switch r.phase {
	case Mutating:
		r.mutateSegment()
	case Searching:
		r.search()
	default:
		r.infect()
	}
	r.advance()
	return true
}

func (r *Run) turns(phase Phase) int {
	switch {
	case phase == Transferring:
		return r.Config.Infections
	case phase == Searching && r.Config.Search.Learning == evolve.NoLearning:
		return 0
	}
	return r.Config.Population
}

func (r *Run) advance() {
	if r.Last.Completes == evolve.Individual {
		r.turn++
	}
	for r.phase <= Transferring && r.turn == r.turns(r.phase) {
		r.phase, r.turn, r.Last.Completes = r.phase+1, 0, evolve.Operator
	}
	if r.phase > Transferring || r.Spent() {
		r.phase, r.Last.Completes = Mutating, evolve.Generation
		r.EndGeneration()
	}
}

// begin notes the bacterium that the step works on.
func (r *Run) begin(i int) (genes []float64, cost float64) {
	genes, cost = r.Population[i], r.innate[i]
	r.Last.Individual, r.Last.Before, r.Last.After, r.Last.CostBefore, r.Last.CostAfter = i, genes, genes, cost, cost
	return genes, cost
}

// become gives that bacterium other genes.
func (r *Run) become(genes []float64, cost float64) {
	i := r.Last.Individual
	r.Population[i], r.Costs[i], r.innate[i], r.Last.After, r.Last.CostAfter = genes, cost, cost, genes, cost
}

// Improvement details the last step, which is empty unless it was Searching.
func (r *Run) Improvement() evolve.Improvement {
	if r.Last.Phase != Searching {
		return evolve.Improvement{}
	}
	return r.improvement
}

func (r *Run) search() {
	genes, cost := r.begin(r.turn)
	r.improvement = r.Improve(&r.random, r.Config.Search, genes, cost)
	r.become(r.improvement.Kept, r.improvement.ToCost)
	if r.Config.Search.Learning == evolve.Baldwinian {
		r.innate[r.turn] = cost
	}
}

// Clone returns an independent copy that shares the problem.
func (r *Run) Clone() *Run {
	c := *r
	c.State, c.innate = r.Copy(), slices.Clone(r.innate)
	return &c
}

// Bytes is the rough size of what Clone copies or keeps alive.
func (r *Run) Bytes() int {
	return 800 + r.State.Bytes() + 8*len(r.innate) + 8*(len(r.mutation.Clones)+8)*len(r.Space.Loci)
}
