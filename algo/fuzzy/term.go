package fuzzy

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// Term is a named fuzzy set or, in a Sugeno output, a named value.
type Term struct {
	Name   string    `toml:"name"`
	Shape  Shape     `toml:"shape"`
	Params []float64 `toml:"params,omitempty"`
	// Height scales a set, and 0 stands for 1. On a Constant it is the grade of
	// the singleton, which the implication combines with a rule's strength.
	Height float64 `toml:"height,omitzero"`
	// Formula is the text of a Formula term. It may use the inputs and, in an
	// output, the outputs before it. Under a weighted defuzzifier it is a value,
	// in which x, unless a variable has that name, is the rule's strength.
	// Elsewhere it is the grade of x, held between 0 and 1.
	Formula string `toml:"formula,omitempty"`
}

// Shape is a family of terms. [Shape.Params] names its parameters.
type Shape uint8

const (
	Triangle          Shape = iota
	Trapezoid               // corners may coincide; on a vertical edge the grade is the higher one
	Rectangle               // 1 from start to end, inclusive
	Ramp                    // 0 at start and 1 at end, in either direction
	Step                    // 1 from start on, to the right if direction is positive, else to the left
	Points                  // x₁ y₁ x₂ y₂ …, joined by lines; the end values hold outside
	Gaussian                // exp(−(x − c)²/2σ²)
	TwoGaussians            // the left side of one times the right side of another
	Bell                    // 1/(1 + |(x − c)/width|^(2·slope))
	Sigmoid                 // 1/(1 + exp(−slope·(x − c)))
	SigmoidDifference       // |σ₁ − σ₂|
	SigmoidExcess           // max(0, σ₁ − σ₂)
	SigmoidProduct          // σ₁·σ₂
	SShape                  // two parabolas, rising
	ZShape                  // two parabolas, falling
	PiShape                 // an SShape times a ZShape
	Cosine                  // one raised-cosine period
	Spike                   // exp(−|10(x − c)/width|)
	Concave                 // (e − i)/(2e − i − x) on i's side of e, and 1 beyond
	Constant                // a Sugeno value
	Linear                  // a Sugeno value: a coefficient for each input, then a constant
	Formula                 // see Term.Formula
)

var (
	corners     = []string{"left foot", "left shoulder", "right shoulder", "right foot"}
	startEnd    = []string{"start", "end"}
	twoSigmoids = []string{"left centre", "left slope", "right centre", "right slope"}
	paramNames  = map[Shape][]string{
		Triangle: {"left foot", "peak", "right foot"}, Trapezoid: corners, PiShape: corners,
		Rectangle: startEnd, Ramp: startEnd, SShape: startEnd, ZShape: startEnd,
		Step:         {"start", "direction"},
		Gaussian:     {"centre", "sigma"},
		TwoGaussians: {"left centre", "left sigma", "right centre", "right sigma"},
		Bell:         {"centre", "width", "slope"},
		Sigmoid:      {"centre", "slope"},
		Cosine:       {"centre", "width"}, Spike: {"centre", "width"},
		Concave: {"inflection", "end"}, Constant: {"value"},
		SigmoidDifference: twoSigmoids, SigmoidExcess: twoSigmoids, SigmoidProduct: twoSigmoids,
	}
)

// Params names the shape's parameters, in order. It is empty for Points and
// Linear, which take any number, and for Formula.
func (s Shape) Params() []string { return slices.Clone(paramNames[s]) }

// IsSet reports whether a term of this shape can be a fuzzy set.
func (s Shape) IsSet() bool { return s != Constant && s != Linear }

// PiecewiseLinear reports whether the shape is made of straight lines.
func (s Shape) PiecewiseLinear() bool { return s <= Points }

func (t Term) Clone() Term {
	t.Params = slices.Clone(t.Params)
	return t
}

// Scale is the term's Height, with 0 read as 1.
func (t Term) Scale() float64 {
	if t.Height == 0 {
		return 1
	}
	return t.Height
}

// Monotone reports whether the term only rises or only falls, as Tsukamoto's
// method needs.
func (t Term) Monotone() bool {
	switch t.Shape {
	case Ramp, Sigmoid, SShape, ZShape, Concave:
		return true
	case Points:
		rises, falls := false, false
		for i := 3; i < len(t.Params); i += 2 {
			rises = rises || t.Params[i] > t.Params[i-2]
			falls = falls || t.Params[i] < t.Params[i-2]
		}
		return rises != falls
	}
	return false
}

// Validate checks the term's shape, parameters and height. [System.Validate]
// also checks what depends on the variables.
func (t Term) Validate() error {
	if err := shapes.check(t.Shape); err != nil {
		return err
	}
	if names := paramNames[t.Shape]; names != nil && len(t.Params) != len(names) {
		return fmt.Errorf("the shape %s takes %d numbers (%s), not %d",
			t.Shape, len(names), strings.Join(names, ", "), len(t.Params))
	}
	if err := checkMagnitudes(t.Params...); err != nil {
		return err
	}
	if !isGrade(t.Height) {
		return fmt.Errorf("the height %v is not between 0 and 1", t.Height)
	}
	if t.Shape == Linear && t.Scale() != 1 {
		return errors.New("a linear term has no height")
	}
	return t.checkParams()
}

func (t Term) checkParams() error {
	p := t.Params
	ordered, sized := true, true
	switch t.Shape {
	case Triangle, Trapezoid, Rectangle, SShape, ZShape:
		ordered = slices.IsSorted(p)
	case PiShape:
		ordered = p[0] <= p[1] && p[2] <= p[3]
	case Ramp, Concave:
		sized = p[0] != p[1]
	case Gaussian, Bell, Cosine, Spike:
		sized = p[1] != 0
	case TwoGaussians:
		sized = p[1] != 0 && p[3] != 0
	case Points:
		return checkPoints(p)
	}
	if !ordered {
		return fmt.Errorf("the numbers of a %s must not decrease, but are %v", t.Shape, p)
	}
	if !sized {
		return fmt.Errorf("the %s %v has no width", t.Shape, p)
	}
	return nil
}

func checkPoints(p []float64) error {
	if len(p) == 0 || len(p)%2 != 0 {
		return fmt.Errorf("points are pairs of a value and a grade, but there are %d numbers", len(p))
	}
	for i := 0; i < len(p); i += 2 {
		if i > 0 && p[i] < p[i-2] {
			return fmt.Errorf("point %d, at %v, lies left of the one before it", i/2+1, p[i])
		}
		if !isGrade(p[i+1]) {
			return fmt.Errorf("point %d has the grade %v, which is not between 0 and 1", i/2+1, p[i+1])
		}
	}
	return nil
}

func isGrade(x float64) bool { return x >= 0 && x <= 1 }

func checkMagnitudes(values ...float64) error {
	for _, x := range values {
		if math.IsNaN(x) || math.Abs(x) > MaxMagnitude {
			return fmt.Errorf("%v is not a number within the limit of ±%v", x, MaxMagnitude)
		}
	}
	return nil
}
