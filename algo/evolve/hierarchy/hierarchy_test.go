package hierarchy

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/evolve/internal/marquardt/marquardttest"
	"aiviz/algo/neural"
	"aiviz/algo/points"
)

func problem(t *testing.T, dice *rand.Rand) *Problem {
	inputs, targets := points.New(30, 1+dice.IntN(3)), points.New(30, 1+dice.IntN(3))
	for i := range inputs.Values {
		inputs.Values[i] = dice.NormFloat64()
	}
	for i := range targets.Values {
		targets.Values[i] = 0.5 + math.Sin(inputs.At(i / targets.Dim)[0])/2
	}
	p, err := New(inputs, targets, Config{Units: 2 + dice.IntN(6), Logistic: dice.IntN(2) == 0, Limit: 2, Penalty: 0.001})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// pruned is the ordinary network of only the units that are on.
func pruned(t *testing.T, p *Problem, genes []float64) *neural.Network {
	var rows [][]float64
	outputs := slices.Collect(slices.Chunk(genes[p.Units*(p.inputs.Dim+2):], p.Units+1))
	kept := make([][]float64, len(outputs))
	for k := range kept {
		kept[k] = []float64{outputs[k][0]}
	}
	for unit, row := range slices.Collect(slices.Chunk(genes[p.Units:], p.inputs.Dim+1))[:p.Units] {
		if genes[unit] == 1 {
			rows = append(rows, row)
			for k := range kept {
				kept[k] = append(kept[k], outputs[k][1+unit])
			}
		}
	}
	last := neural.Layer{Units: len(outputs), Activation: neural.Linear}
	if p.Logistic {
		last.Activation = neural.Logistic
	}
	net, err := neural.NewNetwork(neural.Shape{Inputs: p.inputs.Dim, Layers: []neural.Layer{{Units: len(rows), Activation: neural.Tanh}, last}})
	if err == nil {
		err = net.SetRows(append(rows, kept...))
	}
	if err != nil {
		t.Fatal(err)
	}
	return net
}

func TestForwardIsThatOfThePrunedNetwork(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		p := problem(t, dice)
		genes := marquardttest.Genes(p, dice)
		genes[dice.IntN(p.Units)] = 1
		net, got, sum := pruned(t, p, genes), make([]float64, p.targets.Dim), 0.0
		for i, x := range p.inputs.Rows() {
			want := net.Forward(net.NewPass(), x)
			if p.Forward(genes, x, got); points.Distance(got, want) > 1e-12 {
				t.Fatalf("the outputs are %v, want %v", got, want)
			}
			sum += points.SquaredDistance(want, p.targets.At(i))
		}
		if want := sum/float64(len(p.targets.Values)) + 0.001*float64(net.Layers[0].Units); math.Abs(p.Cost(genes)-want) > 1e-12 {
			t.Fatalf("the cost is %g, want %g", p.Cost(genes), want)
		}
	}
}

func TestLocalSearchKeepsWhatIsSwitchedOff(t *testing.T) {
	dice, left := rand.New(rand.NewPCG(2, 2)), []float64{}
	for range 60 {
		p := problem(t, dice)
		genes := marquardttest.Genes(p, dice)
		marquardttest.Slopes(t, differentiable{p}, genes)
		start := slices.Clone(genes)
		left = append(left, marquardttest.Improve(t, differentiable{p}, genes, 1000))
		for gene := range genes {
			if control := p.Controller(gene); control >= 0 && genes[control] == 0 && genes[gene] != start[gene] {
				t.Fatalf("gene %d is off, and changed", gene)
			}
		}
	}
	if slices.Sort(left); left[len(left)/2] > 0.1 {
		t.Errorf("the median search leaves %g of the cost", left[len(left)/2])
	}
}

func TestBadConfigs(t *testing.T) {
	rows := points.New(2, 100)
	for want, c := range map[string]Config{
		"0 hidden": {Limit: 1}, "limit of 2000": {Units: 30, Limit: 1}, "weights' limit": {Units: 1}, "penalty": {Units: 1, Limit: 1, Penalty: math.NaN()},
	} {
		if _, err := New(rows, rows, c); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want %q", c, err, want)
		}
	}
}

func BenchmarkCharge(b *testing.B) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct{ rows, inputs, outputs, units int }{{40, 1, 1, 6}, {150, 4, 3, 6}, {178, 13, 3, 6}, {300, 13, 3, 32}} {
		inputs := points.New(c.rows, c.inputs)
		for i := range inputs.Values {
			inputs.Values[i] = dice.NormFloat64()
		}
		p, err := New(inputs, points.New(c.rows, c.outputs), Config{Units: c.units, Logistic: c.outputs > 1, Limit: 2})
		if err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprintf("%+v", c), func(b *testing.B) { marquardttest.Charge(b, p) })
	}
}
