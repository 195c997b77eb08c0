package fis_test

import (
	"fmt"
	"log"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fis"
)

// A Sugeno system. At 55 degrees it averages 11, 42.5 and 65, with the weights 1/8, 3/5 and 1/6.
func ExampleParse() {
	system, _, err := fis.Parse(`[System]
Name='motor'
Type='sugeno'
NumInputs=1
NumOutputs=1
NumRules=3
AndMethod='min'
OrMethod='max'
ImpMethod='prod'
AggMethod='sum'
DefuzzMethod='wtaver'

[Input1]
Name='temperature'
Range=[0 100]
NumMFs=3
MF1='cold':'trapmf',[0 0 20 60]
MF2='warm':'trimf',[20 45 70]
MF3='hot':'trapmf',[50 80 100 100]

[Output1]
Name='speed'
Range=[0 110]
NumMFs=3
MF1='low':'linear',[0.2 0]
MF2='medium':'linear',[0.5 15]
MF3='high':'linear',[1 10]

[Rules]
1, 1 (1) : 1
2, 2 (1) : 1
3, 3 (1) : 1`)
	if err != nil {
		log.Fatal(err)
	}
	engine, err := fuzzy.Compile(system)
	if err != nil {
		log.Fatal(err)
	}
	speed := make([]float64, 1)
	engine.Evaluate([]float64{55}, speed)
	fmt.Println(system.Blocks[0].Rules[1])
	fmt.Printf("speed %.5f\n", speed[0])
	// Output:
	// if temperature is warm then speed is medium
	// speed 42.28972
}
