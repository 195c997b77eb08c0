package strategy_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/internal/realtest"
	"aiviz/algo/evolve/strategy"
)

func Example() {
	run, err := strategy.New(realtest.Bowl(1, 1, 1), strategy.Config{
		Parents: 5, Children: 35, Sigma: 0.1, Adaptation: 1, Stop: evolve.Stop{Generations: 60}, Seed: 1,
	})
	if err != nil {
		panic(err)
	}
	for run.Step() {
	}
	fmt.Printf("%.3f after %d evaluations\n", run.Best, run.Evaluations)
	// Output: [1.000 1.000 1.000] after 2105 evaluations
}

func start(t *testing.T, p evolve.Problem, c strategy.Config) *strategy.Run {
	r, err := strategy.New(p, c)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestEveryStepKeepsTheRules(t *testing.T) {
	for seed := range 180 {
		c := strategy.Config{
			Parents: 1 + seed%4, Children: 4 + seed%7, Plus: seed%2 == 0, Recombination: strategy.Recombination(seed / 2 % 3),
			Sigma: 0.5, PerGene: seed%5 < 2, Adaptation: float64(seed % 11), Seed: uint64(seed),
			Search: evolve.Search{Learning: evolve.Learning(seed / 6 % 3), Budget: 3}, Stop: evolve.Stop{Generations: 8, Evaluations: 20 + seed},
		}
		problem := &realtest.Rough{}
		r := start(t, problem, c)
		realtest.Follow(t, problem, r, func(r *strategy.Run) string { return fmt.Sprint(r.Sigmas, r.Brood, r.Chosen) }, func(before *strategy.Run) {
			if r.Last != strategy.Select {
				return
			}
			var rivals []float64
			for _, child := range r.Brood {
				rivals = append(rivals, child.Cost)
			}
			if c.Plus || len(rivals) < c.Parents {
				rivals = append(rivals, before.Costs...)
			}
			// Sorting puts NaN first, where selection wants it last.
			slices.Sort(rivals)
			rivals = append(slices.DeleteFunc(rivals, math.IsNaN), slices.Repeat([]float64{math.NaN()}, c.Parents)...)
			if slices.Compare(r.Costs, rivals[:c.Parents]) != 0 || c.Plus && evolve.Cheaper(r.BestCost, r.Costs[0]) {
				t.Fatalf("seed %d: chose %v of %v, with the best at %v", seed, r.Costs, rivals, r.BestCost)
			}
			for i, sigmas := range r.Sigmas {
				if k := r.Chosen[i]; k < len(r.Brood) && !slices.Equal(sigmas, r.Brood[k].Sigmas) || !(sigmas[0] > 0 && sigmas[0] <= r.Space.Loci[0].Width()) {
					t.Fatalf("seed %d: parent %d has the step sizes %v", seed, i, sigmas)
				}
			}
		})
	}
}

func TestStepSizesAdapt(t *testing.T) {
	end := func(p evolve.Problem, perGene bool, adaptation float64) *strategy.Run {
		r := start(t, p, strategy.Config{
			Parents: 10, Children: 70, Recombination: strategy.Intermediate, Sigma: 0.1, PerGene: perGene, Adaptation: adaptation,
			Stop: evolve.Stop{Generations: 60}, Seed: 1,
		})
		for r.Step() {
		}
		return r
	}
	bowl := realtest.Bowl(1, 1, 1, 1, 1)
	if adapted, fixed := end(bowl, false, 1).BestCost, end(bowl, false, 0).BestCost; adapted > 1e-10 || fixed < 1e-3 {
		t.Errorf("adapted steps reach %v, and fixed ones %v", adapted, fixed)
	}
	if sigmas := end(realtest.Bowl(1, 1e6), true, 1).Sigmas[0]; sigmas[0] < 30*sigmas[1] {
		t.Errorf("in a valley 1000 times as long as wide, the step sizes are %v", sigmas)
	}
}

func TestLearning(t *testing.T) {
	for _, learning := range []evolve.Learning{evolve.Lamarckian, evolve.Baldwinian} {
		bowl := realtest.Bowl(1, 1)
		r := start(t, bowl, strategy.Config{Parents: 1, Children: 1, Sigma: 0.1, Search: evolve.Search{Learning: learning, Budget: 20}, Stop: evolve.Stop{Generations: 1}})
		for r.Step() {
		}
		if inherited := bowl.Cost(r.Population[0]) == r.Costs[0]; inherited != (learning == evolve.Lamarckian) || r.Costs[0] >= r.Improvement.FromCost {
			t.Errorf("learning %d: %v counts as %v", learning, r.Population[0], r.Costs[0])
		}
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	for i, spoil := range []func(*strategy.Config){
		func(c *strategy.Config) { c.Children = 2 },
		func(c *strategy.Config) { c.Parents = 0 },
		func(c *strategy.Config) { c.Sigma = math.NaN() },
		func(c *strategy.Config) { c.Adaptation = -1 },
		func(c *strategy.Config) { c.Recombination = 9 },
		func(c *strategy.Config) { c.Stop = evolve.Stop{} },
	} {
		c := strategy.Config{Parents: 3, Children: 3, Sigma: 0.1, Stop: evolve.Stop{Generations: 1}}
		start(t, realtest.Bowl(1), c)
		spoil(&c)
		if _, err := strategy.New(realtest.Bowl(1), c); err == nil {
			t.Errorf("fault %d was accepted", i)
		}
	}
}
