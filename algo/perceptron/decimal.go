package perceptron

import "math"

// negligible reports whether v is as good as 0, for a sum of terms of the given size.
func negligible(v, size float64) bool { return math.Abs(v) <= 1e-12*size }

// add is a + b without the error of writing decimals in binary. Left in a
// weight, that error would grow with every update; and where 0.1 + 0.2 − 0.3
// leaves nothing else, no later sum could tell it from a real, tiny weight.
func add(a, b float64) float64 {
	size := math.Abs(a) + math.Abs(b)
	if math.IsInf(size, 0) {
		return a + b
	}
	if negligible(a+b, size) {
		return 0
	}
	return asDecimal(a+b, size)
}

// asDecimal returns the short decimal that v, a sum of terms of the given size,
// misses only by rounding error. If there is none, it returns v.
func asDecimal(v, size float64) float64 {
	const (
		digits        = 13
		roundingError = 1e-15
		exactPowers   = 22 // of ten, in a float64
	)
	_, exponent := math.Frexp(size)
	places := digits - int(math.Floor(float64(exponent)*math.Ln2/math.Ln10))
	scale := math.Pow10(min(max(places, 0), exactPowers))
	decimal := math.Round(v*scale) / scale
	switch {
	case math.Abs(decimal-v) > roundingError*size:
		return v
	case decimal == 0:
		return 0 // never −0
	}
	return decimal
}

// shifted is add, for an offset that is usually 0.
func shifted(v, offset float64) float64 {
	if offset == 0 {
		return v
	}
	return add(v, offset)
}
