package fuzzy

import "math"

// TNorm is a fuzzy AND. It also serves as an implication.
type TNorm uint8

const (
	Minimum TNorm = iota
	Product
	BoundedDifference
	DrasticProduct
	EinsteinProduct
	HamacherProduct
	NilpotentMinimum
)

// SNorm is a fuzzy OR. It also serves as an aggregation.
type SNorm uint8

const (
	Maximum SNorm = iota
	AlgebraicSum
	BoundedSum
	DrasticSum
	EinsteinSum
	HamacherSum
	NilpotentMaximum
	Sum // not a true norm, as it can pass 1
)

// rounding keeps a grade and its complement on one side of a nilpotent norm's jump.
const rounding = 1e-14

// Dual is the s-norm that De Morgan's laws pair with t.
func (t TNorm) Dual() SNorm { return SNorm(t) }

// Dual is the t-norm that De Morgan's laws pair with s. Sum has none, and gives
// that of BoundedSum.
func (s SNorm) Dual() TNorm {
	if s == Sum {
		return BoundedDifference
	}
	return TNorm(s)
}

// Apply combines two grades. Only Hamacher's family uses gamma, which is at least 0.
func (t TNorm) Apply(a, b, gamma float64) float64 {
	if t != Product && (a > 1 || b > 1) {
		return min(a, b) // a Sum has passed 1, where the formulas make no sense
	}
	switch t {
	case Product:
		return a * b
	case BoundedDifference:
		return max(0, min(a, b)-(1-max(a, b))) // in this order a tiny grade survives beside 1
	case DrasticProduct:
		if a < 1 && b < 1 {
			return 0
		}
	case EinsteinProduct:
		return einsteinProduct(a, b)
	case HamacherProduct:
		return hamacherProduct(a, b, gamma)
	case NilpotentMinimum:
		if a+b <= 1+rounding && max(a, b) < 1 {
			return 0
		}
	}
	return min(a, b)
}

// Apply combines two grades. Only Hamacher's family uses gamma, which is at least 0.
func (s SNorm) Apply(a, b, gamma float64) float64 {
	if s != Sum && s != BoundedSum && (a > 1 || b > 1) {
		return max(a, b)
	}
	switch s {
	case AlgebraicSum:
		return algebraicSum(a, b)
	case BoundedSum:
		return min(1, a+b)
	case DrasticSum:
		if a > 0 && b > 0 {
			return 1
		}
	case EinsteinSum:
		return einsteinSum(a, b)
	case HamacherSum:
		return hamacherSum(a, b, gamma)
	case NilpotentMaximum:
		if a+b >= 1-rounding {
			return 1
		}
	case Sum:
		return a + b
	}
	return max(a, b)
}

func einsteinProduct(a, b float64) float64 { return a * b / (2 - (a + b - a*b)) }
func algebraicSum(a, b float64) float64    { return a + b*(1-a) }
func einsteinSum(a, b float64) float64     { return (a + b) / (1 + a*b) }

func hamacherProduct(a, b, gamma float64) float64 {
	if a == 0 || b == 0 {
		return 0
	}
	return a * (b / (gamma + (1-gamma)*(a+b-a*b)))
}

func hamacherSum(a, b, gamma float64) float64 {
	if a >= 1 || b >= 1 {
		return 1
	}
	either := a*(1-b) + b*(1-a) + gamma*a*b
	return either / (either + (1-a)*(1-b))
}

// repeat combines n copies of a, by doubling.
func (s SNorm) repeat(a float64, n int, gamma float64) float64 {
	total := 0.0
	for ; n > 1; n /= 2 {
		if n%2 == 1 {
			total = s.Apply(total, a, gamma)
		}
		a = s.Apply(a, a, gamma)
	}
	if n == 0 {
		return 0
	}
	return s.Apply(total, a, gamma)
}

// HedgeKind is a word that modifies a grade μ.
type HedgeKind uint8

const (
	Not       HedgeKind = iota // 1 − μ
	Very                       // μ²
	Somewhat                   // √μ
	Extremely                  // contrast intensification: 2μ² up to ½, then 1 − 2(1 − μ)²
	Seldom                     // the inverse of Extremely
	Power                      // μ to the hedge's Exponent
)

// Hedge modifies a grade. In a list the last acts first, as in "not very cold".
type Hedge struct {
	Kind     HedgeKind
	Exponent float64 // for Power only
}

func (h Hedge) Apply(grade float64) float64 {
	g := min(grade, 1)
	switch h.Kind {
	case Not:
		return 1 - g
	case Very:
		return g * g
	case Somewhat:
		return math.Sqrt(g)
	case Extremely:
		return sCurve(g)
	case Seldom:
		return inverseSCurve(g)
	default:
		return math.Pow(g, h.Exponent)
	}
}

// ApplyHedges applies the last hedge first.
func ApplyHedges(hedges []Hedge, grade float64) float64 {
	for i := len(hedges) - 1; i >= 0; i-- {
		grade = hedges[i].Apply(grade)
	}
	return grade
}

func sCurve(t float64) float64 {
	if t <= 0.5 {
		return 2 * t * t
	}
	return 1 - 2*(1-t)*(1-t)
}

func inverseSCurve(g float64) float64 {
	if g <= 0.5 {
		return math.Sqrt(g / 2)
	}
	return 1 - math.Sqrt((1-g)/2)
}
