package fit_test

import (
	"fmt"
	"log"
	"math"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fit"
)

// The shape and its parameters are found from the curve's values alone.
func ExampleBest() {
	comfortable := func(x float64) float64 { return math.Exp(-(x - 21) * (x - 21) / (2 * 3 * 3)) }
	best, err := fit.Best(comfortable, 0, 40)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s %q = %v, error %.4f\n", best.Term.Shape, best.Term.Shape.Params(), best.Term.Params, best.Error)
	// Output: gaussian ["centre" "sigma"] = [21 3], error 0.0000
}

// Points that lie within the tolerance of a straight side are dropped.
func ExamplePoints() {
	line := []fuzzy.Point{{X: 0, Y: 0}, {X: 2, Y: 0.51}, {X: 4, Y: 1}, {X: 7, Y: 0.49}, {X: 10, Y: 0}}
	fmt.Println(fit.Points(line, 0.02).Params)
	// Output: [0 0 4 1 10 0]
}
