package fuzzy_test

import (
	"encoding"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/google/go-cmp/cmp"

	"aiviz/algo/fuzzy"
)

func checkEnum[T interface {
	~uint8
	encoding.TextMarshaler
}, P interface {
	*T
	encoding.TextUnmarshaler
}](t *testing.T, values []T, last T) {
	if values[len(values)-1] != last {
		t.Errorf("the values of %T end at %v", last, values[len(values)-1])
	}
	for _, v := range values {
		var back T
		text, err := v.MarshalText()
		if err != nil || P(&back).UnmarshalText(text) != nil || back != v {
			t.Errorf("%v comes back as %v", v, back)
		}
	}
	if P(&last).UnmarshalText([]byte("?")) == nil {
		t.Errorf("%T takes any name", last)
	}
}

func TestEnums(t *testing.T) {
	checkEnum(t, fuzzy.Shapes(), fuzzy.Formula)
	checkEnum(t, fuzzy.TNorms(), fuzzy.NilpotentMinimum)
	checkEnum(t, fuzzy.SNorms(), fuzzy.Sum)
	checkEnum(t, fuzzy.Defuzzifiers(), fuzzy.WeightedSum)
	checkEnum(t, fuzzy.HedgeKinds(), fuzzy.Power)
	checkEnum(t, fuzzy.Ops(), fuzzy.Or)
	checkEnum(t, fuzzy.Selections(), fuzzy.Proportional)
	checkEnum(t, fuzzy.Comparisons(), fuzzy.NotEqualTo)
	checkEnum(t, fuzzy.Sources(), fuzzy.NotFinite)
}

func TestTextAndTOMLAreExact(t *testing.T) {
	eachTrial(t, 1, func(t *testing.T, g generator) {
		s, back := g.system(), &fuzzy.System{}
		text, err := toml.Marshal(s.Clone())
		if err == nil {
			err = toml.Unmarshal(text, back)
		}
		if err != nil {
			t.Fatal(err)
		}
		rules, err := s.ParseRules(fuzzy.FormatRules(s.Blocks[0].Rules))
		if diff := cmp.Diff(s, back) + cmp.Diff(s.Blocks[0].Rules, rules); err != nil || diff != "" {
			t.Error(err, diff)
		}
	})
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v, want %s", err, want)
	}
}

func TestRuleErrors(t *testing.T) {
	const start = "if temperature is cold then "
	for text, want := range map[string]string{
		"# é\r\n\rif tempé is cold then speed is low":   `line 3, column 4: there is no variable "tempé"`,
		start + "speed is slow":                         `column 38: "speed" has no term "slow"; choose from low, medium, high`,
		start + "temperature is hot":                    "column 29: \"temperature\" is an input",
		start + "speed is low with 2":                   "column 47: the weight 2",
		start + `speed is "low`:                         "column 38: the quoted name is not closed",
		start + "speed is power x low":                  "needs an exponent",
		"if (temperature is cold then speed is low":     `column 25: expected ")"`,
		"if temperature is":                             "column 18: expected a term, but the rule ends",
		"if " + strings.Repeat("(", 100_000):            "limit of 64",
		"if " + strings.Repeat("not ", 100_000):         "limit of 64",
		strings.Repeat(start+"speed is low\n", 100_001): "line 100001, column 1: more rules than the limit of 100000",
	} {
		_, err := motor(t).ParseRules(text)
		wantError(t, err, want)
	}
}

func TestValidate(t *testing.T) {
	for want, spoil := range map[string]func(s *fuzzy.System){
		`term "warm": the numbers of a triangle must not decrease`: func(s *fuzzy.System) { s.Inputs[0].Terms[1].Params[0] = 50 },
		"NaN is not a number":       func(s *fuzzy.System) { s.Inputs[0].Terms[1].Params[0] = math.NaN() },
		"takes 2 numbers":           func(s *fuzzy.System) { s.Inputs[0].Terms[1].Shape = fuzzy.Gaussian },
		"the name is already taken": func(s *fuzzy.System) { s.Inputs[0].Terms[1].Name = "cold" },
		"range from 0 to 0":         func(s *fuzzy.System) { s.Outputs[0].Max = 0 },
		"unknown s-norm":            func(s *fuzzy.System) { s.Blocks[0].Or = 99 },
		"rule 2: it has no concl":   func(s *fuzzy.System) { s.Blocks[0].Rules[1].Then = nil },
		"needs an output with a":    func(s *fuzzy.System) { s.Outputs[0].Terms[0] = term("low", fuzzy.Constant, 1) },
		"limit of 64":               func(s *fuzzy.System) { s.Inputs = make([]fuzzy.Variable, 65) },
		`column 1: unknown name "speed"`: func(s *fuzzy.System) {
			s.Inputs[0].Terms[0] = fuzzy.Term{Name: "cold", Shape: fuzzy.Formula, Formula: "speed"}
		},
	} {
		s := motor(t)
		spoil(s)
		_, err := fuzzy.Compile(s)
		wantError(t, err, want)
	}
}

func TestEditsKeepTheRulesRight(t *testing.T) {
	build := func() *fuzzy.System {
		s := grid(2, 2, fuzzy.Triangle, fuzzy.Linear)
		s.Outputs[0].Terms[0] = fuzzy.Term{Name: "t0", Shape: fuzzy.Formula, Formula: "2*e1 + pi"}
		s.Outputs[0].Terms[1].Params = []float64{1, 2, 3}
		return withRules(t, s, `if e0 is t0 and e1 is t0 then u is t0
			if e0 is t0 or e1 is t1 then u is t1
			if not (e0 is t0 or e1 is t1) then u is t1`)
	}
	s := build()
	check := func(edited *fuzzy.System, err error) func(string) {
		return func(want string) {
			t.Helper()
			got := fmt.Sprint(err)
			if err == nil {
				terms := edited.Outputs[0].Terms
				got = fmt.Sprint(terms[0].Formula, terms[len(terms)-1].Params, edited.Blocks[0].Rules)
			}
			if !strings.Contains(got, want) {
				t.Errorf("got %s, want %s", got, want)
			}
		}
	}
	check(s.RemoveTerm("e0", "t0"))("[if e1 is t1 then u is t1]")
	check(s.RemoveTerm("u", "t1"))("[if e0 is t0 and e1 is t0 then u is t0]")
	check(s.RemoveVariable("e0"))("[2 3] [if e1 is t0 then u is t0 if e1 is t1 then u is t1 if e1 is not t1 then u is t1]")
	check(s.RemoveVariable("e1"))(`the formula of "t0" uses "e1"`)
	check(s.RenameVariable("e1", "a b"))(`2*"a b" + pi[1 2 3] [if e0 is t0 and "a b" is t0 then`)
	check(s.RenameVariable("e0", "pi"))("already means something else")
	check(s.RenameTerm("e1", "t0", "low"))("if e0 is t0 and e1 is low then u is t0")
	check(s.RenameTerm("e1", "t0", "t1"))("already taken")
	check(s.AddInput(variable("e2", 0, 1)))("[1 2 0 3]")
	check(s.AddTerm("u", term("t2", fuzzy.Constant, 7)))("[7]")
	check(s.AddOutput(fuzzy.Output{Variable: variable("e0", 0, 1)}))("already taken")
	if diff := cmp.Diff(build(), s); diff != "" {
		t.Error("an edit changed the original:", diff)
	}
}

func TestWhenNoRuleFires(t *testing.T) {
	for _, s := range []*fuzzy.System{grid(1, 3, fuzzy.Triangle, fuzzy.Triangle), grid(1, 3, fuzzy.Triangle, fuzzy.Constant)} {
		y := []float64{0}
		step := func(e *fuzzy.Engine, x, want float64, source fuzzy.Source) {
			t.Helper()
			ex, err := e.Explain([]float64{x})
			if err != nil {
				t.Fatal(err)
			}
			if defined := e.Evaluate([]float64{x}, y); !near(y[0], want, 1e-12) || !near(ex.Outputs[0].Value, want, 1e-12) ||
				ex.Outputs[0].Source != source || defined == math.IsNaN(want) {
				t.Errorf("at %v: got %v from %s, want %v from %s", x, y[0], ex.Outputs[0].Source, want, source)
			}
		}
		step(compile(t, s), 9, math.NaN(), fuzzy.NoRuleFired)
		s.Outputs[0].HasDefault, s.Outputs[0].Default, s.Outputs[0].LockPrevious = true, 0.25, true
		e := compile(t, s)
		step(e, 9, 0.25, fuzzy.FromDefault)
		step(e, 1, 1, fuzzy.FromRules)
		step(e, 9, 1, fuzzy.FromPrevious)
		e.Reset()
		step(e, 9, 0.25, fuzzy.FromDefault)
		if e.Evaluate([]float64{math.NaN()}, y) || e.Evaluate(nil, y) || !math.IsNaN(y[0]) {
			t.Error("bad inputs give a value")
		}
	}
}

func TestSplitPlateau(t *testing.T) {
	s := withRules(t, &fuzzy.System{
		Inputs: []fuzzy.Variable{variable("x", 0, 1)},
		Outputs: []fuzzy.Output{{Variable: variable("y", 0, 10,
			term("a", fuzzy.Rectangle, 0, 3), term("b", fuzzy.Rectangle, 9, 10), term("c", fuzzy.Triangle, 5, 5, 5))}},
	}, "if x is any then y is a with 1e-200\nif x is any then y is b with 1e-200")
	for d, want := range map[fuzzy.Defuzzifier]float64{fuzzy.MeanOfMaxima: 3.5, fuzzy.CentreOfMaxima: 5, fuzzy.Bisector: 2} {
		s.Outputs[0].Defuzzifier = d
		expect(t, s, want, 0)
	}
	s.Outputs[0].Defuzzifier = fuzzy.LargestOfMaxima
	expect(t, withRules(t, s, "if x is any then y is b with 0.5\nif x is any then y is c"), 5, 0)
}

func TestSetThatFollowsAnInput(t *testing.T) {
	s := withRules(t, &fuzzy.System{
		Inputs: []fuzzy.Variable{variable("a", 0, 10)},
		Outputs: []fuzzy.Output{{Variable: variable("y", 0, 10,
			fuzzy.Term{Name: "near", Shape: fuzzy.Formula, Formula: "1 - abs(x - a)"})}},
	}, "if a is any then y is near with 0.5")
	expect(t, s, 3.3, 3.3)
	if got := compile(t, s).Outline(1, 0); len(got) != 5 {
		t.Errorf("the outline is %v, want a triangle", got)
	}
}
