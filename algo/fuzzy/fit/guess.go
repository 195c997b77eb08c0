package fit

import (
	"math"
	"slices"

	"aiviz/algo/fuzzy"
)

// Role is what a parameter measures, which decides how it moves with the axis.
type Role int

// The roles.
const (
	Position Role = iota
	Width
	// Slope is in grades per unit of the axis.
	Slope
	Plain
)

// RoleOf is the role of a set shape's i-th parameter.
func RoleOf(shape fuzzy.Shape, i int) Role {
	switch shape {
	case fuzzy.Gaussian, fuzzy.TwoGaussians, fuzzy.Cosine, fuzzy.Spike:
		return [...]Role{Position, Width}[i%2]
	case fuzzy.Sigmoid, fuzzy.SigmoidDifference, fuzzy.SigmoidExcess, fuzzy.SigmoidProduct:
		return [...]Role{Position, Slope}[i%2]
	case fuzzy.Step, fuzzy.Points:
		return [...]Role{Position, Plain}[i%2]
	case fuzzy.Bell:
		return [...]Role{Position, Width, Plain}[i]
	}
	return Position
}

// landmarks are the corners of a trapezoid like the curve.
type landmarks struct {
	a, b, c, d float64
	rises      bool
}

func (t *target) landmarks() landmarks {
	height := slices.Max(t.grades[:])
	span := func(share float64) (first, last float64) {
		first, last = 1, 0
		for i, g := range t.grades {
			if g >= share*height {
				first, last = min(first, unit(i)), max(last, unit(i))
			}
		}
		return first, last
	}
	b, c := span(0.97)
	left, right := span(0.5)
	const gap = 0.01
	return landmarks{a: min(2*left-b, b-gap), b: b, c: c, d: max(2*right-c, c+gap), rises: t.grades[0] <= t.grades[samples-1] && b > 0}
}

func (l landmarks) guess(shape fuzzy.Shape) []float64 {
	left, right, peak := (l.a+l.b)/2, (l.c+l.d)/2, (l.b+l.c)/2
	middle, half := (left+right)/2, (right-left)/2
	const halfHeightSigmas, sigmoidSpread = 1.1774, 5
	up, down := sigmoidSpread/(l.b-l.a), sigmoidSpread/(l.d-l.c)
	foot, shoulder := l.a, l.b
	if !l.rises {
		foot, shoulder = l.d, l.c
	}
	switch shape {
	case fuzzy.Triangle:
		return []float64{l.a, peak, l.d}
	case fuzzy.Trapezoid, fuzzy.PiShape:
		return []float64{l.a, l.b, l.c, l.d}
	case fuzzy.Rectangle:
		return []float64{left, right}
	case fuzzy.Ramp:
		return []float64{foot, shoulder}
	case fuzzy.Concave:
		return []float64{(foot + shoulder) / 2, shoulder}
	case fuzzy.Step:
		return []float64{(foot + shoulder) / 2, math.Copysign(1, shoulder-foot)}
	case fuzzy.Sigmoid:
		return []float64{(foot + shoulder) / 2, sigmoidSpread / (shoulder - foot)}
	case fuzzy.SShape:
		return []float64{l.a, l.b}
	case fuzzy.ZShape:
		return []float64{l.c, l.d}
	case fuzzy.Gaussian:
		return []float64{middle, half / halfHeightSigmas}
	case fuzzy.TwoGaussians:
		return []float64{l.b, (l.b - left) / halfHeightSigmas, l.c, (right - l.c) / halfHeightSigmas}
	case fuzzy.Bell:
		return []float64{middle, half, 2}
	case fuzzy.Cosine:
		return []float64{middle, 4 * half}
	case fuzzy.Spike:
		return []float64{middle, 10 * half / math.Ln2}
	case fuzzy.SigmoidDifference, fuzzy.SigmoidExcess:
		return []float64{left, up, right, down}
	case fuzzy.SigmoidProduct:
		return []float64{left, up, right, -down}
	}
	return nil
}
