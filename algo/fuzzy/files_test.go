package fuzzy_test

import (
	"regexp"
	"strings"
	"testing"

	"aiviz/algo/fuzzy"
)

const (
	typedFIS = `% a comment
[System]
Name = 'it''s'
Type='mamdani'
NumRules=7
DefuzzMethod='centroid' # another

[Input1]
Name='50% open'
Range=[-pi/4, 10]
MF1='a':'trimf',[0 0 10 0]
MF2='a':'linsmf',[0 10]

[Output1]
Name='y'
Range=[0 10]
MF1='lo':'trimf',[0 2 4]
MF2='hi':'gaussmf',[0.25 8]

[Rules]
1.000, 1 (1) : 1
-2.20, 0 (1) : 1
`
	typedFLL = `Engine: typed
InputVariable: x
  term: a Trapezoid -inf -inf 0 10 0.5 # half high
  term: b Binary 3 inf
OutputVariable: y
  range: 0 10
  defuzzifier: WeightedSum
  term: k Constant 10
RuleBlock:
  activation: Highest 1
  rule: if x is a then y is very k
`
	typedFCL = `FUNCTION_BLOCK (* no name *)
VAR_INPUT x : REAL RANGE := (0..9); END_VAR
VAR_OUTPUT y : REAL; END_VAR
FUZZIFY x
  TERM very := COSINE 8 0;
  TERM b := GBELL 4 1 0;
END_FUZZIFY
DEFUZZIFY y
  TERM two := SINGLETONS (1, 1)
                         (3, 0.25);
  TERM f := FUNCTION log(100) * x;
  METHOD : COGS;
  DEFAULT := NC;
END_DEFUZZIFY
RULEBLOCK r ACCU : MAX;
  RULE 1 : IF x IS very THEN y IS two;
  RULE 2 : IF x IS b
    THEN y IS two, y IS f WITH 0.5;
END_RULEBLOCK
END_FUNCTION_BLOCK
`
)

var typed = []string{typedFIS, typedFLL, typedFCL}

func TestTypedFiles(t *testing.T) {
	for i, c := range []struct {
		want  float64
		notes []string
	}{
		{2, []string{"NumRules is 7", `called "a_2"`, "line 22: the rule concludes nothing"}},
		{10 * 0.3 * 0.3, []string{"no finite range"}},
		{0.5*1 + 0.25*3 + 0.25*8, []string{"2 singletons"}},
	} {
		for _, ending := range []string{"\n", "\r\n", "\r"} {
			s, notes, err := formats[i].parse(strings.ReplaceAll(typed[i], "\n", ending))
			if err != nil {
				t.Fatal(err)
			}
			expect(t, s, c.want, 4)
			for _, want := range c.notes {
				if !strings.Contains(strings.Join(notes, "\n"), want) {
					t.Errorf("the notes %q lack %s", notes, want)
				}
			}
		}
	}
}

func TestBrokenFiles(t *testing.T) {
	for _, c := range []struct {
		format         int
		old, new, want string
	}{
		{0, "NumRules=7", "Ninputs=1", "line 5: this is a FisPro file"},
		{0, "NumRules=7", "TypeReductionMethod='ekm'", "line 5: this is a type-2 system"},
		{0, "NumRules=7", "NumInputs=2", "declares 2 inputs"},
		{0, "[0 2 4]", "[0 5 4]", `line 17: variable "y", term "lo": the numbers of a triangle`},
		{0, "[0 2 4]", "[0 2,5 4]", "line 17: term \"lo\": the shape triangle takes 3 numbers, not 4"},
		{0, "gaussmf", "mymf", `line 18: unknown shape "mymf"`},
		{0, "1.000, 1", "3, 1", "line 21: the rule uses term 3"},
		{0, "1.000, 1", "1 1, 1", "line 21: the rule has 2 inputs"},
		{0, "'centroid'", "'wtaver'", "line 6: a mamdani system cannot use wtaver"},
		{1, "very k", "very j", `line 11: "y" has no term "j"`},
		{1, "range: 0 10", "range: 0 ten", `line 6: "ten" is not a number`},
		{1, "Constant 10", "Function 2 *", "line 8: variable \"y\", term \"k\": formula, column 4"},
		{1, "Constant 10", "Triangle 1 2 3", "line 8: term \"k\": a weighted defuzzifier needs"},
		{1, "defuzzifier", "defuzifier", `line 7: the key "defuzifier"`},
		{2, "y IS f", "y IS g", `line 18: "y" has no term "g"`},
		{2, "name *)", "name", "line 1: the comment (* is never closed"},
		{2, "END_FUZZIFY", "", "line 8: expected a statement or END_FUZZIFY"},
		{2, "END_FUNCTION_BLOCK", "", "line 19: the file ends before"},
		{2, "IS very THEN y IS two;", "IS very THEN y IS two; ACT : AVG;", `line 16: unknown ACT "AVG"`},
	} {
		_, _, err := formats[c.format].parse(strings.Replace(typed[c.format], c.old, c.new, 1))
		wantError(t, err, c.want)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for _, c := range []struct {
		format int
		spoil  func(s *fuzzy.System)
		want   string
	}{
		{0, func(s *fuzzy.System) { s.Inputs[0].Terms[0].Height = 0.5 }, `term "cold"`},
		{0, func(s *fuzzy.System) { s.Inputs[0].LockRange = true }, `the locked range of "temperature"`},
		{0, func(s *fuzzy.System) {
			withRules(t, s, "if temperature is cold or temperature is hot then speed is low")
		}, "twice"},
		{1, func(s *fuzzy.System) { s.Outputs[0].Defuzzifier = fuzzy.CentreOfMaxima }, "the centre of maxima"},
		{1, func(s *fuzzy.System) { s.Gamma, s.Blocks[0].Or = 0.5, fuzzy.HamacherSum }, "γ = 0.5"},
		{2, func(s *fuzzy.System) { s.Blocks[0].Disabled = true }, "the disabled rule block 1"},
		{3, func(s *fuzzy.System) { withRules(t, s, "if temperature is very cold then speed is low") }, "very cold"},
	} {
		s := motor(t)
		c.spoil(s)
		_, _, err := formats[c.format].write(s)
		wantError(t, err, c.want)
	}
}

var namesALine = regexp.MustCompile(`^line [1-9]\d*: `)

// fuzzReader holds that a file is refused by line, or can be evaluated and written.
func fuzzReader(f *testing.F, i int) {
	f.Add(typed[i])
	for _, c := range append(unusual(f), named{"motor", motor(f)}, named{"sugeno", grid(2, 2, fuzzy.Bell, fuzzy.Linear)}) {
		if text, _, err := formats[i].write(c.system); err == nil {
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, _, err := formats[i].parse(text)
		if err != nil {
			if !namesALine.MatchString(err.Error()) {
				t.Errorf("the error names no line: %v", err)
			}
			return
		}
		e, row := compile(t, s), randomRows(s, 1)[0]
		e.Evaluate(row, make([]float64, len(s.Outputs)))
		if _, err := e.Explain(row); err != nil {
			t.Error(err)
		}
		for _, format := range formats[:3] {
			roundTrip(t, format, s)
		}
	})
}

func FuzzFIS(f *testing.F) { fuzzReader(f, 0) }
func FuzzFLL(f *testing.F) { fuzzReader(f, 1) }
func FuzzFCL(f *testing.F) { fuzzReader(f, 2) }

func FuzzRule(f *testing.F) {
	f.Add(`if not (a is power 3 "x y" or b is any) and c is very z then very (d is not w), e is v with 0,5`)
	f.Fuzz(func(t *testing.T, text string) {
		if rule, err := fuzzy.ParseRule(text); err == nil {
			if back, err := fuzzy.ParseRule(rule.String()); err != nil || back.String() != rule.String() {
				t.Errorf("%s comes back as %s, %v", rule, back, err)
			}
		}
	})
}
