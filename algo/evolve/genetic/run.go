// Package genetic is the genetic algorithm on bits, integers, reals and permutations, operator by
// operator: it selects all parents, crosses each pair, mutates each child, evaluates each child,
// replaces the population, and now and then lets individuals migrate between islands.
//
// Only a child that differs from its parent is evaluated. When the evaluations run out or the
// target is reached, the children evaluated so far enter the population, and the run ends.
package genetic

import (
	"slices"

	"aiviz/algo/evolve"
)

// Phase is the operator that a step applies.
type Phase uint8

const (
	// Begin is step 0: the first population.
	Begin Phase = iota
	// Selecting picks one child's parent. See Run.Pick.
	Selecting
	// Crossing is one pair's turn. See Run.Cross.
	Crossing
	// Mutating is one child's turn. See Run.Mutation.
	Mutating
	// Evaluating costs and improves one child. See Run.Evaluation.
	Evaluating
	// Replacing puts the brood into the population. See Run.Origins.
	Replacing
	// Migrating moves individuals between all islands. See Run.Migrants.
	Migrating
)

// Step says what a step did.
type Step struct {
	Phase     Phase
	Completes evolve.Grain
	// Generation counts from 1, and is 0 at Begin. Round counts SteadyState's rounds in it, from 0.
	Generation, Round int
	// Turn counts from 0 the phase's Turns: its children or pairs.
	Turn, Turns int
	// Child is the index in Run.Brood of the step's child, or of the first of its pair.
	Child int
}

// Child is a place in the brood. It starts as a copy of its parent, and the operators change it.
type Child struct {
	Island int
	// Parent and Mate index Run.Parents. Mate is None unless the child was Crossed.
	Parent, Mate int
	// Genes is nil until the parent has been picked.
	Genes            []float64
	Crossed, Mutated bool
	// Cost is the parent's until the child has been Evaluated.
	Cost      float64
	Evaluated bool

	// changedAt is the likeliest place at which the child differs from its parent.
	changedAt int
}

// None stands for no individual.
const None = -1

// Run is a population and its progress. Its fields are for reading. It reuses the memory of
// chromosomes: those of Population, Parents and Brood hold only until the next Step.
type Run struct {
	evolve.State
	Config Config
	Last   Step
	// Parents and ParentCosts are the population that the brood comes from. They outlast its replacement.
	Parents     [][]float64
	ParentCosts []float64
	// Brood holds the round's children, island by island. Neighbours pair off, and an odd one stays single.
	Brood []Child

	random evolve.Source
	sites  evolve.Sites
	// phase, turn and round say what is next.
	phase       Phase
	turn, round int
	// pairs holds the first child of each pair, and is never changed.
	pairs   []int
	wheels  []evolve.Wheel
	repairs bool
	rooms   [][]float64

	// The rest is the last step's detail.
	pointer, weight float64
	crossover       Crossover
	positions       []int
	changes         []evolve.Change
	unrepaired      []float64
	inherited       bool
	improvement     evolve.Improvement
	origins         []Origin
	migrants        []Migrant
}

// NewRun validates the problem and the settings, and returns a run at step 0.
func NewRun(p evolve.Problem, config Config) (*Run, error) {
	space, err := evolve.SpaceOf(p)
	if err != nil {
		return nil, err
	}
	if space.Permutation {
		config.Crossover = Order
	}
	if err := config.validate(space.Permutation); err != nil {
		return nil, err
	}
	r := &Run{Config: config, random: evolve.NewSource(config.Seed), phase: Selecting, Last: Step{Completes: evolve.Generation}}
	if r.State, err = evolve.NewState(p, config.Stop, config.Population, config.Founders, &r.random); err != nil {
		return nil, err
	}
	r.sites = evolve.NewSites(&r.random, config.MutationRate)
	_, r.repairs = p.(evolve.Repairer)
	r.layOutBrood()
	r.Best, r.rooms = slices.Clone(r.Best), make([][]float64, len(r.Brood))
	r.beginRound()
	if err := r.validateScript(); err != nil {
		return nil, err
	}
	return r, nil
}

// Island returns the part of the population, from up to but not including to, that is an island.
func (r *Run) Island(island int) (from, to int) {
	if r.Config.Islands == 1 {
		return 0, r.Config.Population
	}
	return island * r.Config.Population / r.Config.Islands, (island + 1) * r.Config.Population / r.Config.Islands
}

func (r *Run) layOutBrood() {
	for island := range r.Config.Islands {
		from, to := r.Island(island)
		if r.Config.Replacement == SteadyState {
			to = from + 2
		}
		for i := range to - from {
			if i%2 == 1 {
				r.pairs = append(r.pairs, len(r.Brood)-1)
			}
			r.Brood = append(r.Brood, Child{Island: island})
		}
	}
}

// Step applies one operator once. It returns false, changing nothing, once the run has ended.
func (r *Run) Step() bool {
	if r.Ended() {
		return false
	}
	last := &r.Last
	last.Phase, last.Completes, last.Generation, last.Round = r.phase, evolve.Individual, r.Generations+1, r.round
	last.Turn, last.Turns, last.Child = r.turn, len(r.Brood), r.turn
	switch r.phase {
	case Selecting:
		r.selectParent()
	case Crossing:
		last.Turns, last.Child = len(r.pairs), r.pairs[r.turn]
		r.cross()
	case Mutating:
		r.mutate()
	case Evaluating:
		r.evaluate()
	case Replacing:
		last.Turns = 1
		r.replace()
	default:
		last.Turns = 1
		r.migrate()
	}
	if r.turn++; r.turn == last.Turns || (r.phase == Evaluating && r.Spent()) {
		r.endPhase()
	}
	return true
}

func (r *Run) endPhase() {
	r.turn, r.Last.Completes = 0, evolve.Operator
	c := &r.Config
	goesOn := r.phase == Replacing && !r.Spent()
	switch {
	case r.phase < Replacing:
		r.phase++
	case goesOn && c.Replacement == SteadyState && (r.round+1)*len(r.Brood) < c.Population:
		r.phase, r.round = Selecting, r.round+1
	case goesOn && c.Islands > 1 && c.Migrants > 0 && (r.Generations+1)%c.MigrationInterval == 0:
		r.phase = Migrating
	default:
		r.phase, r.round, r.Last.Completes = Selecting, 0, evolve.Generation
		r.EndGeneration()
	}
}
