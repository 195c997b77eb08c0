package tuning_test

import (
	"fmt"

	"aiviz/algo/evolve/tuning"
	"aiviz/algo/points"
)

func Example() {
	rows := points.FromRows([][]float64{{0, 10}, {1, 14}, {2, 18}, {3, 20}})
	box, _ := rows.Bounds()
	p, _ := tuning.New(rows, box, 2)
	genes := []float64{
		-1, -0.5, 0, 3, 10, 11, 12, 13, // a low x gives a low y
		0, 3, 3.5, 4, 17, 18, 19, 20,
	}
	before := p.Cost(genes)
	after, _ := p.Improve(genes, before, 1000)
	system, _ := p.System(genes, []string{"x", "y"})
	fmt.Printf("%.2f, then %.2f\n%s\n", before, after, system.Blocks[0].Rules[0])
	// Output:
	// 2.17, then 0.00
	// if x is r1 then y is r1
}
