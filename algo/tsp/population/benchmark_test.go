package population

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/internal/approx"
	"aiviz/algo/tsp/tsplib"
)

var optima = map[string]float64{"xqf131": 564, "pcb442": 50778, "rat783": 8806, "pr1002": 259045}

func open(t testing.TB, file string) *tsp.Problem {
	t.Helper()
	cases := os.Getenv("AIVIZ_CASES")
	if cases == "" {
		t.Skip("AIVIZ_CASES is not set")
	}
	text, err := os.ReadFile(filepath.Join(cases, "tsp", file))
	if err != nil {
		t.Fatal(err)
	}
	p, err := tsplib.Parse(string(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTheDefaultsSolveKnownProblems(t *testing.T) {
	for file, optimum := range map[string]float64{"xqf131.tsp": 564, "berlin52.tsp": 7542, "ulysses16.tsp": 6859, "br17.atsp": 39, "ftv33.atsp": 1286} {
		p := open(t, file)
		for seed := range uint64(10) {
			config := Defaults(Memetic, p.Len())
			config.Seed = seed + 1
			run := mustRun(t, p, config)
			for run.BestLength > optimum && !run.Ended() {
				run.Step()
			}
			if length := p.TourLength(run.BestTour()); length != optimum {
				t.Errorf("%s, seed %d: ended at %v, not at %v", file, config.Seed, length, optimum)
			}
		}
	}
}

// Cities on a circle are best visited in their order.
func TestEveryMethodFindsACircle(t *testing.T) {
	p := &tsp.Problem{}
	for _, i := range rand.New(rand.NewPCG(1, 0)).Perm(9) {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / 9)
		p.Coords = append(p.Coords, tsp.Point{X: cos, Y: sin})
	}
	for method := range Genetic + 1 {
		run := mustRun(t, p, Defaults(method, p.Len()))
		for run.Step() {
		}
		if want := 18 * math.Sin(math.Pi/9); !approx.Equal(run.BestLength, want) {
			t.Errorf("method %d ended at %v, not at %v", method, run.BestLength, want)
		}
	}
}

func TestDefaultsAreValidAtEverySize(t *testing.T) {
	for _, n := range []int{1, 2, classroomCities, classroomCities + 1, 5000, tsp.MaxCities} {
		for method := range Genetic + 1 {
			config := Defaults(method, n)
			if err := config.validate(&tsp.Problem{Coords: make([]tsp.Point, n)}); err != nil {
				t.Errorf("method %d, %d cities: %v", method, n, err)
			}
		}
	}
}

// race runs the memetic algorithm for the seeds 1 to b.N, each until the optimum or the time limit.
func race(b *testing.B, name string, limit time.Duration, search LocalSearch, change func(*Config)) {
	p := open(b, name+".tsp")
	var gaps, seconds []float64
	solved, sum := 0.0, 0.0
	for b.Loop() {
		config, start := DefaultsWith(Memetic, search, p.Len()), time.Now()
		config.Seed, config.Generations = uint64(len(gaps)+1), math.MaxInt
		change(&config)
		run := mustRun(b, p, config)
		for run.BestLength > optima[name] && (run.Last.Completes < Operator || time.Since(start) < limit) {
			run.Step()
		}
		gap := 100 * (run.BestLength/optima[name] - 1)
		gaps, seconds, sum = append(gaps, gap), append(seconds, time.Since(start).Seconds()), sum+gap
		if gap == 0 {
			solved++
		}
	}
	b.ReportMetric(solved, "optimal")
	b.ReportMetric(sum/float64(len(gaps)), "mean-%gap")
	b.ReportMetric(slices.Max(gaps), "worst-%gap")
	b.ReportMetric(slices.Max(seconds), "worst-s")
}

// BenchmarkOperators shows what each operator adds. Run it with -benchtime 10x for the seeds 1 to 10.
func BenchmarkOperators(b *testing.B) {
	for _, c := range []struct {
		name   string
		change func(*Config)
	}{
		{"default", func(*Config) {}},
		{"no-mutation", func(c *Config) { c.NoMutation = true }},
		{"fitted", func(c *Config) { c.Insertion, c.Recovery = Fitted, true }},
		{"textbook", func(c *Config) { c.Insertion, c.Recovery = Anywhere, false }},
		{"no-transfer", func(c *Config) { c.NoTransfer = true }},
		{"restarts-only", func(c *Config) { c.NoMutation, c.NoTransfer = true, true }},
	} {
		b.Run("xqf131/"+c.name, func(b *testing.B) { race(b, "xqf131", time.Second, AllMoves, c.change) })
		b.Run("pr1002/"+c.name, func(b *testing.B) { race(b, "pr1002", 10*time.Second, AllMoves, c.change) })
	}
}

func BenchmarkLocalSearches(b *testing.B) {
	for _, name := range []string{"pcb442", "rat783", "pr1002"} {
		for search, label := range []string{AllMoves: "all", TwoOpt: "2opt", OrOpt: "oropt", ThreeOpt: "3opt", LinKernighan: "lk"} {
			b.Run(fmt.Sprintf("%s/%s", name, label), func(b *testing.B) {
				race(b, name, 10*time.Second, LocalSearch(search), func(*Config) {})
			})
		}
	}
}

func BenchmarkDefaultRun100k(b *testing.B) {
	random, p := rand.New(rand.NewPCG(1, 0)), &tsp.Problem{Coords: make([]tsp.Point, tsp.MaxCities)}
	for i := range p.Coords {
		p.Coords[i] = tsp.Point{X: random.Float64(), Y: random.Float64()}
	}
	for b.Loop() {
		run, slowest := mustRun(b, p, Defaults(Memetic, p.Len())), time.Duration(0)
		for start := time.Now(); run.Step(); start = time.Now() {
			slowest = max(slowest, time.Since(start))
		}
		b.ReportMetric(run.BestLength, "length")
		b.ReportMetric(slowest.Seconds(), "slowest-step-s")
	}
}
