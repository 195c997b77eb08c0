package sets_test

import (
	"fmt"
	"log"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/sets"
)

func ExampleSet() {
	warm, ok := sets.Over(fuzzy.Term{Shape: fuzzy.Trapezoid, Params: []float64{20, 40, 50, 80}}, 0, 100)
	if !ok {
		log.Fatal("the term is no set")
	}
	fmt.Printf("support %.1f\n", warm.Support())
	fmt.Printf("cut at 0.5 %.1f\n", warm.Cut(0.5))
	fmt.Printf("core %.1f\n", warm.Core())
	// Output:
	// support [{20.0 80.0}]
	// cut at 0.5 [{30.0 65.0}]
	// core [{40.0 50.0}]
}

// The minimum and the maximum keep A and A = A, and the bounded norms keep A or not A = 1. Neither pair keeps both.
func ExampleNorms_Keeps() {
	zadeh := sets.Norms{T: fuzzy.Minimum, S: fuzzy.Maximum}
	bounded := sets.Norms{T: fuzzy.BoundedDifference, S: fuzzy.BoundedSum}
	fmt.Println("Zadeh:", zadeh.Keeps(sets.Idempotence), zadeh.Keeps(sets.ExcludedMiddle))
	fmt.Println("bounded:", bounded.Keeps(sets.Idempotence), bounded.Keeps(sets.ExcludedMiddle))
	// Output:
	// Zadeh: true false
	// bounded: false true
}
