package search

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestWorseMovesAreAcceptedByTheirChance(t *testing.T) {
	const tries = 20_000
	a, random := Annealing{Schedule: Cooling(4, 1, 3, tries)}, rand.New(rand.NewPCG(1, 1))
	for _, temperature := range []float64{4, 2, 1} {
		accepted := 0.0
		for range tries {
			if a.Judge(2, random).Accepted {
				accepted++
			}
		}
		if want := math.Exp(-2 / temperature); math.Abs(accepted/tries-want) > 0.01 {
			t.Errorf("at %v, %v were accepted, want %v", temperature, accepted/tries, want)
		}
	}
	if !a.Frozen() {
		t.Error("the schedule goes on")
	}
}

func TestABanLastsItsTenure(t *testing.T) {
	tabu := Tabu[string]{Tenure: 2}
	tabu.Advance("a")
	for step, want := range []bool{true, true, false} {
		if tabu.Forbids("a") != want {
			t.Errorf("%d steps later, the ban is %v", step, !want)
		}
		tabu.Advance()
	}
}
