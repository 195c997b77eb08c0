package rbf

import (
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"
)

// MaxRidge is the largest penalty on the weights.
const MaxRidge = 1e6

// triangle is the top of R in the QR factors of [Φ | T]. Its leading blocks are those of the
// problems with fewer units, so one pass over the rows serves every step. The normal equations
// would square Φ's condition number, which wide units make large.
type triangle struct{ *mat.Dense }

// NewLeastSquares starts a run whose step j finds the best weights for the bias and the first j units.
// Best is least Σ(t − y)² + ridge·Σw², the bias aside, and then least in length.
func NewLeastSquares(ctx context.Context, p Problem, ridge float64) (*Run, error) {
	if !(ridge >= 0 && ridge <= MaxRidge) {
		return nil, fmt.Errorf("the ridge is %g, outside the limits of 0 to %g", ridge, MaxRidge)
	}
	r, err := newRun(p)
	if err != nil {
		return nil, err
	}
	size := p.Len() + 1
	row := make([]float64, size+p.Targets.Dim)
	r.triangle = &triangle{mat.NewDense(size, len(row), nil)}
	for j := 1; j < size; j++ {
		r.triangle.Set(j, j, math.Sqrt(ridge))
	}
	for i := range p.Inputs.Len() {
		if i%1024 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		p.Activate(row, p.Inputs.At(i))
		copy(row[size:], p.Targets.At(i))
		r.triangle.absorb(row)
	}
	return r, nil
}

// absorb turns a row into the triangle by Givens rotations, and spoils the row.
func (t triangle) absorb(row []float64) {
	// Nothing so small counts beside the bias's 1, and subnormal numbers would round the rotation badly.
	const negligible = 1e-100
	size, _ := t.Dims()
	for j := range size {
		if math.Abs(row[j]) < negligible {
			continue
		}
		own := t.RawRowView(j)
		length := math.Hypot(own[j], row[j])
		cos, sin := own[j]/length, row[j]/length
		for k := j; k < len(row); k++ {
			own[k], row[k] = cos*own[k]+sin*row[k], cos*row[k]-sin*own[k]
		}
	}
}

func (r *Run) solve() {
	// Directions weaker than this share of the strongest are mostly rounding.
	const cutoff = 1e-10
	r.Steps++
	used := r.Steps + 1
	size, width := r.triangle.Dims()
	var svd mat.SVD
	if svd.Factorize(r.triangle.Slice(0, used, 0, used), mat.SVDThin) {
		var weights mat.Dense
		r.Rank = svd.Rank(cutoff)
		svd.SolveTo(&weights, r.triangle.Slice(0, used, size, width), r.Rank)
		for k := range r.Outputs {
			mat.Col(r.Weights.At(k)[:used], k, &weights)
		}
	}
	if used == size {
		r.Outcome = Solved
	}
}
