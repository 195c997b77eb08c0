package fuzzy_test

import (
	"fmt"
	"math"
	"testing"

	"aiviz/algo/fuzzy"
)

func bisecting(t *testing.T, implication fuzzy.TNorm, aggregation fuzzy.SNorm, terms []fuzzy.Term, conclusions ...string) *fuzzy.System {
	s := concluding(t, implication, aggregation, terms, conclusions...)
	s.Outputs[0].Min, s.Outputs[0].Max, s.Outputs[0].Defuzzifier = -10, 21, fuzzy.Bisector
	return s
}

// The silent third set cuts the two humps into unlike cells.
func TestEqualHumpsAreBisectedBetween(t *testing.T) {
	eachTrial(t, 2, func(t *testing.T, g generator) {
		left, right, width := 1+2*g.Float64(), 6+2*g.Float64(), 0.05+0.8*g.Float64()
		shape := pick(g, fuzzy.Gaussian, fuzzy.Gaussian, fuzzy.Cosine, fuzzy.Spike, fuzzy.Triangle, fuzzy.Rectangle)
		hump := func(name string, centre float64) fuzzy.Term {
			switch shape {
			case fuzzy.Triangle:
				return term(name, shape, centre-width, centre, centre+width)
			case fuzzy.Rectangle:
				return term(name, shape, centre-width, centre+width)
			}
			return term(name, shape, centre, width)
		}
		with := fmt.Sprint(" with ", 0.05+0.9*g.Float64())
		s := bisecting(t,
			pick(g, fuzzy.Minimum, fuzzy.Product, fuzzy.EinsteinProduct, fuzzy.HamacherProduct, fuzzy.BoundedDifference, fuzzy.NilpotentMinimum),
			pick(g, fuzzy.Maximum, fuzzy.Sum, fuzzy.AlgebraicSum, fuzzy.EinsteinSum, fuzzy.BoundedSum),
			[]fuzzy.Term{hump("a", left), hump("b", right), term("c", fuzzy.Triangle, left-0.1, left+0.02, 5)}, "a"+with, "b"+with, "c with 0")
		if expect(t, s, (left+right)/2, 0); t.Failed() {
			t.Log(describe(s))
		}
	})
}

// Scaled Gaussians add up, so the area on either side of a point follows from their tails.
func TestNearlyEqualHumps(t *testing.T) {
	const sigma = 0.45
	tail := func(distance float64) float64 { return math.Erfc(distance/sigma/math.Sqrt2) / 2 }
	for _, x := range []float64{3.5, 4, 4.3, 4.6, 5.2} {
		a, b := tail(x-2), tail(7-x)
		s := bisecting(t, fuzzy.Product, fuzzy.Sum, []fuzzy.Term{term("a", fuzzy.Gaussian, 2, sigma), term("b", fuzzy.Gaussian, 7, sigma)},
			"a with 0.5", fmt.Sprint("b with ", 0.5*(1-2*a)/(1-2*b)))
		expect(t, s, x, 0)
	}
}
