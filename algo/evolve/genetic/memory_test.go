package genetic

import (
	"fmt"
	"testing"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/internal/realtest"
	"aiviz/algo/evolve/landscape"
)

func TestClonesDetailsAndTheBestOutlastTheReuseOfMemory(t *testing.T) {
	for _, space := range realtest.Spaces() {
		for seed := range uint64(24) {
			c := mixed(seed)
			c.Stop = evolve.Stop{Generations: 4}
			var kept []func() string
			var then []string
			for r := start(t, realtest.Ramp{Of: space}, c); r.Step(); {
				clone, best, cross, mutation, evaluation, migrants := r.Clone(), r.Best, r.Cross(), r.Mutation(), r.Evaluation(), r.Migrants()
				text := func() string {
					return fmt.Sprint(clone.Population, clone.Parents, clone.Brood, clone.Evaluation(), best, cross, mutation, evaluation, migrants)
				}
				kept, then = append(kept, text), append(then, text())
			}
			for step, text := range kept {
				if now := text(); now != then[step] {
					t.Fatalf("%+v: step %d was\n%s\nand is now\n%s", c, step+1, then[step], now)
				}
			}
		}
	}
}

func TestAMutationStartsFromTheChildAsItWas(t *testing.T) {
	for _, space := range realtest.Spaces() {
		for seed := range uint64(20) {
			c := mixed(seed)
			c.Stop, c.MutationRate = evolve.Stop{Generations: 2}, 0.7
			r := start(t, realtest.Ramp{Of: space}, c)
			for before := r.Clone(); r.Step(); before = r.Clone() {
				if r.Last.Phase == Mutating && fmt.Sprint(r.Mutation().Before) != fmt.Sprint(before.Brood[r.Last.Child].Genes) {
					t.Fatalf("%v mutated as %+v", before.Brood[r.Last.Child].Genes, r.Mutation())
				}
			}
		}
	}
}

func TestBreedingAllocatesNoChromosomes(t *testing.T) {
	flat := landscape.Landscape{Loci: landscape.Box(8, 0, 1), Value: func([]float64) float64 { return 0 }}
	c := Defaults(flat.Space())
	c.Replacement = Generational
	r := start(t, flat, c)
	if allocations := testing.AllocsPerRun(50, func() {
		for next := r.Generations + 1; r.Generations < next && !r.Ended(); {
			r.Step()
		}
	}); allocations > 0 {
		t.Errorf("a generation makes %v allocations", allocations)
	}
}
