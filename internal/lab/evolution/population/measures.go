package population

import (
	"math"

	"aiviz/algo/evolve"
	"aiviz/internal/lab/evolution/subject"
)

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }

// meanCost is that of the finite costs, and NaN if there are none.
func meanCost(all []subject.Individual) float64 {
	var sum, count float64
	for _, one := range all {
		if finite(one.Cost) {
			sum, count = sum+one.Cost, count+1
		}
	}
	return sum / count
}

// diversity is twice a gene's standard deviation, as a share of its range, averaged over the genes.
// It is 0 when all individuals are alike, and 1 when each gene is at either end in half of them.
func diversity(space evolve.Space, all []subject.Individual) float64 {
	total, count := 0.0, float64(len(all))
	for locus, bounds := range space.Loci {
		// Offsets from the first individual are exactly 0 where all agree.
		var sum, squares float64
		for _, one := range all {
			offset := share(one.Genes[locus], bounds) - share(all[0].Genes[locus], bounds)
			sum, squares = sum+offset, squares+offset*offset
		}
		total += 2 * math.Sqrt(max(0, squares-sum*sum/count)/count)
	}
	return total / float64(len(space.Loci))
}

// share is how far along its range a gene lies.
func share(gene float64, bounds evolve.Locus) float64 {
	if bounds.Max <= bounds.Min {
		return 0
	}
	return (gene - bounds.Min) / (bounds.Max - bounds.Min)
}
