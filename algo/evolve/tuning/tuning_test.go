package tuning

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/evolve/internal/marquardt/marquardttest"
	"aiviz/algo/fuzzy"
	"aiviz/algo/points"
)

func problem(t testing.TB, dice *rand.Rand, inputs, rules int) (*Problem, []string) {
	rows, names := points.New(40, inputs+1), []string{}
	for row := range slices.Chunk(rows.Values, rows.Dim) {
		for j := range inputs {
			row[j] = float64(dice.IntN(21)) / 2
			row[inputs] += 100 + math.Sin(row[j]/2)
		}
	}
	for j := range rows.Dim {
		names = append(names, fmt.Sprint("v", j))
	}
	box, _ := rows.Bounds()
	p, err := New(rows, box, rules)
	if err != nil {
		t.Fatal(err)
	}
	return p, names
}

func TestCostIsTheErrorOfTheSystem(t *testing.T) {
	dice, silent := rand.New(rand.NewPCG(1, 1)), 0
	for trial := range 600 {
		p, names := problem(t, dice, 1+trial%4, 1+dice.IntN(6))
		genes := marquardttest.Genes(p, dice)
		switch trial % 3 {
		case 1: // Corners fall on each other and on the rows, and sets lose their area.
			for i, locus := range p.space.Loci {
				genes[i] = min(max(math.Round(genes[i]), locus.Min), locus.Max)
			}
		case 2:
			p.Improve(genes, p.Cost(genes), 1000)
		}
		system, err := p.System(genes, names)
		if err != nil {
			t.Fatal(err)
		}
		engine, _ := fuzzy.Compile(system)
		sum, last := 0.0, p.rows.Dim-1
		for _, row := range p.rows.Rows() {
			want := []float64{0}
			engine.Evaluate(row[:last], want)
			got, fired := p.Predict(genes, row[:last])
			if !(math.Abs(got-want[0]) < 1e-8) {
				t.Fatalf("%v at %v: %.12g, and the engine gives %.12g", genes, row, got, want[0])
			}
			if sum += (row[last] - want[0]) * (row[last] - want[0]); !fired {
				silent++
			}
		}
		if got, want := p.Cost(genes), sum/float64(p.rows.Len()); math.Abs(got-want) > 1e-8 {
			t.Fatalf("the cost is %g, and the system's error %g", got, want)
		}
	}
	if silent < 1000 {
		t.Errorf("only %d rows fired no rule", silent)
	}
}

func TestLocalSearch(t *testing.T) {
	dice, left := rand.New(rand.NewPCG(2, 2)), []float64{}
	for trial := range 60 {
		p, _ := problem(t, dice, 1+trial%3, 5)
		genes := marquardttest.Genes(p, dice)
		marquardttest.Slopes(t, differentiable{p}, genes)
		marquardttest.Improve(t, differentiable{p}, slices.Clone(genes), trial)
		left = append(left, marquardttest.Improve(t, differentiable{p}, genes, 1000))
	}
	if slices.Sort(left); left[len(left)/2] > 0.2 {
		t.Errorf("the median search leaves %g of the error", left[len(left)/2])
	}
}

func TestAwkwardTables(t *testing.T) {
	for want, rows := range map[string][][]float64{"0 inputs": {{1}}, "column 2": {{0, 1e120}, {1, 0}}, "": {{5, 0}, {5, 0}}} {
		set := points.FromRows(rows)
		box, _ := set.Bounds()
		p, err := New(set, box, 2)
		if want == "" && err == nil {
			_, err = p.System(marquardttest.Genes(p, rand.New(rand.NewPCG(1, 1))), []string{"x", "y"})
		}
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%v gives %v, want %q", rows, err, want)
		}
	}
}

func BenchmarkCharge(b *testing.B) {
	for _, c := range []struct{ inputs, rules int }{{1, 4}, {2, 4}, {4, 4}, {1, 12}, {4, 12}} {
		p, _ := problem(b, rand.New(rand.NewPCG(1, 1)), c.inputs, c.rules)
		b.Run(fmt.Sprintf("%+v", c), func(b *testing.B) { marquardttest.Charge(b, p) })
	}
}
