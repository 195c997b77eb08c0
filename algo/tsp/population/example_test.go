package population_test

import (
	"fmt"
	"log"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/population"
)

// The bacterial memetic algorithm, from the nearest-neighbour, second-nearest and alternating tours.
func ExampleRun() {
	problem := &tsp.Problem{Coords: []tsp.Point{{X: 0, Y: 0}, {X: 3, Y: 1}, {X: 9, Y: 0}, {X: 10, Y: 7}, {X: 5, Y: 5}, {X: 1, Y: 8}, {X: -4, Y: 2}}}
	config := population.Defaults(population.Memetic, problem.Len())
	config.Population, config.Generations, config.SeedNearest = 3, 2, true
	run, err := population.NewRun(problem, config)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("founders %.3f\n", run.Lengths)
	for run.Step() {
		if run.Last.Completes == population.Generation {
			fmt.Printf("generation %d: best %.3f\n", run.Generations, run.BestLength)
		}
	}
	// Output:
	// founders [52.875 45.173 42.371]
	// generation 1: best 38.984
	// generation 2: best 38.984
}
