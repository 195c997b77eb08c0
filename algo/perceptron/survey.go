package perceptron

import (
	"math"

	"gonum.org/v1/gonum/floats"
)

// EachWrong visits, in order, the samples that u decides wrongly, until visit returns false.
func (r *Run) EachWrong(u Unit, visit func(sample int) bool) {
	cut, dim, values := u.Cut(), r.Inputs.Dim, r.Inputs.Values
	// A sum this far from the cut is no tie, so its plain value decides.
	safe := 1e-11 * (r.largestSum(&u) + math.Abs(cut))
	low := u.Activation.Low()
	for i, target := range r.Targets {
		x, excess := values[i*dim:][:len(u.Weights)], u.Bias-cut
		for j, w := range u.Weights {
			excess += w * x[j]
		}
		// The side is 1 or 2 for a target of 1, and as far below 0 for the other.
		side := 2*target - 1 - low
		if lead := excess * side; lead > 2*safe {
			continue
		} else if lead >= -2*safe && u.Respond(x).Fires == (target == 1) {
			continue
		}
		if !visit(i) {
			return
		}
	}
}

// CountWrong is the number of samples that u decides wrongly.
func (r *Run) CountWrong(u Unit) int { return r.countWrongUpTo(u, len(r.Targets)) }

func (r *Run) countWrongUpTo(u Unit, enough int) (wrong int) {
	r.EachWrong(u, func(int) bool {
		wrong++
		return wrong < enough
	})
	return wrong
}

// Margin is the distance from a unit's boundary to the nearest sample: Gap / Length.
type Margin struct {
	Sample int
	// Gap is how far that sample's sum is from the cut, and Length is |w|.
	Gap, Length float64
}

// Margin finds the sample nearest to u's boundary, on either side.
func (r *Run) Margin(u Unit) Margin {
	nearest, least, cut := 0, math.Inf(1), u.Cut()
	for i := range r.Inputs.Len() {
		if sum, _ := u.weigh(r.Inputs.At(i)); math.Abs(sum-cut) < least {
			nearest, least = i, math.Abs(sum-cut)
		}
	}
	return Margin{Sample: nearest, Gap: math.Abs(add(u.Respond(r.Inputs.At(nearest)).Sum, -cut)), Length: floats.Norm(u.Weights, 2)}
}
