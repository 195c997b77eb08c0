package tsplib_test

import (
	"fmt"
	"log"

	"aiviz/algo/tsp/tsplib"
)

func Example() {
	problem, err := tsplib.Parse(`NAME: triangle
TYPE: TSP
DIMENSION: 3
EDGE_WEIGHT_TYPE: EUC_2D
NODE_COORD_SECTION
1 0 0
2 3 0
3 3 4
`)
	if err != nil {
		log.Fatal(err)
	}
	tour, err := tsplib.ParseTour("TOUR_SECTION\n1 3 2 -1", problem.Len())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(tsplib.FormatTour(problem, tour))
	// Output:
	// NAME : triangle
	// COMMENT : Length 12
	// TYPE : TOUR
	// DIMENSION : 3
	// TOUR_SECTION
	// 1
	// 3
	// 2
	// -1
	// EOF
}
