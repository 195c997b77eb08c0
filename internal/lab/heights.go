package lab

import (
	"math"
	"slices"
	"unicode"

	"aiviz/internal/number"
	"aiviz/plotting"
)

// Heights places values on an axis: as they are or, if they span many powers of ten, by their logarithm.
// The zero Heights leaves them as they are.
type Heights struct {
	// floor, if above 0, is the value that stands in for any less.
	floor float64
	// cut is set if there are such.
	cut bool
}

// Vanishing is logarithmic for finite values that fall towards 0 through many powers of ten.
func Vanishing(values []float64) Heights {
	const manyPowers = 1e4
	if len(values) == 0 {
		return Heights{}
	}
	high := slices.Max(values)
	if h := logarithmic(values, high); high > manyPowers*h.floor {
		return h
	}
	return Heights{}
}

// Exploding is logarithmic for finite values whose peak would flatten both the first of them and most of the rest.
func Exploding(values []float64) Heights {
	const manyPowers = 1e3
	// Most curves stop here, before a sort that each frame would pay for.
	if len(values) == 0 || values[0] <= 0 || slices.Max(values) <= manyPowers*values[0] {
		return Heights{}
	}
	if sorted := slices.Sorted(slices.Values(values)); sorted[len(sorted)-1] > manyPowers*sorted[(len(sorted)-1)/2] {
		return logarithmic(values, values[0])
	}
	return Heights{}
}

// logarithmic cuts values off twelve powers below their start. Negative ones have no logarithm.
func logarithmic(values []float64, start float64) Heights {
	const finest = 1e-12
	leastPositive := start
	for _, y := range values {
		if y < 0 {
			return Heights{}
		} else if y > 0 {
			leastPositive = min(leastPositive, y)
		}
	}
	floor := max(leastPositive, finest*start)
	return Heights{floor: floor, cut: slices.Min(values) < floor}
}

// Logarithmic reports whether the heights are powers of ten.
func (h Heights) Logarithmic() bool { return h.floor > 0 }

// Of is a value's height.
func (h Heights) Of(value float64) float64 {
	if h.Logarithmic() {
		return math.Log10(max(value, h.floor))
	}
	return value
}

// Place returns points at their heights.
func (h Heights) Place(points []plotting.XY) []plotting.XY {
	if !h.Logarithmic() {
		return points
	}
	placed := slices.Clone(points)
	for i := range placed {
		placed[i].Y = h.Of(placed[i].Y)
	}
	return placed
}

// Title names what the axis shows.
func (h Heights) Title(name string) string {
	if !h.Logarithmic() {
		return name
	}
	// A word loses its capital, but a symbol such as E keeps it.
	if letters := []rune(name); len(letters) > 1 && unicode.IsLower(letters[1]) {
		name = string(unicode.ToLower(letters[0])) + string(letters[1:])
	}
	if h.cut {
		name += " (cut off at " + number.ShowDigits(h.Of(0), 2) + ")"
	}
	return "log₁₀ " + name
}

// Axis holds some finite values, with a margin.
func (h Heights) Axis(values []float64) plotting.Axis {
	low, high := 0.0, 1.0
	if len(values) > 0 {
		low, high = h.Of(slices.Min(values)), h.Of(slices.Max(values))
	}
	margin := 0.1 * (high - low)
	if margin == 0 {
		margin = max(1, 0.1*math.Abs(high))
	}
	return plotting.Axis{Min: low - margin, Max: high + margin, Whole: h.Logarithmic()}
}
