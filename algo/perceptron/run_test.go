package perceptron

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

var (
	of    = pointstest.Of
	pairs = of(2, 0, 0, 0, 1, 1, 0, 1, 1)
	and   = []float64{0, 0, 0, 1}
	or    = []float64{0, 1, 1, 1}
	xor   = []float64{0, 1, 1, 0}
)

func begin(t *testing.T, inputs points.Set, targets []float64, config Config) *Run {
	t.Helper()
	run, err := New(inputs, targets, config)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func finish(run *Run) *Run {
	for run.Outcome == Running {
		run.Step()
	}
	return run
}

func TestAnd(t *testing.T) {
	run := begin(t, pairs, and, Config{Start: Unit{Weights: []float64{0.3, -0.1}, Threshold: 0.2}, Rate: 0.1, Epochs: 99})
	var errs, weights, counts []float64
	for run.Step() {
		if errs = append(errs, run.Last.Error); run.EpochEnded() {
			weights, counts = append(weights, run.Unit.Weights...), append(counts, float64(run.Errors))
		}
	}
	pointstest.Near(t, "errors", 0, errs, 0, 0, -1, 1, 0, 0, -1, 0, 0, 0, -1, 1, 0, 0, -1, 0, 0, 0, 0, 0)
	pointstest.Near(t, "weights", 0, weights, 0.3, 0, 0.2, 0, 0.2, 0.1, 0.1, 0.1, 0.1, 0.1)
	pointstest.Near(t, "errors in each epoch", 0, counts, 2, 1, 2, 1, 0)
}

func TestAndWithBias(t *testing.T) {
	run := begin(t, of(2, 1, 0, 0, 1, 1, 1), []float64{0, 0, 1},
		Config{Start: Unit{Weights: []float64{0.08, 0.08}, Bias: 0.08}, LearnBias: true, Rate: 0.1, Epochs: 99})
	var sums []float64
	settledFrom := 0
	for run.Step() {
		if sums = append(sums, run.Last.Sum); run.Last.Error != 0 {
			settledFrom = run.Steps + 1
		}
	}
	pointstest.Near(t, "sums", 0, sums[:7], 0.16, 0.06, -0.16, 0.06, -0.04, -0.06, 0.06)
	pointstest.Near(t, "weights", 0, append([]float64{run.Unit.Bias}, run.Unit.Weights...), -0.22, 0.08, 0.18)
	if settledFrom != 14 || run.Unit.Respond([]float64{0, 0}).Output != 0 {
		t.Errorf("settled from row %d at %+v", settledFrom, run.Unit)
	}
}

func TestEndings(t *testing.T) {
	for name, c := range map[string]struct {
		targets         []float64
		rate            float64
		limit           int
		outcome         Outcome
		epoch, repeatOf int
		biasAndWeights  []float64
	}{
		"or":            {or, 1, 99, Converged, 4, 0, []float64{0, 1, 1}},
		"and":           {and, 1, 6, Converged, 6, 0, []float64{-2, 2, 1}},
		"xor":           {xor, 1, 99, Cycled, 3, 2, []float64{1, -1, 0}},
		"xor in thirds": {xor, 1.0 / 3, 99, Cycled, 3, 2, []float64{1.0 / 3, -1.0 / 3, 0}},
		"limit":         {and, 1, 1, EpochLimit, 1, 0, []float64{1, 1, 1}},
		"overflow":      {and, 1e308, 99, Overflowed, 1, 0, []float64{0, 0, 0}},
	} {
		run := finish(begin(t, pairs, c.targets, Config{Start: Unit{Firing: Above}, LearnBias: true, Rate: c.rate, Epochs: c.limit}))
		if run.Outcome != c.outcome || run.Epoch() != c.epoch || run.RepeatOf != c.repeatOf {
			t.Errorf("%s: outcome %d in epoch %d, repeating %d", name, run.Outcome, run.Epoch(), run.RepeatOf)
		}
		pointstest.Near(t, name, 1e-15, append([]float64{run.Unit.Bias}, run.Unit.Weights...), c.biasAndWeights...)
		if before := run.Clone(); run.Step() || !reflect.DeepEqual(before, run) {
			t.Errorf("%s: a step after the end changed the run", name)
		}
	}
}

func TestWeightThatCancelsIsZero(t *testing.T) {
	// The weight goes 0.1 + 0.2 − 0.3 while the other input decides, and then alone meets a threshold of 0.
	run := begin(t, of(2, 0.2, -10, 0.3, 10, 1, 0), []float64{1, 0, 0},
		Config{Start: Unit{Weights: []float64{0.1, 20}, Firing: Above}, Rate: 1, Epochs: 1})
	if finish(run); run.Last.Response != (Response{Tie: true}) || run.Errors != 2 {
		t.Errorf("response %+v after %d errors", run.Last.Response, run.Errors)
	}
}

func TestSlowProgressIsNoCycle(t *testing.T) {
	run := finish(begin(t, of(1, 1), []float64{0}, Config{Start: Unit{Weights: []float64{1}}, Rate: 1e-13, Epochs: 50}))
	if run.Outcome != EpochLimit {
		t.Errorf("outcome %d in epoch %d", run.Outcome, run.Epoch())
	}
}

func TestLongCycleIsFoundInBoundedMemory(t *testing.T) {
	// The weight gains 1 or loses 0.999, so it visits about a thousand values before repeating.
	inputs, targets := of(1, 1, 0.999), []float64{1, 0}
	run := begin(t, inputs, targets, Config{Rate: 1, Epochs: MaxEpochs})
	ends := []float64{0}
	for run.Step() {
		if run.EpochEnded() {
			ends = append(ends, run.Unit.Weights[0])
		}
	}
	period := run.Epoch() - run.RepeatOf
	if run.Outcome != Cycled || period <= recentEpochs || slices.Index(ends[run.RepeatOf+1:], ends[run.RepeatOf]) != period-1 {
		t.Errorf("outcome %d: epoch %d repeats %d", run.Outcome, run.Epoch(), run.RepeatOf)
	}
	if len(run.history.recent) > recentEpochs {
		t.Errorf("%d epochs are remembered", len(run.history.recent))
	}
}

func TestRefusals(t *testing.T) {
	valid := Config{Rate: 1, Epochs: 1}
	from := func(u Unit) Config { return Config{Start: u, Rate: 1, Epochs: 1} }
	for cause, c := range map[string]struct {
		inputs  points.Set
		targets []float64
		config  Config
	}{
		"no points":              {points.Set{}, nil, valid},
		"row 1, column 2":        {of(2, 0, math.NaN()), []float64{1}, valid},
		"1 targets for 4":        {pairs, []float64{1}, valid},
		"row 2: the target is 2": {pairs, []float64{0, 2, 0, 0}, valid},
		"rate is 0":              {pairs, and, Config{Epochs: 1}},
		"limit of 1000000":       {pairs, and, Config{Rate: 1, Epochs: MaxEpochs + 1}},
		"1 weights for 2":        {pairs, and, from(Unit{Weights: []float64{1}})},
		"weight 2 is NaN":        {pairs, and, from(Unit{Weights: []float64{1, math.NaN()}})},
		"threshold is +Inf":      {pairs, and, from(Unit{Threshold: math.Inf(1)})},
		"overflows":              {pairs, and, from(Unit{Weights: []float64{1e308, 1e308}})},
	} {
		_, err := New(c.inputs, c.targets, c.config)
		pointstest.Refused(t, err, cause)
	}
}
