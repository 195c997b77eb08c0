package perceptron_test

import (
	"fmt"
	"log"

	"aiviz/algo/perceptron"
	"aiviz/algo/points"
)

// No line separates XOR, so the weights go round in a circle.
func ExampleRun() {
	inputs := points.FromRows([][]float64{{0, 0}, {0, 1}, {1, 0}, {1, 1}})
	run, err := perceptron.New(inputs, []float64{0, 1, 1, 0}, perceptron.Config{
		Start: perceptron.Unit{Firing: perceptron.Above}, LearnBias: true, Rate: 1, Epochs: 100,
	})
	if err != nil {
		log.Fatal(err)
	}
	for run.Step() {
		if run.EpochEnded() {
			fmt.Printf("epoch %d: %d errors, weights %v, bias %v\n", run.Epoch(), run.Errors, run.Unit.Weights, run.Unit.Bias)
		}
	}
	if run.Outcome == perceptron.Cycled {
		fmt.Println("the same as epoch", run.RepeatOf)
	}
	// Output:
	// epoch 1: 2 errors, weights [-1 0], bias 0
	// epoch 2: 3 errors, weights [-1 0], bias 1
	// epoch 3: 4 errors, weights [-1 0], bias 1
	// the same as epoch 2
}
