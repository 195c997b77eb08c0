package worksheet

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/genetic"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

const (
	geneticBits, geneticPopulation = 5, 4
	largestX                       = 1<<geneticBits - 1
)

// arch is the problem of maximising x·(arch − x).
type arch float64

func (a arch) fitness(x float64) float64 { return x * (float64(a) - x) }

func (a arch) Cost(x []float64) float64 { return -a.fitness(x[0]) }

func (arch) Space() evolve.Space { return evolve.Uniform(1, evolve.Locus{Max: largestX, Whole: true}) }

// generation is a run's first generation, with every choice that it made.
type generation struct {
	*genetic.Run
	arch
	coded     *evolve.Coded
	wheel     evolve.Wheel
	picks     []genetic.Pick
	crosses   []genetic.Cross
	mutations []genetic.Mutation
}

func geneticDrawer(l lesson.Lesson) (drawer, error) {
	if problem := chosen(l, "problem"); problem != "function" {
		return nil, fmt.Errorf("its problem is %s, not function", problem)
	}
	if method := chosen(l, "method"); method != "ga" {
		return nil, fmt.Errorf("its method is %s, not ga", method)
	}
	config := geneticConfig(l)
	return persistent(func(random *rand.Rand) *exercise {
		g := generation{arch: arch(between(random, largestX+1, 2*largestX))}
		var err error
		config.Seed = random.Uint64()
		if g.coded, err = evolve.NewCoded(g.arch, geneticBits, chosen(l, "coding") == "gray"); err == nil {
			g.Run, err = genetic.NewRun(g.coded, config)
		}
		if err != nil {
			return nil
		}
		if g.breed(); !g.telling() {
			return nil
		}
		return g.exercise()
	}), nil
}

func geneticConfig(l lesson.Lesson) genetic.Config {
	c := genetic.Defaults(evolve.Bits(geneticBits))
	c.Stop, c.Population, c.CrossoverRate, c.MutationRate = evolve.Stop{Generations: 1}, geneticPopulation, 1, 0.1
	c.Tournament, c.Points, c.Elites, c.Scaling, c.Offset = 2, 2, 1, evolve.Shifted, 0
	c.Selection, c.Crossover, c.Replacement = genetic.Roulette, genetic.OnePoint, genetic.Generational
	switch chosen(l, "selection") {
	case "rank":
		c.Selection = genetic.Rank
	case "tournament":
		c.Selection = genetic.Tournament
	}
	switch chosen(l, "crossover") {
	case "n-point":
		c.Crossover = genetic.NPoint
	case "uniform":
		c.Crossover = genetic.Uniform
	}
	if chosen(l, "replacement") == "elitist" {
		c.Replacement = genetic.Elitist
	}
	return c
}

func (g *generation) breed() {
	for g.Step() {
		switch g.Last.Phase {
		case genetic.Selecting:
			g.picks, g.wheel = append(g.picks, g.Pick()), g.Wheel(0)
		case genetic.Crossing:
			g.crosses = append(g.crosses, g.Cross())
		case genetic.Mutating:
			g.mutations = append(g.mutations, g.Mutation())
		default:
		}
	}
}

// telling reports whether every operator makes a difference, with no tie and no spin that rounding could move.
func (g *generation) telling() bool {
	distinct := func(costs []float64) bool {
		return len(slices.Compact(slices.Sorted(slices.Values(costs)))) == len(costs)
	}
	flips := len(slices.Concat(each(g.mutations, flipped)...))
	return distinct(g.ParentCosts) && distinct(each(g.Brood, func(c genetic.Child) float64 { return c.Cost })) && flips >= 1 && flips <= 3 &&
		!slices.ContainsFunc(g.crosses, func(c genetic.Cross) bool {
			return slices.Equal(c.Children[0], c.Parents[0]) || slices.Equal(c.Children[0], c.Parents[1])
		}) &&
		!slices.ContainsFunc(g.picks, func(p genetic.Pick) bool {
			if p.Rivals != nil {
				return p.Rivals[0] == p.Rivals[1]
			}
			return hundredths(p.Pointer) >= 1 || slices.ContainsFunc(g.wheel.Edges, func(edge float64) bool { return p.Pointer > edge-0.01 && p.Pointer < edge+0.01 })
		})
}

func flipped(m genetic.Mutation) []int {
	return each(m.Changes, func(c evolve.Change) int { return c.Position })
}

func (g *generation) x(genes []float64) float64 { return g.coded.Decode(genes)[0] }

func bitsText(genes []float64) string { return strings.Join(each(genes, show), "") }

func (g *generation) figure(population [][]float64, name func(int) string) figure {
	at := func(x float64) []float64 { return []float64{x, g.fitness(x)} }
	curve := plotting.Curve{Stroke: plotting.Stroke{Ink: plotting.Muted}}
	for x := range largestX + 1 {
		curve.Points = append(curve.Points, xy(at(float64(x))))
	}
	plot := plotting.Plot{
		X: plotting.Axis{Label: "x", Min: -2, Max: largestX + 2, Whole: true}, Y: plotting.Axis{Label: "f", Max: 1.15 * g.fitness(float64(g.arch)/2)},
		Marks: append([]plotting.Mark{curve}, named(plotting.Dots{}, each(population, func(genes []float64) []float64 { return at(g.x(genes)) }), name)...),
	}
	return figure{Figure: plotting.Single(plot), height: squareSide, beside: true}
}

func (g *generation) totals() table {
	sum := func(costs []float64) string { return show(-floats.Sum(costs)) }
	return table{header: []string{"generation", "old", "new"}, labels: 1, rows: [][]string{{"sum of f", sum(g.ParentCosts), sum(g.Costs)}}}
}
