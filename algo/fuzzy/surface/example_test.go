package surface_test

import (
	"fmt"
	"log"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/surface"
)

// The surface is (10x + 20y)/(x + y), with a hole at the origin, where no rule fires.
func ExampleSampler() {
	high := []fuzzy.Term{{Name: "high", Shape: fuzzy.Ramp, Params: []float64{0, 1}}}
	system := &fuzzy.System{
		Inputs: []fuzzy.Variable{{Name: "x", Max: 1, Terms: high}, {Name: "y", Max: 1, Terms: high}},
		Outputs: []fuzzy.Output{{Defuzzifier: fuzzy.WeightedAverage, Variable: fuzzy.Variable{Name: "z", Max: 20, Terms: []fuzzy.Term{
			{Name: "ten", Shape: fuzzy.Constant, Params: []float64{10}},
			{Name: "twenty", Shape: fuzzy.Constant, Params: []float64{20}},
		}}}},
	}
	rules, err := system.ParseRules(`
		if x is high then z is ten
		if y is high then z is twenty`)
	if err != nil {
		log.Fatal(err)
	}
	system.Blocks = []fuzzy.Block{{Rules: rules}}

	slice := surface.Slice{Across: 0, Up: 1, Columns: 3, Rows: 3, Inputs: make([]float64, 2)}
	for row := range slices.Chunk(surface.NewSampler(system).Sample(slice), slice.Columns) {
		fmt.Printf("%.2f\n", row)
	}
	// Output:
	// [NaN 10.00 10.00]
	// [20.00 15.00 13.33]
	// [20.00 16.67 15.00]
}
