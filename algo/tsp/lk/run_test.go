package lk

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/exact"
	"aiviz/algo/tsp/exact/tsptest"
)

func newRun(tb testing.TB, p *tsp.Problem, start []int, options Options) *Run {
	tb.Helper()
	r, err := New(tb.Context(), p, start, options)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// finish checks the tour at every step to the end.
func finish(t *testing.T, r *Run) *Run {
	t.Helper()
	p, slack := r.Problem, tsptest.Slack(r.Problem)
	for more := true; more; more = r.Step() {
		tour := r.Tour()
		if err := p.ValidateTour(tour); err != nil {
			t.Fatalf("%d cities, %+v: %v", p.Len(), r.Options, err)
		}
		if r.Length != p.TourLength(tour) || r.Length > r.Last.LengthBefore+slack {
			t.Fatalf("%d cities, %+v: reported %v after %v, measured %v", p.Len(), r.Options, r.Length, r.Last.LengthBefore, p.TourLength(tour))
		}
	}
	return r
}

func TestSmallProblemsAreSolvedExactly(t *testing.T) {
	for cities := 1; cities <= 12; cities++ {
		for seed := range uint64(60) {
			p := tsptest.Random(seed, cities)
			_, optimum, err := exact.Solve(t.Context(), p)
			if err != nil {
				t.Fatal(err)
			}
			if r := finish(t, newRun(t, p, nil, Options{Seed: seed})); math.Abs(r.Length-optimum) > tsptest.Slack(p) {
				t.Errorf("%d cities, seed %d: got %v, want %v", cities, seed, r.Length, optimum)
			}
		}
	}
}

func TestEveryStepHoldsAValidTour(t *testing.T) {
	for cities, seeds := range map[int]uint64{30: 100, 200: 40, 1100: 6, 2100: 6} {
		for seed := range seeds {
			r := finish(t, newRun(t, tsptest.Random(seed, cities), nil, Options{Seed: seed, Kicks: 61}))
			if r.Phase == KicksSpent && r.Kicks != 61 {
				t.Errorf("%d cities, seed %d: %d kicks", cities, seed, r.Kicks)
			}
		}
	}
}

func TestALargeProblemsRunningLength(t *testing.T) {
	if r := finish(t, newRun(t, tsptest.Uniform(largeProblem+1), nil, Options{Kicks: 500})); r.Kept == 0 {
		t.Error("no kick paid")
	}
}

func TestPilesOfDuplicates(t *testing.T) {
	p := &tsp.Problem{}
	for i := range 4000 {
		p.Coords = append(p.Coords, tsp.Point{X: float64(i % 10), Y: float64(i / 10 % 10)})
	}
	if r := finish(t, newRun(t, p, nil, Options{Kicks: 500})); r.Length != 100 {
		t.Errorf("a grid of 100 piles: got %g, want 100", r.Length)
	}
}

func TestPublishedOptima(t *testing.T) {
	for _, c := range tsptest.Cases(t, 1, 320) {
		r := newRun(t, c.Problem, nil, Options{Seed: 1})
		for more := true; more && r.Length > c.Optimum; {
			more = r.Step()
		}
		if r.Length != c.Optimum || c.ValidateTour(r.Tour()) != nil {
			t.Errorf("%s: got %g, want %g", c.File, r.Length, c.Optimum)
		}
	}
}

func TestTheStartTourIsStepZero(t *testing.T) {
	for seed := range uint64(30) {
		p := tsptest.Random(seed, 40)
		p.FixedEdges = nil
		start := rand.New(rand.NewPCG(seed, 0)).Perm(40)
		r := newRun(t, p, start, Options{Kicks: 5})
		if !slices.Equal(r.Tour(), start) || finish(t, r).Tour()[0] != start[0] {
			t.Errorf("seed %d: the start tour or its first city was lost", seed)
		}
	}
}

func TestTheOrderOfCitiesDoesNotMatter(t *testing.T) {
	p := tsptest.Uniform(600)
	first := finish(t, newRun(t, p, nil, Options{Kicks: 20}))
	sorted := &tsp.Problem{Metric: p.Metric}
	for _, city := range first.Tour() {
		sorted.Coords = append(sorted.Coords, p.Coords[city])
	}
	if second := finish(t, newRun(t, sorted, nil, Options{Kicks: 20})); second.StartLength != first.StartLength || second.Length != first.Length {
		t.Errorf("from %g to %g in the order of a good tour, but %g to %g in another", second.StartLength, second.Length, first.StartLength, first.Length)
	}
}

func TestClonesAndCoresChangeNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	for cities, options := range map[int]Options{100: {Kicks: 100, Fine: true}, 300: {Kicks: 600}, 4500: {Kicks: 300}} {
		r := newRun(t, tsptest.Uniform(cities), nil, options)
		for more := true; more; {
			clone := r.Clone()
			runtime.GOMAXPROCS(4)
			more = r.Step()
			runtime.GOMAXPROCS(1)
			if clone.Step() != more || !reflect.DeepEqual(clone.Last, r.Last) || !slices.Equal(clone.Tour(), r.Tour()) || !slices.Equal(clone.roaming.order, r.roaming.order) {
				t.Fatalf("%d cities: the clone parted from the run after %d kicks", cities, r.Kicks)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	small := tsptest.Uniform(4)
	for _, c := range []struct {
		problem *tsp.Problem
		start   []int
		options Options
		want    string
	}{
		{&tsp.Problem{}, nil, Options{}, "no cities"},
		{small, []int{0, 1, 1, 2}, Options{}, "city 2 twice"},
		{small, []int{}, Options{}, "misses city 1"},
		{small, nil, Options{Kicks: -1}, "negative"},
		{tsptest.Uniform(MaxFineCities + 1), nil, Options{Fine: true}, "limit of 1,000"},
	} {
		if _, err := New(t.Context(), c.problem, c.start, c.options); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := New(ctx, small, nil, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}
