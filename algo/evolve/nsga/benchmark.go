package nsga

import (
	"math"
	"slices"

	"aiviz/algo/evolve"
)

// Benchmark is a standard test problem.
type Benchmark int

// The benchmarks.
const (
	Schaffer Benchmark = iota
	FonsecaFleming
	Kursawe
	ZDT1
	ZDT2
	ZDT3
)

// Problem is the benchmark with n genes, kept from 2 to MaxGenes. Schaffer's always has one.
func (b Benchmark) Problem(n int) Problem {
	n = min(max(n, 2), MaxGenes)
	box := func(low, high float64) []evolve.Locus { return slices.Repeat([]evolve.Locus{{Min: low, Max: high}}, n) }
	switch b {
	case Schaffer:
		return Problem{box(-2, 4)[:1], func(x []float64) Goals { return Goals{x[0] * x[0], (x[0] - 2) * (x[0] - 2)} }}
	case FonsecaFleming:
		return Problem{box(-2, 2), fonsecaFleming}
	case Kursawe:
		return Problem{box(-5, 5), kursawe}
	}
	return Problem{box(0, 1), b.zdt}
}

func fonsecaFleming(x []float64) Goals {
	var a, b float64
	centre := 1 / math.Sqrt(float64(len(x)))
	for _, v := range x {
		a, b = a+(v-centre)*(v-centre), b+(v+centre)*(v+centre)
	}
	return Goals{1 - math.Exp(-a), 1 - math.Exp(-b)}
}

func kursawe(x []float64) (g Goals) {
	for i, v := range x {
		if i > 0 {
			g[0] -= 10 * math.Exp(-0.2*math.Hypot(x[i-1], v))
		}
		g[1] += math.Pow(math.Abs(v), 0.8) + 5*math.Sin(v*v*v)
	}
	return g
}

func (b Benchmark) zdt(x []float64) Goals {
	var sum float64
	for _, v := range x[1:] {
		sum += v
	}
	g := 1 + 9*sum/float64(len(x)-1)
	share := x[0] / g
	h := 1 - math.Sqrt(share)
	switch b {
	case ZDT2:
		h = 1 - share*share
	case ZDT3:
		h -= share * math.Sin(10*math.Pi*x[0])
	}
	return Goals{x[0], g * h}
}

// TrueFront samples the Pareto front of Problem(n), a slice for each of its pieces. Kursawe's has no formula, and is nil.
func (b Benchmark) TrueFront(n, samples int) (pieces [][]Individual) {
	if b == Kursawe || samples < 2 {
		return nil
	}
	problem, line := b.Problem(n), make([]Individual, samples)
	for i := range line {
		t, genes := float64(i)/float64(samples-1), make([]float64, len(problem.Loci))
		switch b {
		case Schaffer:
			genes[0] = 2 * t
		case FonsecaFleming:
			genes = slices.Repeat([]float64{(1 - 2*t) / math.Sqrt(float64(len(genes)))}, len(genes))
		case ZDT2:
			genes[0] = t
		default:
			// These fronts are steepest near 0.
			genes[0] = t * t
		}
		line[i] = Individual{Genes: genes, Goals: problem.Goals(genes), Rank: 1}
	}
	previous := -2
	for _, i := range FirstFront(GoalsOf(line)) {
		if i != previous+1 {
			pieces = append(pieces, nil)
		}
		pieces[len(pieces)-1], previous = append(pieces[len(pieces)-1], line[i]), i
	}
	return pieces
}
