package neural_test

import (
	"fmt"
	"log"

	"aiviz/algo/neural"
	"aiviz/algo/points"
)

// One step of backpropagation in a 2-2-1 network, with the input (1, 0) and the target 1.
func ExampleRun() {
	network, err := neural.NewNetwork(neural.Shape{Inputs: 2, Layers: []neural.Layer{
		{Units: 2, Activation: neural.Logistic},
		{Units: 1, Activation: neural.Logistic},
	}})
	if err != nil {
		log.Fatal(err)
	}
	// A row is a unit's bias, and then its weights.
	if err := network.SetRows([][]float64{{0.1, 0.2, -0.3}, {-0.2, 0.4, 0.1}, {0.05, 0.3, -0.1}}); err != nil {
		log.Fatal(err)
	}
	samples := neural.Samples{Inputs: points.FromRows([][]float64{{1, 0}}), Targets: points.FromRows([][]float64{{1}})}
	run, err := neural.New(network, samples, neural.Config{Rate: 1, Epochs: 1, Staged: true})
	if err != nil {
		log.Fatal(err)
	}
	for run.Step() {
		switch layer := run.Net.Spans[run.Layer]; run.Stage {
		case neural.Forward:
			fmt.Printf("layer %d: y = %.6f\n", run.Layer, run.Pass.Values[layer.First:layer.End])
		case neural.Compare:
			fmt.Printf("E = %.6f\n", run.Error)
		case neural.Backward:
			fmt.Printf("layer %d: δ = %.6f\n", run.Layer, run.Deltas[layer.First:layer.End])
		case neural.Learn:
			fmt.Printf("output weights %.6f\n", run.Net.Row(1, 0))
		}
	}
	// Output:
	// layer 0: y = [0.574443 0.549834]
	// layer 1: y = [0.541740]
	// E = 0.105001
	// layer 1: δ = [0.113767]
	// layer 0: δ = [0.008343 -0.002816]
	// output weights [0.163767 0.365352 -0.037447]
}
