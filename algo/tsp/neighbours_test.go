package tsp

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestNeighboursAgreeWithSorting(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 2))
		p, k := randomProblem(random, 1+random.IntN(60)), random.IntN(12)
		for city, got := range Neighbours(p, k) {
			var want []int32
			for other := range p.Len() {
				if other != city {
					want = append(want, int32(other))
				}
			}
			slices.SortFunc(want, func(a, b int32) int { return compareEdges(p.edge(city, int(a)), p.edge(city, int(b))) })
			if want = want[:min(k, len(want))]; !slices.Equal(got, want) {
				t.Fatalf("seed %d, city %d: got %v, want %v", seed, city, got, want)
			}
		}
	}
}
