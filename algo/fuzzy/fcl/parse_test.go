package fcl_test

import (
	"fmt"
	"math"
	"testing"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fcl"
)

func TestARepeatedNameMeansItsFirstTermAlone(t *testing.T) {
	for first, want := range map[string]float64{
		"1":                               1,
		"SINGLETONS (1, 1) (2, 1)":        1.5,
		"SINGLETONS (1, 1) (2, 1) (6, 1)": 3,
	} {
		s, _, err := fcl.Parse(fmt.Sprintf(`FUNCTION_BLOCK
VAR_INPUT x : REAL; END_VAR
VAR_OUTPUT y : REAL; END_VAR
FUZZIFY x TERM all := (0, 1) (1, 1); END_FUZZIFY
DEFUZZIFY y TERM a := %s; TERM a := SINGLETONS (50, 1) (60, 1); METHOD : COGS; END_DEFUZZIFY
RULEBLOCK r ACCU : MAX; RULE 1 : IF x IS all THEN y IS a; END_RULEBLOCK
END_FUNCTION_BLOCK`, first))
		if err != nil {
			t.Fatal(err)
		}
		engine, err := fuzzy.Compile(s)
		if err != nil {
			t.Fatal(err)
		}
		y := make([]float64, 1)
		if engine.Evaluate([]float64{0.5}, y); !(math.Abs(y[0]-want) < 1e-12) {
			t.Errorf("after %s, y is %v, want %v", first, y[0], want)
		}
	}
}
