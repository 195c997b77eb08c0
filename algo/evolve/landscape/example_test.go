package landscape_test

import (
	"fmt"

	"aiviz/algo/evolve/landscape"
)

// A ridge parts the hollow near (1, 0) from the lowest point, which traps a search that only descends.
func ExampleRastrigin() {
	problem := landscape.Rastrigin(2)
	for _, point := range [][]float64{{1, 0}, {0.5, 0}, {0, 0}} {
		fmt.Printf("%v costs %.2f\n", point, problem.Cost(point))
	}
	// Output:
	// [1 0] costs 1.00
	// [0.5 0] costs 20.25
	// [0 0] costs 0.00
}

// Searches minimise the cost, so that of a maximised function is minus its value.
func ExampleLandscape() {
	parabola := landscape.Landscape{
		Value:     func(p []float64) float64 { return p[0] * (10 - p[0]) },
		Loci:      landscape.Box(1, 0, 10),
		Maximised: true,
	}
	fmt.Println(parabola.Cost([]float64{2}), parabola.Cost([]float64{5}))
	// Output: -16 -25
}
