// Package perceptron trains a single threshold unit.
//
// It gives the answers of someone who works in decimals, for any exercise whose
// numbers need no more than 12 significant digits.
package perceptron

import (
	"math"
	"slices"
)

// Firing says what a unit does when its sum equals its threshold.
type Firing uint8

const (
	AtOrAbove Firing = iota // it fires
	Above                   // it does not
)

// Unit outputs 1 when Bias + Σ Weights[j]·x[j] passes Threshold, and otherwise 0.
// Textbooks use either the bias or the threshold, and leave the other at 0.
type Unit struct {
	Weights   []float64
	Bias      float64
	Threshold float64
	Firing    Firing
}

// Response is a unit's answer to one input.
type Response struct {
	// Sum includes the bias, and not the threshold.
	Sum float64
	// Tie reports that the sum was within 1e-12 of its terms' size from the
	// threshold. Sum is then exactly the threshold.
	Tie    bool
	Output float64
}

// Respond evaluates the unit on x, which has a value for each weight.
func (u Unit) Respond(x []float64) Response {
	sum, size := u.Bias, math.Abs(u.Bias)
	for j, w := range u.Weights {
		term := float64(w * x[j])
		sum += term
		size += math.Abs(term)
	}
	r := Response{Sum: u.Threshold, Tie: negligible(sum-u.Threshold, size+math.Abs(u.Threshold))}
	if !r.Tie {
		r.Sum = asDecimal(sum, size)
	}
	if r.Sum > u.Threshold || r.Tie && u.Firing == AtOrAbove {
		r.Output = 1
	}
	return r
}

// Clone returns a copy that shares nothing with u.
func (u Unit) Clone() Unit {
	u.Weights = slices.Clone(u.Weights)
	return u
}

func (u *Unit) copyFrom(other Unit) {
	u.Bias = other.Bias
	copy(u.Weights, other.Weights)
}
