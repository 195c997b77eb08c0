package tsp

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"aiviz/algo/tsp/internal/approx"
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
				checkStep(t, run, before, nil)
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
	p := &Problem{Coords: make([]Point, MaxCities)}
	if steps := finish(mustRun(t, p, Options{Construction: GreedyEdge, Improvement: ThreeOpt})); len(steps) != MaxCities+1 {
		t.Errorf("greedy edge and 3-opt took %d steps", len(steps))
	}
	run := mustRun(t, p, Options{})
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
	if want := 2 * p.Distance(0, 2); !approx.Equal(run.Length, want) {
		t.Errorf("got the length %v, want %v", run.Length, want)
	}
}

func TestAClonesFutureIsTheOriginals(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 1))
		p := randomProblem(random, 25)
		options := randomOptions(random, p)
		want := finish(mustRun(t, p, options))
		run := mustRun(t, p, options)
		for step := range want {
			if got := finish(run.Clone()); !reflect.DeepEqual(got, want[step:]) {
				t.Fatalf("seed %d: a clone at step %d went another way", seed, step)
			}
			run.Step()
		}
		if run.Step() || !reflect.DeepEqual(run.Last, want[len(want)-1]) {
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
	for _, c := range []struct {
		name    string
		options Options
	}{
		{"nearest+2opt", Options{}},
		{"greedy+oropt", Options{Construction: GreedyEdge, Improvement: OrOpt}},
		{"greedy+3opt", Options{Construction: GreedyEdge, Improvement: ThreeOpt}},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				run := mustRun(b, p, c.options)
				for run.Step() {
				}
				b.ReportMetric(run.Length, "length")
			}
		})
	}
}
