// Package realtest has the problems and checks that the tests of the methods share.
package realtest

import (
	"fmt"
	"math"
	"testing"

	"aiviz/algo/evolve"
)

type bowl []float64

// Bowl is Σ weightᵢ·(xᵢ − 1)², on genes from −5 to 5.
func Bowl(weights ...float64) evolve.Problem { return bowl(weights) }

func (b bowl) Space() evolve.Space { return evolve.Uniform(len(b), evolve.Locus{Min: -5, Max: 5}) }

func (b bowl) Cost(genes []float64) (sum float64) {
	for i, x := range genes {
		sum += b[i] * (x - 1) * (x - 1)
	}
	return sum
}

// Rough has equal, negative, infinite and NaN costs, a whole gene, a fixed one, and a repair. It counts its evaluations.
type Rough struct{ calls, invalid int }

func (*Rough) Space() evolve.Space {
	return evolve.Space{Loci: []evolve.Locus{{Min: -3, Max: 3}, {Min: -3, Max: 3}, {Max: 4, Whole: true}, {Min: 7, Max: 7}}}
}

func (*Rough) Repair(genes []float64) {
	genes[0], genes[1] = min(genes[0], genes[1]), max(genes[0], genes[1])
}

func (r *Rough) Cost(genes []float64) float64 {
	if r.calls++; r.Space().Check(genes) != nil || genes[0] > genes[1] {
		r.invalid++
	}
	return math.Round(4*math.Sqrt(genes[0]+2)-3*genes[1]) / (genes[2] - 1)
}

// Follow runs to the end. It checks that only valid chromosomes are scored, that each is counted and within the
// limit, and that a clone goes the same way. After each step it calls check with a clone from before it.
func Follow[R interface {
	evolve.Runner
	Clone() R
}](t *testing.T, p *Rough, r R, describe func(R) string, check func(before R)) {
	t.Helper()
	whole := func(r R) string {
		s := r.Status()
		return fmt.Sprint(s.Population, s.Costs, s.Best, s.Evaluations, s.Ending) + describe(r)
	}
	for more := true; more; {
		before, was := r.Clone(), whole(r)
		more = r.Step()
		s, calls := r.Status(), p.calls
		if p.invalid > 0 || s.Evaluations != calls || s.Left() < 0 {
			t.Fatalf("%d evaluations count as %d, with %d left and %d invalid", calls, s.Evaluations, s.Left(), p.invalid)
		}
		if whole(before) != was || !more && whole(r) != was {
			t.Fatal("a step changed a clone, or a run that had ended")
		}
		if more {
			check(before)
		}
		before.Step()
		if p.calls = calls; whole(before) != whole(r) {
			t.Fatal("a clone went another way")
		}
	}
}
