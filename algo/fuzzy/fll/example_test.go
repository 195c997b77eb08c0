package fll_test

import (
	"fmt"
	"log"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fll"
)

// A Tsukamoto system. The strengths 0.6 and 0.4 meet their ramps at 6 and 3, and 0.6·6 + 0.4·3 is 4.8.
func ExampleParse() {
	system, _, err := fll.Parse(`Engine: dimmer
InputVariable: light
  range: 0 1
  term: dark Ramp 1 0
  term: bright Ramp 0 1
OutputVariable: power
  range: 0 10
  defuzzifier: WeightedAverage
  term: high Ramp 0 10
  term: low Ramp 5 0
RuleBlock:
  rule: if light is dark then power is high
  rule: if light is bright then power is low`)
	if err != nil {
		log.Fatal(err)
	}
	engine, err := fuzzy.Compile(system)
	if err != nil {
		log.Fatal(err)
	}
	power := make([]float64, 1)
	engine.Evaluate([]float64{0.4}, power)
	fmt.Printf("power %.3f\n", power[0])
	// Output: power 4.800
}
