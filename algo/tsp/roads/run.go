package roads

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"unsafe"

	"aiviz/algo/evolve"
)

// The limits of the options.
const (
	MaxGenerations = 1000
	MaxPopulation  = 100
	MaxClones      = 20
	MaxInfections  = 100
)

// Options are the settings of the bacterial memetic algorithm.
type Options struct {
	Generations, Population, Clones, Infections int
	// SegmentLength and TransferLength count stops, and are cut to what a bacterium has.
	SegmentLength, TransferLength int
	// Loose is the chance that a bacterium is cut into loose segments, not coherent ones.
	Loose float64
	// Resize is the chance that a clone grows or shrinks by a stop before it is mutated.
	Resize float64
	// LocalSearch makes the algorithm memetic.
	LocalSearch bool
	Seed        uint64
}

// DefaultOptions suit a map of a dozen towns.
func DefaultOptions() Options {
	return Options{
		Generations: 12, Population: 6, Clones: 4, Infections: 3, SegmentLength: 4, TransferLength: 3,
		Loose: 0.3, Resize: 0.5, LocalSearch: true, Seed: 1,
	}
}

func (o Options) validate() error {
	return cmp.Or(
		within("the number of generations", o.Generations, 1, MaxGenerations), within("the population", o.Population, 2, MaxPopulation),
		within("the number of clones", o.Clones, 1, MaxClones), within("the number of infections", o.Infections, 0, MaxInfections),
		within("the segment length", o.SegmentLength, 1, MaxTowns), within("the transfer length", o.TransferLength, 1, MaxTowns),
		within("the chance of loose segments", o.Loose, 0, 1), within("the chance of resizing", o.Resize, 0, 1),
	)
}

// Operator is what a step applies.
type Operator uint8

// The operators, in the order of a generation.
const (
	// Begin is step 0: a random population.
	Begin Operator = iota
	// Mutate is bacterial mutation of one segment.
	Mutate
	// Improve is local search on one bacterium.
	Improve
	// Infect is one gene transfer.
	Infect
)

// Report says what a step did. Its slices are never changed.
type Report struct {
	Operator Operator
	// Generation counts from 1, and Completes is set on its last step.
	Generation int
	Completes  bool
	// The step turned the bacterium with this Index from Before into After.
	Index         int
	Before, After Bacterium
	// Record says that After is better than any route before it.
	Record bool

	Mutation Mutation
	Moves    []Move
	Transfer Transfer
}

// Run is the bacterial memetic algorithm on a road map. It ends after its last generation.
type Run struct {
	Population []Bacterium
	Best       Bacterium
	Last       Report

	atlas   *atlas
	options Options
	source  rand.PCG
	// The next step applies operator for the turn-th time, or to the turn-th bacterium.
	generation, turn int
	operator         Operator
	// segments are the positions that the bacterium in hand has yet to have mutated.
	segments [][]int
}

// NewRun returns step 0, in which each bacterium has the towns in a random order and a few of them
// again, with random waits.
func NewRun(p *Problem, options Options) (*Run, error) {
	if err := cmp.Or(p.Validate(), options.validate()); err != nil {
		return nil, err
	}
	r := &Run{atlas: newAtlas(p), options: options, source: *rand.NewPCG(options.Seed, 0), generation: 1, operator: Mutate}
	random := rand.New(&r.source)
	for range options.Population {
		stops := []Stop{{Town: p.Home}}
		for town := range p.Towns {
			if town != p.Home {
				stops = append(stops, Stop{Town: town})
			}
		}
		for range random.IntN(1 + p.Towns/3) {
			stops = append(stops, Stop{Town: random.IntN(p.Towns)})
		}
		evolve.Shuffle(random, stops[1:])
		r.redrawWaits(random, stops)
		r.Population = append(r.Population, r.atlas.bacterium(stops))
	}
	r.Last.Index = evolve.Ranking(ranks(r.Population))[0]
	r.Best = r.Population[r.Last.Index]
	r.Last.Before, r.Last.After = r.Best, r.Best
	return r, nil
}

// Step mutates one segment, improves one bacterium, or makes one gene transfer.
func (r *Run) Step() bool {
	if r.Ended() {
		return false
	}
	random := rand.New(&r.source)
	last := Report{Operator: r.operator, Generation: r.generation, Index: r.turn}
	switch r.operator {
	case Mutate:
		last.After, last.Mutation = r.mutate(random, r.Population[r.turn])
	case Improve:
		last.After, last.Moves = r.atlas.improve(r.Population[r.turn])
	case Infect:
		var source int
		source, last.Index = evolve.Infection(random, ranks(r.Population))
		last.After, last.Transfer = r.infect(random, source, last.Index)
	case Begin:
	}
	last.Before, r.Population[last.Index] = r.Population[last.Index], last.After
	if last.Record = last.After.beats(r.Best); last.Record {
		r.Best = last.After
	}
	if len(r.segments) == 0 {
		r.advance()
	}
	last.Completes = r.generation > last.Generation
	r.Last = last
	return true
}

func (r *Run) advance() {
	turns := [...]int{Mutate: r.options.Population, Infect: r.options.Infections}
	if r.options.LocalSearch {
		turns[Improve] = r.options.Population
	}
	for r.turn++; r.turn >= turns[r.operator]; r.turn = 0 {
		if r.operator++; r.operator > Infect {
			r.operator, r.generation = Mutate, r.generation+1
		}
	}
}

// Ended reports whether the last generation is over.
func (r *Run) Ended() bool { return r.generation > r.options.Generations }

// Timetable lists the legs of one of the run's bacteria, from home to home.
func (r *Run) Timetable(b Bacterium) []Leg { return r.atlas.timetable(b.Stops) }

// Clone returns a copy that continues as the original would.
func (r *Run) Clone() *Run {
	clone := *r
	clone.Population = slices.Clone(r.Population)
	return &clone
}

// Bytes is roughly the memory that a clone keeps alive.
func (r *Run) Bytes() int {
	each := int(unsafe.Sizeof(r.Best)) + len(r.Best.Stops)*int(unsafe.Sizeof(Stop{}))
	return int(unsafe.Sizeof(*r)) + each*(len(r.Population)+r.options.Clones)
}

func ranks(bacteria []Bacterium) []float64 {
	ranks := make([]float64, len(bacteria))
	for i, b := range bacteria {
		ranks[i] = b.Rank
	}
	return ranks
}
