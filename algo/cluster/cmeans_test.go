package cluster

import (
	"math"
	"reflect"
	"testing"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

func beginCMeans(t *testing.T, data, centres points.Set, m float64) *CMeans {
	t.Helper()
	run, err := NewCMeans(data, centres, m, 1e-5)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func finishCMeans(run *CMeans) *CMeans {
	for run.Outcome == Running {
		run.Step()
	}
	return run
}

// bezdek is one iteration as the textbook writes it.
func bezdek(data, centres points.Set, m float64) (u []float64, objective float64, moved points.Set) {
	moved, weights := points.New(centres.Len(), data.Dim), make([]float64, centres.Len())
	for _, x := range data.Rows() {
		for c, centre := range centres.Rows() {
			sum := 0.0
			for _, other := range centres.Rows() {
				sum += math.Pow(points.Distance(x, centre)/points.Distance(x, other), 2/(m-1))
			}
			weight := math.Pow(1/sum, m)
			u, objective, weights[c] = append(u, 1/sum), objective+weight*points.SquaredDistance(x, centre), weights[c]+weight
			for j, v := range x {
				moved.At(c)[j] += weight * v
			}
		}
	}
	for i := range moved.Values {
		moved.Values[i] /= weights[i/data.Dim]
	}
	return u, objective, moved
}

func TestCMeansFollowsTheTextbook(t *testing.T) {
	for trial, m := range []float64{1.2, 1.5, 2, 3, 7} {
		data := pointstest.Blobs(90, 1+trial%3, 3, uint64(trial))
		run, last := beginCMeans(t, data, pointstest.Blobs(4, data.Dim, 4, 9), m), math.Inf(1)
		for run.Outcome == Running {
			u, objective, moved := bezdek(data, run.Centres, m)
			run.Step()
			for i, want := range u {
				pointstest.Near(t, "membership", 1e-7, []float64{float64(run.Memberships[i])}, want)
			}
			pointstest.Near(t, "J", 1e-10*objective, []float64{run.Objective}, objective)
			if objective > last*(1+1e-12) {
				t.Fatalf("m = %v: J rose from %v to %v", m, last, objective)
			}
			if last = objective; run.Step() {
				pointstest.Near(t, "centres", 1e-10, run.Centres.Values, moved.Values...)
			}
		}
	}
}

func TestCMeansAtItsEdges(t *testing.T) {
	for name, c := range map[string]struct {
		data, start points.Set
		m           float64
		want        []float64
	}{
		"points on centres":   {of(1, 0, 0, 4), of(1, 0, 4, 9), 2, []float64{0, 4, 9}},
		"coincident centres":  {of(1, 0, 4), of(1, 0, 0), 2, []float64{2, 2}},
		"nearly crisp":        {of(1, 0, 1, 10, 12), of(1, 0, 9), MinFuzzifier, []float64{0.5, 11}},
		"far from the origin": {of(1, 1e9, 1e9+1, 1e9+10, 1e9+12), of(1, 1e9, 1e9+9), MinFuzzifier, []float64{1e9 + 0.5, 1e9 + 11}},
		"all points the same": {of(1, 1e308, 1e308), of(1, 1e308, 1e308), MaxFuzzifier, []float64{1e308, 1e308}},
	} {
		run := finishCMeans(beginCMeans(t, c.data, c.start, c.m))
		pointstest.Near(t, name, 1e-9, run.Centres.Values, c.want...)
		if run.Outcome != Converged || run.Step() {
			t.Errorf("%s: outcome %d", name, run.Outcome)
		}
	}
}

func TestCMeansClonesAndCores(t *testing.T) {
	data := pointstest.Blobs(2*chunkRows+9, 4, 3, 1)
	run := beginCMeans(t, data, data.First(3), 1.7)
	run.Step()
	job := func() *CMeans { return finishCMeans(run.Clone()) }
	if !reflect.DeepEqual(pointstest.OnCores(1, job), pointstest.OnCores(5, job)) || run.Iterations != 1 {
		t.Error("two clones went different ways")
	}
}

func TestCMeansRefusals(t *testing.T) {
	for cause, c := range map[string][2]float64{"fuzzifier is 1;": {1, 0.1}, "fuzzifier is NaN": {math.NaN(), 0.1}, "tolerance is 0": {2, 0}} {
		_, err := NewCMeans(of(1, 0), of(1, 0), c[0], c[1])
		pointstest.Refused(t, err, cause)
	}
	_, err := NewCMeans(points.New(5001, 1), points.New(5000, 1), 2, 0.1)
	pointstest.Refused(t, err, "limit of 25000000")
}
