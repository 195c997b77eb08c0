package hierarchy_test

import (
	"fmt"

	"aiviz/algo/evolve/hierarchy"
	"aiviz/algo/points"
)

func Example() {
	inputs, targets := points.FromRows([][]float64{{-1}, {1}}), points.FromRows([][]float64{{-1}, {1}})
	p, _ := hierarchy.New(inputs, targets, hierarchy.Config{Units: 2, Limit: 5, Penalty: 0.1})
	genes := []float64{
		1, 0, // The second unit is off.
		0, 5, 3, -2, // each unit's bias and weight
		0, 1, 4, // the output's bias and weights
	}
	fmt.Printf("%d on, cost %.3f\n", p.Active(genes), p.Cost(genes))
	// Output: 1 on, cost 0.100
}
