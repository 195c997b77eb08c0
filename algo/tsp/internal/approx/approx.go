// Package approx compares lengths for the tests. It imports no solver, so the tests inside each can use it.
package approx

import "gonum.org/v1/gonum/floats/scalar"

// Equal reports whether two sums differ by no more than adding in another order could explain.
func Equal(a, b float64) bool { return scalar.EqualWithinAbsOrRel(a, b, 1e-9, 1e-9) }
