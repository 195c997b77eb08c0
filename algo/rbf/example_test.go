package rbf_test

import (
	"context"
	"fmt"
	"log"
	"math"

	"aiviz/algo/points"
	"aiviz/algo/rbf"
)

// Two units, exp(−|x − c|²) at (0, 0) and (1, 1), solve XOR exactly, with weights of −1/(1 − 1/e)².
func ExampleNewLeastSquares() {
	problem := rbf.Problem{
		Units:   rbf.Units{Centres: points.FromRows([][]float64{{0, 0}, {1, 1}}), Widths: []float64{math.Sqrt(0.5), math.Sqrt(0.5)}},
		Inputs:  points.FromRows([][]float64{{0, 0}, {0, 1}, {1, 0}, {1, 1}}),
		Targets: points.FromRows([][]float64{{0}, {1}, {1}, {0}}),
	}
	run, err := rbf.NewLeastSquares(context.Background(), problem, 0)
	if err != nil {
		log.Fatal(err)
	}
	for run.Step() {
		fmt.Printf("units %d: bias and weights %.4f, error %.4f\n", run.Steps, run.Weights.At(0), run.Error)
	}
	// Output:
	// units 1: bias and weights [0.7259 -0.4829 0.0000], error 0.2259
	// units 2: bias and weights [2.8413 -2.5027 -2.5027], error 0.0000
}
