package bound_test

import (
	"context"
	"fmt"
	"log"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/bound"
)

// Two triangles with sides of 2, joined corner to corner by edges of 1. The bound is what the three
// joins and half of each side cost, which no tour can match.
func ExampleHeldKarp() {
	problem := &tsp.Problem{Metric: tsp.Explicit, Matrix: []float64{
		0, 2, 2, 1, 3, 3,
		2, 0, 2, 3, 1, 3,
		2, 2, 0, 3, 3, 1,
		1, 3, 3, 0, 2, 2,
		3, 1, 3, 2, 0, 2,
		3, 3, 1, 2, 2, 0,
	}}
	known := problem.TourLength([]int{0, 1, 2, 5, 4, 3})
	lower, err := bound.HeldKarp(context.Background(), problem, known)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("the optimum is from %g to %g\n", lower, known)
	// Output: the optimum is from 9 to 10
}
