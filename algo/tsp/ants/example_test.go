package ants_test

import (
	"fmt"
	"log"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/ants"
)

// While the pheromone is even, an ant chooses by 1/length² alone.
func ExampleColony() {
	problem := &tsp.Problem{Coords: []tsp.Point{{X: 0, Y: 0}, {X: 3, Y: 1}, {X: 9, Y: 0}, {X: 10, Y: 7}, {X: 5, Y: 5}, {X: 1, Y: 8}, {X: -4, Y: 2}}}
	colony, err := ants.New(problem, []int{0, 1, 4, 5, 6, 2, 3}, ants.Options{Ants: 7, Rounds: 20, Alpha: 1, Beta: 2, Evaporation: 0.5, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	for _, choice := range colony.FirstChoices(0)[:3] {
		fmt.Printf("from city 0 to %d: %.3f\n", choice.City, choice.Chance)
	}
	fmt.Printf("start %.3f\n", colony.Best.Length)
	steps := 0
	for colony.Step() {
		steps++
	}
	fmt.Printf("best %.3f, after %d steps\n", colony.Best.Length, steps)
	// Output:
	// from city 0 to 1: 0.489
	// from city 0 to 6: 0.245
	// from city 0 to 4: 0.098
	// start 52.875
	// best 38.984, after 160 steps
}
