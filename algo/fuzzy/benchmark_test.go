package fuzzy_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fll"
)

type named struct {
	name   string
	system *fuzzy.System
}

// grid is a controller with a rule for every combination of its inputs' terms.
func grid(inputs, terms int, in, out fuzzy.Shape) *fuzzy.System {
	partition := func(name string, shape fuzzy.Shape) fuzzy.Variable {
		v := variable(name, 0, float64(terms-1))
		for i := range terms {
			c := float64(i)
			v.Terms = append(v.Terms, term(fmt.Sprint("t", i), shape, map[fuzzy.Shape][]float64{
				fuzzy.Triangle: {c - 1, c, c + 1}, fuzzy.Trapezoid: {c - 0.9, c - 0.2, c + 0.2, c + 0.9},
				fuzzy.Gaussian: {c, 0.4}, fuzzy.Bell: {c, 0.5, 2}, fuzzy.Constant: {c},
				fuzzy.Linear: append(make([]float64, inputs), c), fuzzy.Ramp: {c - 1, c},
			}[shape]...))
		}
		return v
	}
	s := &fuzzy.System{Outputs: []fuzzy.Output{{Variable: partition("u", out)}}, Blocks: make([]fuzzy.Block, 1)}
	if !out.IsSet() || out == fuzzy.Ramp {
		s.Outputs[0].Defuzzifier = fuzzy.WeightedAverage
	}
	for i := range inputs {
		s.Inputs = append(s.Inputs, partition(fmt.Sprint("e", i), in))
	}
	for rule := range int(math.Pow(float64(terms), float64(inputs))) {
		var operands []fuzzy.Condition
		sum := 0
		for _, v := range s.Inputs {
			operands = append(operands, fuzzy.Condition{Variable: v.Name, Term: v.Terms[rule%terms].Name})
			sum, rule = sum+rule%terms, rule/terms
		}
		s.Blocks[0].Rules = append(s.Blocks[0].Rules, fuzzy.Rule{
			If: fuzzy.Join(fuzzy.And, operands...), Weight: 1,
			Then: []fuzzy.Conclusion{{Variable: "u", Term: fmt.Sprint("t", sum/inputs)}},
		})
	}
	return s
}

func generatedSystems(t testing.TB) []named {
	with := func(s *fuzzy.System, implication fuzzy.TNorm, aggregation fuzzy.SNorm, d fuzzy.Defuzzifier) *fuzzy.System {
		s.Blocks[0].Implication, s.Outputs[0].Aggregation, s.Outputs[0].Defuzzifier = implication, aggregation, d
		return s
	}
	straight := func() *fuzzy.System { return grid(2, 7, fuzzy.Triangle, fuzzy.Trapezoid) }
	smooth := func() *fuzzy.System { return grid(2, 7, fuzzy.Triangle, fuzzy.Gaussian) }
	crowded := func() *fuzzy.System { return grid(2, 7, fuzzy.Gaussian, fuzzy.Trapezoid) }
	faint := func(weight float64, implication fuzzy.TNorm) *fuzzy.System {
		s := with(straight(), implication, fuzzy.AlgebraicSum, fuzzy.Centroid)
		for i := range s.Blocks[0].Rules {
			s.Blocks[0].Rules[i].Weight = weight
		}
		return s
	}
	systems := []named{
		{"straight/3-rules", motor(t)},
		{"straight/3-rules-bisector", with(motor(t), fuzzy.Minimum, fuzzy.Maximum, fuzzy.Bisector)},
		{"straight/9-rules", grid(2, 3, fuzzy.Triangle, fuzzy.Triangle)},
		{"straight/49-rules", straight()},
		{"straight/625-rules", grid(4, 5, fuzzy.Triangle, fuzzy.Triangle)},
		{"straight/gaussian-inputs", grid(2, 7, fuzzy.Gaussian, fuzzy.Triangle)},
		{"straight/bisector", with(straight(), fuzzy.Minimum, fuzzy.Maximum, fuzzy.Bisector)},
		{"straight/mean-of-maxima", with(straight(), fuzzy.Minimum, fuzzy.Maximum, fuzzy.MeanOfMaxima)},
		{"sugeno/3-rules", grid(1, 3, fuzzy.Triangle, fuzzy.Constant)},
		{"sugeno/9-rules", grid(2, 3, fuzzy.Triangle, fuzzy.Linear)},
		{"sugeno/49-rules", grid(2, 7, fuzzy.Triangle, fuzzy.Linear)},
		{"sugeno/625-rules", grid(4, 5, fuzzy.Triangle, fuzzy.Linear)},
		{"sugeno/gaussian-inputs", grid(2, 7, fuzzy.Gaussian, fuzzy.Linear)},
		{"sugeno/bell-inputs", grid(3, 3, fuzzy.Bell, fuzzy.Linear)},
		{"sugeno/tsukamoto", grid(2, 7, fuzzy.Triangle, fuzzy.Ramp)},
		{"smooth/3-rules", grid(1, 3, fuzzy.Triangle, fuzzy.Gaussian)},
		{"smooth/49-rules", smooth()},
		{"smooth/bells", grid(2, 5, fuzzy.Triangle, fuzzy.Bell)},
		{"smooth/gaussian-inputs", grid(2, 7, fuzzy.Gaussian, fuzzy.Gaussian)},
		{"smooth/bisector", with(smooth(), fuzzy.Minimum, fuzzy.Maximum, fuzzy.Bisector)},
		{"straight/crowded-sum", with(crowded(), fuzzy.Minimum, fuzzy.AlgebraicSum, fuzzy.Centroid)},
		{"straight/crowded-sum-bisector", with(crowded(), fuzzy.Minimum, fuzzy.AlgebraicSum, fuzzy.Bisector)},
		{"straight/crowded-sum-maxima", with(crowded(), fuzzy.Minimum, fuzzy.AlgebraicSum, fuzzy.MeanOfMaxima)},
		{"straight/crowded-plain-sum-bisector", with(crowded(), fuzzy.Minimum, fuzzy.Sum, fuzzy.Bisector)},
		{"straight/bisector-of-a-sum", with(straight(), fuzzy.Product, fuzzy.AlgebraicSum, fuzzy.Bisector)},
		{"straight/maxima-of-a-sum", with(straight(), fuzzy.Product, fuzzy.AlgebraicSum, fuzzy.MeanOfMaxima)},
		{"straight/slivers", faint(5e-5, fuzzy.BoundedDifference)},
		{"straight/slivers-that-fuzzylite-drops", faint(1e-20, fuzzy.BoundedDifference)},
		{"smooth/crowded-sum", with(grid(2, 7, fuzzy.Gaussian, fuzzy.Gaussian), fuzzy.Minimum, fuzzy.AlgebraicSum, fuzzy.Centroid)},
		{"smooth/maxima-of-a-sum", with(smooth(), fuzzy.Product, fuzzy.AlgebraicSum, fuzzy.MeanOfMaxima)},
	}
	// Each other norm beside the usual partner, and beside its own dual.
	norms := func(implication fuzzy.TNorm, aggregation fuzzy.SNorm) {
		name := fmt.Sprint(implication, ",", aggregation)
		systems = append(systems,
			named{"straight/" + name, with(straight(), implication, aggregation, fuzzy.Centroid)},
			named{"smooth/" + name, with(smooth(), implication, aggregation, fuzzy.Centroid)})
	}
	for _, implication := range fuzzy.TNorms()[1:] {
		norms(implication, fuzzy.Maximum)
		norms(fuzzy.Minimum, implication.Dual())
		norms(implication, implication.Dual())
	}
	norms(fuzzy.Minimum, fuzzy.Sum)
	return systems
}

func randomRows(s *fuzzy.System, n int) [][]float64 {
	random, rows := rand.New(rand.NewPCG(1, 2)), make([][]float64, n)
	for i := range rows {
		for _, v := range s.Inputs {
			rows[i] = append(rows[i], v.Min+(v.Max-v.Min)*random.Float64())
		}
	}
	return rows
}

func TestEvaluateAllocatesNothing(t *testing.T) {
	for _, c := range generatedSystems(t) {
		e, rows, outputs := compile(t, c.system), randomRows(c.system, 200), make([]float64, 1)
		// The count is of the whole process. Over five passes, a stray allocation of the runtime's rounds away.
		if n := testing.AllocsPerRun(5, func() {
			for _, row := range rows {
				e.Evaluate(row, outputs)
			}
		}); n > 0 {
			t.Errorf("%s: %v allocations", c.name, n)
		}
	}
}

// BenchmarkBesideFuzzylite times both engines on the same random rows, with
// libfuzzylite at its default 100 samples. They take turns, and each is given
// its fastest pass. So that a busy machine favours neither, fuzzylite is timed by
// CPU time, and our engine in laps too short to be often interrupted.
func BenchmarkBesideFuzzylite(b *testing.B) {
	const passes, laps, lapRows = 5, 10, 100
	driver := filepath.Join(b.TempDir(), "time_fuzzylite")
	if out, err := exec.Command("g++", "-O2", "-w", "-o", driver, "testdata/time_fuzzylite.cpp", "-lfuzzylite").CombinedOutput(); err != nil {
		b.Skipf("needs g++ and libfuzzylite-dev: %v\n%s", err, out)
	}
	compare := func(b *testing.B, s *fuzzy.System) {
		for i := range s.Outputs {
			s.Outputs[i].Resolution = 100
		}
		text, _, err := fll.Format(s)
		if err != nil {
			b.Skip(err)
		}
		e, rows, outputs := compile(b, s), randomRows(s, laps*lapRows), make([]float64, len(s.Outputs))
		system, table := writeFile(b, "system.fll", text), writeFile(b, "rows.fld", rowsText(rows))
		best, theirs := slices.Repeat([]time.Duration{time.Hour}, laps), math.Inf(1)
		for b.Loop() {
			theirs = min(theirs, numbers(b, strings.Fields(run(b, driver, system, table, fmt.Sprint(passes))))[0])
			for range passes {
				for lap := range laps {
					start := time.Now()
					for _, row := range rows[lap*lapRows:][:lapRows] {
						e.Evaluate(row, outputs)
					}
					best[lap] = min(best[lap], time.Since(start))
				}
			}
		}
		ours := 0.0
		for _, took := range best {
			ours += float64(took) / float64(len(rows))
		}
		b.ReportMetric(ours, "ns/op")
		b.ReportMetric(theirs, "fuzzylite-ns/op")
		b.ReportMetric(theirs/ours, "times-faster")
	}
	for _, c := range generatedSystems(b) {
		b.Run(c.name, func(b *testing.B) { compare(b, c.system) })
	}
	b.Run("cases", func(b *testing.B) {
		for _, name := range []string{"speed/mam49.fll", "speed/sug49.fll"} {
			s, _, err := fll.Parse(readText(b, filepath.Join(casesFolder(b), name)))
			if err != nil {
				b.Fatal(err)
			}
			b.Run(name, func(b *testing.B) { compare(b, s) })
		}
		for _, c := range recordedCases(b) {
			b.Run(c.name, func(b *testing.B) { compare(b, c.system) })
		}
	})
}

// BenchmarkExplainCrowd explains 10,000 rules that all fire.
func BenchmarkExplainCrowd(b *testing.B) {
	for _, shape := range []fuzzy.Shape{fuzzy.Triangle, fuzzy.Gaussian} {
		s := grid(4, 10, fuzzy.Gaussian, shape)
		for _, v := range s.Inputs {
			for _, t := range v.Terms {
				t.Params[1] = 4
			}
		}
		s.Blocks[0].And = fuzzy.Product // so that the strengths all differ
		for _, implication := range fuzzy.TNorms() {
			for _, aggregation := range fuzzy.SNorms() {
				b.Run(fmt.Sprint(shape, "/", implication, ",", aggregation), func(b *testing.B) {
					s.Blocks[0].Implication, s.Outputs[0].Aggregation = implication, aggregation
					e, row := compile(b, s), randomRows(s, 1)[0]
					for b.Loop() {
						if _, err := e.Explain(row); err != nil {
							b.Fatal(err)
						}
					}
				})
			}
		}
	}
}

// BenchmarkDrag is the work that each frame of a drag asks of the engine.
func BenchmarkDrag(b *testing.B) {
	for _, c := range []named{
		{"49-rules", grid(2, 7, fuzzy.Triangle, fuzzy.Triangle)},
		{"49-smooth-rules", grid(2, 7, fuzzy.Gaussian, fuzzy.Gaussian)},
		{"10000-rules", grid(4, 10, fuzzy.Triangle, fuzzy.Triangle)},
	} {
		b.Run(c.name, func(b *testing.B) {
			row := randomRows(c.system, 1)[0]
			for b.Loop() {
				if _, err := compile(b, c.system).Explain(row); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
