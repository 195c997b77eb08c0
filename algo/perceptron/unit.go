// Package perceptron trains a single unit, or one for each class, and decides
// whether any weights could do the job.
//
// It gives the answers of someone who works in decimals, for any exercise whose
// numbers need no more than 12 significant digits.
package perceptron

import (
	"math"
	"slices"
)

// Firing says what a unit does when its sum equals its cut.
type Firing uint8

const (
	AtOrAbove Firing = iota // it fires
	Above                   // it does not
)

// Unit applies its Activation to the net input Bias + Σ Weights[j]·x[j] − Threshold.
// Textbooks use either the bias or the threshold, and leave the other at 0.
type Unit struct {
	Weights    []float64
	Bias       float64
	Threshold  float64
	Firing     Firing
	Activation Activation
}

// Response is a unit's answer to one input.
type Response struct {
	// Sum includes the bias, and Net is Sum less the threshold.
	Sum, Net float64
	// Tie reports that the sum was within 1e-12 of its terms' size from the
	// cut. Sum is then exactly the cut.
	Tie bool
	// Fires is the unit's decision: whether the sum passed the cut.
	Fires  bool
	Output float64
}

// Cut is the sum at which the decision changes. It is the threshold, unless the activation is off centre.
func (u Unit) Cut() float64 { return shifted(u.Threshold, u.Activation.Middle()) }

// Respond evaluates the unit on x, which has a value for each weight.
func (u Unit) Respond(x []float64) Response {
	sum, size := u.weigh(x)
	cut := u.Cut()
	r := Response{Sum: cut, Tie: negligible(sum-cut, size+math.Abs(cut))}
	if !r.Tie {
		r.Sum = asDecimal(sum, size)
		if negligible(sum, size) && !negligible(cut, size) {
			r.Sum = 0
		}
	}
	r.Net = shifted(r.Sum, -u.Threshold)
	r.Fires = r.Sum > cut || r.Tie && u.Firing == AtOrAbove
	r.Output = u.Activation.At(r.Net, r.Fires)
	return r
}

// weigh returns the plain sum for x, and the size of its terms.
func (u *Unit) weigh(x []float64) (sum, size float64) {
	sum, size = u.Bias, math.Abs(u.Bias)
	for j, w := range u.Weights {
		term := float64(w * x[j])
		sum += term
		size += math.Abs(term)
	}
	return sum, size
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
