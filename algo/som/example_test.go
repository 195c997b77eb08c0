package som_test

import (
	"fmt"
	"log"

	"aiviz/algo/points"
	"aiviz/algo/som"
)

// A chain of units sorts itself along a line.
func ExampleOnline() {
	data := points.Set{Dim: 1, Values: []float64{0, 1, 10, 11, 20, 21}}
	config := som.Defaults(som.Grid{Width: 3, Height: 1})
	config.Epochs, config.Radius = 200, som.Schedule{From: 1, To: 0}
	run, err := som.NewOnline(data, config)
	if err != nil {
		log.Fatal(err)
	}
	for run.Outcome == som.Running {
		run.Step()
	}
	fit := run.Fit(data)
	fmt.Printf("weights %.1f, hits %v\n", run.Weights().Values, fit.Hits)
	fmt.Printf("errors %.1f and %.1f\n", fit.QuantizationError, fit.TopographicError)
	// Output:
	// weights [0.5 10.5 20.5], hits [2 2 2]
	// errors 0.5 and 0.0
}
