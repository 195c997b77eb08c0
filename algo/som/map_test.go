package som

import (
	"slices"
	"testing"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

func mapOf(t *testing.T, grid Grid, weights points.Set) *Map {
	return &begin(t, weights, Config{Grid: grid, Init: Given, Weights: weights}).Map
}

func TestUMatrix(t *testing.T) {
	chain := Grid{Width: 3, Height: 1}
	pointstest.Near(t, "even chain", 0, mapOf(t, chain, of(1, 0, 1, 2)).UMatrix(), 1, 1, 1)
	pointstest.Near(t, "uneven chain", 0, mapOf(t, chain, of(1, 0, 1, 4)).UMatrix(), 1, 2, 3)
	pointstest.Near(t, "equal weights", 0, mapOf(t, chain, of(1, 5, 5, 5)).UMatrix(), 0, 0, 0)
	pointstest.Near(t, "one unit", 0, mapOf(t, Grid{1, 1, Hex}, of(1, 5)).UMatrix(), 0)
	for _, grid := range []Grid{{4, 3, Hex}, {3, 4, Hex}, {1, 4, Hex}, {5, 2, Square}} {
		pointstest.Near(t, "own positions", 1e-12, mapOf(t, grid, grid.Positions()).UMatrix(),
			slices.Repeat([]float64{1}, grid.Units())...)
	}
}

func TestNeighboursOfAnInnerUnit(t *testing.T) {
	for _, c := range []struct {
		grid                          Grid
		unit, edges, touching, bubble int
	}{
		{Grid{5, 4, Square}, 7, 4, 8, 5},
		{Grid{5, 4, Hex}, 7, 6, 6, 7},
		{Grid{5, 4, Hex}, 12, 6, 6, 7},
		{Grid{6, 1, Ring}, 0, 2, 2, 3},
		{Grid{6, 1, Ring}, 5, 2, 2, 3},
		{Grid{2, 1, Ring}, 0, 1, 1, 2},
	} {
		touching, bubble := 0, 0
		for unit := range c.grid.Units() {
			bubble += int(Bubble.H(c.grid, c.unit, unit, 1))
			if c.grid.Touch(c.unit, unit) {
				touching++
			}
		}
		edges := 0
		for a, b := range c.grid.Edges() {
			if a == c.unit || b == c.unit {
				edges++
			}
		}
		if edges != c.edges || touching != c.touching || bubble != c.bubble {
			t.Errorf("%+v: %d edges, %d touching, %d in a bubble", c, edges, touching, bubble)
		}
	}
}

func TestFit(t *testing.T) {
	// The samples' best pairs are units 0 and 4, on a diagonal that a hexagonal
	// grid lacks, and 2 and 3, at opposite ends of their rows.
	weights, samples := of(1, 0, 50, 20, 24, 4, 90), of(1, 1, 2, 23)
	for topology, torn := range []float64{Square: 1.0 / 3, Hex: 1} {
		fit := mapOf(t, Grid{3, 2, Topology(topology)}, weights).Fit(samples)
		pointstest.Near(t, "errors", 1e-15, []float64{fit.QuantizationError, fit.TopographicError}, 4.0/3, torn)
		if !slices.Equal(fit.Hits, []int{2, 0, 0, 1, 0, 0}) {
			t.Errorf("hits %v", fit.Hits)
		}
	}
	if fit := mapOf(t, Grid{1, 1, Square}, of(1, 0)).Fit(samples); fit.TopographicError != 0 {
		t.Errorf("one unit has topographic error %v", fit.TopographicError)
	}
}
