package fuzzy_test

import (
	"fmt"
	"math"
	"testing"

	"aiviz/algo/fuzzy"
)

// Each top is level to 1e-12, or to the last bit, far to either side of its highest point.
func TestFlatTopsHaveOneHighestPoint(t *testing.T) {
	low := term("a", fuzzy.Bell, 4, 3, 8)
	low.Height = 0.7
	for _, c := range []struct {
		want        float64
		aggregation fuzzy.SNorm
		terms       []fuzzy.Term
		conclusions []string
	}{
		{4, fuzzy.Maximum, []fuzzy.Term{term("a", fuzzy.Bell, 4, 3, 8)}, []string{"a"}},
		{4, fuzzy.BoundedSum, []fuzzy.Term{low}, []string{"very a with 0.4"}},
		{10, fuzzy.Maximum, []fuzzy.Term{term("a", fuzzy.Sigmoid, 1, 20)}, []string{"a with 0.5"}},
		// The tails exp(−20(x − 1)) and exp(−30(9 − x)) have opposite slopes here.
		{(290 - math.Log(1.5)) / 50, fuzzy.Maximum, []fuzzy.Term{term("a", fuzzy.SigmoidProduct, 1, 20, 9, -30)}, []string{"a"}},
		{(290 - math.Log(1.5)) / 50, fuzzy.Sum, []fuzzy.Term{term("a", fuzzy.Sigmoid, 1, 20), term("b", fuzzy.Sigmoid, 9, -30)}, []string{"a", "b"}},
		// Two equal Gaussians 2σ apart have no curvature at their top.
		{5, fuzzy.Sum, []fuzzy.Term{term("a", fuzzy.Gaussian, 4, 1), term("b", fuzzy.Gaussian, 6, 1)}, []string{"a", "b"}},
		// A far tail, or a weak rule, tilts a plateau.
		{3, fuzzy.AlgebraicSum, []fuzzy.Term{term("a", fuzzy.Trapezoid, 0, 1, 3, 4), term("b", fuzzy.Gaussian, 9, 0.5)}, []string{"a with 0.8", "b with 0.5"}},
		{1, fuzzy.Sum, []fuzzy.Term{term("a", fuzzy.Trapezoid, 0, 1, 3, 4), term("b", fuzzy.Ramp, 9, 0)}, []string{"a", "b with 1e-20"}},
	} {
		s := concluding(t, fuzzy.Product, c.aggregation, c.terms, c.conclusions...)
		for d := fuzzy.MeanOfMaxima; d <= fuzzy.LargestOfMaxima; d++ {
			s.Outputs[0].Defuzzifier = d
			expect(t, s, c.want, 0)
		}
	}
}

func TestCurvesThatCancelMakeAPlateau(t *testing.T) {
	for _, terms := range [][]fuzzy.Term{
		{term("a", fuzzy.SShape, 1, 6), term("b", fuzzy.ZShape, 1, 6)},
		{term("a", fuzzy.Sigmoid, 3, 20), term("b", fuzzy.Sigmoid, 3, -20)},
	} {
		r := explain(t, concluding(t, fuzzy.Product, fuzzy.Sum, terms, "a with 0.3", "b with 0.1", "b with 0.2"))
		if len(r.Plateaus) != 1 || r.Plateaus[0] != (fuzzy.Interval{From: 0, To: 10}) {
			t.Errorf("%v: the plateaus are %v", terms, r.Plateaus)
		}
	}
}

// A term whose rule never fires adds knots to the table, and must change nothing else.
func TestMaximaIgnoreTheCells(t *testing.T) {
	eachTrial(t, 2, func(t *testing.T, g generator) {
		s := g.mamdani(fuzzy.Concave, g.IntN(2) == 0)
		if s.Blocks[0].Implication == fuzzy.DrasticProduct {
			return
		}
		want := explain(t, s).By
		o, b := &s.Outputs[0], &s.Blocks[0]
		for i := range 3 {
			name := fmt.Sprint("idle", i)
			o.Terms = append(o.Terms, term(name, fuzzy.Gaussian, 10*g.Float64(), 0.01+g.Float64()))
			b.Rules = append(b.Rules, fuzzy.Rule{If: b.Rules[0].If, Then: []fuzzy.Conclusion{{Variable: "y", Term: name}}})
		}
		for d := fuzzy.MeanOfMaxima; d <= fuzzy.LargestOfMaxima && !t.Failed(); d++ {
			o.Defuzzifier = d
			expect(t, s, want[d], 0)
		}
		if t.Failed() {
			t.Log(describe(s))
		}
	})
}

func explain(t *testing.T, s *fuzzy.System) fuzzy.Result {
	t.Helper()
	ex, err := compile(t, s).Explain([]float64{0})
	if err != nil {
		t.Fatal(err)
	}
	return ex.Outputs[0]
}

func TestMaximaAtALonePoint(t *testing.T) {
	// The fourth root crowds cells against the vertical edge, on which the highest point stands.
	edge := concluding(t, fuzzy.Product, fuzzy.Maximum, []fuzzy.Term{term("a", fuzzy.Triangle, 1, 1, 3)},
		"extremely a with 0.4", "a with 0.18", "power 0.25 not a with 0.4", "somewhat a with 0.44")
	// Two grades reach ½ only at the end of the range.
	touch := concluding(t, fuzzy.Minimum, fuzzy.NilpotentMaximum,
		[]fuzzy.Term{term("a", fuzzy.Ramp, 9, 11), term("b", fuzzy.Rectangle, 0, 2)}, "a", "a with 0.8", "b with 0.9")
	for d := fuzzy.MeanOfMaxima; d <= fuzzy.LargestOfMaxima; d++ {
		edge.Outputs[0].Defuzzifier, touch.Outputs[0].Defuzzifier = d, d
		expect(t, edge, 1, 0)
		expect(t, touch, 10, 0)
	}
}
