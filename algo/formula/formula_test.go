package formula_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"aiviz/algo/formula"
)

var (
	names  = []string{"x", "e", "room temp"}
	values = []float64{3, 10, 21}
)

var examples = map[string]float64{
	"1 + 2*3 - 4/8": 6.5, "-x^2": -9, "~x^2": 9, "2^3^2": 512, "2**-1": 0.5, "10 - 4 - 3": 3, "24/4/2": 3,
	"7 % 4": 3, "1e-2 + .5": 0.51, "e": 10, "cos(pi)": -1, `"room temp" − 1`: 20, "x - -x": 6,
	"fabs(-2) + MAX(x, 4)": 6, "log(exp(2))": 2, "log10(1000)": 3, "atan2(1, 1)": math.Pi / 4,
	"x > 2 and x <= 2 or !0": 1, "x == 3": 1, "1 + x < 4": 0, "1/0": math.Inf(1), "8/(4/2)*(1 - (2 - 3))": 8,
}

func TestValuesSurvivePrinting(t *testing.T) {
	same := formula.Dialect{Variables: []string{"x", "e", formula.Quote(names[2])}, Function: func(name string) string {
		switch name {
		case "and", "or":
			return "(%s " + name + " %s)"
		case "pow", "fmod", "max", "atan2", "gt", "le", "lt", "eq":
			return name + "(%s, %s)"
		}
		return name + "(%s)"
	}}
	for text, want := range examples {
		for range 2 {
			f, err := formula.Parse(text, names)
			if err != nil {
				t.Fatalf("%s: %v", text, err)
			}
			if got := f.Eval(values); got != want && !(math.Abs(got-want) < 1e-15) {
				t.Errorf("%s is %v, want %v", text, got, want)
			}
			if n := testing.AllocsPerRun(5, func() { f.Eval(values) }); n > 0 {
				t.Errorf("%s allocates", text)
			}
			if text, err = f.Print(same); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"":                            "column 1: expected a number, a name or a bracket, but the formula ends",
		"π + y":                       `column 5: unknown name "y"`,
		"2 x":                         "column 3: expected an operator",
		"sin(x":                       `column 6: expected ")"`,
		"min(x)":                      `column 6: expected ","`,
		"run(x)":                      `column 1: unknown function "run"`,
		"x $ 2":                       "column 3: unexpected '$'",
		"1e999":                       "too large",
		strings.Repeat("(", 100):      "limit of 64",
		strings.Repeat("x+", 6000):    "limit of 10000",
		strings.Repeat("-", 99) + "1": "limit of 64",
	} {
		_, err := formula.Parse(text, names)
		if _, typed := errors.AsType[*formula.Error](err); !typed || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v, want %s", text, err, want)
		}
	}
}

func TestRename(t *testing.T) {
	if got, want := formula.Rename("sin( sin )*sine", "sin", "a b"), `sin( "a b" )*sine`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func FuzzParse(f *testing.F) {
	for text := range examples {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := formula.Parse(text, names)
		if err == nil {
			parsed.Eval(values)
		} else if e, ok := errors.AsType[*formula.Error](err); !ok || e.Column < 1 || e.Column > len(text)+1 {
			t.Errorf("the error has no place: %v", err)
		}
	})
}

func Example() {
	f, _ := formula.Parse("x^2 + y/2", []string{"x", "y"})
	fmt.Println(f.Eval([]float64{3, 1}))
	_, err := formula.Parse("2*(x + 1", []string{"x"})
	fmt.Println(err)
	// Output:
	// 9.5
	// column 9: expected ")", but the formula ends
}
