package lab

import (
	"testing"

	"aiviz/plotting"
)

func TestValuesThatVanishAreDrawnByTheirLogarithm(t *testing.T) {
	if h := Vanishing([]float64{100, 1e-6, 0}); h.Of(100) != 2 || h.Of(0) != -6 {
		t.Errorf("100 is at %v, and 0 at %v", h.Of(100), h.Of(0))
	}
	for _, plain := range [][]float64{{100, 1e-6, -1}, {100, 1, 0}, {0, 0}, nil} {
		if Vanishing(plain).Logarithmic() {
			t.Errorf("%v is drawn by its logarithm", plain)
		}
	}
}

func TestOnlyAChartThatExplodesIsLogarithmic(t *testing.T) {
	for _, c := range []struct {
		values    []float64
		title     string
		low, high float64
	}{
		{[]float64{0.1, 1e4, 1e9, 1e14, 1e19}, "log₁₀ loss by step", 19, 25},
		{[]float64{1, 25e3, 50e3, 75e3, 1e5}, "Loss by step", 1e5, 2e5},
		{[]float64{1e5, 1, 0.1, 0.01, 0}, "Loss by step", 1e5, 2e5},
	} {
		var s Series
		for step, y := range c.values {
			s.Points = append(s.Points, plotting.XY{X: float64(step), Y: y})
		}
		plot := Chart{Measure: "Loss", Step: 4, Steps: 4, FromZero: true, Series: []Series{s}}.Panel(plotting.Room{}).Plots[0]
		if plot.Title != c.title || plot.Y.Max < c.low || plot.Y.Max > c.high {
			t.Errorf("%v is drawn as %q, up to %v", c.values, plot.Title, plot.Y.Max)
		}
	}
}
