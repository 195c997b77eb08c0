package points_test

import (
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

var of = pointstest.Of

func TestBounds(t *testing.T) {
	box, err := of(2, 1, 5, -2, 7, 0, 6).Bounds()
	if err != nil {
		t.Fatal(err)
	}
	pointstest.Near(t, "bounds", 0, slices.Concat(box.Min, box.Max), -2, 5, 1, 7)
	for cause, s := range map[string]points.Set{
		"no points":             {},
		"do not make rows":      of(2, 1, 2, 3),
		"row 1, column 1: NaN":  of(1, math.NaN(), 1),
		"row 2, column 2: -Inf": of(2, 1, 2, 3, math.Inf(-1)),
		"overflow":              of(1, 0, 1e154),
	} {
		_, err := s.Measurable()
		pointstest.Refused(t, err, cause)
	}
}

func TestScaling(t *testing.T) {
	// Beside an ordinary column: a constant one, and ones whose squares overflow and underflow.
	data := of(4, 1, 0.1, 1e300, 1e-200, 2, 0.1, 2e300, 2e-200, 3, 0.1, 3e300, 3e-200)
	z := math.Sqrt(1.5)
	for scaling, want := range map[points.Scaling][]float64{
		points.Unscaled: data.Values,
		points.ZScore:   {-z, 0, -z, -z, 0, 0, 0, 0, z, 0, z, z},
		points.MinMax:   {0, 0, 0, 0, 0.5, 0, 0.5, 0.5, 1, 0, 1, 1},
	} {
		scaler, err := points.NewScaler(data, scaling)
		if err != nil {
			t.Fatal(err)
		}
		scaled := scaler.Apply(data)
		pointstest.Near(t, "scaled", 1e-14, scaled.Values, want...)
		back := scaler.Invert(scaled).Values
		floats.Div(back, data.Values)
		pointstest.Near(t, "restored / original", 1e-14, back, slices.Repeat([]float64{1}, len(back))...)
	}
	_, err := points.NewScaler(of(1, -1e308, 1e308), points.MinMax)
	pointstest.Refused(t, err, "column 1: the range")
}

func pca(t *testing.T, s points.Set) points.Plane {
	t.Helper()
	plane, err := points.PCA(s)
	if err != nil {
		t.Fatal(err)
	}
	return plane
}

func TestPCAMatchesSVD(t *testing.T) {
	data := pointstest.Blobs(300, 5, 4, 1)
	var svd stat.PC
	if !svd.PrincipalComponents(mat.NewDense(data.Len(), data.Dim, data.Values), nil) {
		t.Fatal("the SVD failed")
	}
	var vectors mat.Dense
	svd.VectorsTo(&vectors)
	variances, plane := svd.VarsTo(nil), pca(t, data)
	for a, axis := range plane.Axes {
		alignment := math.Abs(floats.Dot(axis, mat.Col(nil, a, &vectors)))
		pointstest.Near(t, "alignment, deviation and share", 1e-10, []float64{alignment, plane.Deviation[a], plane.Explained[a]},
			1, math.Sqrt(variances[a]), variances[a]/floats.Sum(variances))
	}
	pointstest.Near(t, "round trip", 1e-10, plane.Project(of(5, plane.At(2, -3)...)).Values, 2, -3)
}

func TestPCAOfFlatData(t *testing.T) {
	for _, c := range []struct {
		data points.Set
		want []float64
	}{
		{of(1, 1, 3), []float64{-1, 0, 1, 0}},
		{of(2, 7, 8), []float64{0, 0}},
		{of(2, 1e9, 5, 1e9+2, 5), []float64{-1, 0, 1, 0}},
	} {
		pointstest.Near(t, "projection", 0, pca(t, c.data).Project(c.data).Values, c.want...)
	}
}

func TestSampleIsEvenAndRepeatsOnlyWhenItMust(t *testing.T) {
	random, data := rand.New(rand.NewPCG(1, 2)), of(1, 0, 1, 2, 3)
	const trials = 4000
	third := make([]float64, 4)
	for range trials {
		drawn := data.Sample(6, random).Values
		third[int(drawn[2])] += 1.0 / trials
		pointstest.Near(t, "first four, sorted", 0, slices.Sorted(slices.Values(drawn[:4])), data.Values...)
	}
	pointstest.Near(t, "shares of the third draw", 0.03, third, 0.25, 0.25, 0.25, 0.25)
}

func ExamplePCA() {
	data := points.FromRows([][]float64{{0, 0}, {3, 4}, {6, 8}})
	plane, err := points.PCA(data)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("through %v along %.1f, with deviation %.1f\n", plane.Mean, plane.Axes[0], plane.Deviation[0])
	// Output: through [3 4] along [0.6 0.8], with deviation 5.0
}
