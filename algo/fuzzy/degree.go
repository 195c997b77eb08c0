package fuzzy

import (
	"math"
	"slices"
	"sort"
)

// degree is a grade together with 1 minus it. Each keeps its digits however small
// it is, where a grade alone cannot tell 1 − 1e-20 from 1.
type degree struct{ grade, lack float64 }

func (d degree) not() degree { return degree{d.lack, d.grade} }

func (d degree) times(e degree) degree { return degree{d.grade * e.grade, d.lack + d.grade*e.lack} }

// decayed is the grade exp(−u).
func decayed(u float64) degree {
	if u < 1.0/32 {
		lack := -math.Expm1(-u)
		return degree{1 - lack, lack}
	}
	return plainDegree(exp(-u))
}

// atOdds is the grade 1/(1 + u).
func atOdds(u float64) degree { return degree{1 / (1 + u), 1 / (1 + 1/u)} }

func plainDegree(grade float64) degree { return degree{grade, 1 - grade} }

// risen is an S-curve, at the given distances past its start and its end.
func risen(start, end float64) degree {
	switch {
	case end >= 0:
		return degree{1, 0}
	case start <= 0:
		return degree{0, 1}
	}
	return degree{sCurve(start / (start - end)), sCurve(end / (end - start))}
}

// degreeAt is the curve at x + offset, even if that sum would round to x.
func (c *curve) degreeAt(x, offset float64) degree {
	d, _ := c.finishDegree(c.unitDegree(x, offset))
	return d
}

// finishDegree applies the height and the hedges, and returns their slope too.
func (c *curve) finishDegree(unit degree) (d degree, slope float64) {
	d, slope = unit.times(plainDegree(c.height)), c.height
	for _, h := range slices.Backward(c.hedges) {
		d, slope = h.modify(d), slope*h.slope(d)
	}
	return d, slope
}

func (h Hedge) slope(d degree) float64 {
	switch h.Kind {
	case Not:
		return -1
	case Very:
		return 2 * d.grade
	case Somewhat:
		return 0.5 / math.Sqrt(d.grade)
	case Extremely:
		return 4 * min(d.grade, d.lack)
	case Seldom:
		return 1 / math.Sqrt(8*min(d.grade, d.lack))
	}
	return h.Exponent * math.Pow(d.grade, h.Exponent-1)
}

func (h Hedge) modify(d degree) degree {
	switch h.Kind {
	case Not:
		return d.not()
	case Extremely, Seldom:
		return degree{h.Apply(d.grade), h.Apply(d.lack)}
	case Very:
		return d.times(d)
	case Somewhat:
		h.Exponent = 0.5
	}
	if d.lack < 0.5 {
		return decayed(-h.Exponent * math.Log1p(-d.lack))
	}
	return plainDegree(h.Apply(d.grade))
}

// unitDegree is [curve.unit] as a degree.
func (c *curve) unitDegree(x, offset float64) degree {
	p := c.p
	past := func(origin float64) float64 { return x - origin + offset }
	switch c.shape {
	case Gaussian:
		t := past(p[0]) / p[1]
		return decayed(t * t / 2)
	case TwoGaussians:
		t, u := min(past(p[0]), 0)/p[1], max(past(p[2]), 0)/p[3]
		return decayed((t*t + u*u) / 2)
	case Spike:
		return decayed(math.Abs(10 * past(p[0]) / p[1]))
	case Bell:
		return atOdds(power(math.Abs(past(p[0])/p[1]), 2*p[2]))
	case Concave:
		return atOdds(max(0, past(p[1])/(p[0]-p[1])))
	case Sigmoid:
		return atOdds(exp(-p[1] * past(p[0])))
	case SigmoidProduct, SigmoidDifference, SigmoidExcess:
		first, second := atOdds(exp(-p[1]*past(p[0]))), atOdds(math.Exp(-p[3]*past(p[2])))
		if c.shape == SigmoidProduct {
			return first.times(second)
		}
		if grade := c.unit(x + offset); grade > 0.5 {
			return degree{grade, min(first.lack+second.grade, second.lack+first.grade)}
		}
	case SShape:
		return risen(past(p[0]), past(p[1]))
	case ZShape:
		return risen(-past(p[1]), -past(p[0]))
	case PiShape:
		return risen(past(p[0]), past(p[1])).times(risen(-past(p[3]), -past(p[2])))
	case Cosine:
		if t := math.Abs(past(p[0]) / p[1]); t < 0.25 {
			root := math.Sin(math.Pi * t)
			return plainDegree(root * root).not()
		}
	}
	i := sort.Search(len(c.corners), func(i int) bool { return past(c.corners[i].X) < 0 })
	if i == 0 || i == len(c.corners) || c.corners[i-1].Y == c.corners[i].Y {
		if c.corners != nil {
			return plainDegree(c.corners[max(i-1, 0)].Y)
		}
		return plainDegree(c.unit(x + offset))
	}
	a, b := c.corners[i-1], c.corners[i]
	t, u := past(a.X)/(b.X-a.X), past(b.X)/(a.X-b.X)
	return degree{a.Y*u + b.Y*t, (1-a.Y)*u + (1-b.Y)*t}
}

// weak is the strength below which 1 minus it has lost digits that matter.
const weak = 1e-4

// implyDegree returns the implied grade, and its slope against the set's.
func (l *layer) implyDegree(w float64, d degree) (y degree, slope float64) {
	implication, gamma := l.implication, l.gamma
	if w > 1 && implication != Product {
		return d, 1
	}
	switch implication {
	case Product:
		return d.times(plainDegree(w)), w
	case EinsteinProduct:
		gamma = 2
		fallthrough
	case HamacherProduct:
		base := gamma + (1-gamma)*w
		below := base + (1-gamma)*(1-w)*d.grade
		return degree{w / below * d.grade, (w*d.lack + (1-w)*(d.grade+gamma*d.lack)) / below}, w / below * (base / below)
	}
	heard := d.lack < w
	if w >= weak || slivering&(1<<implication) == 0 {
		heard = implication == Minimum || l.imply(w, d.grade) > 0
	}
	switch {
	case !heard:
		return degree{0, 1}, 0
	case implication == BoundedDifference && w < 0.5:
		return plainDegree(w - d.lack), 1
	case implication == BoundedDifference:
		return degree{d.grade - (1 - w), d.lack + (1 - w)}, 1
	case w == 1 || d.grade < w:
		return d, 1
	}
	return plainDegree(w), 0
}
