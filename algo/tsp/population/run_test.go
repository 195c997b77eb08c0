package population

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/evolve"
	"aiviz/algo/tsp"
	"aiviz/algo/tsp/internal/approx"
)

func mustRun(t testing.TB, p *tsp.Problem, config Config) *Run {
	t.Helper()
	run, err := NewRun(p, config)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// randomProblem has any metric, and often duplicate points, ties or one-way distances.
func randomProblem(random *rand.Rand, n int) *tsp.Problem {
	p, lattice := &tsp.Problem{Metric: tsp.Metric(random.IntN(int(tsp.Explicit)))}, random.IntN(2) == 0
	draw := func() float64 {
		if lattice {
			return 20 * float64(random.IntN(4))
		}
		return 80 * random.Float64()
	}
	if random.IntN(3) > 0 {
		for range n {
			p.Coords = append(p.Coords, tsp.Point{X: draw(), Y: draw()})
		}
		return p
	}
	p.Metric, p.Asymmetric, p.Matrix = tsp.Explicit, random.IntN(3) > 0, make([]float64, n*n)
	for i := range p.Matrix {
		if p.Matrix[i] = draw() - 10; !p.Asymmetric {
			p.Matrix[i%n*n+i/n] = p.Matrix[i]
		}
	}
	return p
}

func randomConfig(random *rand.Rand) Config {
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	return Config{
		Method: []Method{Memetic, Memetic, Bacterial, Genetic}[random.IntN(4)], Seed: random.Uint64(), Generations: 4, Population: 2 + random.IntN(5),
		SeedNearest: oneIn(2), NearestFounders: oneIn(4), Clones: 1 + random.IntN(4), SegmentLength: 1 + random.IntN(8), Segments: Segments(random.IntN(3)),
		Infections: random.IntN(8), TransferLength: 1 + random.IntN(20), Insertion: Insertion(random.IntN(2)), NoMutation: oneIn(6), NoTransfer: oneIn(6),
		LocalSearch: LocalSearch(random.IntN(5)), Recovery: !oneIn(4), Tolerance: float64(random.IntN(2)) / 4,
		Tournament: 1 + random.IntN(3), CrossoverRate: random.Float64(), MutationRate: random.Float64(),
	}
}

func checkTour(t *testing.T, p *tsp.Problem, tour []int, length float64) {
	t.Helper()
	if err := p.ValidateTour(tour); err != nil || !approx.Equal(p.TourLength(tour), length) {
		t.Fatalf("%v is reported as %v, with the error %v", tour, length, err)
	}
}

func checkMutation(t *testing.T, run *Run) {
	t.Helper()
	m, shortest := run.Mutation(), run.Last.LengthBefore
	for i, clone := range m.Clones {
		tour := run.Before()
		evolve.Scatter(tour, clone.Genes, m.Positions)
		checkTour(t, run.Problem, tour, clone.Length)
		if shortest = min(shortest, clone.Length); i == m.Winner && !slices.Equal(tour, run.After()) {
			t.Fatalf("the winner of %+v did not give %v", m, run.After())
		}
	}
	slices.Reverse(m.Genes)
	if len(m.Clones) != run.Config.Clones || !slices.Equal(m.Genes, m.Clones[0].Genes) || !approx.Equal(shortest, run.Last.LengthAfter) ||
		(m.Segment == m.Segments-1) != (run.Last.Completes != Segment) {
		t.Fatalf("%+v does not fit %+v", m, run.Last)
	}
}

func checkSearch(t *testing.T, run *Run) {
	t.Helper()
	last := run.Last
	checkTour(t, run.Problem, run.Searched(), last.LengthSearched)
	allowed := last.LengthHealthy + float64(last.Changes)*run.Config.Tolerance*math.Abs(last.LengthHealthy)/float64(run.Problem.Len())
	if last.LengthSearched > last.LengthBefore+1e-6 || last.LengthAfter > last.LengthSearched+1e-6 || (last.Changes > 0 && last.LengthAfter > allowed+1e-6) {
		t.Fatalf("a local search lost ground: %+v", last)
	}
}

func checkTransfer(t *testing.T, run *Run, lengths []float64) {
	t.Helper()
	transfer, ranking, n := run.Transfer(), evolve.Ranking(lengths), run.Problem.Len()
	if half := len(ranking) / 2; slices.Index(ranking, transfer.Source) >= half || slices.Index(ranking, run.Last.Individual) < half {
		t.Fatalf("%d infected %d among %v", transfer.Source, run.Last.Individual, lengths)
	}
	for i, city := range transfer.Cities {
		if transfer.Backwards {
			i = n - i
		}
		if run.Tour(transfer.Source)[(transfer.First+i)%n] != city {
			t.Fatalf("%+v is not from %v", transfer, run.Tour(transfer.Source))
		}
	}
	if len(transfer.Cities) > run.Config.TransferLength || !slices.Equal(evolve.Transfer(run.Before(), transfer.Cities, transfer.Position), run.After()) {
		t.Fatalf("%+v does not lead from %v to %v", transfer, run.Before(), run.After())
	}
}

func checkOffspring(t *testing.T, run *Run, parents [][]int) {
	t.Helper()
	o := run.Offspring()
	child := slices.Clone(parents[o.Parents[0]])
	if o.Crossed {
		child = evolve.OrderCrossover(child, parents[o.Parents[1]], o.Cuts[0], o.Cuts[1])
	}
	checkTour(t, run.Problem, o.ParentTours[1], o.ParentLengths[1])
	if !slices.Equal(child, o.Unmutated) || !slices.Equal(o.ParentTours[1], parents[o.Parents[1]]) {
		t.Fatalf("%+v is not from %v", o, parents)
	}
	if slices.Reverse(child[o.Reversed[0]:o.Reversed[1]]); !slices.Equal(child, run.After()) {
		t.Fatalf("%+v does not give %v", o, run.After())
	}
	if best, _, _ := run.Spread(); run.Last.Completes == Generation && best != run.BestLength {
		t.Fatalf("the best, %v, was lost", run.BestLength)
	}
}

func TestEveryStepIsWhatItReports(t *testing.T) {
	for seed := range uint64(1200) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := randomProblem(random, 1+random.IntN([]int{3, 8, 40}[seed%3]))
		run := mustRun(t, p, randomConfig(random))
		shortest := slices.Min(run.Lengths)
		for before, lengths := run.Tours(), slices.Clone(run.Lengths); run.Step(); before, lengths = run.Tours(), slices.Clone(run.Lengths) {
			checkTour(t, p, run.Before(), run.Last.LengthBefore)
			checkTour(t, p, run.After(), run.Last.LengthAfter)
			checkTour(t, p, run.BestTour(), run.BestLength)
			for i, tour := range run.Tours() {
				checkTour(t, p, tour, run.Lengths[i])
			}
			if shortest = min(shortest, run.Last.LengthAfter); !approx.Equal(shortest, run.BestLength) {
				t.Fatalf("seed %d: the best is %v, but there was a tour of %v", seed, run.BestLength, shortest)
			}
			if run.Last.Phase != Breeding && !slices.Equal(run.Before(), before[run.Last.Individual]) {
				t.Fatalf("seed %d: %+v did not start from %v", seed, run.Last, run.Before())
			}
			switch run.Last.Phase {
			case Mutating:
				checkMutation(t, run)
			case Searching:
				checkSearch(t, run)
			case Transferring:
				checkTransfer(t, run, lengths)
			case Breeding:
				checkOffspring(t, run, before)
			}
		}
	}
}

func TestAGenerationsSteps(t *testing.T) {
	for _, c := range []struct {
		change func(*Config)
		want   string
	}{
		{func(*Config) {}, "mm,mm;s,s;t,t,t."},
		{func(c *Config) { c.Method = Bacterial }, "mm,mm;t,t,t."},
		{func(c *Config) { c.NoMutation, c.NoTransfer = true, true }, "s,s;r,r,r."},
		{func(c *Config) { c.Infections = 0 }, "mm,mm;s,s."},
		{func(c *Config) { c.Method = Genetic }, "c,c."},
		{func(c *Config) { c.Method, c.NoMutation, c.Infections = Bacterial, true, 0 }, ""},
	} {
		config := Defaults(Memetic, 7)
		config.Generations, config.Population, config.SegmentLength, config.Infections = 2, 2, 4, 3
		c.change(&config)
		got := ""
		for run := mustRun(t, sevenCities, config); run.Step(); {
			got += string(" mstrc"[run.Last.Phase]) + []string{"", ",", ";", "."}[run.Last.Completes]
		}
		expect(t, c.want+c.want, "%s", got)
	}
}

// report is all that a caller can see of a step.
type report struct {
	Step
	Mutation
	Transfer
	Offspring
	before, searched, after, best []int
}

func finish(run *Run) (reports []report) {
	for more := true; more; more = run.Step() {
		reports = append(reports, report{run.Last, run.Mutation(), run.Transfer(), run.Offspring(), run.Before(), run.Searched(), run.After(), run.BestTour()})
	}
	return reports
}

func TestAClonesFutureIsTheOriginals(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 1))
		p, config := randomProblem(random, 20), randomConfig(random)
		want, run := finish(mustRun(t, p, config)), mustRun(t, p, config)
		clones := map[int]*Run{}
		for step := range want {
			if random.IntN(10) == 0 {
				clones[step] = run.Clone()
				finish(run.Clone())
			}
			run.Step()
		}
		clones[len(want)-1] = run
		for step, clone := range clones {
			if !reflect.DeepEqual(finish(clone), want[step:]) {
				t.Fatalf("seed %d: a clone at step %d went another way", seed, step)
			}
		}
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for want, change := range map[string]func(*tsp.Problem, *Config){
		"fixed edges":                          func(p *tsp.Problem, _ *Config) { p.FixedEdges = [][2]int{{0, 1}} },
		"no cities":                            func(p *tsp.Problem, _ *Config) { p.Coords = nil },
		"population is 1, but must be from 2":  func(_ *tsp.Problem, c *Config) { c.Population = 1 },
		"generations is 0":                     func(_ *tsp.Problem, c *Config) { c.Generations = 0 },
		"segment length is 0":                  func(_ *tsp.Problem, c *Config) { c.SegmentLength = 0 },
		"clones is 10001":                      func(_ *tsp.Problem, c *Config) { c.Clones = MaxRepeats + 1 },
		"tolerance is -1":                      func(_ *tsp.Problem, c *Config) { c.Tolerance = -1 },
		"mutation rate NaN":                    func(_ *tsp.Problem, c *Config) { c.Method, c.MutationRate = Genetic, math.NaN() },
		"given tour 2: the tour misses city 7": func(_ *tsp.Problem, c *Config) { c.Tours = tours("ABCDEFG", "ABCDEF") },
	} {
		p, config := *sevenCities, Defaults(Memetic, 7)
		change(&p, &config)
		if _, err := NewRun(&p, config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
}
