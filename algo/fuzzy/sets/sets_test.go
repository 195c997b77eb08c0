package sets

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"aiviz/algo/fuzzy"
	"aiviz/algo/points/pointstest"
)

func over(t *testing.T, shape fuzzy.Shape, params ...float64) Set {
	t.Helper()
	s, ok := Over(fuzzy.Term{Shape: shape, Params: params}, 0, 10)
	if !ok {
		t.Fatalf("%v %v is no set", shape, params)
	}
	return s
}

func ends(parts []fuzzy.Interval) (all []float64) {
	for _, p := range parts {
		all = append(all, p.From, p.To)
	}
	return all
}

func TestAnatomy(t *testing.T) {
	halfWidth := math.Sqrt(2 * math.Ln2)
	for name, c := range map[string]struct {
		set                Set
		support, core, cut []float64
		height             float64
		convex             bool
	}{
		"trapezoid":     {over(t, fuzzy.Trapezoid, 1, 3, 4, 8), []float64{1, 8}, []float64{3, 4}, []float64{2, 6}, 1, true},
		"vertical edge": {over(t, fuzzy.Triangle, 2, 2, 6), []float64{2, 6}, []float64{2, 2}, []float64{2, 4}, 1, true},
		"Gaussian":      {over(t, fuzzy.Gaussian, 5, 0.1), []float64{0, 10}, []float64{5, 5}, []float64{5 - 0.1*halfWidth, 5 + 0.1*halfWidth}, 1, true},
		"steep sigmoid": {over(t, fuzzy.Sigmoid, 3, 50), []float64{0, 10}, nil, []float64{3, 10}, 1, true},
		"S":             {over(t, fuzzy.SShape, 2, 6), []float64{2, 10}, []float64{6, 10}, []float64{4, 10}, 1, true},
		"two humps":     {over(t, fuzzy.Points, 0, 0, 2, 0.8, 4, 0, 6, 0, 8, 0.5, 9, 0), []float64{0, 4, 6, 9}, nil, []float64{1.25, 2.75, 8, 8}, 0.8, false},
		"low product":   {over(t, fuzzy.SigmoidProduct, 5, 1, 5, -1), []float64{0, 10}, nil, nil, 0.25, true},
	} {
		_, dips := c.set.Dip()
		got := [][]float64{ends(c.set.Support()), ends(c.set.Core()), ends(c.set.Cut(0.5)), {c.set.Height()}}
		for i, want := range [][]float64{c.support, c.core, c.cut, {c.height}} {
			if dips == c.convex || !slices.EqualFunc(got[i], want, func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }) {
				t.Errorf("%s: support, core, cut and height are %v, and it dips: %v", name, got, dips)
				break
			}
		}
	}
}

func TestEvenPartitions(t *testing.T) {
	for _, shape := range []fuzzy.Shape{fuzzy.Triangle, fuzzy.Trapezoid, fuzzy.Gaussian} {
		for n := 2; n <= 8; n++ {
			terms, err := Partition(shape, 0, 10, make([]string, n))
			if err != nil {
				t.Fatal(err)
			}
			var all []Set
			for _, term := range terms {
				all = append(all, over(t, shape, term.Params...))
			}
			if c := Cover(all, 0, 10); math.Abs(c.Weakest.Y-0.5) > 1e-3 || len(c.Holes) > 0 {
				t.Errorf("%d of %v: %+v", n, shape, c)
			}
			for x := 0.0; x <= 10 && shape != fuzzy.Gaussian; x += 0.125 {
				sum := 0.0
				for _, s := range all {
					sum += s.Grade(x)
				}
				if math.Abs(sum-1) > 1e-12 {
					t.Fatalf("%d of %v sum to %v at %v", n, shape, sum, x)
				}
			}
		}
	}
}

func TestCoverage(t *testing.T) {
	left := over(t, fuzzy.Triangle, 0, 0, 4)
	for _, c := range []struct {
		foot, level float64
		holes       []float64
	}{{6, 0, []float64{4, 6}}, {4, 0, []float64{4, 4}}, {2, 1.0 / 6, nil}} {
		got := Cover([]Set{left, over(t, fuzzy.Triangle, c.foot, 10, 10)}, 0, 10)
		if math.Abs(got.Weakest.Y-c.level) > 1e-9 || !slices.Equal(ends(got.Holes), c.holes) {
			t.Errorf("with a foot at %v: %+v", c.foot, got)
		}
	}
}

func TestLawsThatSurvive(t *testing.T) {
	for norm, want := range map[fuzzy.TNorm][]Law{
		fuzzy.Minimum: {DeMorgan, Idempotence, Absorption}, fuzzy.Product: {DeMorgan}, fuzzy.EinsteinProduct: {DeMorgan}, fuzzy.HamacherProduct: {DeMorgan},
		fuzzy.BoundedDifference: {DeMorgan, ExcludedMiddle, Contradiction}, fuzzy.DrasticProduct: {DeMorgan, ExcludedMiddle, Contradiction},
	} {
		norms := Norms{T: norm, S: norm.Dual(), Gamma: 0.3}
		if got := slices.DeleteFunc(Laws(), func(l Law) bool { return !norms.Keeps(l) }); !slices.Equal(got, want) {
			t.Errorf("%v keeps %v, want %v", norm, got, want)
		}
	}
	if (Norms{T: fuzzy.Minimum, S: fuzzy.AlgebraicSum}).Keeps(DeMorgan) {
		t.Error("norms that are not dual keep De Morgan's law")
	}
}

// TestObserveIsTheCompositionalRule builds the relation of a two-input rule base on a grid, and composes the observations with it.
func TestObserveIsTheCompositionalRule(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, norm := range []fuzzy.TNorm{fuzzy.Minimum, fuzzy.Product} {
		terms, _ := Partition(fuzzy.Triangle, 0, 10, []string{"low", "mid", "high"})
		variable := func(name string) fuzzy.Variable { return fuzzy.Variable{Name: name, Max: 10, Terms: terms} }
		s := &fuzzy.System{Inputs: []fuzzy.Variable{variable("a"), variable("b")}, Outputs: []fuzzy.Output{{Variable: variable("c")}}}
		rules, err := s.ParseRules("if a is low and b is not high then c is low\nif a is very mid and b is mid then c is high")
		if err != nil {
			t.Fatal(err)
		}
		s.Blocks = []fuzzy.Block{{And: norm, Implication: norm, Rules: rules}}
		low, mid, high := terms[0].Func(), terms[1].Func(), terms[2].Func()
		and := func(a, b float64) float64 { return norm.Apply(a, b, 0) }

		seen := []Observation{{2 + 3*random.Float64(), 2}, {4 + 4*random.Float64(), 1.5}}
		seenA, seenB := seen[0].Term().Func(), seen[1].Term().Func()
		var area, moment float64
		for z := 0.05; z < 10; z += 0.1 {
			grade := 0.0
			for x := seen[0].Value - 2; x < seen[0].Value+2; x += 0.025 {
				for y := seen[1].Value - 1.5; y < seen[1].Value+1.5; y += 0.025 {
					relation := max(and(and(low(x), 1-high(y)), low(z)), and(and(mid(x)*mid(x), mid(y)), high(z)))
					grade = max(grade, and(and(seenA(x), seenB(y)), relation))
				}
			}
			area, moment = area+grade, moment+z*grade
		}

		observed, err := Observe(s, seen)
		if err != nil {
			t.Fatal(err)
		}
		engine, err := fuzzy.Compile(observed)
		if err != nil {
			t.Fatal(err)
		}
		var got [1]float64
		if engine.Evaluate([]float64{0, 0}, got[:]); !(math.Abs(got[0]-moment/area) < 0.02) {
			t.Errorf("%v: the centroid is %v, and by brute force %v", norm, got[0], moment/area)
		}
	}
}

func TestObserveNamesAMissingTerm(t *testing.T) {
	rule, err := fuzzy.ParseRule("if a is low then b is high")
	if err != nil {
		t.Fatal(err)
	}
	s := &fuzzy.System{Inputs: []fuzzy.Variable{{Name: "a", Max: 10}}, Blocks: []fuzzy.Block{{Rules: []fuzzy.Rule{rule}}}}
	_, err = Observe(s, []Observation{{5, 1}})
	pointstest.Refused(t, err, "a has no term low")
}
