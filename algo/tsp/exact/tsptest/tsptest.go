// Package tsptest supplies the problems on which the solvers and the bound are tested.
package tsptest

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/tsplib"
)

// Random draws a problem of any metric. Many have duplicate points, ties, extreme or negative
// distances, or fixed edges, and a quarter are asymmetric.
func Random(seed uint64, cities int) *tsp.Problem {
	random := rand.New(rand.NewPCG(seed, uint64(cities)))
	p := &tsp.Problem{Metric: min(tsp.Metric(random.IntN(16)), tsp.Explicit)}
	levels := []int{1, 3, 10, 1000, 1 << 30}[random.IntN(5)]
	span := []float64{1e-6, 10, 1000, 1000, 1e12}[random.IntN(5)]
	if p.Metric.OnGlobe() {
		span = 80
	}
	shift := float64(random.IntN(2)) / 2
	draw := func() float64 { return (float64(random.IntN(levels))/float64(levels) - shift) * span }
	if p.Metric == tsp.Explicit {
		p.Asymmetric, p.Matrix = random.IntN(2) == 0, make([]float64, cities*cities)
		for from := range cities {
			for to := range cities {
				if p.Matrix[from*cities+to] = draw(); to < from && !p.Asymmetric {
					p.Matrix[from*cities+to] = p.Matrix[to*cities+from]
				}
			}
		}
	} else {
		for range cities {
			p.Coords = append(p.Coords, tsp.Point{X: draw(), Y: draw()})
		}
	}
	share, tour := []float64{0, 0, 0, 0.2, 0.6, 0.95}[random.IntN(6)], random.Perm(cities)
	for i, city := range tour {
		if cities > 1 && random.Float64() < share {
			p.FixedEdges = append(p.FixedEdges, [2]int{city, tour[(i+1)%cities]})
		}
	}
	return p
}

// Uniform scatters cities over a square whose side is a million.
func Uniform(cities int) *tsp.Problem {
	random := rand.New(rand.NewPCG(1, uint64(cities)))
	p := &tsp.Problem{Metric: tsp.RoundedEuclidean}
	for range cities {
		p.Coords = append(p.Coords, tsp.Point{X: float64(random.IntN(1e6)), Y: float64(random.IntN(1e6))})
	}
	return p
}

// Case is a published problem.
type Case struct {
	*tsp.Problem
	File, Path string
	Optimum    float64
}

// Cases reads the published problems within a range of sizes, or skips the test.
func Cases(tb testing.TB, fewest, most int) (cases []Case) {
	tb.Helper()
	root := os.Getenv("AIVIZ_CASES")
	if root == "" {
		tb.Skip("AIVIZ_CASES is unset")
	}
	check := func(err error) {
		if err != nil {
			tb.Fatal(err)
		}
	}
	index, err := os.ReadFile(filepath.Join(root, "tsp", "index.tsv"))
	check(err)
	for _, row := range strings.Split(strings.TrimSpace(string(index)), "\n")[1:] {
		fields := strings.Split(row, "\t")
		cities, err := strconv.Atoi(fields[1])
		check(err)
		if cities < fewest || cities > most {
			continue
		}
		c := Case{File: fields[0], Path: filepath.Join(root, "tsp", fields[0])}
		c.Optimum, err = strconv.ParseFloat(fields[3], 64)
		check(err)
		text, err := os.ReadFile(c.Path)
		check(err)
		c.Problem, err = tsplib.Parse(string(text))
		check(err)
		cases = append(cases, c)
	}
	return cases
}

// Slack is how far rounding alone may move the length of a tour of a Random problem.
func Slack(p *tsp.Problem) float64 {
	longest := 0.0
	for city := range p.Len() {
		for other := range min(p.Len(), 10) {
			longest = max(longest, p.Distance(city, other), -p.Distance(city, other))
		}
	}
	return 1e-11 * longest * float64(p.Len())
}
