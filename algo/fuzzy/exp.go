package fuzzy

import "math"

const expSteps = 128

var rootsOfTwo = func() (roots [expSteps]uint64) {
	for i := range roots {
		roots[i] = math.Float64bits(math.Exp2(float64(i) / expSteps))
	}
	return roots
}()

// exp is math.Exp to within a few units in the last place, in far less time. With
// x = n·step + r, it takes 2^(n/expSteps) from a table and e^r from its series.
func exp(x float64) float64 {
	const (
		step     = math.Ln2 / expSteps
		coarse   = 0x1.62e42fefap-8 // step, to so few bits that n times it is exact
		rounder  = 0x1.8p52         // adding it leaves a whole number in the low bits
		mantissa = 52
	)
	if !(x > -700 && x < 700) {
		return math.Exp(x)
	}
	rounded := x*(1/step) + rounder
	n, bits := rounded-rounder, math.Float64bits(rounded)
	r := x - n*coarse - n*(step-coarse)
	scale, rr := math.Float64frombits(rootsOfTwo[bits%expSteps]+bits/expSteps<<mantissa), r*r
	return scale + scale*(r+rr*(1.0/2+r*(1.0/6))+rr*rr*(1.0/24+r*(1.0/120)))
}
