package tsp

import (
	"math"
	"strings"
	"testing"

	"aiviz/algo/tsp/internal/approx"
)

func TestDistances(t *testing.T) {
	for _, c := range []struct {
		metric Metric
		to     Point
		want   float64
	}{
		{Euclidean, Point{1.5, 2}, 2.5},
		{RoundedEuclidean, Point{1.5, 2}, 3},
		{RoundedEuclidean, Point{1, 1}, 1},
		{CeilEuclidean, Point{1, 1}, 2},
		{PseudoEuclidean, Point{10, 0}, 4},
		{PseudoEuclidean, Point{9, 3}, 3},
		{Manhattan, Point{-1.3, 2.3}, 4},
		{Maximum, Point{1.3, -2.3}, 2},
		{GreatCircle, Point{40, 90}, meanEarthRadius * math.Pi / 2},
		{GreatCircle, Point{-180, 0}, meanEarthRadius * math.Pi},
		{Geo, Point{0, -0.54}, 101}, // 54 minutes of arc are 100.19 km.
		{Geo, Point{}, 1},
	} {
		p := Problem{Metric: c.metric, Coords: []Point{{}, c.to}}
		if got := p.Distance(0, 1); !approx.Equal(got, c.want) || got != p.Distance(1, 0) {
			t.Errorf("metric %d to %v: got %v, want %v", c.metric, c.to, got, c.want)
		}
	}
}

func TestInvalidProblems(t *testing.T) {
	four := make([]Point, 4)
	for want, p := range map[string]Problem{
		"no cities":           {},
		"limit of 100,000":    {Coords: make([]Point, MaxCities+1)},
		"city 2 is at (NaN":   {Coords: []Point{{}, {X: math.NaN()}}},
		"not on the globe":    {Metric: GreatCircle, Coords: []Point{{Y: 91}}},
		"unknown metric":      {Metric: 99},
		"not square":          {Metric: Explicit, Matrix: make([]float64, 5)},
		"the way back is 2":   {Metric: Explicit, Matrix: []float64{0, 1, 2, 0}},
		"cities 1 and 2":      {Metric: Explicit, Matrix: []float64{0, math.Inf(1), 2, 0}},
		"explicit metric":     {Coords: four, Asymmetric: true},
		"1 names":             {Coords: four, CityNames: []string{"A"}},
		"2 display positions": {Coords: four, Display: four[:2]},
		"does not join":       {Coords: four, FixedEdges: [][2]int{{0, 4}}},
		"1 to 4 gives a city": {Coords: four, FixedEdges: [][2]int{{0, 1}, {0, 2}, {0, 3}}},
		"closes a loop":       {Coords: four, FixedEdges: [][2]int{{0, 1}, {2, 1}, {0, 2}}},
		"1 to 3 gives a city": {Metric: Explicit, Asymmetric: true, Matrix: make([]float64, 9), FixedEdges: [][2]int{{0, 1}, {0, 2}}},
	} {
		if _, err := NewRun(&p, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
	if _, err := NewRun(&Problem{Coords: four}, Options{Start: 4}); err == nil {
		t.Error("started from a city that is not there")
	}
}

func TestInvalidTours(t *testing.T) {
	p := Problem{Coords: make([]Point, 4), FixedEdges: [][2]int{{0, 1}}}
	for want, tour := range map[string][]int{
		"city 5": {0, 1, 2, 4}, "city 2 twice": {0, 1, 1, 2}, "misses city 3": {0, 1, 3}, "fixed edge": {0, 2, 1, 3},
	} {
		if err := p.ValidateTour(tour); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want an error with %q", tour, err, want)
		}
	}
}

func TestScalingRecoversAPlaneFromItsDistances(t *testing.T) {
	problems := []*Problem{{Coords: make([]Point, 3)}, {Coords: []Point{{0, 0}, {1, 1}, {5, 5}}}}
	for _, n := range []int{1, 2, 3, 30, maxLandmarks + 100} {
		problems = append(problems, scatter(n, Euclidean))
	}
	for _, plane := range problems {
		n := plane.Len()
		matrix := Problem{Metric: Explicit}
		for i := range n * n {
			matrix.Matrix = append(matrix.Matrix, plane.Distance(i/n, i%n))
		}
		drawn := Problem{Coords: matrix.Positions()}
		for i, want := range matrix.Matrix {
			if got := drawn.Distance(i/n, i%n); !approx.Equal(got, want) {
				t.Fatalf("%d cities: %d and %d are drawn %v apart, want %v", n, i/n, i%n, got, want)
			}
		}
	}
}

func TestPositionsOnTheGlobe(t *testing.T) {
	p := Problem{Metric: Geo, Coords: []Point{{-10.30, 50.45}}}
	if at := p.Positions()[0]; !approx.Equal(at.X, -10.5) || !approx.Equal(at.Y, 50.75) {
		t.Errorf("got %v", at)
	}
	if p.Display = []Point{{1, 2}}; p.Positions()[0] != p.Display[0] {
		t.Error("the display position was not used")
	}
}
