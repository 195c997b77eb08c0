package population

import (
	"errors"
	"fmt"

	"aiviz/algo/evolve"
	"aiviz/algo/tsp"
)

type Method uint8

const (
	// Memetic is the bacterial memetic algorithm (BMA): mutation, local search, gene transfer.
	Memetic Method = iota
	// Bacterial is the bacterial evolutionary algorithm (BEA): mutation, gene transfer.
	Bacterial
	// Genetic is a generational genetic algorithm with order crossover, in which the best survives.
	Genetic
)

// Segments says how bacterial mutation cuts a tour.
type Segments uint8

const (
	// MixedSegments tosses a coin between the other two for each bacterium's mutation.
	MixedSegments Segments = iota
	CoherentSegments
	LooseSegments
)

// LocalSearch is what improves each bacterium of the memetic algorithm.
type LocalSearch uint8

const (
	// AllMoves is 2-opt, Or-opt and 3-opt together.
	AllMoves LocalSearch = iota
	TwoOpt
	OrOpt
	ThreeOpt
	LinKernighan
)

// Insertion says how gene transfer chooses its run of cities and their place in the target.
type Insertion uint8

const (
	// Anywhere takes any run of TransferLength cities, and inserts it at any position.
	Anywhere Insertion = iota
	// Fitted draws a few runs of at most TransferLength cities, each with a place beside a city
	// of the target that is near its first city, and each ending where it fits best. It takes the
	// first that shortens the target, or else the last.
	Fitted
)

const (
	MaxPopulation = 10_000
	// MaxGenes bounds the population times the cities, and the clones times the segment length.
	MaxGenes = 5_000_000
	// MaxRepeats bounds the clones, the infections and the size of a tournament.
	MaxRepeats = 10_000
)

// Config holds the settings. Start from Defaults. Those of another method are ignored.
type Config struct {
	Method Method
	Seed   uint64
	// Generations ends the run. With math.MaxInt it goes on until the caller stops it.
	Generations int
	Population  int

	// Tours are the first individuals, as far as there is room.
	Tours [][]int
	// SeedNearest makes the next three the nearest-neighbour, second-nearest and alternating tours.
	SeedNearest bool
	// NearestFounders makes the rest tsp.EitherNearest tours from random cities, not random tours.
	NearestFounders bool

	Clones int
	// SegmentLength and TransferLength are cut down to the number of cities.
	SegmentLength  int
	Segments       Segments
	Infections     int
	TransferLength int
	Insertion      Insertion
	// NoMutation leaves bacterial mutation out.
	NoMutation bool
	// NoTransfer replaces each infection by a restart: the target gets a new founder's tour.
	NoTransfer bool

	LocalSearch LocalSearch
	// Recovery compares an infected bacterium, after its local search, with its tour before the
	// infection. Each separate change that made the tour longer is undone, if a single tour
	// remains. In an asymmetric problem all differences count as one change.
	Recovery bool
	// Tolerance lets a change stay that adds at most this share, from 0 to 1, of an average edge.
	Tolerance float64

	// Tournament is the number of individuals that compete to be a parent.
	Tournament int
	// CrossoverRate and MutationRate are a child's chances, from 0 to 1. Without crossover it is
	// a copy of its first parent. Its mutation reverses the cities between two cuts.
	CrossoverRate, MutationRate float64
}

func (c *Config) validate(p *tsp.Problem) error {
	if len(p.FixedEdges) > 0 {
		return errors.New("the genetic and bacterial algorithms cannot keep fixed edges")
	}
	n := p.Len()
	if c.Generations < 1 {
		return fmt.Errorf("the number of generations is %d, but must be at least 1", c.Generations)
	}
	if err := evolve.Within(c.limits(n)...); err != nil {
		return err
	}
	isShare := func(rate float64) bool { return rate >= 0 && rate <= 1 }
	if c.Method == Genetic && (!isShare(c.CrossoverRate) || !isShare(c.MutationRate)) {
		return fmt.Errorf("the crossover rate is %g and the mutation rate %g, but both must be from 0 to 1", c.CrossoverRate, c.MutationRate)
	}
	if c.Method == Memetic && !isShare(c.Tolerance) {
		return fmt.Errorf("the tolerance is %g, but must be from 0 to 1", c.Tolerance)
	}
	for i, tour := range c.Tours {
		if err := p.ValidateTour(tour); err != nil {
			return fmt.Errorf("given tour %d: %w", i+1, err)
		}
	}
	return nil
}

func (c *Config) limits(cities int) []evolve.Limit {
	limits := []evolve.Limit{
		{Name: "method", Value: int(c.Method), High: int(Genetic)},
		{Name: "population", Value: c.Population, Low: 2, High: min(MaxPopulation, MaxGenes/cities)},
	}
	if c.Method == Genetic {
		return append(limits, evolve.Limit{Name: "tournament size", Value: c.Tournament, Low: 1, High: MaxRepeats})
	}
	return append(limits,
		evolve.Limit{Name: "segment length", Value: c.SegmentLength, Low: 1, High: tsp.MaxCities},
		evolve.Limit{Name: "number of clones", Value: c.Clones, Low: 1, High: min(MaxRepeats, MaxGenes/max(1, min(c.SegmentLength, cities)))},
		evolve.Limit{Name: "kind of segments", Value: int(c.Segments), High: int(LooseSegments)},
		evolve.Limit{Name: "number of infections", Value: c.Infections, High: MaxRepeats},
		evolve.Limit{Name: "transfer length", Value: c.TransferLength, Low: 1, High: tsp.MaxCities},
		evolve.Limit{Name: "kind of insertion", Value: int(c.Insertion), High: int(Fitted)},
		evolve.Limit{Name: "kind of local search", Value: int(c.LocalSearch), High: int(LinKernighan)},
	)
}
