package fuzzy_test

import (
	"math"
	"testing"

	"aiviz/algo/fuzzy"
)

func term(name string, shape fuzzy.Shape, params ...float64) fuzzy.Term {
	return fuzzy.Term{Name: name, Shape: shape, Params: params}
}

func variable(name string, lo, hi float64, terms ...fuzzy.Term) fuzzy.Variable {
	return fuzzy.Variable{Name: name, Min: lo, Max: hi, Terms: terms}
}

func withRules(t testing.TB, s *fuzzy.System, text string) *fuzzy.System {
	t.Helper()
	rules, err := s.ParseRules(text)
	if err != nil {
		t.Fatal(err)
	}
	s.Blocks = []fuzzy.Block{{Rules: rules}}
	return s
}

func motor(t testing.TB) *fuzzy.System {
	return withRules(t, &fuzzy.System{
		Inputs: []fuzzy.Variable{variable("temperature", 0, 100,
			term("cold", fuzzy.Trapezoid, 0, 0, 20, 60),
			term("warm", fuzzy.Triangle, 20, 45, 70),
			term("hot", fuzzy.Trapezoid, 50, 80, 100, 100))},
		Outputs: []fuzzy.Output{{Variable: variable("speed", 0, 100,
			term("low", fuzzy.Trapezoid, 0, 0, 10, 40),
			term("medium", fuzzy.Triangle, 20, 45, 70),
			term("high", fuzzy.Trapezoid, 55, 85, 100, 100))}},
	}, `if temperature is cold then speed is low
		if temperature is warm then speed is medium
		if temperature is hot then speed is high`)
}

func compile(t testing.TB, s *fuzzy.System) *fuzzy.Engine {
	t.Helper()
	e, err := fuzzy.Compile(s)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func near(got, want, tolerance float64) bool {
	return math.Abs(got-want) <= tolerance || math.IsNaN(got) && math.IsNaN(want)
}

// expect checks the last output, by both Evaluate and Explain.
func expect(t *testing.T, s *fuzzy.System, want float64, inputs ...float64) *fuzzy.Explanation {
	t.Helper()
	e, outputs, last := compile(t, s), make([]float64, len(s.Outputs)), len(s.Outputs)-1
	ex, err := e.Explain(inputs)
	if err != nil {
		t.Fatal(err)
	}
	e.Evaluate(inputs, outputs)
	if !near(outputs[last], want, 5e-6) || !near(ex.Outputs[last].Value, want, 5e-6) {
		t.Errorf("%s at %v: Evaluate gives %v and Explain %v, want %v",
			s.Outputs[last].Defuzzifier, inputs, outputs[last], ex.Outputs[last].Value, want)
	}
	return ex
}

func TestMamdaniMotor(t *testing.T) {
	s := motor(t)
	all := expect(t, s, 48.99479, 55)
	for i, want := range []float64{0.125, 0.6, 1.0 / 6} {
		if got := all.Rules[i].Strength; !near(got, want, 1e-15) || all.Grades[0][i] != got {
			t.Errorf("rule %d has strength %v, want %v", i+1, got, want)
		}
	}
	for d, want := range map[fuzzy.Defuzzifier]float64{
		fuzzy.CentreOfSums: 48.51164, fuzzy.Bisector: 47.20992, fuzzy.MeanOfMaxima: 45, fuzzy.CentreOfMaxima: 45,
		fuzzy.SmallestOfMaxima: 35, fuzzy.LargestOfMaxima: 55,
		fuzzy.WeightedSum: 0.125*5 + 0.6*45 + 92.5/6,
	} {
		s.Outputs[0].Defuzzifier = d
		expect(t, s, want, 55)
		if got := all.Outputs[0].By[d]; !near(got, want, 5e-6) {
			t.Errorf("%s beside the centroid is %v, want %v", d, got, want)
		}
	}
	s.Outputs[0].Defuzzifier, s.Blocks[0].Implication = fuzzy.Centroid, fuzzy.Product
	expect(t, s, 49.54271, 55)
}

func TestSugenoMotor(t *testing.T) {
	for want, terms := range map[float64][]fuzzy.Term{
		42.28972: {
			term("low", fuzzy.Linear, 0.2, 0), term("medium", fuzzy.Linear, 0.5, 15),
			{Name: "high", Shape: fuzzy.Formula, Formula: "temperature + 10"},
		},
		48.50467: {term("low", fuzzy.Constant, 10), term("medium", fuzzy.Constant, 45), term("high", fuzzy.Constant, 90)},
	} {
		s := motor(t)
		s.Outputs[0].Defuzzifier, s.Outputs[0].Terms = fuzzy.WeightedAverage, terms
		if ex := expect(t, s, want, 55); ex.Outputs[0].Aggregate != nil {
			t.Error("a Sugeno output has an aggregate set")
		}
	}
}

func TestTsukamoto(t *testing.T) {
	expect(t, withRules(t, &fuzzy.System{
		Inputs: []fuzzy.Variable{variable("x", 0, 1, term("up", fuzzy.Ramp, 0, 1))},
		Outputs: []fuzzy.Output{{
			Variable:    variable("y", 0, 10, term("rising", fuzzy.Ramp, 0, 10), term("falling", fuzzy.Ramp, 5, 0)),
			Defuzzifier: fuzzy.WeightedAverage,
		}},
	}, "if x is up then y is rising\nif x is not up then y is falling"), 4.8, 0.6)
}

func TestNorms(t *testing.T) {
	for _, c := range []struct {
		norm           fuzzy.TNorm
		gamma, and, or float64
	}{
		{fuzzy.Minimum, 0, 0.6, 0.7}, {fuzzy.Product, 0, 0.42, 0.88}, {fuzzy.BoundedDifference, 0, 0.3, 1},
		{fuzzy.DrasticProduct, 0, 0, 1}, {fuzzy.EinsteinProduct, 0, 0.375, 0.915493}, {fuzzy.NilpotentMinimum, 0, 0.6, 1},
		{fuzzy.HamacherProduct, 0, 0.477273, 0.793103}, {fuzzy.HamacherProduct, 1, 0.42, 0.88},
		{fuzzy.HamacherProduct, 2, 0.375, 0.915493},
	} {
		and, or := c.norm.Apply(0.6, 0.7, c.gamma), c.norm.Dual().Apply(0.6, 0.7, c.gamma)
		if !near(and, c.and, 5e-7) || !near(or, c.or, 5e-7) {
			t.Errorf("%s, γ = %v: got %v and %v, want %v and %v", c.norm, c.gamma, and, or, c.and, c.or)
		}
		for i := range 81 {
			a, b := float64(i/9)/8, float64(i%9)/8
			if !near(1-c.norm.Apply(a, b, c.gamma), c.norm.Dual().Apply(1-a, 1-b, c.gamma), 1e-15) ||
				!near(c.norm.Apply(a, 1, c.gamma), a, 1e-15) {
				t.Errorf("%s breaks De Morgan's law or the identity at %v, %v", c.norm, a, b)
			}
		}
	}
}
