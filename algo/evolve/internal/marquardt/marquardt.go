// Package marquardt is the Levenberg–Marquardt method, as the local search of problems that fit a table.
package marquardt

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"aiviz/algo/evolve"
)

// Slope is the derivative of a prediction by one gene.
type Slope struct {
	Gene  int
	Value float64
}

// Fit is a problem whose cost grows with a sum of squared residuals.
type Fit interface {
	evolve.Problem
	// Linearise visits each residual, target less prediction, with the slopes of that prediction. It may leave out those that are 0.
	Linearise(genes []float64, visit func(residual float64, slopes []Slope))
	// Prices are the numbers of evaluations that take about as long as one Jacobian's equations, and as solving them for one trial step and scoring it.
	Prices() (jacobian, trial int)
}

const (
	mostSteps = 8
	// The damping is in units of the mean curvature.
	firstDamping, mostDamping, dampingFactor = 0.1, 1e4, 4
	leastGain                                = 1e-4
)

// Improve is an evolve.Improver's method. Its work counts as evaluations, at the problem's Prices.
func Improve(f Fit, genes []float64, cost float64, budget int) (newCost float64, evaluations int) {
	loci, trial, damping := f.Space().Loci, make([]float64, len(genes)), firstDamping
	perJacobian, perTrial := f.Prices()
	for step := 0; step < mostSteps && evaluations+perJacobian+perTrial <= budget; step++ {
		equations, before := normalEquations(f, genes, loci), cost
		for evaluations += perJacobian; cost == before && damping < mostDamping && evaluations+perTrial <= budget; damping *= dampingFactor {
			evaluations += perTrial
			copy(trial, genes)
			if !equations.move(trial, loci, damping) {
				continue
			}
			if repairer, ok := f.(evolve.Repairer); ok {
				repairer.Repair(trial)
			}
			if tried := f.Cost(trial); tried < cost {
				copy(genes, trial)
				cost, damping = tried, damping/(dampingFactor*dampingFactor)
			}
		}
		if !(before-cost > leastGain*before) {
			break
		}
	}
	return cost, evaluations
}

// equations are JᵀJ and Jᵀe, with each gene measured in widths of its range so that units do not matter.
type equations struct {
	// curvature has each pair of genes once, on either side of the diagonal.
	curvature, descent []float64
	// free lists the genes that some prediction depends on.
	free          []int
	meanCurvature float64
}

func normalEquations(f Fit, genes []float64, loci []evolve.Locus) equations {
	n := len(genes)
	e := equations{curvature: make([]float64, n*n), descent: make([]float64, n)}
	f.Linearise(genes, func(residual float64, slopes []Slope) {
		for i, s := range slopes {
			slopes[i].Value *= loci[s.Gene].Max - loci[s.Gene].Min
		}
		for i, s := range slopes {
			e.descent[s.Gene] += s.Value * residual
			row := e.curvature[s.Gene*n:][:n]
			for _, other := range slopes[i:] {
				row[other.Gene] += s.Value * other.Value
			}
		}
	})
	for gene := range n {
		if own := e.curvature[gene*n+gene]; own > 0 {
			e.free, e.meanCurvature = append(e.free, gene), e.meanCurvature+own
		}
	}
	e.meanCurvature /= float64(max(1, len(e.free)))
	return e
}

// move solves (JᵀJ + λI)·Δ = Jᵀe, and adds Δ to the genes as far as their ranges allow.
func (e equations) move(genes []float64, loci []evolve.Locus, damping float64) (solved bool) {
	if len(e.free) == 0 || math.IsInf(e.meanCurvature, 0) {
		return false
	}
	damped, descent := mat.NewSymDense(len(e.free), nil), mat.NewVecDense(len(e.free), nil)
	for i, gene := range e.free {
		descent.SetVec(i, e.descent[gene])
		for j, other := range e.free[:i] {
			damped.SetSym(j, i, e.curvature[gene*len(genes)+other]+e.curvature[other*len(genes)+gene])
		}
		damped.SetSym(i, i, e.curvature[gene*len(genes)+gene]+damping*e.meanCurvature)
	}
	var factors mat.Cholesky
	var change mat.VecDense
	if !factors.Factorize(damped) || factors.SolveVecTo(&change, descent) != nil {
		return false
	}
	for i, gene := range e.free {
		locus := loci[gene]
		genes[gene] = min(max(genes[gene]+change.AtVec(i)*(locus.Max-locus.Min), locus.Min), locus.Max)
	}
	return true
}
