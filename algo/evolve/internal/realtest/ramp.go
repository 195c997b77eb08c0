package realtest

import (
	"math"

	"aiviz/algo/evolve"
)

// Ramp wants each gene to equal its position, in any space. Its cost is NaN for a chromosome outside that space.
type Ramp struct{ Of evolve.Space }

func (r Ramp) Space() evolve.Space { return r.Of }

func (r Ramp) Cost(genes []float64) (sum float64) {
	if r.Of.Check(genes) != nil {
		return math.NaN()
	}
	for i, gene := range genes {
		sum += math.Abs(gene - float64(i))
	}
	return sum
}

// Spaces has each kind of chromosome, at its shortest and at an ordinary length.
func Spaces() (all []evolve.Space) {
	for _, n := range []int{1, 2, 7} {
		all = append(all, evolve.Bits(n), evolve.Orders(n), evolve.Uniform(n, evolve.Locus{Min: -2, Max: 5, Whole: true}), evolve.Uniform(n, evolve.Locus{Min: -1e9, Max: 0.1}))
	}
	runs := evolve.Bits(7)
	runs.Segment = 3
	return append(all, runs)
}
