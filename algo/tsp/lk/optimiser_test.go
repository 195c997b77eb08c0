package lk

import (
	"math/rand/v2"
	"slices"
	"testing"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/exact/tsptest"
)

func newOptimiser(t *testing.T, p *tsp.Problem) *Optimiser {
	t.Helper()
	o, err := NewOptimiser(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestImproveKeepsATourValidAndRepeats(t *testing.T) {
	for seed := range uint64(200) {
		p := tsptest.Random(seed, 1+int(seed/2))
		o, start := newOptimiser(t, p), rand.New(rand.NewPCG(seed, 0)).Perm(p.Len())
		if len(p.FixedEdges) > 0 {
			start = newRun(t, p, nil, Options{}).Tour()
		}
		tour, again := slices.Clone(start), slices.Clone(start)
		length := o.Improve(tour, nil)
		if err := p.ValidateTour(tour); err != nil || length != p.TourLength(tour) || length > p.TourLength(start)+tsptest.Slack(p) {
			t.Fatalf("seed %d: from %v to %v: %v", seed, p.TourLength(start), length, err)
		}
		if o.Improve(again, nil); !slices.Equal(tour, again) || tour[0] != start[0] {
			t.Fatalf("seed %d: %v gave %v, then %v", seed, start, tour, again)
		}
	}
}

func TestImproveStartsFromTheDirtyCitiesOnly(t *testing.T) {
	p := &tsp.Problem{Coords: []tsp.Point{{}, {X: 1}, {X: 2}, {X: 2, Y: 1}, {X: 1, Y: 1}, {Y: 1}}}
	o, crossed := newOptimiser(t, p), []int{0, 1, 3, 2, 4, 5}
	if before := p.TourLength(crossed); o.Improve(crossed, []int{}) != before {
		t.Error("the tour changed though no city was dirty")
	}
	if length := o.Improve(crossed, []int{1}); length != 6 {
		t.Errorf("got %g, want 6", length)
	}
}
