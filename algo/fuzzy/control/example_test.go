package control_test

import (
	"fmt"
	"log"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/control"
)

// Four rules right a pole that starts 20° from upright.
func ExampleLoop() {
	signed := func(name string, reach float64) fuzzy.Variable {
		return fuzzy.Variable{Name: name, Min: -reach, Max: reach, Terms: []fuzzy.Term{
			{Name: "left", Shape: fuzzy.Ramp, Params: []float64{reach, -reach}},
			{Name: "right", Shape: fuzzy.Ramp, Params: []float64{-reach, reach}},
		}}
	}
	system := &fuzzy.System{
		Inputs: []fuzzy.Variable{signed("angle", 30), signed("rate", 100)},
		Outputs: []fuzzy.Output{{Defuzzifier: fuzzy.WeightedAverage, Variable: fuzzy.Variable{Name: "force", Min: -30, Max: 30, Terms: []fuzzy.Term{
			{Name: "left", Shape: fuzzy.Constant, Params: []float64{-30}},
			{Name: "right", Shape: fuzzy.Constant, Params: []float64{30}},
		}}}},
	}
	rules, err := system.ParseRules(`
		if angle is left then force is left
		if angle is right then force is right
		if rate is left then force is left
		if rate is right then force is right`)
	if err != nil {
		log.Fatal(err)
	}
	system.Blocks = []fuzzy.Block{{Rules: rules}}

	loop, err := control.New(control.Config{
		Plant: control.Pendulum, Ticks: 50, Controllers: []control.Controller{{System: system}}, Inputs: make([]float64, 2),
	})
	if err != nil {
		log.Fatal(err)
	}
	for loop.Step() {
		if loop.Ticks == 1 || loop.Ticks%25 == 0 {
			fmt.Printf("%.2f s: force %.2f N, angle %.2f°\n", float64(loop.Ticks)*control.Tick, loop.Action, loop.State.Position)
		}
	}
	// Output:
	// 0.02 s: force 10.00 N, angle 19.91°
	// 0.50 s: force 0.81 N, angle 7.11°
	// 1.00 s: force 0.20 N, angle 1.89°
}
