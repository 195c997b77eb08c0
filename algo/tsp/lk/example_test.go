package lk_test

import (
	"context"
	"fmt"
	"log"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/lk"
)

// A grid of 10 by 10 cities, first visited row by row. No edge is shorter than 1, so 100 is optimal.
func ExampleRun() {
	problem, start := &tsp.Problem{}, []int{}
	for city := range 100 {
		problem.Coords = append(problem.Coords, tsp.Point{X: float64(city % 10), Y: float64(city / 10)})
		start = append(start, city)
	}
	run, err := lk.New(context.Background(), problem, start, lk.Options{Seed: 1, Kicks: 200})
	if err != nil {
		log.Fatal(err)
	}
	for !run.Ended() {
		run.Step()
	}
	fmt.Printf("from %.3f to %.3f, with %d kicks\n", run.StartLength, run.Length, run.Kicks)
	// Output: from 184.226 to 100.000, with 200 kicks
}
