package escape_test

import (
	"fmt"
	"log"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/escape"
)

// Tabu search goes on past the optimum, uphill, and remembers the best tour. It makes a tabu move
// only where that beats the best.
func ExampleTabu() {
	problem := &tsp.Problem{Coords: []tsp.Point{{X: 0, Y: 0}, {X: 3, Y: 1}, {X: 9, Y: 0}, {X: 10, Y: 7}, {X: 5, Y: 5}, {X: 1, Y: 8}, {X: -4, Y: 2}}}
	search, err := escape.NewTabu(problem, []int{0, 1, 4, 5, 6, 2, 3}, escape.TabuOptions{Tenure: 2, Moves: 6})
	if err != nil {
		log.Fatal(err)
	}
	for search.Step() {
		fmt.Printf("length %.3f, best %.3f, tabu overruled: %t\n", search.Length, search.BestLength, search.Aspired)
	}
	// Output:
	// length 46.386, best 46.386, tabu overruled: false
	// length 42.446, best 42.446, tabu overruled: true
	// length 42.371, best 42.371, tabu overruled: false
	// length 38.984, best 38.984, tabu overruled: true
	// length 43.144, best 38.984, tabu overruled: false
	// length 45.280, best 38.984, tabu overruled: false
}
