package landscape

import (
	"math"
	"testing"

	"aiviz/algo/evolve"
)

func TestNothingBeatsTheStatedBestPoint(t *testing.T) {
	for i, c := range []struct {
		Landscape
		at           []float64
		value, slack float64
	}{
		{Hills(), []float64{2.5, 2}, 10.01, 0.01}, {Ripples(), []float64{1.85}, 2.85, 0.001},
		{Sphere(2), []float64{0, 0}, 0, 0}, {Rastrigin(2), []float64{0, 0}, 0, 0}, {Ackley(2), []float64{0, 0}, 0, 0},
		{Rosenbrock(), []float64{1, 1}, 0, 0}, {Himmelblau(), []float64{3, 2}, 0, 0},
	} {
		if got := c.Value(c.at); !(math.Abs(got-c.value) <= c.slack) {
			t.Errorf("landscape %d is %v at %v, not %v", i, got, c.at, c.value)
		}
		random := evolve.NewSource(1)
		for range 20_000 {
			if point := c.Space().Draw(&random); c.Cost(point) < c.Cost(c.at)-c.slack {
				t.Fatalf("landscape %d is better at %v", i, point)
			}
		}
	}
}

func TestTroughsAreThoseOfTheCosine(t *testing.T) {
	for x := -6.0; x <= 6; x += 1.0 / 1024 {
		_, troughs := bowlAndTroughs([]float64{x})
		if got, want := troughs, 1-math.Cos(2*math.Pi*x); math.Abs(got-want) > 1e-14 {
			t.Fatalf("at %v it is %v, not %v", x, got, want)
		}
	}
}
