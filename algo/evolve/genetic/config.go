package genetic

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"aiviz/algo/evolve"
)

type Selection uint8

const (
	Tournament Selection = iota
	// Roulette spins an evolve.RouletteWheel.
	Roulette
	// Rank spins an evolve.RankWheel.
	Rank
)

type Crossover uint8

const (
	OnePoint Crossover = iota
	NPoint
	Uniform
	// Arithmetic blends the parents with a random weight.
	Arithmetic
	// Order is the crossover of permutations, which use it whatever is set.
	Order
)

type Replacement uint8

const (
	// Elitist is Generational, but the best parents take the places of the worst children.
	Elitist Replacement = iota
	// Generational replaces the population by its children.
	Generational
	// SteadyState breeds two children at a time, each of which replaces the worst individual
	// unless it is worse still. A generation is as many rounds as breed a population's worth.
	SteadyState
)

const MaxTournament = 1000

// Config holds the settings. Start from Defaults. Those of an operator not in use are ignored.
type Config struct {
	Seed uint64
	Stop evolve.Stop
	// Population counts the individuals of all islands together.
	Population int
	// Founders are the first individuals. The rest are random.
	Founders [][]float64
	Script   Script

	Selection  Selection
	Tournament int
	// Scaling and Offset are the roulette wheel's.
	Scaling evolve.Scaling
	Offset  float64

	Crossover Crossover
	// Points is the number of NPoint's cuts, as far as there is room.
	Points int
	// CrossoverRate is a pair's chance, and MutationRate a gene's.
	CrossoverRate, MutationRate float64
	Mutator                     evolve.Mutator
	// Search improves each child that differs from its parent.
	Search evolve.Search

	Replacement Replacement
	// Elites counts the survivors of each island.
	Elites int

	// Islands divides the population into parts that breed apart. After every MigrationInterval
	// generations, copies of each one's best Migrants replace the worst of the next, in a ring.
	Islands, MigrationInterval, Migrants int
}

// Script fixes the choices of the first round of breeding, as a textbook does. Everything counts
// from 0. Where a list has run out, the seed decides.
type Script struct {
	// Picks are the parents, in the order in which they pair off.
	Picks []int
	// Cuts has each pair's Cross.Cuts, whatever the Crossover. An empty entry leaves a pair uncrossed.
	Cuts [][]int
	// Mutations has the positions that mutate in each child.
	Mutations [][]int
}

// Defaults suits a space: one gene of a child mutates, on average.
func Defaults(space evolve.Space) Config {
	return Config{
		Seed: 1, Stop: evolve.Stop{Generations: 100}, Population: 40,
		Tournament: 3, Points: 2, CrossoverRate: 0.8, MutationRate: 1 / float64(max(2, len(space.Loci))),
		Mutator: evolve.Mutator{Spread: 0.1}, Search: evolve.Search{Budget: 20},
		Elites: 1, Islands: 1, MigrationInterval: 10, Migrants: 1,
	}
}

func (c *Config) validate(permutation bool) error {
	var limits []evolve.Limit
	limit := func(applies bool, name string, value, low, high int) {
		if applies {
			limits = append(limits, evolve.Limit{Name: name, Value: value, Low: low, High: high})
		}
	}
	smallest := c.Population / max(1, c.Islands)
	limit(true, "population", c.Population, 2, evolve.MaxPopulation)
	limit(true, "number of islands", c.Islands, 1, c.Population/2)
	limit(true, "kind of selection", int(c.Selection), 0, int(Rank))
	limit(true, "kind of crossover", int(c.Crossover), 0, int(Order))
	limit(true, "kind of replacement", int(c.Replacement), 0, int(SteadyState))
	limit(c.Selection == Tournament, "tournament size", c.Tournament, 1, MaxTournament)
	limit(c.Selection == Roulette, "kind of scaling", int(c.Scaling), 0, int(evolve.Windowed))
	limit(c.Crossover == NPoint, "number of cuts", c.Points, 1, evolve.MaxLoci)
	limit(c.Replacement == Elitist, "number of elites", c.Elites, 1, smallest-1)
	limit(c.Islands > 1, "number of generations between migrations", c.MigrationInterval, 1, math.MaxInt32)
	limit(c.Islands > 1, "number of migrants", c.Migrants, 0, smallest-1)
	switch {
	case c.Crossover == Order && !permutation:
		return errors.New("order crossover needs a problem whose chromosomes are orders")
	case c.Selection == Roulette && !(math.Abs(c.Offset) <= evolve.MaxBound):
		return fmt.Errorf("the fitness offset is %g, but must be within ±%g", c.Offset, evolve.MaxBound)
	}
	return cmp.Or(evolve.Within(limits...), evolve.CheckShare("crossover rate", c.CrossoverRate),
		evolve.CheckShare("mutation rate", c.MutationRate), c.Mutator.Validate(), c.Search.Validate())
}
