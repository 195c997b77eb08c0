package som

import (
	"math"

	"aiviz/algo/points"
)

// Rule says which unit wins a sample x, and how weights w learn from it.
type Rule uint8

const (
	// Nearest lets the nearest unit win, and adds rate·h·(x − w).
	Nearest Rule = iota
	// DotProduct lets the largest Activity win, adds rate·h·x, and normalises.
	// The first weights are normalised too; a drawn vector of zeros becomes the
	// first axis. Samples are taken as they are.
	DotProduct
)

// Activity is the dot product x·w.
func Activity(x, w []float64) float64 { return points.Dot(x, w) }

// mismatch is least for the winner.
func (r Rule) mismatch(x, w []float64) float64 {
	if r == DotProduct {
		return -Activity(x, w)
	}
	return points.SquaredDistance(x, w)
}

// normalise scales w to length 1, and reports false if it is all zeros.
func normalise(w []float64) bool {
	largest := 0.0
	for _, v := range w {
		largest = max(largest, math.Abs(v))
	}
	if largest == 0 {
		return false
	}
	// Dividing twice keeps the squares from overflowing or vanishing.
	divide(w, largest)
	divide(w, math.Sqrt(Activity(w, w)))
	return true
}

func divide(w []float64, by float64) {
	for j := range w {
		w[j] /= by
	}
}

// turned applies the dot-product rule in place. A unit that x would cancel out stays as it is.
func turned(weights points.Set, gains, x []float64) points.Set {
	sum := make([]float64, len(x))
	for unit, gain := range gains {
		if gain == 0 {
			continue
		}
		w := weights.At(unit)
		for j := range sum {
			sum[j] = w[j] + float64(gain*x[j])
		}
		if normalise(sum) {
			copy(w, sum)
		}
	}
	return weights
}
