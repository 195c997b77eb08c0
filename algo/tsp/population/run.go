// Package population solves the travelling salesman problem with a population of tours, step by
// step: by the bacterial memetic algorithm, the bacterial evolutionary algorithm, or a genetic
// algorithm. It refuses problems with fixed edges.
package population

import (
	"math"
	"slices"

	"aiviz/algo/tsp"
)

// Phase is the operator that a step applies.
type Phase uint8

const (
	// Begin is step 0: the first population.
	Begin Phase = iota
	// Mutating tries the clones of one segment of one bacterium. See Run.Mutation.
	Mutating
	// Searching is one bacterium's whole local search.
	Searching
	// Transferring is one infection. See Run.Transfer.
	Transferring
	// Restarting gives a bad bacterium a new founder's tour, in place of an infection.
	Restarting
	// Breeding makes one child. See Run.Offspring.
	Breeding
)

// Grain is the largest piece of work that a step completes. Each includes those before it.
type Grain uint8

const (
	// Segment is a step that leaves the bacterium's mutation unfinished.
	Segment Grain = iota
	// Individual ends a bacterium's mutation or local search, an infection or a child.
	Individual
	// Operator ends a phase.
	Operator
	Generation
)

// Step says what a step did. Run.Before and Run.After give the tours.
type Step struct {
	Phase     Phase
	Completes Grain
	// Generation counts from 1, and is 0 at Begin.
	Generation int
	// Turn counts the phase's bacteria, infections or children, from 0.
	Turn int
	// Individual is the one that the step worked on: the target of an infection, or a child's
	// place in the next generation. For a child, LengthBefore is its first parent's.
	Individual                int
	LengthBefore, LengthAfter float64
	// Moves counts the improving moves of a local search, except for LinKernighan's, and
	// LengthSearched is where they led.
	Moves          int
	LengthSearched float64
	// Changes counts the separate places in which an infected bacterium then differed from its
	// tour before the infection, of LengthHealthy. Recovered says that some of them, Undone in
	// number, did harm and were undone. See Config.Recovery.
	Changes, Undone int
	LengthHealthy   float64
	Recovered       bool
}

// Run is a population and its progress. Its fields are for reading.
type Run struct {
	Problem *tsp.Problem
	// Config has SegmentLength and TransferLength cut down to the number of cities.
	Config Config
	Last   Step
	// Generations counts those completed.
	Generations int
	// Lengths holds the length of each individual's tour.
	Lengths []float64
	// BestLength is that of the shortest tour that there has ever been.
	BestLength float64

	distances *tsp.Distances
	builder   *tsp.Builder
	// neighbours serves Fitted transfers.
	neighbours [][]int32
	random     random
	// phases is a generation's programme, and phase and turn say what is next in it.
	phases      []Phase
	phase, turn int
	individuals []individual
	// outsider is the shortest tour that has left the population, or is a child yet to enter it.
	outsider measured
	// before is the last step's tour as it found it, unless the step was a mutation.
	before []int32

	mutation mutation
	search   search
	transfer transfer
	brood    brood
}

// measured is a tour with its length. The tour is never changed, so copies share it.
type measured struct {
	tour   []int32
	length float64
}

type individual struct {
	*tsp.Circuit
	// healthy is the tour before an infection, kept until the next local search for Recovery.
	healthy measured
}

// NewRun validates the problem and the settings, and returns a run at step 0.
func NewRun(p *tsp.Problem, config Config) (*Run, error) {
	builder, err := tsp.NewBuilder(p)
	if err != nil {
		return nil, err
	}
	if err := config.validate(p); err != nil {
		return nil, err
	}
	config.SegmentLength, config.TransferLength = min(config.SegmentLength, p.Len()), min(config.TransferLength, p.Len())
	r := &Run{Problem: p, Config: config, builder: builder, distances: tsp.NewDistances(p), phases: config.programme(), outsider: measured{length: math.Inf(1)}}
	r.random.Seed(config.Seed, 0)
	if config.Method == Memetic {
		if err := r.prepareSearch(); err != nil {
			return nil, err
		}
	}
	if config.Method != Genetic && config.Insertion == Fitted {
		r.neighbours = tsp.Neighbours(p, anchorNeighbours)
	}
	r.populate()
	return r, nil
}

func (c *Config) programme() (phases []Phase) {
	if c.Method == Genetic {
		return []Phase{Breeding}
	}
	if !c.NoMutation {
		phases = append(phases, Mutating)
	}
	if c.Method == Memetic {
		phases = append(phases, Searching)
	}
	switch {
	case c.Infections == 0:
		return phases
	case c.NoTransfer:
		return append(phases, Restarting)
	}
	return append(phases, Transferring)
}

// Step applies one operator once. It returns false, changing nothing, once the run has ended.
func (r *Run) Step() bool {
	if r.Ended() {
		return false
	}
	r.Last = Step{Phase: r.phases[r.phase], Completes: Individual, Generation: r.Generations + 1, Turn: r.turn, Individual: r.turn}
	turns := r.Config.Population
	switch r.Last.Phase {
	case Mutating:
		r.mutateSegment()
	case Searching:
		r.searchLocally()
	case Transferring, Restarting:
		r.infect()
		turns = r.Config.Infections
	default:
		r.breed()
	}
	if r.Last.Completes == Individual {
		r.advance(turns)
	}
	return true
}

func (r *Run) advance(turns int) {
	if r.turn++; r.turn < turns {
		return
	}
	r.turn, r.Last.Completes = 0, Operator
	if r.phase++; r.phase == len(r.phases) {
		r.phase, r.Last.Completes = 0, Generation
		r.Generations++
	}
}

// Ended reports whether the run has no more steps: its generations are done, or every operator is off.
func (r *Run) Ended() bool { return r.Generations >= r.Config.Generations || len(r.phases) == 0 }

// begin notes the individual that the step is about to change.
func (r *Run) begin(i int) *individual {
	r.Last.Individual, r.Last.LengthBefore = i, r.Lengths[i]
	r.before = append(r.before[:0], r.individuals[i].Order()...)
	return &r.individuals[i]
}

// remeasure ends a step that changed its individual. Measuring afresh gathers no rounding.
func (r *Run) remeasure() {
	i := r.Last.Individual
	r.Lengths[i] = r.distances.Around(r.individuals[i].Order())
	r.Last.LengthAfter, r.BestLength = r.Lengths[i], min(r.outsider.length, slices.Min(r.Lengths))
}

// Clone returns an independent copy that shares the problem.
func (r *Run) Clone() *Run {
	c := *r
	c.Lengths, c.individuals, c.before = slices.Clone(r.Lengths), slices.Clone(r.individuals), slices.Clone(r.before)
	for i := range c.individuals {
		c.individuals[i].Circuit = r.individuals[i].Clone()
	}
	c.mutation, c.search, c.brood = r.mutation.clone(), r.search.clone(), r.brood.clone()
	c.transfer.fitter = fitter{}
	return &c
}

// Bytes is the rough size of what Clone copies or keeps alive.
func (r *Run) Bytes() int {
	n := r.Problem.Len()
	size := 1000 + 24*n + 4*n*len(r.brood.children) + 4*len(r.mutation.clones)*len(r.mutation.genes)
	for _, one := range r.individuals {
		size += 150 + one.Bytes() + 4*len(one.healthy.tour)
	}
	return size
}
