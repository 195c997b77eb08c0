package escape

import (
	"math"
	"math/rand/v2"
	"testing"

	"aiviz/algo/points/pointstest"
	"aiviz/algo/tsp"
	"aiviz/algo/tsp/exact"
)

type run interface {
	Step() bool
	Tour() []int
	Best() []int
}

func TestBothKeepTheirLengthsAndFindSmallOptima(t *testing.T) {
	random, misses := rand.New(rand.NewPCG(1, 1)), 0
	for trial := range 60 {
		n := 1 + trial%10
		p, start := &tsp.Problem{}, make([]int, n)
		for i := range n {
			start[i], p.Coords = i, append(p.Coords, tsp.Point{X: float64(random.IntN(6)), Y: float64(random.IntN(6))})
		}
		if trial%4 == 0 {
			p = &tsp.Problem{Metric: tsp.Explicit, Asymmetric: true}
			for range n * n {
				p.Matrix = append(p.Matrix, float64(random.IntN(20)))
			}
		}
		if trial%3 == 0 && n > 3 {
			p.FixedEdges = [][2]int{{1, 2}}
		}
		anneal, errAnneal := NewAnneal(p, start, AnnealOptions{Seed: 1, Tries: 60})
		tabu, errTabu := NewTabu(p, start, TabuOptions{})
		_, optimum, err := exact.Solve(t.Context(), p)
		if err != nil || errAnneal != nil || errTabu != nil {
			t.Fatal(err, errAnneal, errTabu)
		}
		for r, c := range map[run]*Circuit{anneal: &anneal.Circuit, tabu: &tabu.Circuit} {
			for r.Step() {
				if p.ValidateTour(r.Tour()) != nil || math.Abs(p.TourLength(r.Tour())-c.Length) > 1e-9 ||
					math.Abs(p.TourLength(r.Best())-c.BestLength) > 1e-9 || c.BestLength > c.Length+1e-8 {
					t.Fatalf("trial %d, %T: %v has length %v, and %v %v", trial, r, r.Tour(), c.Length, r.Best(), c.BestLength)
				}
			}
			if !p.Asymmetric && c.BestLength > optimum+1e-9 {
				misses++
			}
		}
	}
	if misses > 2 {
		t.Errorf("%d runs on at most ten cities missed the optimum", misses)
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	p, tour := &tsp.Problem{Coords: []tsp.Point{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}}}, []int{0, 2, 1, 3}
	for _, c := range []struct {
		AnnealOptions
		cause string
	}{
		{AnnealOptions{First: -1}, "temperatures"}, {AnnealOptions{First: math.Inf(1)}, "temperatures"}, {AnnealOptions{Last: math.NaN()}, "temperatures"},
		{AnnealOptions{Stages: -1}, "stages"}, {AnnealOptions{Stages: MaxStages + 1}, "1000000"}, {AnnealOptions{Tries: -1}, "tries"},
	} {
		_, err := NewAnneal(p, tour, c.AnnealOptions)
		pointstest.Refused(t, err, c.cause)
	}
	for _, o := range []TabuOptions{{Tenure: -1}, {Moves: -1}} {
		_, err := NewTabu(p, tour, o)
		pointstest.Refused(t, err, "negative")
	}
}
