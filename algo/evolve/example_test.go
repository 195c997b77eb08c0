package evolve_test

import (
	"fmt"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/landscape"
)

// The operators are given their random choices, so a generation can be worked by hand.
func Example() {
	fitness := []float64{169, 576, 64, 361}
	costs := make([]float64, len(fitness))
	for i, f := range fitness {
		costs[i] = -f
	}
	wheel := evolve.RouletteWheel(costs, evolve.Shifted, 0)
	fmt.Printf("%.3f\n", wheel.Shares)

	population := []string{"01101", "11000", "01000", "10011"}
	first, second := population[wheel.Pick(0.1)], population[wheel.Pick(0.5)]
	a, b := make([]byte, 5), make([]byte, 5)
	evolve.PointCrossover(a, b, []byte(first), []byte(second), []int{4})
	fmt.Printf("%s and %s give %s and %s\n", first, second, a, b)
	// Output:
	// [0.144 0.492 0.055 0.309]
	// 01101 and 11000 give 01100 and 11001
}

// In binary 7 and 8 differ in every bit, and in Gray code in one.
func ExampleCoded() {
	problem := landscape.Landscape{Loci: landscape.Box(1, 0, 15), Value: func(x []float64) float64 { return x[0] }}
	for _, gray := range []bool{false, true} {
		coded, _ := evolve.NewCoded(problem, 4, gray)
		fmt.Println(coded.Encode([]float64{7}), coded.Encode([]float64{8}))
	}
	// Output:
	// [0 1 1 1] [1 0 0 0]
	// [0 1 0 0] [1 1 0 0]
}
