package fuzzy_test

import (
	"fmt"
	"log"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fis"
	"aiviz/algo/fuzzy/fll"
)

func Example() {
	s := &fuzzy.System{
		Inputs: []fuzzy.Variable{{Name: "service", Max: 10, Terms: []fuzzy.Term{
			{Name: "good", Shape: fuzzy.Ramp, Params: []float64{0, 10}},
		}}},
		Outputs: []fuzzy.Output{{Variable: fuzzy.Variable{Name: "tip", Max: 30, Terms: []fuzzy.Term{
			{Name: "low", Shape: fuzzy.Triangle, Params: []float64{0, 5, 10}},
			{Name: "high", Shape: fuzzy.Triangle, Params: []float64{20, 25, 30}},
		}}}},
	}
	rules, err := s.ParseRules(`
		if service is good then tip is high
		if service is not good then tip is low`)
	if err != nil {
		log.Fatal(err)
	}
	s.Blocks = []fuzzy.Block{{Rules: rules}}
	engine, err := fuzzy.Compile(s)
	if err != nil {
		log.Fatal(err)
	}

	tip := make([]float64, 1)
	engine.Evaluate([]float64{7.5}, tip)
	fmt.Printf("tip %.3f\n", tip[0])

	working, err := engine.Explain([]float64{7.5})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("strengths", working.Rules[0].Strength, working.Rules[1].Strength)
	fmt.Println("aggregate", working.Outputs[0].Aggregate)
	fmt.Println("mean of maxima", working.Outputs[0].By[fuzzy.MeanOfMaxima])
	// Output:
	// tip 18.636
	// strengths 0.75 0.25
	// aggregate [{0 0} {1.25 0.25} {8.75 0.25} {10 0} {20 0} {23.75 0.75} {26.25 0.75} {30 0}]
	// mean of maxima 25
}

func ExampleParseRule() {
	rule, _ := fuzzy.ParseRule(`IF NOT (a IS x OR b IS very y) THEN "fan speed" IS low WITH 0,5`)
	fmt.Println(rule)
	_, err := fuzzy.ParseRule("if a is x b is y then c is z")
	fmt.Println(err)
	// Output:
	// if not (a is x or b is very y) then "fan speed" is low with 0.5
	// line 1, column 11: expected "and", "or" or "then", found "b"
}

func ExampleTerm_Outline() {
	fmt.Println(fuzzy.Term{Shape: fuzzy.Trapezoid, Params: []float64{2, 2, 4, 12}}.Outline(0, 10))
	// Output: [{0 0} {2 0} {2 1} {4 1} {10 0.25}]
}

func Example_convert() {
	s, _, err := fll.Parse(`Engine: dimmer
		InputVariable: light
		  range: 0 1
		  term: dark Gaussian 0 0.25
		OutputVariable: power
		  range: 0 1
		  defuzzifier: WeightedAverage
		  default: 0
		  term: full Constant 1
		RuleBlock:
		  rule: if light is dark then power is full`)
	if err != nil {
		log.Fatal(err)
	}
	_, _, err = fis.Format(s)
	fmt.Println(err)
	// Output: a .fis cannot hold the default value of "power"
}
