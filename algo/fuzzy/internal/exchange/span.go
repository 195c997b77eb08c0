package exchange

import (
	"math"

	"aiviz/algo/fuzzy"
)

// NoteMissingRange is for formats whose files are expected to give one.
func (r *Reader) NoteMissingRange(v *Variable) {
	if !v.HasRange {
		r.Note("line %d: %q has no finite range, so it spans its terms", v.Line, v.Name)
	}
}

// spanTerms gives a variable the range that its terms cover, keeping a bound
// that the file did give.
func (r *Reader) spanTerms(v *Variable) {
	lo, hi := math.Inf(1), math.Inf(-1)
	for _, t := range v.Terms {
		if t.Validate() != nil {
			continue
		}
		for _, x := range extent(t) {
			if math.Abs(x) <= fuzzy.MaxMagnitude {
				lo, hi = min(lo, x), max(hi, x)
			}
		}
	}
	if lo > hi {
		lo, hi = 0, 1
	}
	if lo == hi {
		margin := max(1, math.Abs(lo)) / 2
		lo, hi = lo-margin, hi+margin
	}
	fromBelow, fromAbove := v.Min < v.Max && !math.IsInf(v.Min, 0), v.Min < v.Max && !math.IsInf(v.Max, 0)
	switch {
	case fromBelow:
		lo, hi = v.Min, max(hi, v.Min+1)
	case fromAbove:
		lo, hi = min(lo, v.Max-1), v.Max
	}
	v.Min, v.Max = lo, hi
	if v.LockRange && (fromBelow || fromAbove) {
		r.Note("line %d: the locked range of %q is open on one side, and is closed to %v .. %v", v.Line, v.Name, lo, hi)
	}
	v.LockRange = v.LockRange && (fromBelow || fromAbove)
}

// extent returns points that span a term. The reaches are jFuzzyLogic's.
func extent(t fuzzy.Term) []float64 {
	const sigmas, slopes, faint = 4, 9, 0.001
	p := t.Params
	around := func(centre, reach float64) []float64 { return []float64{centre - reach, centre + reach} }
	switch t.Shape {
	case fuzzy.Gaussian:
		return around(p[0], sigmas*p[1])
	case fuzzy.TwoGaussians:
		return []float64{p[0] - sigmas*math.Abs(p[1]), p[2] + sigmas*math.Abs(p[3])}
	case fuzzy.Bell:
		return around(p[0], p[1]*math.Pow(1/faint-1, 1/(2*p[2])))
	case fuzzy.Sigmoid:
		return around(p[0], slopes/p[1])
	case fuzzy.SigmoidDifference, fuzzy.SigmoidExcess, fuzzy.SigmoidProduct:
		return append(around(p[0], slopes/p[1]), around(p[2], slopes/p[3])...)
	case fuzzy.Cosine, fuzzy.Spike:
		return around(p[0], p[1]/2)
	case fuzzy.Step:
		return p[:1]
	case fuzzy.Points:
		return []float64{p[0], p[len(p)-2]}
	case fuzzy.Linear, fuzzy.Formula:
		return nil
	}
	return p
}
