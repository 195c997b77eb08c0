package exact

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/exact/tsptest"
)

func bruteForce(p *tsp.Problem, tour []int, placed int) float64 {
	best := math.Inf(1)
	if placed == len(tour) && p.ValidateTour(tour) == nil {
		return p.TourLength(tour)
	}
	for i := placed; i < len(tour); i++ {
		tour[placed], tour[i] = tour[i], tour[placed]
		best = min(best, bruteForce(p, tour, placed+1))
		tour[placed], tour[i] = tour[i], tour[placed]
	}
	return best
}

func solve(t *testing.T, p *tsp.Problem) float64 {
	t.Helper()
	tour, length, err := Solve(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	if err := p.ValidateTour(tour); err != nil || tour[0] != 0 || length != p.TourLength(tour) {
		t.Fatalf("tour %v of length %g: %v", tour, length, err)
	}
	return length
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	for cities := 1; cities <= 8; cities++ {
		for seed := range uint64(200) {
			p := tsptest.Random(seed, cities)
			want := bruteForce(p, []int{0, 1, 2, 3, 4, 5, 6, 7}[:cities], 1)
			if got := solve(t, p); math.Abs(got-want) > tsptest.Slack(p) {
				t.Fatalf("%d cities, seed %d: got %g, want %g", cities, seed, got, want)
			}
		}
	}
}

func TestPublishedOptima(t *testing.T) {
	for _, c := range tsptest.Cases(t, 1, MaxCities) {
		if got := solve(t, c.Problem); got != c.Optimum {
			t.Errorf("%s: got %g, want %g", c.File, got, c.Optimum)
		}
	}
}

func TestRefusals(t *testing.T) {
	if _, _, err := Solve(t.Context(), tsptest.Uniform(MaxCities+1)); err == nil || !strings.Contains(err.Error(), "limit of 21") {
		t.Errorf("past the limit: %v", err)
	}
	if _, _, err := Solve(t.Context(), &tsp.Problem{}); err == nil {
		t.Error("a problem without cities was solved")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := Solve(ctx, tsptest.Uniform(12)); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

func BenchmarkSolveAtTheLimit(b *testing.B) {
	p := tsptest.Uniform(MaxCities)
	for b.Loop() {
		if _, _, err := Solve(b.Context(), p); err != nil {
			b.Fatal(err)
		}
	}
}
