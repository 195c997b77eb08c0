package fcl_test

import (
	"fmt"
	"log"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fcl"
)

// A Mamdani system. At 55 degrees its rules have the strengths 1/8, 3/5 and 1/6.
func ExampleParse() {
	system, _, err := fcl.Parse(`FUNCTION_BLOCK motor
VAR_INPUT temperature : REAL; END_VAR
VAR_OUTPUT speed : REAL; END_VAR

FUZZIFY temperature
  TERM cold := (0, 1) (20, 1) (60, 0);
  TERM warm := (20, 0) (45, 1) (70, 0);
  TERM hot := (50, 0) (80, 1) (100, 1);
END_FUZZIFY

DEFUZZIFY speed
  RANGE := (0 .. 100);
  TERM low := (0, 1) (10, 1) (40, 0);
  TERM medium := (20, 0) (45, 1) (70, 0);
  TERM high := (55, 0) (85, 1) (100, 1);
  METHOD : COG;
END_DEFUZZIFY

RULEBLOCK rules
  ACT : MIN;
  ACCU : MAX;
  RULE 1 : IF temperature IS cold THEN speed IS low;
  RULE 2 : IF temperature IS warm THEN speed IS medium;
  RULE 3 : IF temperature IS hot THEN speed IS high;
END_RULEBLOCK
END_FUNCTION_BLOCK`)
	if err != nil {
		log.Fatal(err)
	}
	engine, err := fuzzy.Compile(system)
	if err != nil {
		log.Fatal(err)
	}
	speed := make([]float64, 1)
	engine.Evaluate([]float64{55}, speed)
	fmt.Printf("speed %.5f\n", speed[0])
	// Output: speed 48.99479
}
