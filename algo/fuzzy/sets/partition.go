package sets

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/internal/number"
)

// Partition spreads a term of each name evenly from lo to hi, with neighbours
// crossing at ½. Triangles and trapezoids sum to 1 everywhere.
func Partition(shape fuzzy.Shape, lo, hi float64, names []string) ([]fuzzy.Term, error) {
	if len(names) < 2 || !(lo < hi) {
		return nil, errors.New("a partition needs a range and at least two terms")
	}
	last := float64(len(names) - 1)
	// Neighbours take their shared corners from the same expression, so they stay equal when rounded.
	at := func(place float64) float64 {
		if place <= 0 {
			return lo
		} else if place >= last {
			return hi
		}
		return number.Snap(lo+(hi-lo)*place/last, (hi-lo)/last/1000)
	}
	terms := make([]fuzzy.Term, len(names))
	for i, name := range names {
		c := float64(i)
		terms[i] = fuzzy.Term{Name: name, Shape: shape}
		switch shape {
		case fuzzy.Triangle:
			terms[i].Params = []float64{at(c - 1), at(c), at(c + 1)}
		case fuzzy.Trapezoid:
			terms[i].Params = []float64{at(c - 0.75), at(c - 0.25), at(c + 0.25), at(c + 0.75)}
		case fuzzy.Gaussian:
			sigma := (hi - lo) / last / (2 * math.Sqrt(2*math.Ln2))
			terms[i].Params = []float64{at(c), number.Snap(sigma, sigma/1e5)}
		default:
			return nil, errors.New("a partition is made of triangles, trapezoids or Gaussians")
		}
	}
	return terms, nil
}

// Coverage is how well some sets cover their range.
type Coverage struct {
	// Weakest is where the best grade is least. That grade is the coverage level ε.
	Weakest fuzzy.Point
	// Holes are where every grade is 0.
	Holes []fuzzy.Interval
}

// Cover measures sets over the range from lo to hi.
func Cover(sets []Set, lo, hi float64) Coverage {
	var c Coverage
	c.Weakest = supremum(func(x float64) float64 {
		best := 0.0
		for _, s := range sets {
			best = max(best, s.grade(x))
		}
		return -best
	}, append(Knots(sets...), hi))
	c.Weakest.Y = math.Abs(c.Weakest.Y)

	var supports []fuzzy.Interval
	for _, s := range sets {
		supports = append(supports, s.Support()...)
	}
	slices.SortFunc(supports, func(a, b fuzzy.Interval) int { return cmp.Compare(a.From, b.From) })
	covered := lo
	for _, part := range append(supports, fuzzy.Interval{From: hi, To: hi}) {
		if part.From > covered {
			c.Holes = append(c.Holes, fuzzy.Interval{From: covered, To: part.From})
		}
		covered = max(covered, part.To)
	}
	if len(c.Holes) == 0 && c.Weakest.Y == 0 && len(supports) > 0 && !slices.Contains(supports, fuzzy.Interval{From: lo, To: hi}) {
		c.Holes = []fuzzy.Interval{{From: c.Weakest.X, To: c.Weakest.X}} // Supports that only touch leave a point out.
	}
	return c
}
