package bacterial

import (
	"fmt"
	"slices"
	"testing"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/internal/realtest"
	"aiviz/algo/evolve/landscape"
)

func start(t *testing.T, p evolve.Problem, c Config) *Run {
	t.Helper()
	r, err := NewRun(p, c)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// mixed draws a combination of all the settings.
func mixed(seed uint64) Config {
	dice := evolve.NewSource(seed)
	return Config{
		Seed: seed, Stop: evolve.Stop{Evaluations: 60 + dice.IntN(100)}, Population: 2 + dice.IntN(4),
		Clones: 1 + dice.IntN(3), SegmentLength: 1 + dice.IntN(5), Layout: evolve.Layout(dice.IntN(2)), Spread: 0.2 * float64(dice.IntN(2)),
		Search:     evolve.Search{Learning: evolve.Learning(dice.IntN(3)), Budget: 1 + dice.IntN(6)},
		Infections: dice.IntN(5), TransferLength: 1 + dice.IntN(5),
	}
}

func TestTheBudgetIsExactClonesGoOnAlikeAndTheBestIsNeverLost(t *testing.T) {
	for seed := range uint64(150) {
		p, c := new(realtest.Rough), mixed(seed)
		r := start(t, p, c)
		detail := func(r *Run) string { return fmt.Sprint(r.Last, r.Mutation(), r.Improvement(), r.Transfer()) }
		realtest.Follow(t, p, r, detail, func(before *Run) {
			if r.Last.Phase != Transferring && evolve.Cheaper(r.Last.CostBefore, r.Last.CostAfter) {
				t.Fatalf("%+v made a bacterium worse: %+v", c, r.Last)
			}
			if c.Search.Learning != evolve.Baldwinian && evolve.Cheaper(r.BestCost, r.Costs[r.Leader()]) {
				t.Fatalf("%+v lost the best, %v, from %v", c, r.BestCost, r.Costs)
			}
			better := evolve.Ranking(before.Costs)[:c.Population/2]
			if moved := r.Transfer(); r.Last.Phase == Transferring && (!slices.Contains(better, moved.Source) || slices.Contains(better, moved.Target)) {
				t.Fatalf("%+v among %v", moved, before.Costs)
			}
		})
		if r.Evaluations != c.Stop.Evaluations || r.Ending != evolve.OutOfEvaluations || r.Last.Completes != evolve.Generation {
			t.Errorf("%+v ends by %d after %d evaluations", c, r.Ending, r.Evaluations)
		}
	}
}

func TestEveryKindOfChromosomeStaysValidAndEachGeneHasItsTurn(t *testing.T) {
	for _, space := range realtest.Spaces() {
		for seed := range uint64(40) {
			p, c := realtest.Ramp{Of: space}, mixed(seed)
			c.Stop = evolve.Stop{Generations: 3}
			r, turns := start(t, p, c), make([]int, len(space.Loci))
			for r.Step() {
				if own := p.Cost(r.Last.After); own != r.Last.CostAfter && (c.Search.Learning != evolve.Baldwinian || !(r.Last.CostAfter < own)) {
					t.Fatalf("%+v in %+v: %+v really costs %v", c, space, r.Last, own)
				}
				m := r.Mutation()
				for _, position := range m.Positions {
					turns[position]++
				}
				for _, clone := range m.Clones {
					outside := slices.Clone(r.Last.Before)
					evolve.Scatter(outside, evolve.Gather(nil, clone.Genes, m.Positions), m.Positions)
					if clone.Cost != p.Cost(clone.Genes) || clone.Cost < r.Last.CostAfter || !slices.Equal(outside, clone.Genes) {
						t.Fatalf("%+v in %+v: %+v, %+v", c, space, r.Last, m)
					}
				}
			}
			if slices.Min(turns) != 3*c.Population || slices.Max(turns) != 3*c.Population {
				t.Errorf("%+v: the genes mutated %v times", c, turns)
			}
		}
	}
}

func TestBMASolvesRastriginWhereverItsOptimumLies(t *testing.T) {
	plain := landscape.Rastrigin(10)
	shifted := plain
	shifted.Value = func(point []float64) float64 {
		var moved [10]float64
		for i, x := range point {
			moved[i] = x + 3.7 - 0.83*float64(i)
		}
		return plain.Value(moved[:])
	}
	for name, p := range map[string]evolve.Problem{"plain": plain, "shifted": shifted} {
		solved, c := 0, MemeticDefaults(p.Space())
		c.Stop.Target, c.Stop.HasTarget = 1e-3, true
		for c.Seed = 1; c.Seed <= 20; c.Seed++ {
			r := start(t, p, c)
			for r.Step() {
			}
			if r.Ending == evolve.ReachedTarget && p.Cost(r.Best) <= 1e-3 {
				solved++
			}
		}
		if t.Logf("%s: %d of 20 seeds", name, solved); solved < 18 {
			t.Fail()
		}
	}
}

func Example() {
	problem := landscape.Rastrigin(10)
	run, _ := NewRun(problem, MemeticDefaults(problem.Space()))
	for run.Step() {
	}
	fmt.Printf("%.6f after %d generations\n", run.BestCost, run.Generations)
	// Output: 0.000000 after 100 generations
}
