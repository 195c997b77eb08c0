package baseline

import (
	"fmt"
	"slices"
	"testing"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/internal/realtest"
	"aiviz/algo/evolve/landscape"
)

func TestEveryTryFollowsItsRule(t *testing.T) {
	for seed := range uint64(12) {
		p, c := new(realtest.Rough), Config{Seed: seed, Stop: evolve.Stop{Evaluations: 80}, Climbs: seed%3 > 0, Patience: int(seed%2) * 4}
		r, err := NewRun(p, c)
		if err != nil {
			t.Fatal(err)
		}
		idle := 0
		realtest.Follow(t, p, r, func(r *Run) string { return fmt.Sprint(r.Last) }, func(before *Run) {
			want, at := Climbed, r.Last.Tried
			switch {
			case !c.Climbs:
				want = Drawn
			case c.Patience > 0 && idle == c.Patience:
				want = Restarted
			case evolve.Cheaper(before.Costs[0], r.Last.TriedCost):
				want, at = Stayed, before.Population[0]
			}
			if idle++; want == Restarted || evolve.Cheaper(r.Costs[0], before.Costs[0]) {
				idle = 0
			}
			if r.Last.Move != want || !slices.Equal(r.Population[0], at) {
				t.Fatalf("%+v: %+v should be move %d", c, r.Last, want)
			}
		})
		if r.Evaluations != 80 {
			t.Errorf("it spent %d of 80 evaluations", r.Evaluations)
		}
	}
}

func Example() {
	for _, climbs := range []bool{false, true} {
		r, _ := NewRun(landscape.Sphere(5), Config{Seed: 1, Stop: evolve.Stop{Evaluations: 1000}, Climbs: climbs, Mutator: evolve.Mutator{Spread: 0.05}})
		for r.Step() {
		}
		fmt.Println(r.BestCost < 0.01)
	}
	// Output:
	// false
	// true
}
