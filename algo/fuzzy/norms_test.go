package fuzzy_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"gonum.org/v1/gonum/integrate/quad"

	"aiviz/algo/fuzzy"
)

// concluding has an output from 0 to 10, and a rule for each conclusion, such as "a with 0.5".
func concluding(t *testing.T, implication fuzzy.TNorm, aggregation fuzzy.SNorm, terms []fuzzy.Term, conclusions ...string) *fuzzy.System {
	const start = "\nif x is any then y is "
	s := withRules(t, &fuzzy.System{
		Inputs:  []fuzzy.Variable{variable("x", 0, 1)},
		Outputs: []fuzzy.Output{{Aggregation: aggregation, Variable: variable("y", 0, 10, terms...)}},
	}, start+strings.Join(conclusions, start))
	s.Blocks[0].Implication = implication
	return s
}

func TestCentroidsInClosedForm(t *testing.T) {
	ramp := []fuzzy.Term{term("a", fuzzy.Ramp, 0, 10)}
	for _, c := range []struct {
		system          *fuzzy.System
		want, tolerance float64
	}{
		// 1 − (1 − t)⁵ has the area 5/6 and the moment 1/2 − 1/42.
		{concluding(t, fuzzy.Product, fuzzy.AlgebraicSum, ramp, "a", "a", "a", "a", "a"), 40.0 / 7, 1e-14},
		// 2t/(1 + t²) has the area ln 2 and the moment 2 − π/2.
		{concluding(t, fuzzy.Minimum, fuzzy.EinsteinSum, ramp, "a", "a"), 10 * (2 - math.Pi/2) / math.Ln2, 1e-12},
		// t/(1 + t) has the area 1 − ln 2 and the moment ln 2 − 1/2.
		{concluding(t, fuzzy.HamacherProduct, fuzzy.Maximum, ramp, "a with 0.5"), 10 * (math.Ln2 - 0.5) / (1 - math.Ln2), 1e-12},
	} {
		y := []float64{0}
		if compile(t, c.system).Evaluate([]float64{0}, y); !near(y[0], c.want, c.tolerance) {
			t.Errorf("got %v, want %v\n%s", y[0], c.want, describe(c.system))
		}
	}
}

func TestNilpotentMinimumJumpsCleanly(t *testing.T) {
	// A weak rule keeps a rectangle under the peak, however narrow.
	s := concluding(t, fuzzy.NilpotentMinimum, fuzzy.Maximum,
		[]fuzzy.Term{term("a", fuzzy.Triangle, 0, 1, 2), term("b", fuzzy.Triangle, 8, 9, 10)}, "a with 0.00001", "b with 0.001")
	expect(t, s, (1e-10+9e-6)/(1e-10+1e-6), 0)

	// Peaks tie, whatever the slopes that lead up to them.
	s = concluding(t, fuzzy.NilpotentMinimum, fuzzy.Sum, []fuzzy.Term{term("a", fuzzy.Points, 1, 1, 4, 0, 7, 1, 9, 0)}, "a")
	s.Outputs[0].Defuzzifier = fuzzy.LargestOfMaxima
	expect(t, s, 7, 0)
}

func TestTinyStrengths(t *testing.T) {
	a, b := term("a", fuzzy.Triangle, 0, 1, 2), term("b", fuzzy.Triangle, 7, 9, 10)
	steep, edge := term("a", fuzzy.Sigmoid, 0, 10), math.Log(1e20)/10 // where it is within 1e-20 of 1
	check := func(want float64, implication fuzzy.TNorm, aggregation fuzzy.SNorm, terms []fuzzy.Term, conclusions ...string) {
		t.Helper()
		expect(t, concluding(t, implication, aggregation, terms, conclusions...), want, 0)
	}
	for _, implication := range []fuzzy.TNorm{fuzzy.BoundedDifference, fuzzy.NilpotentMinimum} {
		for _, aggregation := range fuzzy.SNorms() {
			for _, w := range []float64{1e-8, 1e-13, 1e-15, 1e-17, 1e-40, 1e-140} {
				with := func(name string, times float64) string { return fmt.Sprint(name, " with ", times*w) }
				check(3, implication, aggregation, []fuzzy.Term{term("a", fuzzy.Rectangle, 2, 4)}, with("a", 1))
				check(9, implication, aggregation, []fuzzy.Term{b}, with("b", 1))
				// What is left of a triangle has an area in proportion to its base and w².
				check((2*1+3*4*9)/(2+3*4.0), implication, aggregation, []fuzzy.Term{a, b}, with("a", 1), with("b", 2))
				// Of a Gaussian, to σ and w√w.
				check((2+8*8)/9.0, implication, aggregation,
					[]fuzzy.Term{term("a", fuzzy.Gaussian, 2, 1), term("b", fuzzy.Gaussian, 8, 1)}, with("a", 1), with("b", 4))
				// A weak rule beside a strong one changes nothing, even where any overlap counts as 1.
				check(5, implication, aggregation,
					[]fuzzy.Term{term("a", fuzzy.Triangle, 0, 5, 10), b}, "a with 0.9", with("b", 1e-2))
			}
		}
	}
	// The slivers of a crowd add up: 1² + … + 50² is 42,925.
	crowd := []string{"a with 200e-30"}
	for i := range 50 {
		crowd = append(crowd, fmt.Sprint("b with ", i+1, "e-30"))
	}
	for _, implication := range []fuzzy.TNorm{fuzzy.BoundedDifference, fuzzy.NilpotentMinimum} {
		check((2*40000*1+3*42925*9)/(2*40000+3*42925.0), implication, fuzzy.AlgebraicSum, []fuzzy.Term{a, b}, crowd...)
	}
	check((edge+10)/2, fuzzy.NilpotentMinimum, fuzzy.Maximum, []fuzzy.Term{steep}, "a with 1e-20")
	// A rectangle up to the edge, and then a tail that falls by e in each 0.1.
	check((edge*edge/2+0.1*(edge+0.1))/(edge+0.1), fuzzy.Minimum, fuzzy.Maximum, []fuzzy.Term{steep}, "not a with 1e-20")
}

func TestUnderflowGivesNoAnswer(t *testing.T) {
	s := concluding(t, fuzzy.Product, fuzzy.Maximum, []fuzzy.Term{term("a", fuzzy.Triangle, 1, 3.4, 5.8)}, "a")
	for _, d := range []fuzzy.Defuzzifier{fuzzy.Centroid, fuzzy.Bisector, fuzzy.WeightedAverage} {
		for weight, want := range map[float64]float64{1e-310: 3.4, 1e-323: math.NaN()} {
			s.Outputs[0].Defuzzifier, s.Blocks[0].Rules[0].Weight = d, weight
			expect(t, s, want, 0)
		}
	}
}

// A crowd of strengths must be sorted before the search for summits reads it.
func TestMaximaOfACrowd(t *testing.T) {
	s := concluding(t, fuzzy.Minimum, fuzzy.AlgebraicSum,
		[]fuzzy.Term{term("a", fuzzy.Ramp, 0, 10), term("b", fuzzy.Ramp, 10, 0)},
		"a with 0.9", "a with 0.1", "a with 0.8", "a with 0.2", "a with 0.7", "b with 0.6")
	s.Outputs[0].Defuzzifier = fuzzy.MeanOfMaxima
	sameOutputs(t, s, s, 1, 1e-9)
}

func TestAwkwardSystems(t *testing.T) {
	for name, seed := range map[string]uint64{
		"a sum that hugs 1 but for narrow dips": 3948,
		"a curve cut off at 1e-92":              5880,
		"lines that differ by rounding":         6785,
	} {
		s := generator{rand.New(rand.NewPCG(seed, 7))}.system()
		t.Run(name, func(t *testing.T) { sameOutputs(t, s, s, 6, 2e-7) })
	}
}

func TestEveryNormMatchesThePlainRoute(t *testing.T) {
	eachTrial(t, 4, func(t *testing.T, g generator) {
		s := g.mamdani(pick(g, fuzzy.Points, fuzzy.Concave), false)
		b := &s.Blocks[0]
		s.Gamma = pick(g, s.Gamma, s.Gamma, 50, 1e3)
		for range pick(g, 0, 0, 5, 25, 70) {
			b.Rules = append(b.Rules, pick(g, b.Rules...))
			b.Rules[len(b.Rules)-1].Weight = g.Float64()
		}
		faintest := pick(g, 1, 1, 1e-3, 1e-6)
		for i := range b.Rules {
			b.Rules[i].Weight *= math.Pow(faintest, g.Float64())
		}
		for _, d := range []fuzzy.Defuzzifier{fuzzy.Centroid, fuzzy.Bisector, fuzzy.LargestOfMaxima} {
			s.Outputs[0].Defuzzifier = d
			t.Run(fmt.Sprint(d), func(t *testing.T) { sameOutputs(t, s, s, 1, 5e-6) })
		}
	})
}

// Strengths spread over many orders of magnitude, as Gaussian inputs give, are thinned out.
func TestThinnedCrowdsMatchThePlainRoute(t *testing.T) {
	eachTrial(t, 2, func(t *testing.T, g generator) {
		s := g.mamdani(pick(g, fuzzy.Points, fuzzy.Concave), true)
		b := &s.Blocks[0]
		b.Implication = pick(g, fuzzy.Minimum, fuzzy.Minimum, fuzzy.Product, fuzzy.HamacherProduct)
		s.Outputs[0].Aggregation = pick(g, fuzzy.AlgebraicSum, fuzzy.EinsteinSum, fuzzy.HamacherSum, fuzzy.BoundedSum, fuzzy.Sum)
		s.Gamma = pick(g, s.Gamma, 50)
		for range 10 + g.IntN(60) {
			r := pick(g, b.Rules...)
			r.Weight = pick(g, r.Weight, math.Pow(1e-10, g.Float64()), math.Pow(1e-10, g.Float64()))
			b.Rules = append(b.Rules, r)
		}
		s.Outputs[0].Defuzzifier = pick(g, fuzzy.Centroid, fuzzy.Centroid, fuzzy.Bisector, fuzzy.MeanOfMaxima)
		sameOutputs(t, s, s, 1, 5e-6)
	})
}

// Stretching the strengths and the slopes alike only scales the slivers, which then take the ordinary route.
func TestSliversMatchAMagnifiedSystem(t *testing.T) {
	eachTrial(t, 1, func(t *testing.T, g generator) {
		const shrink = 1e-5
		implication, aggregation := pick(g, fuzzy.BoundedDifference, fuzzy.NilpotentMinimum), pick(g, fuzzy.Maximum, fuzzy.Sum)
		var thin, wide []fuzzy.Term
		var weak, strong []string
		for i := range 1 + g.IntN(4) {
			name, from := fmt.Sprint("t", i), 4+g.Float64()
			to, rise, fall := from+pick(g, 0, g.Float64()), g.Float64(), g.Float64()
			thin = append(thin, term(name, fuzzy.Trapezoid, from-rise/shrink, from, to, to+fall/shrink))
			wide = append(wide, term(name, fuzzy.Trapezoid, from-rise, from, to, to+fall))
			for range 1 + g.IntN(6) {
				w := 0.01 + 0.48*g.Float64()
				weak, strong = append(weak, fmt.Sprint(name, " with ", w*shrink)), append(strong, fmt.Sprint(name, " with ", w))
			}
		}
		for _, d := range []fuzzy.Defuzzifier{fuzzy.Centroid, fuzzy.Bisector} {
			slivers, magnified := concluding(t, implication, aggregation, thin, weak...), concluding(t, implication, aggregation, wide, strong...)
			slivers.Outputs[0].Defuzzifier, magnified.Outputs[0].Defuzzifier = d, d
			sameOutputs(t, slivers, magnified, 1, 1e-7)
		}
	})
}

// The norms bend straight sets, and yet the centroid is exact to rounding.
func TestBentLinesAreExact(t *testing.T) {
	ramp, level := term("a", fuzzy.Ramp, 0, 10), term("b", fuzzy.Rectangle, 0, 10)
	eachTrial(t, 1, func(t *testing.T, g generator) {
		implication := pick(g, fuzzy.Product, fuzzy.EinsteinProduct, fuzzy.HamacherProduct)
		aggregation := pick(g, fuzzy.AlgebraicSum, fuzzy.EinsteinSum, fuzzy.HamacherSum, fuzzy.Maximum)
		w := pick(g, 0.05+0.95*g.Float64(), 0.99, 1)
		rules := []string{fmt.Sprint("a with ", w)}
		if aggregation != fuzzy.Maximum {
			rules = append(rules, fmt.Sprint("b with ", 0.9*g.Float64()))
		}
		if aggregation == fuzzy.AlgebraicSum && implication == fuzzy.Product {
			rules = append(rules, "a with 0.3", "a with 0.5", "not a with 0.7")
		}
		s := concluding(t, implication, aggregation, []fuzzy.Term{ramp, level}, rules...)
		s.Gamma = pick(g, 0, 0.5, 1.01, 3)
		f, y := definition(s), []float64{0}
		want := quad.Fixed(func(x float64) float64 { return x * f(x) }, 0, 10, 200, nil, 0) / quad.Fixed(f, 0, 10, 200, nil, 0)
		if compile(t, s).Evaluate([]float64{0}, y); !near(y[0], want, 1e-11) {
			t.Errorf("got %v, want %v\n%s", y[0], want, describe(s))
		}
	})
}
