package nsga

import (
	"errors"
	"fmt"

	"aiviz/algo/evolve"
)

// The limits.
const (
	MaxSize        = 1000
	MaxGenerations = 100_000
	MaxGenes       = 100
	MaxBound       = 1e12
)

// Problem is a box of real genes with two goals to make small.
type Problem struct {
	Loci []evolve.Locus
	// Goals scores a chromosome, without changing or keeping it.
	Goals func(genes []float64) Goals
}

// Config is the settings of a run.
type Config struct {
	Size, Generations int
	// Evaluations, if not 0, ends the run with the last generation that it pays for in full.
	Evaluations int
	// Crossover is the chance that a pair is crossed, and Mutation that a gene is mutated.
	Crossover, Mutation float64
	// The distribution indices η: the larger, the nearer children stay to their parents.
	CrossoverIndex, MutationIndex float64
	Seed                          uint64
}

// Check says what is wrong with a problem, if anything.
func (p Problem) Check() error {
	if p.Goals == nil {
		return errors.New("the problem has no goals")
	}
	if len(p.Loci) < 1 || len(p.Loci) > MaxGenes {
		return fmt.Errorf("the problem has %d genes; it needs from 1 to %d", len(p.Loci), MaxGenes)
	}
	for i, locus := range p.Loci {
		if ordered := -MaxBound <= locus.Min && locus.Min < locus.Max && locus.Max <= MaxBound; !ordered || locus.Whole {
			return fmt.Errorf("gene %d must be real, with a range that rises and lies within ±%g", i+1, MaxBound)
		}
	}
	return nil
}

// Check says what is wrong with the settings, if anything.
func (c Config) Check() error {
	switch {
	case c.Size < 2 || c.Size > MaxSize:
		return fmt.Errorf("the population is %d; it must be from 2 to %d", c.Size, MaxSize)
	case c.Generations < 0 || c.Generations > MaxGenerations:
		return fmt.Errorf("there are %d generations; there must be from 0 to %d", c.Generations, MaxGenerations)
	case c.Evaluations != 0 && c.Evaluations < c.Size:
		return fmt.Errorf("%d evaluations do not pay for the first population of %d", c.Evaluations, c.Size)
	case !(c.Crossover >= 0 && c.Crossover <= 1 && c.Mutation >= 0 && c.Mutation <= 1):
		return errors.New("the crossover and mutation rates must be from 0 to 1")
	case !(c.CrossoverIndex >= 0 && c.MutationIndex >= 0):
		return errors.New("a distribution index must be 0 or more")
	}
	return nil
}
