package nsga_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/nsga"
)

func standard(size, generations, genes int, seed uint64) nsga.Config {
	return nsga.Config{Size: size, Generations: generations, Crossover: 0.9, Mutation: 1 / float64(genes), CrossoverIndex: 20, MutationIndex: 20, Seed: seed}
}

func start(t testing.TB, p nsga.Problem, c nsga.Config) *nsga.Run {
	r, err := nsga.New(p, c)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func Example() {
	run, err := nsga.New(nsga.Schaffer.Problem(1), nsga.Config{
		Size: 20, Generations: 30, Crossover: 0.9, Mutation: 1, CrossoverIndex: 20, MutationIndex: 20, Seed: 1,
	})
	if err != nil {
		panic(err)
	}
	for run.Step() {
	}
	fmt.Printf("%d on the first front after %d evaluations\n", len(run.Fronts[0]), run.Evaluations)
	fmt.Printf("hypervolume %.0f\n", nsga.Hypervolume(nsga.GoalsOf(run.Population()), nsga.Goals{4, 4}))
	// Output:
	// 20 on the first front after 620 evaluations
	// hypervolume 13
}

// rough has many ties, and corners where a goal is NaN or infinite.
func rough() nsga.Problem {
	return nsga.Problem{Loci: []evolve.Locus{{Min: -3, Max: 3}, {Min: 0, Max: 5}}, Goals: func(x []float64) nsga.Goals {
		return nsga.Goals{math.Log(math.Round(x[0] + 1)), math.Round(x[1]-x[0]) / math.Round(x[1])}
	}}
}

// plainRanks sorts by the definition.
func plainRanks(pool []nsga.Individual) []int {
	finite := func(g nsga.Goals) bool { return !math.IsNaN(g[0]-g[0]) && !math.IsNaN(g[1]-g[1]) }
	ranks := make([]int, len(pool))
	for rank := 1; slices.Contains(ranks, 0); rank++ {
		for i, a := range pool {
			free := ranks[i] == 0
			for j, b := range pool {
				better := b.Goals[0] <= a.Goals[0] && b.Goals[1] <= a.Goals[1] && b.Goals != a.Goals
				if (ranks[j] == 0 || ranks[j] == rank) && finite(b.Goals) && (better || !finite(a.Goals)) {
					free = false
				}
			}
			if free {
				ranks[i] = rank
			}
		}
	}
	return ranks
}

func TestEveryStepKeepsTheRules(t *testing.T) {
	for seed := range uint64(42) {
		problem := nsga.Benchmark(seed % 7).Problem(3)
		if seed%7 == 6 {
			problem = rough()
		}
		config := standard(2+int(seed%13), 8, 2, seed)
		config.CrossoverIndex, config.MutationIndex = float64(seed%3), float64(seed%4)
		r := start(t, problem, config)
		for before := r.Clone(); r.Step(); before = r.Clone() {
			ranks := plainRanks(r.Pool)
			for i, each := range r.Pool {
				for j, locus := range problem.Loci {
					if x := each.Genes[j]; !(x >= locus.Min && x <= locus.Max) {
						t.Fatalf("seed %d: gene %d is %v", seed, j, x)
					}
				}
				if r.Last >= nsga.Sort && each.Rank != ranks[i] && (each.Rank != 0 || ranks[i] <= len(r.Fronts)) || math.IsNaN(each.Crowding) {
					t.Fatalf("seed %d: %+v should have rank %d", seed, each, ranks[i])
				}
				for _, dropped := range r.Dropped {
					if dropped.Rank > 0 && dropped.Beats(each) {
						t.Fatalf("seed %d: %+v was dropped for %+v", seed, dropped, each)
					}
				}
			}
			for _, duel := range r.Mating.Duels {
				if r.Last == nsga.Select && (duel.Winner == duel.Loser || r.Pool[duel.Loser].Beats(r.Pool[duel.Winner])) {
					t.Fatalf("seed %d: the wrong one wins %+v", seed, duel)
				}
			}
			if r.Last == nsga.Mutate && (len(r.Pool)-len(before.Pool) != r.Litter() || r.Litter() != before.Litter()) {
				t.Fatalf("seed %d: the litter is not %d", seed, r.Litter())
			}
			if before.Step(); fmt.Sprint(before.Pool, before.Mating, before.Fronts, before.Dropped) != fmt.Sprint(r.Pool, r.Mating, r.Fronts, r.Dropped) {
				t.Fatalf("seed %d: a clone went another way", seed)
			}
		}
		if len(r.Pool) != config.Size || r.Evaluations != 9*config.Size || r.Outcome != nsga.OutOfGenerations {
			t.Errorf("seed %d: ended with %d after %d evaluations", seed, len(r.Pool), r.Evaluations)
		}
	}
}

func TestCrowding(t *testing.T) {
	inf := math.Inf(1)
	for _, c := range []struct {
		front []nsga.Goals
		want  []float64
	}{
		// DEAP gives half of these, as it divides by the number of goals.
		{[]nsga.Goals{{0, 8}, {1, 4}, {3, 3}, {6, 1}, {8, 0}}, []float64{inf, 1, 1, 1, inf}},
		{[]nsga.Goals{{0, 16}, {1, 8}, {2, 2}, {4, 0}}, []float64{inf, 1.375, 1.25, inf}},
		{[]nsga.Goals{{1, 1}, {1, 1}, {1, 1}}, []float64{inf, 0, inf}},
		{[]nsga.Goals{{-1e308, 1e308}, {0, 0}, {1e308, -1e308}}, []float64{inf, 2, inf}},
		{[]nsga.Goals{{inf, 1}, {math.NaN(), 0}}, []float64{0, 0}},
	} {
		if got := nsga.Crowding(c.front); !slices.Equal(got, c.want) {
			t.Errorf("%v: got %v, want %v", c.front, got, c.want)
		}
	}
}

func TestHypervolumeCountsDominatedSquares(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		points := []nsga.Goals{{math.Inf(-1), 0}, {0, math.NaN()}}
		for range random.IntN(9) {
			points = append(points, nsga.Goals{float64(random.IntN(10)), float64(random.IntN(10))})
		}
		var want float64
		for square := range 8 * 7 {
			if slices.ContainsFunc(points[2:], func(p nsga.Goals) bool { return p[0] <= float64(square%8) && p[1] <= float64(square/8) }) {
				want++
			}
		}
		if got := nsga.Hypervolume(points, nsga.Goals{8, 7}); got != want {
			t.Fatalf("%v: got %v, want %v", points, got, want)
		}
	}
}

// The draw u is the cumulative probability of the result, under the operators' densities.
func TestOperatorsInvertTheirDistributions(t *testing.T) {
	for u, want := range map[float64][2]float64{0.125: {0.5, -0.5}, 0.5: {1, 0}, 0.875: {2, 0.5}} {
		if got := [2]float64{nsga.Spread(u, 1), nsga.Shift(u, 1)}; got != want {
			t.Errorf("u = %v: got β and δ %v, want %v", u, got, want)
		}
	}
}

func TestReachesTheTrueFronts(t *testing.T) {
	for b, c := range map[nsga.Benchmark]struct {
		reference nsga.Goals
		pieces    int
		area      float64
	}{
		nsga.Schaffer: {nsga.Goals{4, 4}, 1, 40.0 / 3}, nsga.FonsecaFleming: {nsga.Goals{1, 1}, 1, 0.3421},
		nsga.ZDT1: {nsga.Goals{1, 1}, 1, 2.0 / 3}, nsga.ZDT2: {nsga.Goals{1, 1}, 1, 1.0 / 3}, nsga.ZDT3: {nsga.Goals{1, 1}, 5, 1.0444},
	} {
		pieces := b.TrueFront(5, 20_000)
		if area := nsga.Hypervolume(nsga.GoalsOf(slices.Concat(pieces...)), c.reference); len(pieces) != c.pieces || math.Abs(area/c.area-1) > 1e-3 {
			t.Errorf("benchmark %d: the true front has %d pieces and area %v", b, len(pieces), area)
		}
		r := start(t, b.Problem(5), standard(100, 150, 5, 1))
		for r.Step() {
		}
		if share := nsga.Hypervolume(nsga.GoalsOf(r.Pool), c.reference) / c.area; share < 0.95 || share > 1 {
			t.Errorf("benchmark %d: reached %v of the true hypervolume", b, share)
		}
	}
}

func TestLimits(t *testing.T) {
	config := standard(10, 100, 2, 1)
	config.Evaluations = 35
	r := start(t, rough(), config)
	for r.Step() {
	}
	if r.Evaluations != 30 || r.Outcome != nsga.OutOfEvaluations {
		t.Errorf("ended after %d evaluations, with outcome %d", r.Evaluations, r.Outcome)
	}
	for i, spoil := range []func(*nsga.Problem, *nsga.Config){
		func(_ *nsga.Problem, c *nsga.Config) { c.Size = 1 },
		func(_ *nsga.Problem, c *nsga.Config) { c.Generations = -1 },
		func(_ *nsga.Problem, c *nsga.Config) { c.Evaluations = 9 },
		func(_ *nsga.Problem, c *nsga.Config) { c.Mutation = math.NaN() },
		func(_ *nsga.Problem, c *nsga.Config) { c.CrossoverIndex = -1 },
		func(p *nsga.Problem, _ *nsga.Config) { p.Loci = nil },
		func(p *nsga.Problem, _ *nsga.Config) { p.Goals = nil },
		func(p *nsga.Problem, _ *nsga.Config) { p.Loci[0].Max = math.Inf(1) },
	} {
		p, c := rough(), config
		spoil(&p, &c)
		if _, err := nsga.New(p, c); err == nil {
			t.Errorf("fault %d was accepted", i)
		}
	}
}

func BenchmarkZDT1(b *testing.B) {
	for b.Loop() {
		r := start(b, nsga.ZDT1.Problem(30), standard(100, 250, 30, 1))
		for r.Step() {
		}
	}
}
