package catalog

import (
	"slices"
	"testing"
)

type trainedMap struct {
	Weights [][]float64
}

func TestDotProductExample(t *testing.T) {
	e := preset("kohonen-dot-product")
	near(t, "activities", slices.Concat(column(t, e, "x·w₁"), column(t, e, "x·w₂"), column(t, e, "x·w₃")), 0, 0.6, 0.8, -0.6)
	near(t, "winner", column(t, e, "winner"), 0, 2)
	near(t, "weights", slices.Concat(result[trainedMap](t, e).Weights...), 5e-6, 0.98521, 0.17134, 0.20953, 0.97780, -0.97342, 0.22904)
}

func TestAWiderRadiusUndoesTheTwist(t *testing.T) {
	// A twist turns some of the mesh's squares face down.
	faceUp := func(sets ...string) (count int) {
		w := result[trainedMap](t, preset("som-twisted", sets...)).Weights
		for unit := range 90 {
			if a, b, c := w[unit], w[unit+1], w[unit+10]; unit%10 < 9 && (b[0]-a[0])*(c[1]-a[1]) > (b[1]-a[1])*(c[0]-a[0]) {
				count++
			}
		}
		return count
	}
	if twisted, flat := faceUp(), faceUp("radius=4:0.5"); twisted < 20 || twisted > 61 || flat%81 != 0 {
		t.Errorf("of 81 squares, %d face up in the twisted map and %d in the flat one", twisted, flat)
	}
}
