package neural

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

func finish(r *Run) (steps int) {
	for r.Step() {
		steps++
	}
	return steps
}

func column(values ...float64) points.Set { return points.Set{Dim: 1, Values: values} }

func TestOneStepByHand(t *testing.T) {
	n := must(NewNetwork(Shape{Inputs: 2, Layers: []Layer{{2, Logistic}, {1, Logistic}}}))
	if err := n.SetRows([][]float64{{0.1, 0.2, -0.3}, {-0.2, 0.4, 0.1}, {0.05, 0.3, -0.1}}); err != nil {
		t.Fatal(err)
	}
	r := must(New(n, Samples{points.FromRows([][]float64{{1, 0}}), column(1)}, Config{Rate: 1, Epochs: 1, Staged: true}))
	if steps := finish(r); steps != 6 {
		t.Errorf("%d stages", steps)
	}
	pointstest.Near(t, "h, o, E", 5e-7, append(r.Pass.Values[2:], r.Error), 0.574443, 0.549834, 0.541740, 0.105001)
	pointstest.Near(t, "δ", 5e-7, r.Deltas[2:], 0.008343, -0.002816, 0.113767)
	pointstest.Near(t, "output weights", 5e-7, r.Net.Row(1, 0), 0.163767, 0.365352, -0.037447)
}

func TestMomentumAndAShortLastBatch(t *testing.T) {
	r := must(New(must(NewNetwork(Shape{Inputs: 1, Layers: []Layer{{1, Linear}}})), Samples{column(1, 2, 3), column(2, 4, 1)}, Config{Rate: 0.1, Momentum: 0.5, Batch: 2, Epochs: 1}))
	finish(r)
	// The first batch gives (0.3, 0.5). Then δ = 1 − 1.8, and Δw = 0.1·δ·(1, 3) + 0.5·(0.3, 0.5).
	pointstest.Near(t, "weights", 1e-15, r.Net.Weights, 0.37, 0.51)
}

func job(n int, config Config) *Run {
	net := must(NewNetwork(Shape{Inputs: 2, Layers: []Layer{{8, Tanh}, {8, Tanh}, {1, Tanh}}}))
	net.Randomise(0.5, 1)
	samples := randomSamples(rand.New(rand.NewPCG(3, 3)), n, 2, 1)
	for i := range n {
		samples.Targets.Values[i] = math.Copysign(1, floats.Norm(samples.Inputs.At(i), 2)-1.2)
	}
	return must(New(net, samples, config))
}

func TestStagesAndClonesChangeNoNumber(t *testing.T) {
	config := Config{Rate: 0.05, Momentum: 0.5, Decay: 0.01, Batch: 4, Epochs: 5, Shuffle: true, Seed: 9}
	whole := job(10, config)
	finish(whole)
	config.Staged = true
	staged, seen := job(10, config), make([]int, 10)
	for staged.Step() {
		if staged.Stage == Learn {
			seen[staged.Sample]++
		}
		original := staged
		staged = staged.Clone()
		finish(original)
	}
	pointstest.Near(t, "weights", 0, staged.Net.Weights, whole.Net.Weights...)
	if slices.Min(seen) != 5 || slices.Max(seen) != 5 || staged.Updates != 15 {
		t.Errorf("samples were seen %v times, in %d updates", seen, staged.Updates)
	}
}

func TestAStepDoesNotAllocate(t *testing.T) {
	r := job(50, Config{Rate: 0.03, Batch: 10, Epochs: 1000, Shuffle: true, Tolerance: 1e-9})
	if allocations := testing.AllocsPerRun(5, func() {
		for range 500 {
			r.Step()
		}
	}); allocations > 0 {
		t.Errorf("%g allocations", allocations)
	}
}

func TestDivergenceKeepsTheLastGoodWeights(t *testing.T) {
	// Each update multiplies the error by 1 − 5.5·2 = −10, so the weights go 5.5, −49.5, 500.5, …
	r := must(New(must(NewNetwork(Shape{Inputs: 1, Layers: []Layer{{1, Linear}}})), Samples{column(1), column(1)}, Config{Rate: 5.5, Epochs: 100}))
	if steps := finish(r); r.Ending != WeightDiverged || steps != 13 || r.Step() {
		t.Errorf("ending %d after %d steps", r.Ending, steps)
	}
	pointstest.Near(t, "weights", 0, r.Net.Weights, 0.5-0.5e12, 0.5-0.5e12)

	r.Net.Weights = []float64{0, 1e12}
	r = must(New(r.Net, Samples{column(1e150), column(1)}, Config{Rate: 1, Epochs: 100}))
	if steps := finish(r); r.Ending != SignalDiverged || steps != 1 {
		t.Errorf("ending %d after %d steps", r.Ending, steps)
	}
}

func TestRefusals(t *testing.T) {
	for cause, spoil := range map[string]func(*Network, *Samples, *Config){
		"step units":    func(n *Network, _ *Samples, _ *Config) { n.Layers[0].Activation = Step },
		"every weight":  func(n *Network, _ *Samples, _ *Config) { n.Weights[0] = math.NaN() },
		"inputs:":       func(_ *Network, s *Samples, _ *Config) { s.Inputs.Values[0] = math.Inf(1) },
		"2 rows":        func(_ *Network, s *Samples, _ *Config) { s.Targets = column(0, 1) },
		"probabilities": func(_ *Network, s *Samples, c *Config) { s.Targets, c.Loss = column(2), CrossEntropy },
		"rate":          func(_ *Network, _ *Samples, c *Config) { c.Rate = math.NaN() },
		"epochs":        func(_ *Network, _ *Samples, c *Config) { c.Epochs = 0 },
	} {
		n, samples, config := must(NewNetwork(Shape{Inputs: 1, Layers: []Layer{{1, Logistic}}})), Samples{column(1), column(1)}, Config{Rate: 1, Epochs: 1}
		spoil(n, &samples, &config)
		if _, err := New(n, samples, config); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
	}
}
