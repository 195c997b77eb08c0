package sets

import (
	"math"

	"aiviz/algo/fuzzy"
)

// Norms are an intersection and a union. The complement is 1 − μ.
type Norms struct {
	T     fuzzy.TNorm
	S     fuzzy.SNorm
	Gamma float64
}

// And is the intersection of two grades.
func (n Norms) And(a, b float64) float64 { return n.T.Apply(a, b, n.Gamma) }

// Or is their union.
func (n Norms) Or(a, b float64) float64 { return n.S.Apply(a, b, n.Gamma) }

// Law is an identity of crisp sets.
type Law int

// The laws.
const (
	DeMorgan       Law = iota // not (A and B) = not A or not B
	Idempotence               // A and A = A
	ExcludedMiddle            // A or not A = 1
	Contradiction             // A and not A = 0
	Absorption                // A or (A and B) = A
)

// Laws lists them all.
func Laws() []Law { return []Law{DeMorgan, Idempotence, ExcludedMiddle, Contradiction, Absorption} }

// Sides evaluates both sides of a law for two grades.
func (n Norms) Sides(law Law, a, b float64) (left, right float64) {
	switch law {
	case DeMorgan:
		return 1 - n.And(a, b), n.Or(1-a, 1-b)
	case Idempotence:
		return n.And(a, a), a
	case ExcludedMiddle:
		return n.Or(a, 1-a), 1
	case Contradiction:
		return n.And(a, 1-a), 0
	}
	return n.Or(a, n.And(a, b)), a
}

// Keeps tries a law on every pair of grades in sixteenths, which binary
// arithmetic complements exactly.
func (n Norms) Keeps(law Law) bool {
	const parts = 16
	for i := range (parts + 1) * (parts + 1) {
		if left, right := n.Sides(law, float64(i/(parts+1))/parts, float64(i%(parts+1))/parts); math.Abs(left-right) > 1e-12 {
			return false
		}
	}
	return true
}
