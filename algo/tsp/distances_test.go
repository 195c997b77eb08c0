package tsp

import (
	"math/rand/v2"
	"testing"
)

func TestDistancesAreTheProblems(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 4))
		p := randomProblem(random, tabulatedCities+int(seed%2))
		distances, tour := NewDistances(p), random.Perm(p.Len())
		if got, want := distances.Around(Convert[int32](tour)), p.TourLength(tour); got != want {
			t.Fatalf("metric %d: a tour measures %v, want %v", p.Metric, got, want)
		}
		for _, city := range tour[1:] {
			if got, want := distances.Between(int32(city), int32(tour[0])), p.Distance(city, tour[0]); got != want {
				t.Fatalf("metric %d: got %v, want %v", p.Metric, got, want)
			}
		}
	}
}
