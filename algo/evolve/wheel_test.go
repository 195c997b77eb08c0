package evolve

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

func TestWheelsOfOddFitness(t *testing.T) {
	nan, inf := math.NaN(), math.Inf(1)
	for name, c := range map[string]struct {
		fitness, weights []float64
		scaling, used    Scaling
		offset           float64
		even             bool
	}{
		"an offset lifts the negative": {fitness: []float64{-1, 0, 2}, offset: 2, weights: []float64{1, 2, 4}},
		"too small an offset":          {fitness: []float64{-3, 0, 2}, offset: 2, weights: []float64{0, 3, 5}, used: Windowed},
		"windowed":                     {fitness: []float64{5, 6, 8}, scaling: Windowed, weights: []float64{0, 1, 3}, used: Windowed},
		"equal and windowed":           {fitness: []float64{5, 5, 5}, scaling: Windowed, weights: []float64{1, 1, 1}, used: Windowed, even: true},
		"all 0":                        {fitness: []float64{0, 0, 0}, weights: []float64{1, 1, 1}, even: true},
		"hopeless ones":                {fitness: []float64{nan, 2, -inf}, weights: []float64{0, 1, 0}},
		"infinitely fit ones":          {fitness: []float64{inf, 2, inf}, weights: []float64{1, 0, 1}, even: true},
		"no number at all":             {fitness: []float64{nan, nan, nan}, weights: []float64{1, 1, 1}, even: true},
		"a sum that overflows":         {fitness: []float64{1.5e308, 1.5e308, 0}, weights: []float64{1, 1, 0}},
	} {
		costs := floats.ScaleTo(make([]float64, 3), -1, c.fitness)
		w := RouletteWheel(costs, c.scaling, c.offset)
		if floats.Scale(1/floats.Sum(c.weights), c.weights); !floats.EqualApprox(w.Shares, c.weights, 1e-15) || w.Scaling != c.used || w.Even != c.even {
			t.Errorf("%s: got %+v, want the shares %v", name, w, c.weights)
		}
		for _, pointer := range []float64{0, w.Edges[0], w.Edges[1], 0.5, math.Nextafter(1, 0)} {
			if pointer == 1 {
				continue
			}
			if i := w.Pick(pointer); w.Shares[i] == 0 || pointer >= w.Edges[i] || i > 0 && pointer < w.Edges[i-1] {
				t.Errorf("%s: %v picks %d among the edges %v", name, pointer, i, w.Edges)
			}
		}
	}
}

func TestEqualsShareTheirRanksAndNaNRanksLast(t *testing.T) {
	w := RankWheel([]float64{3, math.NaN(), math.Inf(-1), 3, math.Inf(1), 3})
	if want := []float64{4, 1, 6, 4, 2, 4}; !slices.Equal(w.Weights, want) || w.Total != 21 {
		t.Errorf("got %+v, want the weights %v", w, want)
	}
}

func TestTheChampionIsTheTournamentsWinner(t *testing.T) {
	costs := []float64{2, math.NaN(), 0, math.Inf(1), 2, math.Copysign(0, -1), math.NaN(), math.Inf(-1)}
	for seed := range uint64(2000) {
		random, rivals := NewSource(seed), make([]int, 1+seed%4)
		again := random
		for i := range rivals {
			rivals[i] = again.IntN(len(costs))
		}
		if got, want := Champion(costs, rivals), Tournament(&random, costs, len(rivals)); got != want {
			t.Fatalf("%d wins among %v, want %d", got, rivals, want)
		}
	}
}
