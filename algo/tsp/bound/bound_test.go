package bound

import (
	"context"
	"errors"
	"math"
	"strconv"
	"strings"
	"testing"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/exact"
	"aiviz/algo/tsp/exact/tsptest"
)

func heldKarp(tb testing.TB, p *tsp.Problem, upper float64) float64 {
	tb.Helper()
	bound, err := HeldKarp(tb.Context(), p, upper)
	if err != nil {
		tb.Fatal(err)
	}
	return bound
}

func TestTheBoundIsTrueAndMostlyTight(t *testing.T) {
	tried, tight := 0, 0
	for cities := 1; cities <= 13; cities++ {
		for seed := range uint64(150) {
			p := tsptest.Random(seed, cities)
			_, optimum, err := exact.Solve(t.Context(), p)
			if err != nil {
				t.Fatal(err)
			}
			// A wrong upper must do no harm.
			upper := []float64{math.Inf(1), optimum, optimum - math.Abs(optimum)/2, math.NaN()}[seed%4]
			bound := heldKarp(t, p, upper)
			if !(bound <= optimum) || math.IsInf(bound, 0) {
				t.Fatalf("%d cities, seed %d: the bound %v passes the optimum %v", cities, seed, bound, optimum)
			}
			if seed%4 < 2 {
				if tried++; optimum-bound <= 0.01*math.Abs(optimum)+tsptest.Slack(p) {
					tight++
				}
			}
		}
	}
	if tight < tried*95/100 {
		t.Errorf("only %d of %d bounds are within 1%%", tight, tried)
	}
}

func TestPublishedOptima(t *testing.T) {
	cases, sum := tsptest.Cases(t, 1, 2500), 0.0
	for _, c := range cases {
		bound := heldKarp(t, c.Problem, math.Inf(1))
		gap := 1 - bound/c.Optimum
		if sum += gap; gap < 0 || gap > 0.03 || bound != math.Floor(bound) {
			t.Errorf("%s: the bound is %v and the optimum %v", c.File, bound, c.Optimum)
		}
	}
	if mean := sum / float64(len(cases)); mean > 0.007 {
		t.Errorf("the mean gap is %.2f%%", 100*mean)
	}
}

func TestTheBoundRepeats(t *testing.T) {
	for seed := range uint64(10) {
		p := tsptest.Random(seed, 80)
		if first, second := heldKarp(t, p, math.Inf(1)), heldKarp(t, p, math.Inf(1)); first != second {
			t.Errorf("seed %d: %v, then %v", seed, first, second)
		}
	}
}

func TestRefusals(t *testing.T) {
	if _, err := HeldKarp(t.Context(), tsptest.Uniform(MaxCities+1), 0); err == nil || !strings.Contains(err.Error(), "limit of 20,000") {
		t.Errorf("past the limit: %v", err)
	}
	if _, err := HeldKarp(t.Context(), &tsp.Problem{}, 0); err == nil {
		t.Error("a problem without cities has a bound")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := HeldKarp(ctx, tsptest.Uniform(50), 0); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func BenchmarkHeldKarp(b *testing.B) {
	for _, cities := range []int{100, 2000, MaxCities} {
		b.Run(strconv.Itoa(cities), func(b *testing.B) {
			p := tsptest.Uniform(cities)
			for b.Loop() {
				heldKarp(b, p, math.Inf(1))
			}
		})
	}
}
