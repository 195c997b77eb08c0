package cluster

import (
	"cmp"
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/points"
)

// The limits of fuzzy c-means.
const (
	MinFuzzifier = 1.01
	MaxFuzzifier = 10
	// MinTolerance is about the finest change that a stored membership shows.
	MinTolerance = 1e-6
	// MaxMemberships is the most points times clusters.
	MaxMemberships = 25_000_000
	// MaxFuzzyIterations ends a run that settles too slowly.
	MaxFuzzyIterations = 1000
)

// CMeans is a run of Bezdek's fuzzy c-means. An Assign step grades every point
// in every cluster, and a Move step takes each centre to the mean of all
// points, weighted by uᵐ. Its fields are for reading only. A step replaces
// their slices and never overwrites them.
type CMeans struct {
	Data points.Set
	// Fuzzifier is m. Near 1 the clusters are crisp.
	Fuzzifier float64
	// Tolerance ends the run once no membership changes by more.
	Tolerance float64
	Centres   points.Set
	// Graded is Centres as they were at the last Assign.
	Graded points.Set
	// Memberships holds a grade for each cluster, point by point, from the first
	// Assign on. The centres are found from the grades before they are rounded to this size.
	Memberships []float32
	// Weights is each cluster's Σ uᵐ.
	Weights []float64
	// Objective is J = Σ Σ uᵐ·d² at the last Assign.
	Objective float64
	// Shift is the largest change of a membership in the last Assign, and
	// Shifted its point. Both are 0 after the first.
	Shift      float64
	Shifted    int
	Phase      Phase
	Iterations int
	Outcome    Outcome

	// sums is each cluster's Σ uᵐ·(x − x₁). Offsets keep the digits of points far from the origin.
	sums points.Set
}

// NewCMeans starts a run on data from a copy of the given centres.
func NewCMeans(data, centres points.Set, fuzzifier, tolerance float64) (*CMeans, error) {
	switch {
	case !(fuzzifier >= MinFuzzifier && fuzzifier <= MaxFuzzifier):
		return nil, fmt.Errorf("the fuzzifier is %v; it must be from %v to %v", fuzzifier, MinFuzzifier, MaxFuzzifier)
	case !(tolerance >= MinTolerance):
		return nil, fmt.Errorf("the tolerance is %v; it must be at least %v", tolerance, MinTolerance)
	}
	if err := cmp.Or(CheckMemberships(data.Len(), centres.Len()), checkStart(data, centres)); err != nil {
		return nil, err
	}
	centres = centres.Clone()
	return &CMeans{Data: data, Fuzzifier: fuzzifier, Tolerance: tolerance, Centres: centres, Graded: centres}, nil
}

// CheckMemberships refuses a run that would pass MaxMemberships.
func CheckMemberships(rows, k int) error {
	if rows*k > MaxMemberships {
		return fmt.Errorf("%d points in %d clusters pass the limit of %d memberships", rows, k, MaxMemberships)
	}
	return nil
}

// Step grades the points or moves the centres. It returns false, changing nothing, once the run has ended.
func (r *CMeans) Step() bool {
	if r.Outcome != Running {
		return false
	}
	if r.Phase == Assign {
		r.Phase = Move
		r.move()
		return true
	}
	r.Phase = Assign
	r.grade()
	r.Iterations++
	if r.Iterations > 1 && r.Shift <= r.Tolerance {
		r.Outcome = Converged
	} else if r.Iterations == MaxFuzzyIterations {
		r.Outcome = IterationLimit
	}
	return true
}

// Grades returns point i's squared distances to the Graded centres, and its memberships in full precision.
func (r *CMeans) Grades(i int) (squares, memberships []float64) {
	k := r.Graded.Len()
	squares, memberships = make([]float64, k), make([]float64, k)
	for c := range squares {
		squares[c] = points.SquaredDistance(r.Data.At(i), r.Graded.At(c))
	}
	share(memberships, make([]float64, k), squares, r.Fuzzifier)
	return squares, memberships
}

// share fills u with grades that sum to 1, in proportion to (1/d²)^(1/(m−1)),
// and weights with uᵐ. A point that lies on centres belongs to them alone.
func share(u, weights, squares []float64, m float64) {
	nearest, _ := points.LeastTwo(squares)
	least, exponent, total := squares[nearest], 1/(m-1), 0.0
	for c, square := range squares {
		// Ratios to the least distance cannot overflow.
		ratio := least / square
		if square == 0 {
			ratio = 1
		}
		weights[c], u[c] = ratio, power(ratio, exponent)
		total += u[c]
	}
	// uᵐ = u·ratio / total^(m−1), which saves a power for each cluster.
	scale := 1 / power(total, m-1)
	for c := range u {
		u[c] /= total
		weights[c] *= u[c] * scale
	}
}

// power is math.Pow for x ≥ 0 and p > 0, in less time.
func power(x, p float64) float64 {
	if p == 1 {
		return x
	}
	return math.Exp(p * math.Log(x))
}

// grading is what an Assign finds in some of the rows.
type grading struct {
	sums             points.Set
	weights          []float64
	objective, shift float64
	shifted          int
}

func (r *CMeans) grade() {
	k, bank := r.Centres.Len(), points.NewBank(r.Centres)
	memberships := make([]float32, r.Data.Len()*k)
	parts := points.MapChunks(r.Data.Len(), chunkRows, func(start, end int) grading {
		return r.gradeRows(&bank, memberships, start, end)
	})
	all := parts[0]
	for _, part := range parts[1:] {
		floats.Add(all.sums.Values, part.sums.Values)
		floats.Add(all.weights, part.weights)
		all.objective += part.objective
		if part.shift > all.shift {
			all.shift, all.shifted = part.shift, part.shifted
		}
	}
	r.Graded, r.Memberships, r.sums, r.Weights = r.Centres, memberships, all.sums, all.weights
	r.Objective, r.Shift, r.Shifted = all.objective, all.shift, all.shifted
}

func (r *CMeans) gradeRows(bank *points.Bank, memberships []float32, start, end int) grading {
	k, dim := r.Centres.Len(), r.Data.Dim
	g := grading{sums: points.New(k, dim), weights: make([]float64, k)}
	squares, u, weights, offset := bank.Buffer(), bank.Buffer(), bank.Buffer(), make([]float64, dim)
	for i := start; i < end; i++ {
		bank.Measure(squares, r.Data.At(i))
		share(u, weights, squares, r.Fuzzifier)
		floats.SubTo(offset, r.Data.At(i), r.Data.At(0))
		for c, weight := range weights {
			g.weights[c] += weight
			g.objective += float64(weight * squares[c])
			sum := g.sums.Values[c*dim:][:dim]
			for j, v := range offset {
				sum[j] += float64(weight * v)
			}
			memberships[i*k+c] = float32(u[c])
		}
		if r.Memberships == nil {
			continue
		}
		for c, before := range r.Memberships[i*k:][:k] {
			if shift := math.Abs(float64(memberships[i*k+c] - before)); shift > g.shift {
				g.shift, g.shifted = shift, i
			}
		}
	}
	return g
}

// move leaves a centre where it is if no point has any share in it.
func (r *CMeans) move() {
	r.Centres = r.Centres.Clone()
	for c, weight := range r.Weights {
		if weight == 0 {
			continue
		}
		for j, origin := range r.Data.At(0) {
			r.Centres.At(c)[j] = origin + r.sums.At(c)[j]/weight
		}
	}
}

// PartitionCoefficient is the mean of Σ u² over the points: 1 for crisp clusters, and 1/k for none at all.
func (r *CMeans) PartitionCoefficient() float64 {
	sum := 0.0
	for _, u := range r.Memberships {
		sum += float64(u) * float64(u)
	}
	return sum / float64(r.Data.Len())
}

// Clone returns an independent copy.
func (r *CMeans) Clone() *CMeans {
	c := *r
	return &c
}

// Bytes is the rough size of what a clone keeps alive.
func (r *CMeans) Bytes() int { return 300 + 32*len(r.Centres.Values) + 4*r.Data.Len()*r.Centres.Len() }
