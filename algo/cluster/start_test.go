package cluster

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

func bestStart(t testing.TB, data points.Set, s Starts) Best {
	t.Helper()
	best, err := BestStart(t.Context(), data, s)
	if err != nil {
		t.Fatal(err)
	}
	return best
}

func TestBestStartReplaysToTheLeastInertia(t *testing.T) {
	data := pointstest.Blobs(600, 3, 12, 1)
	for _, init := range []Init{PlusPlus, RandomRows} {
		var reports []int
		starts := Starts{K: 8, Init: init, Seed: 7, Restarts: 12}
		one := pointstest.OnCores(1, func() Best { return bestStart(t, data, starts) })
		starts.Progress = func(done, _ int) { reports = append(reports, done) }
		many := pointstest.OnCores(5, func() Best { return bestStart(t, data, starts) })
		if !reflect.DeepEqual(one, many) {
			t.Errorf("one core finds %v, and five %v", one, many)
		}
		least := slices.Min(one.Inertias)
		if got := finish(begin(t, data, one.Centres)).Inertia(); got != least || least == slices.Max(one.Inertias) {
			t.Errorf("the best start ends at %v, among %v", got, one.Inertias)
		}
		if len(reports) != starts.Restarts || !slices.IsSorted(reports) {
			t.Errorf("progress was %v", reports)
		}
	}
}

func TestPlusPlusFindsSmallDistantGroups(t *testing.T) {
	data := pointstest.Blobs(500, 1, 1, 1)
	data.Values = append(data.Values, 1e4, -1e4)
	for seed := range uint64(50) {
		centres := bestStart(t, data, Starts{K: 3, Seed: seed}).Centres.Values
		if !slices.Contains(centres, 1e4) || !slices.Contains(centres, -1e4) {
			t.Fatalf("seed %d starts at %v", seed, centres)
		}
	}
}

func TestEveryInitCopesWithTooFewPoints(t *testing.T) {
	for _, data := range []points.Set{of(1, 1, 2), of(1, 1, 1, 1, 2, 2)} {
		for init := range FirstRows + 1 {
			run := finish(begin(t, data, bestStart(t, data, Starts{K: 3, Init: init, Restarts: 3}).Centres))
			if run.Outcome != TooFewPoints || run.Inertia() != 0 {
				t.Errorf("init %d on %v: outcome %d at inertia %v", init, data, run.Outcome, run.Inertia())
			}
		}
	}
}

func TestCancellingStopsTheRestarts(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	finished := 0
	starts := Starts{K: 5, Restarts: MaxRestarts, Progress: func(done, _ int) { finished = done; cancel() }}
	_, err := BestStart(ctx, pointstest.Blobs(500, 2, 5, 1), starts)
	if !errors.Is(err, context.Canceled) || finished > MaxRestarts/10 {
		t.Errorf("error %v after %d restarts", err, finished)
	}
}

func TestStartRefusals(t *testing.T) {
	for cause, s := range map[string]Starts{
		"k is -1":        {K: -1},
		"restarts is -2": {K: 1, Restarts: -2},
		"unknown way":    {K: 1, Init: 9},
		"overflow":       {K: 1},
	} {
		_, err := BestStart(t.Context(), of(1, 0, 1e300), s)
		pointstest.Refused(t, err, cause)
	}
}

func BenchmarkPlusPlus(b *testing.B) {
	data := pointstest.Blobs(100_000, 16, 32, 1)
	for b.Loop() {
		bestStart(b, data, Starts{K: 32})
	}
}
