package synth

import (
	"slices"
	"testing"

	"aiviz/algo/points"
)

// TestClassesKeepToThemselves checks what makes the patterns useful: a point's nearest neighbour is nearly always of its class.
func TestClassesKeepToThemselves(t *testing.T) {
	const n = 400
	for _, pattern := range Patterns() {
		set, classes := Generate(pattern, n, 4, 1)
		if again, _ := Generate(pattern, n, 4, 1); !slices.Equal(set.Values, again.Values) {
			t.Errorf("%v differs with the same seed", pattern)
		}
		strangers, outside := 0, 0
		for i, x := range set.Rows() {
			nearest := (i + 1) % n
			for j, other := range set.Rows() {
				if j != i && points.Distance(x, other) < points.Distance(x, set.At(nearest)) {
					nearest = j
				}
			}
			if classes[nearest] != classes[i] {
				strangers++
			}
			if slices.Min(x) < 0 || slices.Max(x) > 10 {
				outside++
			}
		}
		if strangers > n/25 || outside > n/50 || slices.Max(classes) == 0 {
			t.Errorf("%v: %d points are nearest to another class, and %d lie outside", pattern, strangers, outside)
		}
	}
}
