package som

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

func beginBatch(t testing.TB, data points.Set, config Config) *Batch {
	t.Helper()
	run, err := NewBatch(data, config)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func finishBatch(run *Batch) *Batch {
	for run.Outcome == Running {
		run.Step()
	}
	return run
}

// plainEpoch is the batch rule as textbooks state it, sample by sample.
func plainEpoch(c Config, data, weights points.Set, radius float64) points.Set {
	next := weights.Clone()
	for unit, w := range next.Rows() {
		sum, total := make([]float64, data.Dim), 0.0
		for _, x := range data.Rows() {
			winner, _ := weights.Nearest(x)
			h := plainH(c, winner, unit, radius)
			floats.AddScaled(sum, h, x)
			total += h
		}
		if total > 0 {
			if c.Rule == DotProduct {
				total = floats.Norm(sum, 2)
			}
			floats.ScaleTo(w, 1/total, sum)
		}
	}
	return next
}

func TestBatchMatchesItsDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for trial := 0; trial < 200 && !t.Failed(); trial++ {
		data := pointstest.Blobs(2+random.IntN(12), 2+random.IntN(3), 3, random.Uint64())
		config := Defaults(randomGrid(random))
		config.Neighbourhood, config.Rule, config.Init = Neighbourhood(random.IntN(3)), Rule(random.IntN(2)), Random
		config.Radius, config.Epochs, config.Seed = Schedule{From: float64(1+random.IntN(8)) / 2}, 1, random.Uint64()
		run := beginBatch(t, data, config)
		want := plainEpoch(config, data, run.Weights(), config.Radius.From)
		pointstest.Near(t, "weights", 1e-9, finishBatch(run).Weights().Values, want.Values...)
	}
}

func TestBatchEndsAtTheLastRadius(t *testing.T) {
	run := finishBatch(beginBatch(t, of(1, 0, 1, 10, 12), Config{Grid: Grid{Width: 2, Height: 1}, Radius: Schedule{From: 1}, Epochs: 3}))
	pointstest.Near(t, "weights", 0, run.Weights().Values, 0.5, 11)
	if run.Steps != 6 || run.Radius != 0 || run.Step() {
		t.Errorf("radius %v after %d steps", run.Radius, run.Steps)
	}
}

func TestLargeBatchInParts(t *testing.T) {
	data := pointstest.Blobs(2500, 3, 5, 1)
	config := Defaults(Grid{40, 33, Hex})
	config.Epochs = 2
	whole := pointstest.OnCores(1, func() *Batch { return finishBatch(beginBatch(t, data, config)) })
	cloned := pointstest.OnCores(5, func() *Batch {
		run := beginBatch(t, data, config)
		for run.Step() {
			original := run
			run = run.Clone()
			original.Step()
		}
		return run
	})
	if !reflect.DeepEqual(whole, cloned) || whole.Steps != whole.TotalSteps() || whole.Steps != 10 {
		t.Errorf("clones on five cores differ from one core, or %d steps are not %d", whole.Steps, whole.TotalSteps())
	}
	config.Epochs, config.Neighbourhood = 1, WinnerOnly
	run := beginBatch(t, data, config)
	hits, want := run.Fit(data).Hits, run.Weights()
	finishBatch(run)
	for unit, n := range hits {
		if n > 0 {
			copy(want.At(unit), run.Means.At(unit))
		}
	}
	if !slices.Equal(run.Hits, hits) || !slices.Equal(run.Weights().Values, want.Values) {
		t.Error("the parts do not add up to an epoch")
	}
}

func TestMembersAreThoseOfTheFit(t *testing.T) {
	data := pointstest.Blobs(60, 2, 3, 1)
	for _, rule := range []Rule{Nearest, DotProduct} {
		// More units than rows makes ties.
		run := begin(t, data, Config{Grid: Grid{Width: 9, Height: 8}, Rule: rule, Init: FirstRows})
		samples := pointstest.Blobs(300, 2, 3, 1)
		want := make([][]int, run.Grid.Units())
		for i, unit := range run.Fit(samples).Winners {
			want[unit] = append(want[unit], i)
		}
		for unit := range want {
			if got := run.Members(samples, unit); !slices.Equal(got, want[unit]) {
				t.Errorf("unit %d wins %v, want %v", unit, got, want[unit])
			}
		}
	}
}

func TestLabels(t *testing.T) {
	fit := Fit{Winners: []int32{0, 0, 0, 2, 2}, Hits: []int{3, 0, 2}}
	if got := fit.Labels([]int32{0, 1, 1, 2, 1}); !slices.Equal(got, []int32{1, -1, 1}) {
		t.Errorf("labels %v", got)
	}
}
