package perceptron

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"aiviz/algo/points/pointstest"
)

var (
	bipolar    = of(2, 1, 1, 1, -1, -1, 1, -1, -1)
	bipolarAnd = []float64{1, -1, -1, -1}
	signUnit   = Unit{Activation: Activation{Shape: Sign}}
)

func TestActivations(t *testing.T) {
	for activation, want := range map[Activation][]float64{
		{Shape: Step}:                        {0, 1, 1, 1},
		{Shape: Sign}:                        {-1, 1, 1, 1},
		{Shape: Linear, From: -0.1, To: 0.3}: {0, 0.25, 0.5, 1},
		{Shape: Logistic, Slope: 2}:          {0.119202922, 0.5, 0.549833997, 0.880797078},
		{Shape: Tanh, Slope: 1}:              {-0.761594156, 0, 0.099667995, 0.761594156},
	} {
		unit := Unit{Weights: []float64{1}, Bias: 0.1, Threshold: 0.3, Activation: activation}
		var got []float64
		for _, x := range []float64{-0.8, 0.2, 0.3, 1.2} {
			response := unit.Respond([]float64{x})
			if got = append(got, response.Output); response.Fires != (response.Output >= (1+activation.Low())/2) {
				t.Errorf("%+v at %g: %+v", activation, x, response)
			}
		}
		pointstest.Near(t, "outputs", 1e-9, got, want...)
	}
}

func TestAdaline(t *testing.T) {
	config := Config{Rule: Adaline, Start: signUnit, LearnBias: true, Rate: 0.1, Epochs: 999}
	config.Start.Weights, config.Start.Bias = []float64{0.1, 0.1}, 0.1
	run := begin(t, bipolar, bipolarAnd, config)
	var errs []float64
	for range 4 {
		run.Step()
		errs = append(errs, run.Last.Error)
	}
	pointstest.Near(t, "errors, by hand", 0, errs, 0.7, -1.17, -1.287, -0.5843)

	config.Rate = 0.01
	run = finish(begin(t, bipolar, bipolarAnd, config))
	pointstest.Near(t, "least squares", 0.01, append(run.Unit.Weights, run.Unit.Bias), 0.5, 0.5, -0.5)
	config.Rate = 1
	wild := finish(begin(t, bipolar, bipolarAnd, config))
	if run.Outcome != Settled || wild.Outcome != Diverged || wild.StableRate() != 2.0/3 {
		t.Errorf("outcomes %d and %d, stable up to %g", run.Outcome, wild.Outcome, wild.StableRate())
	}
}

func TestSmoothDeltaRule(t *testing.T) {
	config := Config{Start: Unit{Activation: Activation{Shape: Logistic, Slope: 1}}, LearnBias: true, Rate: 1, Epochs: 999, Tolerance: 0.01}
	run := begin(t, pairs, or, config)
	run.Step()
	run.Step()
	e := 1 - 1/(1+math.Exp(0.5))
	pointstest.Near(t, "two steps", 1e-12, append(run.Unit.Clone().Weights, run.Unit.Bias), 0, e, e-0.5)
	if finish(run); run.Outcome != CloseEnough || run.CountWrong(run.Unit) != 0 {
		t.Errorf("OR: outcome %d", run.Outcome)
	}
	if run = finish(begin(t, pairs, xor, config)); run.Outcome != Settled {
		t.Errorf("XOR: outcome %d", run.Outcome)
	}
}

func TestSaturatedHebbNeverChangesItsOutputs(t *testing.T) {
	random, saturated := rand.New(rand.NewPCG(6, 6)), 0
	for range 500 {
		inputs, _, config := exercise(random)
		config.Rule, config.Start.Activation.Shape = Hebb, Shape(random.IntN(2))
		run := begin(t, inputs, nil, config)
		outputs := make([]float64, inputs.Len())
		for run.Step() {
			outputs[run.Last.Sample] = run.Last.Output
			for j, x := range inputs.At(run.Last.Sample) {
				pointstest.Near(t, "Δw", 1e-9, []float64{run.Unit.Weights[j] - run.Last.Before.Weights[j]}, config.Rate*x*run.Last.Output)
			}
		}
		if run.Outcome != Saturated {
			continue
		}
		saturated++
		for range 30 * inputs.Len() {
			run.Outcome = Running
			if run.Step(); run.Last.Output != outputs[run.Last.Sample] {
				t.Fatalf("an output changed after saturation: %+v", run)
			}
		}
	}
	if saturated < 100 {
		t.Errorf("only %d runs saturated", saturated)
	}
}

func TestPocketAndTrailAgreeWithPlainCounting(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for range 1000 {
		inputs, targets, config := exercise(random)
		if config.Rule = Pocket; random.IntN(2) == 0 {
			config.Start.Activation.Shape = Sign
			for i := range targets {
				targets[i] = 2*targets[i] - 1
			}
		}
		run := begin(t, inputs, targets, config)
		best, trail := Best{Wrong: math.MaxInt}, []Unit{}
		for going := true; going; going = run.Step() {
			wrong := 0
			for i, target := range targets {
				if run.Unit.Respond(inputs.At(i)).Output != target {
					wrong++
				}
			}
			if wrong < best.Wrong {
				best = Best{Unit: run.Unit.Clone(), Wrong: wrong}
			}
			if run.Last.Signal != 0 {
				trail = slices.Insert(trail, 0, run.Last.Before.Clone())[:min(len(trail)+1, trailLength)]
			}
			if run.CountWrong(run.Unit) != wrong || run.Pocket.Wrong != best.Wrong ||
				!reflect.DeepEqual(run.Answer(), best.Unit) || !reflect.DeepEqual(run.Clone().Earlier(), trail) {
				t.Fatalf("%d wrong, best %+v, but %+v", wrong, best, run)
			}
		}
	}
}

func TestLayerEndsWithItsLastUnit(t *testing.T) {
	config := Config{Start: Unit{Firing: Above}, LearnBias: true, Rate: 1, Epochs: 99}
	layer, err := NewLayer(begin(t, pairs, or, config), begin(t, pairs, and, config))
	if err != nil {
		t.Fatal(err)
	}
	for layer.Step() {
		layer = layer.Clone()
	}
	units := layer.Units()
	pointstest.Near(t, "weights", 0, slices.Concat(units[0].Weights, units[1].Weights), 1, 1, 2, 1)
	if layer.Steps != 24 || layer.Took(layer.Runs[0]) || layer.Lead().Epoch() != 6 {
		t.Errorf("ended after %d steps", layer.Steps)
	}
	if Winner([]Unit{{Weights: []float64{0.3}}, {Weights: []float64{0.1}, Bias: 0.2}}, []float64{1}) != 0 {
		t.Error("0.1 + 0.2 beat 0.3")
	}
}

func TestMargin(t *testing.T) {
	got := begin(t, pairs, and, Config{Rate: 1, Epochs: 1}).Margin(Unit{Weights: []float64{3, 4}, Threshold: 6.9})
	if got != (Margin{Sample: 3, Gap: 0.1, Length: 5}) {
		t.Errorf("got %+v", got)
	}
}
