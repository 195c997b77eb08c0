package function

import (
	"math"
	"slices"

	"aiviz/algo/evolve"
)

// landscape is a built-in function, whose variables all have one range.
type landscape struct {
	name, written string
	value         func(point []float64) float64
	low, high     float64
	// variables is their number, or 0 for any number.
	variables int
	maximised bool
}

func landscapes() []landscape {
	return []landscape{
		{name: "hills", written: "five bumps, the highest near (2.5, 2)", value: hills, low: -5, high: 5, variables: 2, maximised: true},
		{name: "ripples", written: "x·sin(10πx) + 1", value: ripples, low: -1, high: 2, variables: 1, maximised: true},
		{name: "sphere", written: "Σ xᵢ²", value: sphere, low: -5.12, high: 5.12},
		{name: "rastrigin", written: "Σ (xᵢ² + 10 − 10·cos 2πxᵢ)", value: rastrigin, low: -5.12, high: 5.12},
		{name: "ackley", written: "20 + e − 20·exp(−0.2·√mean xᵢ²) − exp(mean cos 2πxᵢ)", value: ackley, low: -5, high: 5},
		{name: "rosenbrock", written: "100·(y − x²)² + (1 − x)²", value: rosenbrock, low: -2, high: 2, variables: 2},
		{name: "himmelblau", written: "(x² + y − 11)² + (x + y² − 7)²", value: himmelblau, low: -5, high: 5, variables: 2},
	}
}

func (l landscape) surface(dimensions int) surface {
	if l.variables > 0 {
		dimensions = l.variables
	}
	loci := slices.Repeat([]evolve.Locus{{Min: l.low, Max: l.high}}, dimensions)
	return surface{value: l.value, loci: loci, maximised: l.maximised, scalable: l.variables == 0, written: l.written}
}

func square(x float64) float64 { return x * x }

func hills(p []float64) (height float64) {
	for _, bump := range [...]struct{ x, y, height, width float64 }{{2.5, 2, 10, 1}, {-2.5, -2, 7, 1.7}, {-2.5, 3, 6, 1.1}, {3, -3, 5.5, 1.2}, {0.2, 0, 3, 0.8}} {
		height += bump.height * math.Exp(-(square(p[0]-bump.x)+square(p[1]-bump.y))/(2*square(bump.width)))
	}
	return height
}

func ripples(p []float64) float64    { return p[0]*math.Sin(10*math.Pi*p[0]) + 1 }
func rosenbrock(p []float64) float64 { return 100*square(p[1]-p[0]*p[0]) + square(1-p[0]) }
func himmelblau(p []float64) float64 { return square(p[0]*p[0]+p[1]-11) + square(p[0]+p[1]*p[1]-7) }

func sphere(p []float64) (sum float64) {
	for _, x := range p {
		sum += x * x
	}
	return sum
}

// troughs is Σ (1 − cos 2πxᵢ), in a form that keeps its digits near 0.
func troughs(p []float64) (sum float64) {
	for _, x := range p {
		sum += 2 * square(math.Sin(math.Pi*x))
	}
	return sum
}

func rastrigin(p []float64) float64 { return sphere(p) + 10*troughs(p) }

func ackley(p []float64) float64 {
	n := float64(len(p))
	return -20*math.Expm1(-0.2*math.Sqrt(sphere(p)/n)) - math.E*math.Expm1(-troughs(p)/n)
}
