package tsp_test

import (
	"fmt"
	"log"

	"aiviz/algo/tsp"
)

// Nearest neighbour on seven cities, then the best 2-opt move until none is left.
func ExampleRun() {
	problem := &tsp.Problem{Coords: []tsp.Point{{0, 0}, {3, 1}, {9, 0}, {10, 7}, {5, 5}, {1, 8}, {-4, 2}}}
	run, err := tsp.NewRun(problem, tsp.Options{Search: tsp.BestMove})
	if err != nil {
		log.Fatal(err)
	}
	spell := func(cities ...int) (letters string) {
		for _, city := range cities {
			letters += string(rune('A' + city))
		}
		return letters
	}
	for run.Step() {
		switch old := run.Last.Move.Removed; run.Last.Action {
		case tsp.Close:
			fmt.Printf("%s %.3f\n", spell(run.Tour()...), run.Length)
		case tsp.Exchange:
			fmt.Printf("%s %.3f, without %s and %s\n", spell(run.Tour()...), run.Length, spell(old[0].From, old[0].To), spell(old[1].From, old[1].To))
		}
	}
	// Output:
	// ABEFGCD 52.875
	// ABEFDCG 46.386, without FG and DA
	// ABECDFG 42.446, without EF and CG
	// ABCEDFG 42.371, without BE and CD
	// ABCDEFG 38.984, without CE and DF
}
