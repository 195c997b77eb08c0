package designer

import (
	"fmt"
	"math"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/number"
)

// GradeFormula writes out how a term gives x its grade, with the numbers in
// it. It is empty where the grade is simply read off a flat part.
func GradeFormula(t fuzzy.Term, x float64) string {
	formula := unitFormula(t, x)
	if formula != "" && t.Scale() != 1 {
		return number.Show(t.Scale()) + "·[" + formula + "]"
	}
	return formula
}

// GradeLine is μ_term(x) = formula = grade.
func GradeLine(t fuzzy.Term, x, grade float64) string {
	line := t.Name + "(" + number.Show(x) + ") = "
	if formula := GradeFormula(t, x); formula != "" {
		line += formula + " = "
	}
	return line + number.Show(grade)
}

func unitFormula(t fuzzy.Term, x float64) string {
	p := t.Params
	switch t.Shape {
	case fuzzy.Gaussian:
		return gaussian(x, p[0], p[1])
	case fuzzy.TwoGaussians:
		var left, right string
		if x < p[0] {
			left = gaussian(x, p[0], p[1])
		}
		if x > p[2] {
			right = gaussian(x, p[2], p[3])
		}
		return product(left, right)
	case fuzzy.Bell:
		return fmt.Sprintf("1/(1 + |%s/%s|^(2·%s))", number.Difference(x, p[0]), number.Operand(p[1]), number.Operand(p[2]))
	case fuzzy.Sigmoid:
		return sigmoid(x, p[0], p[1])
	case fuzzy.SigmoidDifference:
		return "|" + sigmoid(x, p[0], p[1]) + " − " + sigmoid(x, p[2], p[3]) + "|"
	case fuzzy.SigmoidExcess:
		return "max(0, " + sigmoid(x, p[0], p[1]) + " − " + sigmoid(x, p[2], p[3]) + ")"
	case fuzzy.SigmoidProduct:
		return product(sigmoid(x, p[0], p[1]), sigmoid(x, p[2], p[3]))
	case fuzzy.SShape:
		return parabolas(x, p[0], p[1])
	case fuzzy.ZShape:
		return parabolas(x, p[1], p[0])
	case fuzzy.PiShape:
		if x <= p[0] || x >= p[3] {
			return ""
		}
		return product(parabolas(x, p[0], p[1]), parabolas(x, p[3], p[2]))
	case fuzzy.Cosine:
		if math.Abs(x-p[0]) < math.Abs(p[1])/2 {
			return fmt.Sprintf("(1 + cos(2·π·%s/%s))/2", number.Difference(x, p[0]), number.Operand(p[1]))
		}
	case fuzzy.Spike:
		return fmt.Sprintf("exp(−|10·%s/%s|)", number.Difference(x, p[0]), number.Operand(p[1]))
	case fuzzy.Concave:
		if (p[1]-x)/(p[1]-p[0]) > 0 {
			return fmt.Sprintf("%s/(2·%s − %s − %s)", number.Difference(p[1], p[0]), number.Operand(p[1]), number.Operand(p[0]), number.Operand(x))
		}
	case fuzzy.Formula:
		return t.Formula
	default:
		t.Height = 0
		return straight(t.Corners(), x)
	}
	return ""
}

func gaussian(x, centre, sigma float64) string {
	return fmt.Sprintf("exp(−%s²/(2·%s²))", number.Difference(x, centre), number.Operand(sigma))
}

func sigmoid(x, centre, slope float64) string {
	return fmt.Sprintf("1/(1 + exp(−%s·%s))", number.Operand(slope), number.Difference(x, centre))
}

// parabolas is the S from 0 at foot to 1 at shoulder, in either direction.
func parabolas(x, foot, shoulder float64) string {
	switch share := (x - foot) / (shoulder - foot); {
	case share > 0 && share <= 0.5:
		return fmt.Sprintf("2·(%s/%s)²", number.Difference(x, foot), number.Difference(shoulder, foot))
	case share > 0.5 && share < 1:
		return fmt.Sprintf("1 − 2·(%s/%s)²", number.Difference(shoulder, x), number.Difference(shoulder, foot))
	}
	return ""
}

func product(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return "[" + a + "]·[" + b + "]"
}

func straight(corners []fuzzy.Point, x float64) string {
	for i := 1; i < len(corners); i++ {
		a, b := corners[i-1], corners[i]
		if x <= a.X || x >= b.X || a.Y == b.Y {
			continue
		}
		switch width := number.Difference(b.X, a.X); {
		case a.Y == 0 && b.Y == 1:
			return number.Difference(x, a.X) + "/" + width
		case a.Y == 1 && b.Y == 0:
			return number.Difference(b.X, x) + "/" + width
		default:
			return fmt.Sprintf("%s + %s·%s/%s", number.Show(a.Y), number.Difference(b.Y, a.Y), number.Difference(x, a.X), width)
		}
	}
	return ""
}

// ValueFormula writes out a Sugeno term at the inputs. It is empty for a constant.
func ValueFormula(t fuzzy.Term, inputs []float64) string {
	if t.Shape != fuzzy.Linear {
		return t.Formula
	}
	terms := make([]string, len(t.Params))
	for i, p := range t.Params {
		if terms[i] = number.Operand(p); i < len(inputs) {
			terms[i] += "·" + number.Operand(inputs[i])
		}
	}
	return strings.Join(terms, " + ")
}
