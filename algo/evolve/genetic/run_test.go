package genetic

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/internal/realtest"
	"aiviz/algo/evolve/landscape"
)

func start(t testing.TB, p evolve.Problem, c Config) *Run {
	t.Helper()
	r, err := NewRun(p, c)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// mixed draws a combination of all the operators.
func mixed(seed uint64) Config {
	dice, c := evolve.NewSource(seed), Defaults(evolve.Space{})
	c.Seed, c.Islands, c.MigrationInterval = seed, 1+dice.IntN(3), 1+dice.IntN(2)
	c.Population = 2*c.Islands + dice.IntN(6)
	c.Elites, c.Migrants = 1+dice.IntN(c.Population/c.Islands-1), dice.IntN(c.Population/c.Islands)
	c.Selection, c.Crossover, c.Replacement = Selection(dice.IntN(3)), Crossover(dice.IntN(4)), Replacement(dice.IntN(3))
	c.Scaling, c.Points, c.Mutator.Reordering = evolve.Scaling(dice.IntN(2)), 1+dice.IntN(9), evolve.Reordering(dice.IntN(2))
	c.Search = evolve.Search{Learning: evolve.Learning(dice.IntN(3)), Budget: 1 + dice.IntN(5)}
	c.Stop = evolve.Stop{Evaluations: 40 + dice.IntN(40)}
	return c
}

func TestTheBudgetIsExactClonesGoOnAlikeAndOnlyAGenerationalRunLosesItsBest(t *testing.T) {
	losses := 0
	for seed := range uint64(120) {
		p, c := new(realtest.Rough), mixed(seed)
		r := start(t, p, c)
		detail := func(r *Run) string {
			return fmt.Sprint(r.Last, r.Brood, r.Pick(), r.Cross(), r.Mutation(), r.Evaluation(), r.Origins(), r.Migrants())
		}
		realtest.Follow(t, p, r, detail, func(before *Run) {
			if evolve.Cheaper(before.Costs[before.Leader()], r.Costs[r.Leader()]) {
				if losses++; c.Replacement != Generational {
					t.Fatalf("%+v went from %v to %v", c, before.Costs, r.Costs)
				}
			}
		})
		if r.Evaluations != c.Stop.Evaluations || r.Ending != evolve.OutOfEvaluations || r.Last.Completes != evolve.Generation {
			t.Errorf("%+v ends by %d after %d evaluations", c, r.Ending, r.Evaluations)
		}
		if c.Replacement != Generational && evolve.Cheaper(r.BestCost, r.Costs[r.Leader()]) {
			t.Errorf("%+v lost the best, %v, from %v", c, r.BestCost, r.Costs)
		}
	}
	if losses == 0 {
		t.Error("no generational run lost its best")
	}
}

func TestEveryKindOfChromosomeStaysValidWithItsOwnCost(t *testing.T) {
	for _, space := range realtest.Spaces() {
		for seed := range uint64(60) {
			p, c := realtest.Ramp{Of: space}, mixed(seed)
			c.Stop = evolve.Stop{Generations: 4}
			for r := start(t, p, c); r.Step(); {
				for _, child := range r.Brood {
					if child.Genes != nil && space.Check(child.Genes) != nil {
						t.Fatalf("%+v bred %v in %+v", c, child.Genes, space)
					}
				}
				for i, genes := range r.Population {
					if own := p.Cost(genes); own != r.Costs[i] && (c.Search.Learning != evolve.Baldwinian || !(r.Costs[i] < own)) {
						t.Fatalf("%+v: %v costs %v, not %v", c, genes, own, r.Costs[i])
					}
				}
			}
		}
	}
}

// listed gives the gene i the fitness i of the list.
func listed(fitness ...float64) (evolve.Problem, [][]float64) {
	founders := make([][]float64, len(fitness))
	for i := range founders {
		founders[i] = []float64{float64(i)}
	}
	value := func(genes []float64) float64 { return fitness[int(genes[0])] }
	return landscape.Landscape{Value: value, Loci: []evolve.Locus{{Max: float64(len(fitness) - 1), Whole: true}}, Maximised: true}, founders
}

func TestParentsArePickedAsOftenAsTheirShares(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	for _, c := range []struct {
		selection        Selection
		fitness, weights []float64
	}{
		{Roulette, []float64{169, 576, 64, 361}, []float64{169, 576, 64, 361}},
		{Roulette, []float64{-3, -1, 0, 2}, []float64{0, 2, 3, 5}},
		{Roulette, []float64{0, 0, 0, 0}, []float64{1, 1, 1, 1}},
		{Roulette, []float64{-4, -4, nan, -4}, []float64{1, 1, 0, 1}},
		{Roulette, []float64{nan, 1, -inf, 3}, []float64{0, 1, 0, 3}},
		{Roulette, []float64{inf, 5, inf, nan}, []float64{1, 0, 1, 0}},
		{Roulette, []float64{nan, nan, nan, nan}, []float64{1, 1, 1, 1}},
		{Roulette, []float64{-inf, nan, -inf, nan}, []float64{1, 0, 1, 0}},
		{Roulette, []float64{1.5e308, 1.5e308, -1.5e308, 0}, []float64{2, 2, 0, 1}},
		{Roulette, []float64{-1.5e308, 1, 1, 1}, []float64{0, 1, 1, 1}},
		{Rank, []float64{5, nan, 5, inf}, []float64{2.5, 1, 2.5, 4}},
		// The best of 3 draws has the rank k with the chance (k³ − (k−1)³)/4³.
		{Tournament, []float64{-inf, inf, nan, 0}, []float64{7, 37, 1, 19}},
	} {
		const runs = 2500
		p, founders := listed(c.fitness...)
		config, picks := Defaults(p.Space()), make([]float64, 4)
		config.Population, config.Founders, config.Selection = 4, founders, c.selection
		for config.Seed = range uint64(runs) {
			for r := start(t, p, config); r.Step() && r.Last.Phase == Selecting; {
				picks[r.Pick().Parent]++
			}
		}
		for i, weight := range c.weights {
			share := weight / (c.weights[0] + c.weights[1] + c.weights[2] + c.weights[3])
			if math.Abs(picks[i]-4*runs*share) > 4*math.Sqrt(4*runs*share*(1-share)) {
				t.Errorf("%v is picked %v times, against the weights %v", c.fitness, picks, c.weights)
			}
		}
	}
}

func TestOperatorsActAtTheirRates(t *testing.T) {
	for _, rate := range []float64{0, 0.03, 0.5, 1} {
		c := Defaults(evolve.Space{})
		c.CrossoverRate, c.MutationRate = rate, rate
		crossed, flipped := 0.0, make([]float64, 6)
		for r := start(t, realtest.Ramp{Of: evolve.Bits(6)}, c); r.Step(); {
			if r.Cross().Crossed {
				crossed++
			}
			for i, m := 0, r.Mutation(); i < len(m.After); i++ {
				flipped[i] += math.Abs(m.After[i] - m.Before[i])
			}
		}
		off := func(count, n float64) bool { return math.Abs(count-n*rate) > 4*math.Sqrt(n*rate*(1-rate)) }
		if off(crossed, 2000) || slices.ContainsFunc(flipped, func(count float64) bool { return off(count, 4000) }) {
			t.Errorf("at %v, %v of 2000 pairs were crossed, and the bits of 4000 children flipped %v times", rate, crossed, flipped)
		}
	}
}

func TestARunThatCanChangeNothingEnds(t *testing.T) {
	c := Defaults(evolve.Space{})
	c.Population, c.CrossoverRate, c.MutationRate, c.Stop = 2, 0, 0, evolve.Stop{Evaluations: 100}
	r := start(t, landscape.Sphere(1), c)
	for r.Step() {
	}
	if r.Ending != evolve.Stalled || r.Evaluations != 2 {
		t.Errorf("it ends by %d after %d evaluations", r.Ending, r.Evaluations)
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for want, spoil := range map[string]func(*Config){
		"population is 1":     func(c *Config) { c.Population = 1 },
		"islands is 0":        func(c *Config) { c.Islands = 0 },
		"elites is 40":        func(c *Config) { c.Elites = 40 },
		"mutation rate is Na": func(c *Config) { c.MutationRate = math.NaN() },
		"order crossover":     func(c *Config) { c.Crossover = Order },
		"one must be above 0": func(c *Config) { c.Stop = evolve.Stop{} },
		"given individual 1":  func(c *Config) { c.Founders = [][]float64{{0, 99}} },
		"given pick 1":        func(c *Config) { c.Script.Picks = []int{40} },
		"cuts of pair 1":      func(c *Config) { c.Script.Cuts = [][]int{{2}} },
		"mutations of child":  func(c *Config) { c.Script.Mutations = [][]int{{1, 1}} },
	} {
		c := Defaults(evolve.Space{})
		spoil(&c)
		if _, err := NewRun(landscape.Sphere(2), c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
