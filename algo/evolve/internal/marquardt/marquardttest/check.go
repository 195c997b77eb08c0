// Package marquardttest checks the problems that use package marquardt.
package marquardttest

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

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
func Improve(t *testing.T, p marquardt.Fit, genes []float64, budget int) float64 {
	t.Helper()
	start, before := slices.Clone(genes), p.Cost(genes)
	after, spent := p.(evolve.Improver).Improve(genes, before, budget)
	if after > before || after != p.Cost(genes) || spent > budget {
		t.Fatalf("the cost went from %g to %g, is really %g, and took %d evaluations of %d", before, after, p.Cost(genes), spent, budget)
	}
	if jacobian, trial := p.Prices(); (spent == 0) != (budget < jacobian+trial) || after < before && spent < jacobian+trial {
		t.Fatalf("it took %d evaluations of %d, where a Jacobian costs %d and a trial %d", spent, budget, jacobian, trial)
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

// Charge reports the time of local searches as a multiple of the time of the evaluations that they are charged.
func Charge(b *testing.B, p evolve.Problem) {
	var searching, charged time.Duration
	for dice := rand.New(rand.NewPCG(1, 1)); b.Loop(); {
		genes := Genes(p, dice)
		cost, began := p.Cost(genes), time.Now()
		_, spent := p.(evolve.Improver).Improve(genes, cost, evolve.MaxSearchBudget)
		searched := time.Now()
		for range spent {
			p.Cost(genes)
		}
		searching, charged = searching+searched.Sub(began), charged+time.Since(searched)
	}
	b.ReportMetric(searching.Seconds()/charged.Seconds(), "x-charged")
}
