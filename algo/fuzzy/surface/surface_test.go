package surface

import (
	"math"
	"slices"
	"testing"

	"aiviz/algo/fuzzy"
)

func system(t *testing.T, rules string) *fuzzy.System {
	terms := []fuzzy.Term{{Name: "low", Shape: fuzzy.Ramp, Params: []float64{0.5, 0}}, {Name: "any-value", Shape: fuzzy.Rectangle, Params: []float64{0, 1}}}
	s := &fuzzy.System{
		Inputs: []fuzzy.Variable{{Name: "a", Max: 1, Terms: terms}, {Name: "b", Max: 1, Terms: terms}},
		Outputs: []fuzzy.Output{{Defuzzifier: fuzzy.WeightedAverage, HasDefault: true, Variable: fuzzy.Variable{Name: "c", Max: 1, Terms: []fuzzy.Term{
			{Name: "plane", Shape: fuzzy.Linear, Params: []float64{1, 10, 0}}, {Name: "one", Shape: fuzzy.Constant, Params: []float64{1}},
		}}}},
	}
	parsed, err := s.ParseRules(rules)
	if err != nil {
		t.Fatal(err)
	}
	s.Blocks = []fuzzy.Block{{Rules: parsed}}
	return s
}

func TestSampleShowsThePlaneAndTheGap(t *testing.T) {
	const side = 40
	values := NewSampler(system(t, "if a is low then c is plane")).Sample(Slice{Across: 0, Up: 1, Columns: side, Rows: side, Inputs: []float64{0, 0}})
	for i, got := range values {
		a, b := float64(i%side)/(side-1), float64(i/side)/(side-1)
		if math.IsNaN(got) != (a >= 0.5) || math.Abs(got-(a+10*b)) > 1e-12 {
			t.Fatalf("at (%v, %v) the surface is %v", a, b, got)
		}
	}
}

func TestConflicts(t *testing.T) {
	s := system(t, `if a is low and b is low then c is plane
		if a is low or b is low then c is one
		if b is low and a is low then c is one
		if a is low and b is low then c is plane
		if a is very low and b is low then c is one`)
	if got, want := Conflicts(s), []int{2, -1, 0, 2, -1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
