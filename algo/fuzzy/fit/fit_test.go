package fit

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"aiviz/algo/fuzzy"
)

func TestEachShapeIsRecovered(t *testing.T) {
	for shape, params := range map[fuzzy.Shape][]float64{
		fuzzy.Triangle: {20, 45, 70}, fuzzy.Trapezoid: {10, 30, 40, 90}, fuzzy.Rectangle: {30, 60}, fuzzy.Ramp: {80, 20}, fuzzy.Step: {40, 1},
		fuzzy.Gaussian: {60, 8}, fuzzy.TwoGaussians: {30, 5, 50, 12}, fuzzy.Bell: {50, 15, 3}, fuzzy.Sigmoid: {40, -0.2},
		fuzzy.SigmoidDifference: {30, 0.4, 70, 0.3}, fuzzy.SigmoidExcess: {30, 0.4, 70, 0.3}, fuzzy.SigmoidProduct: {30, 0.4, 70, -0.3},
		fuzzy.SShape: {20, 70}, fuzzy.ZShape: {20, 70}, fuzzy.PiShape: {10, 40, 55, 80}, fuzzy.Cosine: {50, 60}, fuzzy.Spike: {50, 80}, fuzzy.Concave: {40, 60},
	} {
		if got, err := Shape(shape, fuzzy.Term{Shape: shape, Params: params}.Func(), 0, 100); err != nil || got.Error > 0.005 {
			t.Errorf("%v %v came back as %+v, %v", shape, params, got, err)
		}
	}
}

func TestATriangleBecomesTheSameTrapezoid(t *testing.T) {
	got, err := Shape(fuzzy.Trapezoid, fuzzy.Term{Shape: fuzzy.Triangle, Params: []float64{20, 45, 70}}.Func(), 0, 100)
	if err != nil || !slices.Equal(got.Term.Params, []float64{20, 45, 45, 70}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAShakySketchFindsItsShape(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, meant := range []fuzzy.Term{
		{Shape: fuzzy.Gaussian, Params: []float64{5, 1}}, {Shape: fuzzy.Triangle, Params: []float64{1, 3, 9}}, {Shape: fuzzy.Trapezoid, Params: []float64{1, 3, 7, 8}},
	} {
		var stroke []fuzzy.Point
		for x := 10.0; x > 0; x -= 0.07 { // From right to left, as a hand may.
			stroke = append(stroke, fuzzy.Point{X: x, Y: meant.Grade(x) + 0.004*random.NormFloat64()})
		}
		sketch := Sketch(stroke, 0, 10)
		if err := sketch.Validate(); err != nil || len(sketch.Params) > 2*16 || math.Abs(sketch.Grade(4)-meant.Grade(4)) > 0.04 {
			t.Errorf("%v was sketched as %v, %v", meant.Shape, sketch.Params, err)
		}
		if best, err := Best(sketch.Func(), 0, 10); err != nil || best.Term.Shape != meant.Shape {
			t.Errorf("%v was taken for %+v, %v", meant.Shape, best, err)
		}
	}
}
