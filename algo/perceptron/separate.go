package perceptron

import (
	"cmp"
	"context"
	"slices"
)

// Verdict says whether some weights decide every sample rightly.
type Verdict uint8

const (
	Undecided   Verdict = iota // there are no targets, or the work limit or the context ended the search
	Separable                  // some weights do
	NeedsBias                  // a line separates the samples, but none with the run's fixed bias and threshold
	Inseparable                // no line does
)

// Separation is a verdict with its evidence.
type Separation struct {
	Verdict Verdict
	// Conflict is a few samples, at most two more than there are inputs, that
	// already cannot all be right. It is empty unless that is the verdict.
	Conflict []int
}

// Separate decides by linear programming whether the run's task can be done.
// A gap below about 1e-11 of the inputs' range counts as none.
func (r *Run) Separate(ctx context.Context) Separation {
	if r.Targets == nil {
		return Separation{}
	}
	found := solve(ctx, r.anyLine())
	if found.Verdict != Separable || r.Config.LearnBias {
		return found
	}
	if found = solve(ctx, r.fixedLine()); found.Verdict == Inseparable {
		found.Verdict = NeedsBias
		found.Conflict = slices.DeleteFunc(found.Conflict, func(i int) bool { return i == len(r.Targets) })
	}
	return found
}

func (r *Run) side(sample int) float64 {
	if r.Targets[sample] == 1 {
		return 1
	}
	return -1
}

// anyLine asks for ±(w·x + b) > 0, with each input brought into [−1, 1].
func (r *Run) anyLine() system {
	box, _ := r.Inputs.Bounds()
	dim := r.Inputs.Dim
	centre, half := make([]float64, dim), make([]float64, dim)
	for j := range dim {
		centre[j], half[j] = box.Min[j]/2+box.Max[j]/2, cmp.Or(box.Max[j]/2-box.Min[j]/2, 1)
	}
	return system{count: len(r.Targets), unknowns: dim + 1, fill: func(a []float64, i int) {
		side := r.side(i)
		for j, x := range r.Inputs.At(i) {
			a[j] = side * (x - centre[j]) / half[j]
		}
		a[dim], a[dim+1] = side, 1
	}}
}

// fixedLine asks for ±(w·x + λ·b) > 0, or ≥ 0 where a tie is right, and for λ > 0.
// Dividing by λ gives weights for the fixed offset, of which only the sign b matters.
func (r *Run) fixedLine() system {
	dim, offset := r.Inputs.Dim, float64(cmp.Compare(add(r.Unit.Bias, -r.Unit.Cut()), 0))
	return system{count: len(r.Targets) + 1, unknowns: dim + 1, fill: func(a []float64, i int) {
		clear(a)
		if i == len(r.Targets) {
			a[dim], a[dim+1] = 1, 1
			return
		}
		side := r.side(i)
		for j, x := range r.Inputs.At(i) {
			a[j] = side * x / cmp.Or(r.reach[j], 1)
		}
		a[dim] = side * offset
		if (side > 0) == (r.Unit.Firing == Above) {
			a[dim+1] = 1
		}
	}}
}
