package cluster

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

func compete(t *testing.T, data, units points.Set, contest Contest, steps int) *Competitive {
	t.Helper()
	run, err := NewCompetitive(data, units, contest)
	if err != nil {
		t.Fatal(err)
	}
	for range steps {
		run.Step()
	}
	return run
}

func TestCompetitiveByHand(t *testing.T) {
	axes := of(2, 2, 0, 0, 1, -1, 0)
	for name, c := range map[string]struct {
		data, units points.Set
		contest     Contest
		want        []float64
	}{
		"t counts epochs":     {of(1, 4, 6), of(1, 0, 20), Contest{Gain: 0.5, Epochs: 2}, []float64{4.5, 20}},
		"t counts samples":    {of(1, 4, 16), of(1, 0, 20), Contest{Gain: 0.5, Clock: SampleClock, Epochs: 1}, []float64{2, 19}},
		"the rate stops at 1": {of(1, 4), of(1, 0), Contest{Gain: 3, Epochs: 1}, []float64{4}},
		"a tie":               {of(1, 0), of(1, 2, -2), Contest{Gain: 0.5, Epochs: 1}, []float64{1, -2}},
		// (0, 1) + 0.5·0.8·(0.6, 0.8) = (0.24, 1.32)
		"Hebb":            {of(2, 0.6, 0.8), axes, Contest{Rule: Hebb, Gain: 0.5, Epochs: 1}, []float64{1, 0, 0.24 / math.Sqrt(1.8), 1.32 / math.Sqrt(1.8), -1, 0}},
		"Hebb with y = 1": {of(2, 0.6, 0.8), axes, Contest{Rule: HebbBinary, Gain: 0.5, Epochs: 1}, []float64{1, 0, 0.20953, 0.97780, -1, 0}},
		"no direction":    {of(2, -1, 0), of(2, 1, 0), Contest{Rule: HebbBinary, Gain: 1, Epochs: 1}, []float64{1, 0}},
		"a zero unit":     {of(2, 1, 1), of(2, 0, 0), Contest{Rule: Hebb, Gain: 1, Epochs: 1}, []float64{0, 0}},
	} {
		c.contest.InOrder = true
		run := compete(t, c.data, c.units, c.contest, 9)
		pointstest.Near(t, name, 5e-6, run.Units.Values, c.want...)
		if run.Shown != c.contest.Epochs*c.data.Len() {
			t.Errorf("%s: %d steps", name, run.Shown)
		}
	}
}

func TestCountingWinsGivesRunningMeans(t *testing.T) {
	data := pointstest.Blobs(200, 3, 4, 1)
	run := compete(t, data, data.First(4), Contest{Gain: 1, Clock: WinClock, Epochs: 3, Seed: 2}, 0)
	sums, shown := points.New(4, 3), make([]int, data.Len())
	for run.Step() {
		shown[run.Sample]++
		for j, v := range data.At(run.Sample) {
			sums.At(run.Winner)[j] += v
		}
		if run.EndsEpoch() && (slices.Min(shown) != run.Epoch || slices.Max(shown) != run.Epoch) {
			t.Fatalf("epoch %d did not show each sample once", run.Epoch)
		}
	}
	for i := range sums.Values {
		sums.Values[i] /= float64(run.Wins[i/3])
	}
	pointstest.Near(t, "units", 1e-12, run.Units.Values, sums.Values...)
}

func TestFieldsForetellTheWinnerAndClonesKeepUp(t *testing.T) {
	data := pointstest.Blobs(40, 3, 4, 1)
	for rule := range HebbBinary + 1 {
		run := compete(t, data, pointstest.Blobs(5, 3, 5, 2), Contest{Rule: rule, Gain: 0.2, Epochs: 3}, 0)
		for clone := run.Clone(); run.Step(); clone = run.Clone() {
			if field := clone.Fields().Codes[run.Sample]; int(field) != run.Winner {
				t.Fatalf("rule %d: %d won a sample in the field of %d", rule, run.Winner, field)
			}
			if clone.Step(); !reflect.DeepEqual(clone, run) {
				t.Fatalf("rule %d: a clone went another way at step %d", rule, run.Shown)
			}
		}
	}
}

func TestCodingErrors(t *testing.T) {
	data, units := of(2, 3, 1, 0, 2), of(2, 1, 0, 0, 1, -9, -9)
	for rule, want := range map[Rule]float64{Nearest: 3, Hebb: 0.5} {
		fields := compete(t, data, units, Contest{Rule: rule, Gain: 1, Epochs: 1}, 0).Fields()
		if fields.Distortion() != want || !slices.Equal(fields.Unused(), []int{2}) {
			t.Errorf("rule %d: %+v, want distortion %v and unit 3 dead", rule, fields, want)
		}
	}
}

func TestCompetitiveRefusals(t *testing.T) {
	for cause, c := range map[string]Contest{
		"gain K is 0": {Epochs: 1}, "epochs is 0": {Gain: 1}, "unknown rule": {Rule: 7}, "Hebb's products": {Rule: Hebb, Gain: 1, Epochs: 1},
	} {
		_, err := NewCompetitive(of(1, 1e100), of(1, 1), c)
		pointstest.Refused(t, err, cause)
	}
}
