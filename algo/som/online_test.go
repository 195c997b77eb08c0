package som

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

var of = pointstest.Of

func begin(t testing.TB, data points.Set, config Config) *Online {
	t.Helper()
	run, err := NewOnline(data, config)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func finish(run *Online) *Online {
	for run.Outcome == Running {
		run.Step()
	}
	return run
}

func TestFourPatterns(t *testing.T) {
	data := of(4, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1)
	run := begin(t, data, Config{
		Grid: Grid{Width: 2, Height: 1}, Neighbourhood: WinnerOnly, Epochs: 20, Order: AsGiven,
		Rate: Schedule{Decay: Geometric, From: 0.6, Factor: 0.5},
		Init: Given, Weights: of(4, 0.2, 0.6, 0.5, 0.9, 0.8, 0.4, 0.7, 0.3),
	})
	for i, want := range []struct {
		distances []float64
		winner    int
		after     []float64
	}{
		{[]float64{1.86, 0.98}, 1, []float64{0.92, 0.76, 0.28, 0.12}},
		{[]float64{0.66, 2.2768}, 0, []float64{0.08, 0.24, 0.2, 0.96}},
		{[]float64{1.8656, 0.6768}, 1, []float64{0.968, 0.304, 0.112, 0.048}},
		{[]float64{0.7056, 2.7243}, 0, []float64{0.032, 0.096, 0.68, 0.984}},
	} {
		pointstest.Near(t, "distances", 5e-5, run.SquaredDistances(data.At(i)), want.distances...)
		run.Step()
		pointstest.Near(t, "new weights", 1e-12, run.Last.After, want.after...)
		if run.Last.Winner != want.winner || run.Epoch() != 1 || run.EpochEnded() != (i == 3) {
			t.Errorf("step %d: winner %d in epoch %d, ended %v", i+1, run.Last.Winner, run.Epoch(), run.EpochEnded())
		}
	}
	pointstest.Near(t, "final weights", 5e-5, finish(run).Weights().Values,
		0.0083, 0.0250, 0.5823, 0.9958, 0.9917, 0.4135, 0.0291, 0.0125)
	if got := run.Fit(data).Winners; !slices.Equal(got, []int32{1, 0, 1, 0}) || run.Steps != 80 || run.Step() {
		t.Errorf("winners %v after %d steps", got, run.Steps)
	}
}

func TestDistancesToThePrintedLimit(t *testing.T) {
	limit := mapOf(t, Grid{Width: 2, Height: 1}, of(4, 0, 0, 0.5, 1, 1, 0.5, 0, 0))
	var got []float64
	for _, x := range of(4, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 1).Rows() {
		got = append(got, limit.SquaredDistances(x)...)
	}
	pointstest.Near(t, "d²", 0, got, 3.25, 0.25, 0.25, 2.25, 2.25, 0.25, 0.25, 3.25)
}

func TestDotProductChain(t *testing.T) {
	x, weights := of(2, 0.6, 0.8), of(2, 1, 0, 0, 1, -1, 0)
	pointstest.Near(t, "activities", 0, []float64{Activity(x.Values, weights.At(0)), Activity(x.Values, weights.At(1)), Activity(x.Values, weights.At(2))}, 0.6, 0.8, -0.6)
	run := finish(begin(t, x, Config{
		Grid: Grid{Width: 3, Height: 1}, Rule: DotProduct, Epochs: 1, Init: Given, Weights: weights,
		Rate: Schedule{From: 0.5}, Radius: Schedule{From: 1 / math.Sqrt(2*math.Ln2)},
	}))
	pointstest.Near(t, "h", 1e-15, []float64{run.H(0), run.H(1), run.H(2)}, 0.5, 1, 0.5)
	pointstest.Near(t, "weights", 5e-6, run.Weights().Values, 0.98521, 0.17134, 0.20953, 0.97780, -0.97342, 0.22904)
}

func TestDotProductKeepsAUnitThatCancelsOut(t *testing.T) {
	run := finish(begin(t, of(2, -2, 0), Config{
		Grid: Grid{Width: 1, Height: 1}, Rule: DotProduct, Epochs: 1, Init: Given, Weights: of(2, 3, 0), Rate: Schedule{From: 0.5},
	}))
	pointstest.Near(t, "weights", 0, run.Weights().Values, 1, 0)
}

func TestGaussianChain(t *testing.T) {
	for _, grid := range []Grid{{3, 1, Square}, {1, 3, Square}, {3, 1, Hex}} {
		run := finish(begin(t, of(1, 0.1), Config{
			Grid: grid, Rate: Schedule{From: 0.5}, Radius: Schedule{From: 1}, Epochs: 1, Init: Given, Weights: of(1, 0, 0.5, 1),
		}))
		pointstest.Near(t, "weights", 5e-9, run.Weights().Values, 0.05, 0.37869387, 0.93909912)
	}
}

func TestSchedules(t *testing.T) {
	s := Schedule{From: 10, To: 2}
	pointstest.Near(t, "values", 0, []float64{s.At(0, 2, 2), s.At(1, 2, 2), s.At(3, 2, 2)}, 10, 8, 4)
	s = Schedule{Decay: Exponential, From: 16, To: 1}
	pointstest.Near(t, "exponential", 1e-12, []float64{s.At(0, 2, 2), s.At(1, 2, 2), s.At(3, 2, 2)}, 16, 8, 2)
}

// plainH is h from the units' positions, with no use of the Gaussian's factors.
func plainH(c Config, winner, unit int, radius float64) float64 {
	positions := c.Grid.Positions()
	d := points.Distance(positions.At(winner), positions.At(unit))
	if c.Grid.Topology == Ring {
		d = min(d, float64(c.Grid.Width)-d)
	}
	switch {
	case d == 0, c.Neighbourhood == Bubble && d <= radius+1e-12:
		return 1
	case c.Neighbourhood == Gaussian:
		return math.Exp(-d * d / (2 * radius * radius))
	}
	return 0
}

func checkStep(t *testing.T, before, after *Online) {
	t.Helper()
	u, weights := after.Last, before.Weights()
	x := after.Data.At(u.Sample)
	if winner, d := weights.Nearest(x); u.Winner != winner || u.SquaredDistance != d || before.Winner(x) != winner {
		t.Fatalf("winner %d at %v, want %d at %v", u.Winner, u.SquaredDistance, winner, d)
	}
	pointstest.Near(t, "before", 0, u.Before, weights.At(u.Winner)...)
	pointstest.Near(t, "after", 0, u.After, after.Weight(u.Winner)...)
	for unit, w := range weights.Rows() {
		pointstest.Near(t, "h", 1e-12, []float64{after.H(unit)}, plainH(after.Config, u.Winner, unit, u.Radius))
		for j := range w {
			w[j] += float64(u.Rate * after.H(unit) * (x[j] - w[j]))
		}
	}
	pointstest.Near(t, "weights", 0, after.Weights().Values, weights.Values...)
}

func randomGrid(random *rand.Rand) Grid {
	g := Grid{1 + random.IntN(7), 1 + random.IntN(7), Topology(random.IntN(3))}
	if g.Topology == Ring {
		g.Height = 1
	}
	return g
}

func TestStepsMatchTheirDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := 0; trial < 300 && !t.Failed(); trial++ {
		data := pointstest.Blobs(1+random.IntN(8), 1+random.IntN(4), 3, random.Uint64())
		config := Defaults(randomGrid(random))
		config.Neighbourhood, config.Init = Neighbourhood(random.IntN(3)), Init(random.IntN(int(Given)))
		config.Radius = Schedule{From: float64(random.IntN(12)) / 2, To: float64(random.IntN(2))}
		config.Epochs, config.Seed = 3, random.Uint64()
		run := begin(t, data, config)
		for before := run.Clone(); run.Step(); before = run.Clone() {
			checkStep(t, before, run)
			if before.Step(); !reflect.DeepEqual(before.Clone(), run.Clone()) {
				t.Fatalf("trial %d: a clone went another way at step %d", trial, run.Steps)
			}
		}
	}
}

func TestEveryEpochIsAFreshShuffle(t *testing.T) {
	run := begin(t, pointstest.Blobs(30, 2, 3, 1), Defaults(Grid{Width: 2, Height: 2}))
	var epoch, last []int
	for run.Step() {
		if epoch = append(epoch, run.Last.Sample); run.EpochEnded() {
			if len(slices.Compact(slices.Sorted(slices.Values(epoch)))) != 30 || slices.IsSorted(epoch) || slices.Equal(epoch, last) {
				t.Errorf("epoch %d presented %v", run.Epoch(), epoch)
			}
			epoch, last = nil, epoch
		}
	}
}

func TestSameMapOnAnyNumberOfCores(t *testing.T) {
	data := pointstest.Blobs(40, 30, 3, 1)
	config := Defaults(Grid{130, 101, Hex})
	config.Epochs = 1
	type result struct {
		weights points.Set
		fit     Fit
	}
	job := func() result {
		run := finish(begin(t, data, config))
		return result{run.Weights(), run.Fit(data)}
	}
	if !reflect.DeepEqual(pointstest.OnCores(1, job), pointstest.OnCores(5, job)) {
		t.Error("one core and five give different maps")
	}
}

func TestPCAStart(t *testing.T) {
	data := of(2, 80, 200, 120, 200, 100, 199, 100, 201)
	x, y := 2*math.Sqrt(800.0/3), 2*math.Sqrt(2.0/3)
	start := func(width, height int) []float64 {
		return begin(t, data, Config{Grid: Grid{Width: width, Height: height}}).Weights().Values
	}
	pointstest.Near(t, "3×2", 1e-9, start(3, 2), 100-x, 200-y, 100, 200-y, 100+x, 200-y, 100-x, 200+y, 100, 200+y, 100+x, 200+y)
	pointstest.Near(t, "upright chain", 1e-9, start(1, 3), 100-x, 200, 100, 200, 100+x, 200)
	pointstest.Near(t, "ring", 1e-9, begin(t, data, Config{Grid: Grid{4, 1, Ring}}).Weights().Values, 100+x, 200, 100, 200+y, 100-x, 200, 100, 200-y)
	pointstest.Near(t, "one unit", 1e-9, start(1, 1), 100, 200)
}

func TestRefusals(t *testing.T) {
	for cause, spoil := range map[string]func(*Config, *points.Set){
		"no points":              func(_ *Config, data *points.Set) { *data = points.Set{} },
		"row 1, column 1: NaN":   func(_ *Config, data *points.Set) { data.Values[0] = math.NaN() },
		"overflow":               func(_ *Config, data *points.Set) { data.Values[0] = 1e200 },
		"limit of 50000000":      func(c *Config, data *points.Set) { c.Grid, *data = Grid{500, 500, Hex}, points.New(1, 201) },
		"limit of 250000 units":  func(c *Config, _ *points.Set) { c.Grid = Grid{math.MaxInt, math.MaxInt, Square} },
		"at least 1":             func(c *Config, _ *points.Set) { c.Grid.Height = 0 },
		"a ring has one row":     func(c *Config, _ *points.Set) { c.Grid.Topology = Ring },
		"needs both above 0":     func(c *Config, _ *points.Set) { c.Rate.Decay = Exponential },
		"unit 2 are all 0":       func(c *Config, _ *points.Set) { c.Rule, c.Init, c.Weights = DotProduct, Given, of(1, 1, 0, 1, 1) },
		"epochs is -1":           func(c *Config, _ *points.Set) { c.Epochs = -1 },
		"rate starts at 1.5":     func(c *Config, _ *points.Set) { c.Rate.From = 1.5 },
		"radius ends at NaN":     func(c *Config, _ *points.Set) { c.Radius.To = math.NaN() },
		"rate's factor is 2":     func(c *Config, _ *points.Set) { c.Rate = Schedule{Decay: Geometric, Factor: 2} },
		"weights for 1 units":    func(c *Config, _ *points.Set) { c.Init, c.Weights = Given, of(1, 0) },
		"weights have 2 columns": func(c *Config, _ *points.Set) { c.Init, c.Weights = Given, points.New(4, 2) },
	} {
		config, data := Defaults(Grid{Width: 2, Height: 2}), of(1, 0, 1)
		spoil(&config, &data)
		_, err := NewOnline(data, config)
		pointstest.Refused(t, err, cause)
	}
}

func BenchmarkStepOfLargestMap(b *testing.B) {
	config := Defaults(Grid{Width: 500, Height: 500})
	config.Epochs = MaxEpochs
	run := begin(b, pointstest.Blobs(1000, 16, 32, 1), config)
	for b.Loop() {
		run.Step()
	}
}
