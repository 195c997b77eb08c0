package tsp

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func mustRun(t testing.TB, p *Problem, options Options) *Run {
	t.Helper()
	run, err := NewRun(p, options)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func finish(run *Run) (steps []Step) {
	for run.Step() {
		steps = append(steps, run.Last)
	}
	return steps
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-9*max(1, math.Abs(a)) }

// randomProblem draws from every metric, often on a small lattice so that ties and duplicates abound.
func randomProblem(random *rand.Rand, n int) *Problem {
	p := &Problem{Metric: Metric(random.IntN(int(Explicit)))}
	lattice, scale := random.IntN(2) == 0, []float64{2, 80}[random.IntN(2)]
	draw := func() float64 {
		if lattice {
			return float64(random.IntN(5)-2) * scale / 2
		}
		return (2*random.Float64() - 1) * scale
	}
	if random.IntN(3) == 0 {
		p.Metric, p.Asymmetric, p.Matrix = Explicit, random.IntN(2) == 0, make([]float64, n*n)
	}
	for i := range n {
		if p.Metric != Explicit {
			p.Coords = append(p.Coords, Point{2 * draw(), draw()})
			continue
		}
		for j := range i + 1 {
			p.Matrix[i*n+j] = draw() + scale/2
			if p.Matrix[j*n+i] = p.Matrix[i*n+j]; p.Asymmetric {
				p.Matrix[j*n+i] = draw() + scale/2
			}
		}
	}
	share, order := []float64{0, 0, 0, 0.1, 0.5, 1}[random.IntN(6)], random.Perm(n)
	for _, i := range random.Perm(n) {
		edge := [2]int{order[i], order[(i+1)%n]}
		if !p.Asymmetric && random.IntN(2) == 0 {
			slices.Reverse(edge[:])
		}
		if n > 1 && random.Float64() < share {
			p.FixedEdges = append(p.FixedEdges, edge)
		}
	}
	return p
}

// bestGain reverses every stretch of the tour in turn, and measures each valid result in full.
func bestGain(p *Problem, tour []int) (best float64) {
	length := p.TourLength(tour)
	for first := range tour {
		for size := 2; size < len(tour); size++ {
			other := slices.Concat(tour[first:], tour[:first])
			slices.Reverse(other[:size])
			if gain := length - p.TourLength(other); gain > best && p.ValidateTour(other) == nil {
				best = gain
			}
		}
	}
	return best
}

func plainNearest(p *Problem, path []int) int {
	from, best := path[len(path)-1], none
	for city := range p.Len() {
		if !slices.Contains(path, city) && (best == none || p.Distance(from, city) < p.Distance(from, best)) {
			best = city
		}
	}
	return best
}

func checkStep(t *testing.T, run *Run, before []int) {
	t.Helper()
	p, tour, last := run.Problem, run.Tour(), run.Last
	measured := p.TourLength(tour)
	if !run.Closed() {
		measured -= p.Distance(tour[len(tour)-1], tour[0])
	} else if err := p.ValidateTour(tour); err != nil {
		t.Fatal(err)
	}
	if !near(run.Length, measured) || (run.Ended() && run.Length != measured) || tour[0] != run.Options.Start {
		t.Fatalf("the tour %v from %d measures %v, but is reported as %v", tour, run.Options.Start, measured, run.Length)
	}
	if last.Action == Visit {
		if choices := run.Choices(3); choices[0] != last.Edge || !slices.IsSortedFunc(choices, compareEdges) {
			t.Fatalf("took %v among %v", last.Edge, choices)
		}
		if want := plainNearest(p, before); p.FixedEdges == nil && last.Edge.To != want {
			t.Fatalf("went from %v to %d, not to the nearest, %d", before, last.Edge.To, want)
		}
	}
	if last.Action != Exchange {
		return
	}
	move, sum := last.Move, -last.Move.Reversal
	for i := range 2 {
		sum += move.Removed[i].Length - move.Added[i].Length
		if !hasEdge(p, before, move.Removed[i]) || !hasEdge(p, tour, move.Added[i]) {
			t.Fatalf("%+v does not lead from %v to %v", move, before, tour)
		}
	}
	if move.Gain <= 0 || !near(move.Gain, sum) || !near(last.LengthBefore-move.Gain, measured) {
		t.Fatalf("%+v does not add up", last)
	}
	if run.Options.Search == BestMove && p.Len() <= 20 && !near(move.Gain, bestGain(p, before)) {
		t.Fatalf("gained %v, but could have gained %v", move.Gain, bestGain(p, before))
	}
}

func hasEdge(p *Problem, tour []int, edge Edge) bool {
	follows := func(a, b int) bool { return tour[(slices.Index(tour, a)+1)%len(tour)] == b }
	return edge == p.edge(edge.From, edge.To) && (follows(edge.From, edge.To) || (p.Len() > steadyCities && follows(edge.To, edge.From)))
}

func TestEveryStepAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(900) {
		random := rand.New(rand.NewPCG(seed, 0))
		n := 1 + random.IntN([]int{5, 20, 45}[seed%3])
		p := randomProblem(random, n)
		run := mustRun(t, p, Options{Start: random.IntN(n), Search: BestMove + Search(random.IntN(2))})
		for before := run.Tour(); run.Step(); before = run.Tour() {
			checkStep(t, run, before)
		}
		if gain := bestGain(p, run.Tour()); run.Phase != LocalOptimum || !near(run.Length, run.Length+gain) {
			t.Fatalf("seed %d: ended in phase %d with %v still to gain", seed, run.Phase, gain)
		}
	}
}

func scatter(n int, metric Metric) *Problem {
	random := rand.New(rand.NewPCG(7, 0))
	p := &Problem{Metric: metric, Coords: make([]Point, n)}
	for i := range p.Coords {
		p.Coords[i] = Point{360*random.Float64() - 180, 180*random.Float64() - 90}
	}
	return p
}

func TestLargeRunsEndAtALocalOptimum(t *testing.T) {
	for _, metric := range []Metric{Euclidean, RoundedEuclidean, GreatCircle, Geo} {
		p := scatter(steadyCities+100, metric)
		run := mustRun(t, p, Options{Start: 5})
		for before := run.Tour(); run.Step(); before = run.Tour() {
			if run.Closed() {
				checkStep(t, run, before)
			}
		}
		tour := run.Tour()
		for i, a := range tour {
			for j, c := range tour[:i] {
				b, d := tour[(i+1)%len(tour)], tour[j+1]
				if p.Distance(a, b)+p.Distance(c, d) > p.Distance(a, c)+p.Distance(b, d)+1e-9 {
					t.Fatalf("metric %d: a move remains at positions %d and %d", metric, j, i)
				}
			}
		}
	}
}

func TestAHeapOfDuplicatesIsVisitedInOrder(t *testing.T) {
	run := mustRun(t, &Problem{Coords: make([]Point, MaxCities)}, Options{})
	for run.Step() {
	}
	if tour := run.Tour(); len(tour) != MaxCities || !slices.IsSorted(tour) || run.Length != 0 || run.Bytes() > 16*MaxCities {
		t.Errorf("got %d cities, the length %v, and %d bytes", len(tour), run.Length, run.Bytes())
	}
}

// A search that cannot pass over ties would take minutes here.
func TestHeapsOnTheGlobe(t *testing.T) {
	p := &Problem{Metric: GreatCircle, Coords: make([]Point, MaxCities)}
	for i := range p.Coords {
		p.Coords[i].X = float64(i % 3)
	}
	run := mustRun(t, p, Options{})
	for run.Step() {
	}
	if want := 2 * p.Distance(0, 2); !near(run.Length, want) {
		t.Errorf("got the length %v, want %v", run.Length, want)
	}
}

func TestAClonesFutureIsTheOriginals(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 1))
		p, options := randomProblem(random, 40), Options{Search: BestMove + Search(seed%2)}
		want := finish(mustRun(t, p, options))
		run := mustRun(t, p, options)
		for step := range want {
			if got := finish(run.Clone()); !slices.Equal(got, want[step:]) {
				t.Fatalf("seed %d: a clone at step %d went another way", seed, step)
			}
			run.Step()
		}
		if run.Step() || run.Last != want[len(want)-1] {
			t.Fatalf("seed %d: stepping an ended run changed it", seed)
		}
	}
}

func TestConstructionAlone(t *testing.T) {
	run := mustRun(t, scatter(10, Euclidean), Options{Improvement: NoImprovement})
	if steps := finish(run); len(steps) != 10 || run.Phase != Constructed || run.Length != run.Problem.TourLength(run.Tour()) {
		t.Errorf("took %d steps to phase %d", len(steps), run.Phase)
	}
}

func BenchmarkRun100k(b *testing.B) {
	p := scatter(MaxCities, Euclidean)
	b.ReportAllocs()
	for b.Loop() {
		run := mustRun(b, p, Options{})
		for run.Step() {
		}
	}
}
