package number

import "math"

func exponentOf(x float64) int { return int(math.Floor(math.Log10(x) + 1e-9)) }

// PowerOfTen is the largest power of ten that is at most x.
func PowerOfTen(x float64) float64 { return math.Pow10(exponentOf(x)) }

// Snap rounds x to the largest power of ten that is at most grain, so that a
// dragged value has no more digits than the hand can mean.
func Snap(x, grain float64) float64 {
	if !(grain > 1e-300) || math.IsInf(grain, 0) {
		return x
	}
	if exponent := exponentOf(grain); exponent < 0 {
		return math.Round(x*math.Pow10(-exponent)) / math.Pow10(-exponent)
	}
	return math.Round(x/PowerOfTen(grain)) * PowerOfTen(grain)
}

// Sum adds two decimal numbers without the residue of binary arithmetic: 0.1 + 0.2 is 0.3.
func Sum(a, b float64) float64 { return Snap(a+b, 1e-13*max(math.Abs(a), math.Abs(b))) }
