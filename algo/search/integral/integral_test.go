package integral_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"aiviz/algo/search/andor"
	"aiviz/algo/search/integral"
)

func Example() {
	integrand, _ := integral.Parse("∫ 5x² + x·eˣ dx")
	p := integral.Problem{Integrand: integrand}
	s, _ := andor.New(p, 100)
	for s.Step() {
	}
	fmt.Println(p.Antiderivative(s, 0), "after", s.Retreats, "retreat")
	// Output: (5/3)x³ + x·eˣ − eˣ after 1 retreat
}

func integrate(t *testing.T, text string) (_ integral.Sum, solved bool) {
	t.Helper()
	integrand, err := integral.Parse(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	p := integral.Problem{Integrand: integrand}
	s, _ := andor.New(p, andor.MaxLimit)
	for s.Step() {
	}
	if s.Outcome == andor.LimitReached {
		t.Fatalf("%q does not end", text)
	}
	if s.Outcome == andor.Unsolvable {
		return nil, false
	}
	return p.Antiderivative(s, 0), true
}

// checkSlope differentiates the result as it is printed, and compares that with a function written in Go.
func checkSlope(t *testing.T, text string, f func(float64) float64) {
	t.Helper()
	result, solved := integrate(t, text)
	printed, err := integral.Parse(strings.ReplaceAll(result.String(), "|x|", "(x)"))
	if !solved || err != nil {
		t.Fatalf("%q: solved %v, %v", text, solved, err)
	}
	const h = 1e-5
	for _, x := range []float64{0.4, 1.1, 1.9} {
		left, _ := printed.At(x - h)
		right, ok := printed.At(x + h)
		if slope := (right - left) / (2 * h); !ok || math.Abs(slope-f(x)) > 1e-5*(1+math.Abs(f(x))) {
			t.Errorf("∫ %s = %s has slope %g at %g, not %g", text, result, slope, x, f(x))
		}
	}
}

func TestRandomIntegrandsDifferentiateBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	term := func() (string, func(float64) float64) {
		c, n, a, kind := float64(r.IntN(19)-9)/2, float64(r.IntN(4)), []float64{1, -1, 2, -3, 0.5}[r.IntN(5)], r.IntN(5)
		f, name := []func(float64) float64{math.Exp, math.Sin, math.Cos, math.Log, math.Sqrt}[kind], []string{"e^", "sin", "cos", "ln", "sqrt"}[kind]
		if kind >= 3 {
			a, n = 1, []float64{-3, -2, -0.5, -1.5, 0, 1, 4}[r.IntN(7)]
		}
		return fmt.Sprintf("%g x^%g %s(%gx)", c, n, name, a), func(x float64) float64 { return c * math.Pow(x, n) * f(a*x) }
	}
	for range 400 {
		first, f := term()
		second, g := term()
		checkSlope(t, first+" - "+second, func(x float64) float64 { return f(x) - g(x) })
	}
}

func TestWaysOfWriting(t *testing.T) {
	for text, f := range map[string]func(float64) float64{
		"0":              func(float64) float64 { return 0 },
		"7":              func(float64) float64 { return 7 },
		"1/x":            func(x float64) float64 { return 1 / x },
		"-x^2":           func(x float64) float64 { return -x * x },
		"010x":           func(x float64) float64 { return 10 * x },
		"(x+1)^3/(2x²)":  func(x float64) float64 { return (x + 1) * (x + 1) * (x + 1) / (2 * x * x) },
		"X*SIN 2X":       func(x float64) float64 { return x * math.Sin(2*x) },
		"xe⁻²ˣ − √x":     func(x float64) float64 { return x*math.Exp(-2*x) - math.Sqrt(x) },
		"x**2/exp(x) dx": func(x float64) float64 { return x * x / math.Exp(x) },
		"x ln(x)^2":      func(x float64) float64 { return x * math.Log(x) * math.Log(x) },
	} {
		checkSlope(t, text, f)
	}
}

func TestWhatTheRulesCannotDoIsUnsolvable(t *testing.T) {
	for _, text := range []string{"e^(x^2)", "sin(x)/x", "e^x sin x", "x + tan x", "1/(x+1)", "sin x sin x", "e^x ln x", "sqrt(x) e^x", "x^x", "sqrt(x^2)", "ln(x)/x", "x e^x cos x"} {
		if result, solved := integrate(t, text); solved {
			t.Errorf("∫ %s = %s", text, result)
		}
	}
}

func TestFaultsHaveTheirPlaces(t *testing.T) {
	for text, column := range map[string]int{"": 1, "x +": 4, "x +\r\n y": 2, "2 (x": 3, "x² + y": 6, "x)": 2, "1/0": 2, "1.2.3": 1, "x^99": 2, "sin": 4, "x 2": 3, "((x+1)^30)^30": 11} {
		_, err := integral.Parse(text)
		if fault, ok := errors.AsType[*andor.SyntaxError](err); !ok || fault.Column != column {
			t.Errorf("%q: %v, want column %d", text, err, column)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("∫ 5x² + x·eˣ dx")
	f.Add("(x+1)^2 sin 2x - ln(x)/x^3 + e^-x cos(x/2)")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := integral.Parse(text); err == nil {
			integrate(t, text)
		}
	})
}
