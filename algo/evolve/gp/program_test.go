package gp

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/formula"
	"aiviz/algo/points"
)

var (
	xy   = Notation{Inputs: []string{"x", "y"}}
	grid = Cases{Inputs: [][]float64{{-3, -1, -0.5, 0, 0, 0.3, 1, 2, 700}, {2, -1, 0.1, 0, 1, 0.3, -4, 0, 1e200}}, Targets: make([]float64, 9)}
)

func parse(t testing.TB, text string) Program {
	t.Helper()
	p, err := xy.Parse(text)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return p
}

func randomProgram(seed uint64, functions ...Op) Program {
	g := grower{&Config{Functions: functions, Constants: 3, Decimals: int(seed % 2)}, rand.New(rand.NewPCG(seed, 0)), 2}
	return g.tree(nil, 1+int(seed%5), seed%3 == 0)
}

func truth(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

// plainValue is the textbook's recursive evaluator. It also returns the nodes that it did not read.
func plainValue(p Program, row []float64) (float64, Program) {
	node, rest := p[0], p[1:]
	var a [3]float64
	for k := range node.Op.Arity() {
		a[k], rest = plainValue(rest, row)
	}
	switch op := node.Op; {
	case op == Constant:
		return node.Value, rest
	case op == Input:
		return row[node.Input], rest
	case op == Add:
		return a[0] + a[1], rest
	case op == Subtract:
		return a[0] - a[1], rest
	case op == Multiply:
		return a[0] * a[1], rest
	case op == Divide && a[1] == 0:
		return 1, rest
	case op == Divide:
		return a[0] / a[1], rest
	case op == Less || op == Greater:
		return truth(op == Less && a[0] < a[1] || op == Greater && a[0] > a[1]), rest
	case op == If:
		return a[2-int(truth(a[0] > 0))], rest
	case op == Log && a[0] == 0:
		return 0, rest
	}
	size := math.Abs(a[0])
	return map[Op]float64{
		Sin: math.Sin(a[0]), Cos: math.Cos(a[0]), Exp: math.Exp(a[0]), Log: math.Log(size), Sqrt: math.Sqrt(size),
		Abs: size, Negate: -a[0], Power: math.Pow(a[0], node.Value),
	}[node.Op], rest
}

func same(a, b float64) bool { return a == b || math.IsNaN(a) && math.IsNaN(b) }

func TestColumnsEqualThePlainEvaluator(t *testing.T) {
	var reused machine
	overflows := 0
	for seed := range uint64(2000) {
		p := randomProgram(seed, Functions()...)
		if seed%4 == 0 {
			p = apply(Negate, power(p, 3))
		}
		for i, got := range reused.run(p, grid.Inputs) {
			if want, _ := plainValue(p, []float64{grid.Inputs[0][i], grid.Inputs[1][i]}); !same(got, want) {
				t.Fatalf("%s, row %d: got %v, want %v", xy.Format(p), i, got, want)
			}
			overflows += int(truth(!points.Finite(got)))
		}
	}
	if overflows == 0 {
		t.Error("no overflow was tried")
	}
}

func TestProtectionAndOverflow(t *testing.T) {
	const nan = "(exp(1000) - exp(1000))"
	for text, want := range map[string]float64{
		"5 / x": 1, "x / x": 1, "log(x)": 0, "log(-1)": 0, "sqrt(-4)": 2, "if(x, 1, 2)": 2, "if(0.1, 1, 2)": 1, "x < x": 0, "1 > x": 1,
		"1 / exp(1000)": 0, "if(" + nan + ", 1, 2)": 2, nan + " < 1": 0, nan: math.Inf(1), "-exp(1000)": math.Inf(1),
	} {
		if got := Absolute.Sum(parse(t, text).Values([][]float64{{0}}), []float64{0}); got != want {
			t.Errorf("%s at 0 has the error %v, want %v", text, got, want)
		}
	}
	if got := Squared.Sum([]float64{3, 1 + 1e-15, -1}, []float64{1, 1, 2}); got != 13 {
		t.Errorf("got the squared error %v", got)
	}
}

func TestAPrintedProgramReadsBackAsTheSameTree(t *testing.T) {
	for seed := range uint64(2000) {
		n := Notation{Inputs: [][]string{{"x", "y"}, {"sin", "a - b"}, {"m²", `é "1"`}, {"2", "e.1"}}[seed%4], Typeset: seed%8 < 4}
		p := randomProgram(seed, Functions()...)
		for _, p := range []Program{p, Simplify(p, grid)} {
			if got, err := n.Parse(n.Format(p)); err != nil || !slices.Equal(got, p) {
				t.Fatalf("%s was read as %v, %v", n.Format(p), got, err)
			}
		}
	}
}

func TestAPrintedProgramMeansTheSameToAnotherParser(t *testing.T) {
	checked := 0
	for seed := range uint64(2000) {
		p := randomProgram(seed, Add, Subtract, Multiply, Divide, Less, Greater, Sin, Abs)
		for _, p := range []Program{p, Simplify(p, grid)} {
			f, err := formula.Parse(xy.Format(p), xy.Inputs)
			if err != nil {
				t.Fatalf("%s: %v", xy.Format(p), err)
			}
			at, protected := [][]float64{{0.7312}, {-1.9177}}, false
			for i, node := range p {
				protected = protected || node.Op == Divide && p.Subtree(i).Arguments()[1].Values(at)[0] == 0
			}
			if got, want := f.Eval([]float64{at[0][0], at[1][0]}), p.Values(at)[0]; !protected && math.Abs(got-want) > 1e-12*math.Abs(want) {
				t.Fatalf("%s: got %v, want %v", xy.Format(p), got, want)
			}
			checked += int(truth(!protected))
		}
	}
	if checked < 3000 {
		t.Errorf("only %d were checked", checked)
	}
}

func TestBadFormulasAreRefusedWithTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		"": "ends too soon", "x +": "column 4", "x + z": `column 5: "z" is not`, "(x": `")" is missing`, "x y": `"y" is out of place`,
		"if(x, 1)": `"," is missing`, "1e999": "not a finite number", "x^0.5": "whole number", "x^-1": "whole number", "x^": "whole number", "\xff": "column 1",
		strings.Repeat("(", 5000): "nesting", strings.Repeat("x+", 600) + "x": "1000 nodes", strings.Repeat(" ", maxText+1): "bytes",
	} {
		if _, err := xy.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
}

func TestSimplifyByHand(t *testing.T) {
	cases := Cases{Inputs: [][]float64{grid.Inputs[0][:8], grid.Inputs[1][:8]}, Targets: []float64{1}}
	for text, want := range map[string]string{
		"1 + (x + 1) * x": "x^2 + x + 1", "x / x + 0": "1", "x * (-1 - -2)": "x", "y / (x - x)": "1", "x * x / x": "x^2/x", "0 / x": "0/x",
		"(x + y) * (x - y)": "x^2 - y^2", "0 - x - x * y": "-x*y - x", "(x + x) / 3": "2*x/3", "0.1 + 0.2 + x": "x + 0.3",
		"if(2 < 1, x, y + y)": "2*y", "if(y, x, x + 0)": "x", "x < x + 1": "1", "sin(x + 0) * sin(x) + cos(0)": "sin(x)^2 + 1",
		"if(x, if(x, 1, 2), if(x + 0, 3, y))":     "if(x, 1, y)",
		"1e-200 * x * 1e-100 * 3 + 0":             "3e-300*x",
		"(x + y + 1) * (1 + y + x) * (x + 1 + y)": "(x + y + 1)^3",
		// The divisor is 0 in exact arithmetic only.
		"1 / (0.1 + 0.2 - 0.3)": "1/(0.1 + 0.2 - 0.3)",
	} {
		if got := xy.Format(Simplify(parse(t, text), cases)); got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}

// The rules are tried without Simplify's own check, which would hide a wrong one. Eighths keep sums and products exact.
func TestTheRulesKeepValuesEverywhere(t *testing.T) {
	at := [][]float64{{-1.25, 0, 0, 0.5, 1, 2.125}, {0.75, 0, 1, 0.5, -1, -3}}
	tipped, shrunk := 0, 0
	for seed := range uint64(3000) {
		functions := []Op{Add, Subtract, Multiply, Less, Greater, If, Abs}
		if seed%2 == 1 {
			functions = append(functions, Divide, Sin, Sqrt)
		}
		p := randomProgram(2*seed, functions...)
		q := simplifier{mostTerms: 1 + int(seed%3)*12}.reduce(p).program()
		agree := slices.EqualFunc(p.Values(at), q.Values(at), func(a, b float64) bool { return math.Abs(a-b) <= 1e-7*(1+math.Abs(a)) })
		if !agree && seed%2 == 0 {
			t.Fatalf("%s became %s", xy.Format(p), xy.Format(q))
		}
		tipped, shrunk = tipped+int(truth(!agree)), shrunk+int(truth(len(q) < len(p)))
	}
	if tipped > 3 || shrunk < 1000 {
		t.Errorf("rounding tipped %d, and %d shrank", tipped, shrunk)
	}
}

func BenchmarkEvaluate(b *testing.B) {
	p, inputs := randomProgram(9, Add, Subtract, Multiply, Divide), [][]float64{make([]float64, 1000), make([]float64, 1000)}
	for i := range inputs[0] {
		inputs[0][i], inputs[1][i] = math.Sin(float64(i)), math.Cos(float64(i))
	}
	b.Run("columns", func(b *testing.B) {
		var m machine
		for b.Loop() {
			m.run(p, inputs)
		}
	})
	b.Run("recursive", func(b *testing.B) {
		for b.Loop() {
			for i, x := range inputs[0] {
				plainValue(p, []float64{x, inputs[1][i]})
			}
		}
	})
}
