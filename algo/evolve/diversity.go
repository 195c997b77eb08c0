package evolve

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Diversity is the mean distance between two individuals, from 0 when all are alike to at most 1.
// That distance is the mean over the genes: a real gene counts its difference as a share of its
// range, and any other counts 1 if it differs. A random population has about 1/3 on reals, and
// 1/2 on bits.
func (s Space) Diversity(population [][]float64) float64 {
	n := len(population)
	if n < 2 {
		return 0
	}
	sum, column, totals := 0.0, make([]float64, n), make([]float64, len(s.Loci))
	for _, genes := range population {
		floats.Add(totals, genes)
	}
	for position, l := range s.Loci {
		if ones := totals[position]; l == (Locus{Max: 1, Whole: true}) && !s.Permutation {
			sum += ones * (float64(n) - ones) // Bits need no sorting.
			continue
		}
		for i, genes := range population {
			column[i] = genes[position]
		}
		slices.Sort(column)
		smaller := 0
		for i := 1; i < n; i++ {
			gap := column[i] - column[i-1]
			if gap > 0 {
				smaller = i
			}
			if l.Whole || s.Permutation {
				sum += float64(smaller)
			} else if gap > 0 {
				sum += gap / l.Width() * float64(i*(n-i)) // So many pairs span the gap.
			}
		}
	}
	return sum / float64(n*(n-1)/2) / float64(len(s.Loci))
}
