// Package marquardttest checks the problems that use package marquardt.
package marquardttest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/internal/marquardt"
)

// Genes draws a valid chromosome.
func Genes(p evolve.Problem, dice *rand.Rand) (genes []float64) {
	for _, locus := range p.Space().Loci {
		gene := locus.Min + dice.Float64()*(locus.Max-locus.Min)
		if locus.Whole {
			gene = math.Round(gene)
		}
		genes = append(genes, gene)
	}
	if repairer, ok := p.(evolve.Repairer); ok {
		repairer.Repair(genes)
	}
	return genes
}

// Slopes holds the Jacobian to central differences of the cost, which must be the mean squared residual plus a constant.
func Slopes(t *testing.T, f marquardt.Fit, genes []float64) {
	t.Helper()
	gradient, residuals := make([]float64, len(genes)), 0.0
	f.Linearise(genes, func(residual float64, slopes []marquardt.Slope) {
		residuals++
		for _, s := range slopes {
			gradient[s.Gene] -= 2 * residual * s.Value
		}
	})
	for i, locus := range f.Space().Loci {
		const h = 1e-6
		up, down := slices.Clone(genes), slices.Clone(genes)
		up[i], down[i] = genes[i]+h, genes[i]-h
		if want := (f.Cost(up) - f.Cost(down)) / (2 * h); !locus.Whole && !(math.Abs(gradient[i]/residuals-want) <= 1e-5*(1+math.Abs(want))) {
			t.Fatalf("gene %d has the slope %g, want %g", i, gradient[i]/residuals, want)
		}
	}
}

// Improve checks what an evolve.Improver promises, and returns the share of the cost that is left.
func Improve(t *testing.T, p evolve.Problem, genes []float64, budget int) float64 {
	t.Helper()
	start, before := slices.Clone(genes), p.Cost(genes)
	after, spent := p.(evolve.Improver).Improve(genes, before, budget)
	if after > before || after != p.Cost(genes) || spent > budget {
		t.Fatalf("the cost went from %g to %g, is really %g, and took %d evaluations of %d", before, after, p.Cost(genes), spent, budget)
	}
	if repairer, ok := p.(evolve.Repairer); ok {
		repaired := slices.Clone(genes)
		if repairer.Repair(repaired); !slices.Equal(repaired, genes) {
			t.Fatalf("%v needs repair", genes)
		}
	}
	for i, locus := range p.Space().Loci {
		if genes[i] < locus.Min || genes[i] > locus.Max || locus.Whole && genes[i] != start[i] {
			t.Fatalf("gene %d went from %g to %g, in %+v", i, start[i], genes[i], locus)
		}
	}
	return after / before
}
