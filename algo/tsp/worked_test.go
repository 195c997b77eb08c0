package tsp

import (
	"fmt"
	"strings"
	"testing"
)

var sevenCities = &Problem{Coords: []Point{{0, 0}, {3, 1}, {9, 0}, {10, 7}, {5, 5}, {1, 8}, {-4, 2}}}

func spell(run *Run) (letters string) {
	for _, city := range run.Tour() {
		letters += string(rune('A' + city))
	}
	return fmt.Sprintf("%s %.3f", letters, run.Length)
}

func TestSevenCities(t *testing.T) {
	for _, c := range []struct {
		options Options
		want    string
	}{
		{Options{Improvement: NoImprovement}, "ABEFGCD 52.875"},
		{Options{Construction: SecondNearest, Improvement: NoImprovement}, "AGFBCDE 45.173"},
		{Options{Construction: Alternating, Improvement: NoImprovement}, "ABCEDFG 42.371"},
		// AB, AG, BE, EF, DE is refused, CD, DF (BC and FG are refused), CG.
		{Options{Construction: GreedyEdge, Improvement: NoImprovement}, "ABEFDCG 46.386"},
		{Options{Improvement: OrOpt}, "ABCDEFG 38.984"},
		{Options{Improvement: ThreeOpt}, "ABCDEFG 38.984"},
		{Options{Tour: []int{2, 3, 4, 5, 1, 0, 6}, Start: 6, Improvement: NoImprovement}, "GCDEFBA 45.524"},
	} {
		run := mustRun(t, sevenCities, c.options)
		if finish(run); spell(run) != c.want {
			t.Errorf("%+v gave %s, want %s", c.options, spell(run), c.want)
		}
	}
}

func TestAGivenTourIsImprovedFromTheFirstStep(t *testing.T) {
	run := mustRun(t, sevenCities, Options{Tour: []int{4, 5, 6, 2, 3, 0, 1}})
	if !run.Closed() || spell(run) != "ABEFGCD 52.875" || !run.Step() || spell(run) != "ABEFDCG 46.386" {
		t.Errorf("got %s", spell(run))
	}
	if _, err := NewRun(sevenCities, Options{Tour: []int{0, 1}}); err == nil || !strings.Contains(err.Error(), "misses city 3") {
		t.Errorf("a short tour gave the error %v", err)
	}
}

func TestRandomOrderFollowsTheSeedAndReachesEveryTour(t *testing.T) {
	p, counts := &Problem{Coords: sevenCities.Coords[:4]}, map[string]int{}
	for seed := range uint64(600) {
		run := mustRun(t, p, Options{Construction: RandomOrder, Seed: seed, Improvement: NoImprovement})
		finish(run)
		counts[spell(run)]++
	}
	for tour, count := range counts {
		if count < 70 || count > 130 {
			t.Errorf("%s came %d times in 600", tour, count)
		}
	}
}

func TestEitherNearestTossesAFairCoin(t *testing.T) {
	run, seconds := mustRun(t, scatter(1000, Euclidean), Options{Construction: EitherNearest, Improvement: NoImprovement}), 0
	for _, step := range finish(run) {
		seconds += step.Rank / 2
	}
	if seconds < 450 || seconds > 550 {
		t.Errorf("went to the second nearest %d times in 999", seconds)
	}
}
