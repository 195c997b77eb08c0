//go:build unix

package genetic

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/landscape"
	"aiviz/algo/points"
	"aiviz/algo/points/pointstest"
)

var deap = pointstest.Peer{Interpreter: "/usr/bin/python3", Probe: []string{"-c", "import deap"}, Script: "testdata/deap_ga.py"}

// oneMax counts the bits that are not set.
func oneMax(n int) evolve.Problem {
	return landscape.Landscape{Loci: evolve.Bits(n).Loci, Value: func(genes []float64) float64 { return float64(n) - floats.Sum(genes) }}
}

// BenchmarkAgainstDEAP reports how many times as many generations a second a run makes as DEAP's
// eaSimple, from the same population with the same operators, by each side's best CPU time on one thread.
func BenchmarkAgainstDEAP(b *testing.B) {
	for _, job := range []struct {
		name                    string
		problem                 evolve.Problem
		population, generations int
	}{
		{"onemax", oneMax(20), 40, 200}, {"onemax", oneMax(100), 300, 30}, {"onemax", oneMax(1000), 500, 20},
		{"rastrigin", landscape.Rastrigin(2), 40, 300}, {"rastrigin", landscape.Rastrigin(10), 100, 100}, {"rastrigin", landscape.Rastrigin(100), 500, 30},
	} {
		space := job.problem.Space()
		b.Run(fmt.Sprintf("%s,%dx%d", job.name, job.population, len(space.Loci)), func(b *testing.B) {
			c := Defaults(space)
			c.Population, c.Stop.Generations, c.Replacement = job.population, job.generations, Generational
			first := points.Set{Dim: len(space.Loci)}
			for _, genes := range start(b, job.problem, c).Population {
				first.Values = append(first.Values, genes...)
			}
			settings := points.Set{Dim: 1, Values: []float64{
				float64(job.generations), float64(c.Tournament), c.CrossoverRate, c.MutationRate, c.Mutator.Spread * space.Loci[0].Width(),
			}}
			var listSeconds, arraySeconds, peerMean float64
			deap.Run(b, first, settings, &listSeconds, &arraySeconds, &peerMean)
			var r *Run
			seconds := math.Inf(1)
			for b.Loop() {
				r = start(b, job.problem, c)
				seconds = min(seconds, pointstest.CPUSeconds(b, func() {
					for _, genes := range r.Population {
						job.problem.Cost(genes) // eaSimple's time includes scoring the first population, but not drawing it.
					}
					for r.Step() {
					}
				}))
			}
			b.ReportMetric(listSeconds/seconds, "x-deap-lists")
			b.ReportMetric(arraySeconds/seconds, "x-deap-arrays")
			b.ReportMetric(float64(job.generations)/seconds, "generations/s")
			b.ReportMetric(r.Mean(), "mean-cost")
			b.ReportMetric(peerMean, "deap-mean-cost")
		})
	}
}
