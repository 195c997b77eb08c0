package published_test

import (
	"fmt"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/published"
)

// The name and the size of TSPLIB's berlin52 do not make these cities that problem, so its optimum
// is not claimed for them. The real one, read by tsplib.Parse, is recognised under any name.
func ExampleRecognise() {
	problem := &tsp.Problem{Name: "berlin52", Metric: tsp.RoundedEuclidean}
	for city := range 52 {
		problem.Coords = append(problem.Coords, tsp.Point{X: float64(city)})
	}
	if known, ok := published.Recognise(problem); ok {
		fmt.Println("the optimum is", known.Optimum)
	} else {
		fmt.Println("no published optimum")
	}
	// Output: no published optimum
}
