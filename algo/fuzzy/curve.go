package fuzzy

import (
	"math"
	"slices"

	"aiviz/algo/formula"
)

// Point is a value and its grade.
type Point struct{ X, Y float64 }

// curve is a valid term made ready to evaluate.
type curve struct {
	shape   Shape
	p       []float64
	height  float64
	hedges  []Hedge
	corners []Point // of a piecewise-linear shape, before the height
	formula *formula.Formula
	x       int       // the formula's index for x
	values  []float64 // the formula's other variables
}

func newCurve(t Term) curve {
	return curve{shape: t.Shape, p: t.Params, height: t.Scale(), corners: t.corners()}
}

// ownCurve prepares a term that stands outside any system.
func (t Term) ownCurve() (curve, error) {
	err := t.Validate()
	if err != nil {
		return curve{}, err
	}
	c := newCurve(t)
	if t.Shape == Formula {
		c.formula, err = formula.Parse(t.Formula, []string{"x"})
	}
	return c, err
}

// Grade is the membership of x. It is NaN for a term that is invalid, is no set,
// or has a formula that needs more than x. For many values use [Term.Func].
func (t Term) Grade(x float64) float64 { return t.Func()(x) }

// Func returns [Term.Grade] as a function, with the term checked only once.
func (t Term) Func() func(x float64) float64 {
	c, err := t.ownCurve()
	if err != nil || !t.Shape.IsSet() {
		return func(float64) float64 { return math.NaN() }
	}
	return c.at
}

func (c *curve) at(x float64) float64 {
	grade := c.finish(c.unit(x))
	if len(c.hedges) > 0 && grade < 0.1 && c.corners == nil && slices.Contains(c.hedges, Hedge{Kind: Not}) {
		return c.degreeAt(x, 0).grade // the subtraction may have lost its digits
	}
	return grade
}

// atNodes is the curve on an interval's inner nodes.
func (c *curve) atNodes(a, b float64) (grades [5]float64) {
	plainGaussian := c.shape == Gaussian && len(c.hedges) == 0
	for k := range grades {
		if x := innerNode(a, b, k); plainGaussian {
			grades[k] = c.height * gaussian(x, c.p[0], c.p[1])
		} else {
			grades[k] = c.at(x)
		}
	}
	return grades
}

func (c *curve) finish(unit float64) float64 {
	if len(c.hedges) == 0 {
		return c.height * unit
	}
	return ApplyHedges(c.hedges, c.height*unit)
}

// unit is the grade before the height and the hedges.
func (c *curve) unit(x float64) float64 {
	p := c.p
	switch c.shape {
	case Gaussian:
		return gaussian(x, p[0], p[1])
	case TwoGaussians:
		g := 1.0
		if x < p[0] {
			g = gaussian(x, p[0], p[1])
		}
		if x > p[2] {
			g *= gaussian(x, p[2], p[3])
		}
		return g
	case Bell:
		return 1 / (1 + power(math.Abs((x-p[0])/p[1]), 2*p[2]))
	case Sigmoid:
		return sigmoid(x, p[0], p[1])
	case SigmoidDifference:
		return math.Abs(sigmoidGap(x, p))
	case SigmoidExcess:
		return max(0, sigmoidGap(x, p))
	case SigmoidProduct:
		return sigmoid(x, p[0], p[1]) * sigmoid(x, p[2], p[3])
	case SShape:
		return rise(x, p[0], p[1])
	case ZShape:
		return rise(-x, -p[1], -p[0])
	case PiShape:
		return rise(x, p[0], p[1]) * rise(-x, -p[3], -p[2])
	case Cosine:
		if t := math.Abs((x - p[0]) / p[1]); t < 0.5 {
			root := math.Cos(math.Pi * t)
			return root * root
		}
		return 0
	case Spike:
		return exp(-math.Abs(10 * (x - p[0]) / p[1]))
	case Concave:
		return 1 / (1 + max(0, (p[1]-x)/(p[1]-p[0])))
	case Formula:
		if g := c.formula.EvalAt(c.values, c.x, x); g > 0 {
			return min(g, 1)
		}
		return 0
	}
	_, g, _ := interpolate(c.corners, x)
	return g
}

// limits gives the grades just left of x, at x, and just right of it.
func (c *curve) limits(x float64) (left, at, right float64) {
	if c.corners != nil {
		left, at, right = interpolate(c.corners, x)
		return c.finish(left), c.finish(at), c.finish(right)
	}
	at = c.at(x)
	if c.shape == Formula || c.shape == SShape || c.shape == ZShape || c.shape == PiShape {
		const jump = 1e-6
		left, right = c.at(math.Nextafter(x, math.Inf(-1))), c.at(math.Nextafter(x, math.Inf(1)))
		if math.Abs(left-at) > jump || math.Abs(right-at) > jump {
			return left, at, right
		}
	}
	return at, at, at
}

func gaussian(x, centre, sigma float64) float64 {
	t := (x - centre) / sigma
	return exp(-0.5 * t * t)
}

func sigmoid(x, centre, slope float64) float64 { return 1 / (1 + exp(-slope*(x-centre))) }

// sigmoidGap is σ₁ − σ₂. Where both are near 1 it subtracts their complements,
// which keep the digits.
func sigmoidGap(x float64, p []float64) float64 {
	a, b := p[1]*(x-p[0]), p[3]*(x-p[2])
	switch {
	case math.Abs(a-b) <= 10*rounding*math.Abs(a):
		return 0 // exactly, where they cross
	case a > 0:
		return sigmoid(b, 0, -1) - sigmoid(a, 0, -1)
	}
	return sigmoid(a, 0, 1) - sigmoid(b, 0, 1)
}

func rise(x, start, end float64) float64 {
	switch {
	case x >= end:
		return 1
	case x <= start:
		return 0
	}
	return sCurve((x - start) / (end - start))
}

// power is math.Pow for x ≥ 0, without the special cases that make that slow.
func power(x, exponent float64) float64 {
	n := int(exponent)
	if float64(n) != exponent || n < 0 || n > 64 {
		return exp(exponent * math.Log(x))
	}
	result := 1.0
	for ; n > 0; n, x = n/2, x*x {
		if n%2 == 1 {
			result *= x
		}
	}
	return result
}
