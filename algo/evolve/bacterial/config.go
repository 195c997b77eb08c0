package bacterial

import (
	"cmp"

	"aiviz/algo/evolve"
)

// MaxRepeats bounds the clones and the infections.
const MaxRepeats = 10_000

// Config holds the settings. Start from Defaults or MemeticDefaults.
type Config struct {
	Seed       uint64
	Stop       evolve.Stop
	Population int
	// Founders are the first bacteria. The rest are random.
	Founders [][]float64

	// Clones counts the mutated copies that compete with the bacterium over each segment.
	Clones int
	// SegmentLength and TransferLength count genes or, if the space has a Segment, its runs. They
	// are cut down to what a chromosome has. A segment of a permutation has at least two genes.
	SegmentLength int
	Layout        evolve.Layout
	// Spread is that of an evolve.Mutator: 0 draws a clone's real genes afresh.
	Spread float64

	// Search, unless it has NoLearning, makes the algorithm memetic.
	Search evolve.Search

	Infections     int
	TransferLength int
}

// Defaults is the bacterial evolutionary algorithm (BEA), with lengths that suit the space.
func Defaults(space evolve.Space) Config {
	c := Config{
		Seed: 1, Stop: evolve.Stop{Generations: 100}, Population: 8,
		Clones: 4, SegmentLength: 1, Search: evolve.Search{Budget: 60}, Infections: 4, TransferLength: 1,
	}
	if space.Segment > 0 || len(space.Loci) == 0 {
		return c
	}
	if first := space.Loci[0]; space.Permutation || (first.Whole && first.Width() == 1) {
		c.SegmentLength = 4
		c.TransferLength = max(2, len(space.Loci)/4)
	}
	return c
}

// MemeticDefaults is the bacterial memetic algorithm (BMA): Defaults with a Lamarckian search.
func MemeticDefaults(space evolve.Space) Config {
	c := Defaults(space)
	c.Search.Learning = evolve.Lamarckian
	return c
}

func (c *Config) validate(genes int) error {
	return cmp.Or(evolve.Within(
		evolve.Limit{Name: "population", Value: c.Population, Low: 2, High: evolve.MaxPopulation},
		evolve.Limit{Name: "number of clones", Value: c.Clones, Low: 1, High: min(MaxRepeats, evolve.MaxGenes/genes)},
		evolve.Limit{Name: "segment length", Value: c.SegmentLength, Low: 1, High: evolve.MaxLoci},
		evolve.Limit{Name: "kind of segments", Value: int(c.Layout), High: int(evolve.Loose)},
		evolve.Limit{Name: "number of infections", Value: c.Infections, High: MaxRepeats},
		evolve.Limit{Name: "transfer length", Value: c.TransferLength, Low: 1, High: evolve.MaxLoci},
	), evolve.Mutator{Spread: c.Spread}.Validate(), c.Search.Validate())
}
