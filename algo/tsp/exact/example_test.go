package exact_test

import (
	"context"
	"fmt"
	"log"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/exact"
)

// Distances need not be the same both ways: the optimal tour, driven backwards, costs 26.
func ExampleSolve() {
	problem := &tsp.Problem{Metric: tsp.Explicit, Asymmetric: true, Matrix: []float64{
		0, 5, 1, 9,
		6, 0, 4, 3,
		7, 2, 0, 8,
		4, 6, 5, 0,
	}}
	tour, length, err := exact.Solve(context.Background(), problem)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(tour, length)
	// Output: [0 2 1 3] 10
}
