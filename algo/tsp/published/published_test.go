package published

import (
	"slices"
	"testing"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/exact/tsptest"
)

func TestAProblemIsKnownByItsDistances(t *testing.T) {
	for _, c := range tsptest.Cases(t, 1, tsp.MaxCities) {
		c.Name = "renamed"
		slices.Reverse(c.Coords)
		if known, ok := Recognise(c.Problem); !ok || known.Optimum != c.Optimum {
			t.Errorf("%s is taken for %+v, want the optimum %v", c.File, known, c.Optimum)
		}
		if c.Metric == tsp.Explicit {
			c.Matrix[1]++
		} else {
			c.Coords[0].X++
		}
		if known, ok := Recognise(c.Problem); ok {
			t.Errorf("an edited %s is taken for %s", c.File, known.Name)
		}
	}
}
