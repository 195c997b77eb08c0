// Package landscape has the textbook functions on which search methods are tried.
package landscape

import (
	"math"

	"aiviz/algo/evolve"
)

// Landscape is a function over a box, as an evolve.Problem on reals.
type Landscape struct {
	Value func(point []float64) float64
	Loci  []evolve.Locus
	// Maximised makes the cost minus the value.
	Maximised bool
}

func (l Landscape) Space() evolve.Space { return evolve.Space{Loci: l.Loci} }

func (l Landscape) Cost(point []float64) float64 {
	if l.Maximised {
		return -l.Value(point)
	}
	return l.Value(point)
}

// Box gives n variables one range.
func Box(n int, low, high float64) []evolve.Locus {
	return evolve.Uniform(max(0, n), evolve.Locus{Min: low, Max: high}).Loci
}

// Hills is five bumps. The highest point is about 10.01, near (2.5, 2).
func Hills() Landscape { return Landscape{hills, Box(2, -5, 5), true} }

// Ripples is x·sin(10πx) + 1. The highest point is about 2.85, near 1.85.
func Ripples() Landscape { return Landscape{ripples, Box(1, -1, 2), true} }

// Sphere is lowest, 0, at the origin.
func Sphere(n int) Landscape { return Landscape{sphere, Box(n, -5.12, 5.12), false} }

// Rastrigin is lowest, 0, at the origin, and has a hollow near every whole point.
func Rastrigin(n int) Landscape { return Landscape{rastrigin, Box(n, -5.12, 5.12), false} }

// Ackley is lowest, 0, at the origin.
func Ackley(n int) Landscape { return Landscape{ackley, Box(n, -5, 5), false} }

// Rosenbrock is lowest, 0, at (1, 1), in a narrow curved valley.
func Rosenbrock() Landscape { return Landscape{rosenbrock, Box(2, -2, 2), false} }

// Himmelblau is lowest, 0, at (3, 2) and at three other points.
func Himmelblau() Landscape { return Landscape{himmelblau, Box(2, -5, 5), false} }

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

// bowlAndTroughs are Σ xᵢ² and Σ (1 − cos 2πxᵢ), the latter in a form that keeps its digits near 0.
func bowlAndTroughs(p []float64) (bowl, troughs float64) {
	for _, x := range p {
		bowl += x * x
		// The sine's series is exact to rounding within ±π/2, and much faster than math.Sin, whose branches a search cannot predict.
		angle := math.Pi * (x - math.RoundToEven(x))
		a := angle * angle
		b := a * a
		even := 1 + b*(1/120.0+b*(1/362880.0+b*(1/6227020800.0+b*(1/355687428096000.0))))
		odd := 1/6.0 + b*(1/5040.0+b*(1/39916800.0+b*(1/1307674368000.0+b*(1/121645100408832000.0))))
		troughs += a * square(even-a*odd)
	}
	return bowl, 2 * troughs
}

func rastrigin(p []float64) float64 {
	bowl, troughs := bowlAndTroughs(p)
	return bowl + 10*troughs
}

func ackley(p []float64) float64 {
	n := float64(len(p))
	bowl, troughs := bowlAndTroughs(p)
	return -20*math.Expm1(-0.2*math.Sqrt(bowl/n)) - math.E*math.Expm1(-troughs/n)
}
