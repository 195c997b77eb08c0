package colouring_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/combin"

	"aiviz/algo/evolve/colouring"
)

func Example() {
	path := [][2]int{{0, 1}, {1, 2}, {2, 3}}
	direct, _ := colouring.New(4, path, colouring.Direct, 0)
	fmt.Printf("%+v\n", direct.Score(direct.Colours([]float64{0, 0, 1, 0})))

	indirect, _ := colouring.New(4, path, colouring.Indirect, 0)
	fmt.Println(indirect.Colours([]float64{0, 3, 1, 2}), indirect.Cost([]float64{0, 3, 1, 2}))
	fmt.Println(indirect.Colours([]float64{0, 1, 2, 3}), indirect.Cost([]float64{0, 1, 2, 3}))
	// Output:
	// {Colours:2 Conflicts:1}
	// [0 1 2 0] 3
	// [0 1 0 1] 2
}

func genesOf(values []int) []float64 {
	genes := make([]float64, len(values))
	for i, v := range values {
		genes[i] = float64(v)
	}
	return genes
}

// fewestColours tries every assignment of 1, 2, … colours.
func fewestColours(nodes int, edges [][2]int) int {
	for k := 1; ; k++ {
	assignments:
		for code := range int(math.Pow(float64(k), float64(nodes))) {
			colour := func(node int) int { return code / int(math.Pow(float64(k), float64(node))) % k }
			for _, e := range edges {
				if colour(e[0]) == colour(e[1]) {
					continue assignments
				}
			}
			return k
		}
	}
}

func TestBothEncodingsBottomOutAtTheChromaticNumber(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 60 {
		nodes, density := 2+dice.IntN(5), dice.Float64()
		var edges [][2]int
		for _, pair := range combin.Combinations(nodes, 2) {
			if dice.Float64() < density {
				edges = append(edges, [2]int(pair))
			}
		}
		want := fewestColours(nodes, edges)
		direct, _ := colouring.New(nodes, edges, colouring.Direct, 0)
		indirect, _ := colouring.New(nodes, edges, colouring.Indirect, 0)
		if got, known := direct.Chromatic(1e6); got != want || !known {
			t.Errorf("%v: Chromatic is %d, want %d", edges, got, want)
		}
		leastDirect, leastIndirect, sizes := math.Inf(1), math.Inf(1), []int{}
		for _, locus := range direct.Space().Loci {
			sizes = append(sizes, int(locus.Max)+1)
		}
		for _, colours := range combin.Cartesian(sizes) {
			cost := direct.Cost(genesOf(colours))
			if leastDirect = min(leastDirect, cost); cost <= float64(want) && direct.Score(colours).Conflicts > 0 {
				t.Fatalf("%v: %v has a conflict, and costs only %g", edges, colours, cost)
			}
		}
		for _, order := range combin.Permutations(nodes, nodes) {
			leastIndirect = min(leastIndirect, indirect.Cost(genesOf(order)))
			if indirect.Score(indirect.Colours(genesOf(order))).Conflicts > 0 {
				t.Fatalf("%v: the order %v leaves a conflict", edges, order)
			}
		}
		if leastDirect != float64(want) || leastIndirect != float64(want) {
			t.Errorf("%v: the least costs are %g and %g, want %d", edges, leastDirect, leastIndirect, want)
		}
	}
}

func TestShortPaletteAndShortEffort(t *testing.T) {
	p, _ := colouring.New(3, [][2]int{{0, 1}, {1, 2}, {0, 2}}, colouring.Indirect, 2)
	if got := p.Score(p.Colours([]float64{2, 0, 1})); got != (colouring.Score{Colours: 2, Conflicts: 1}) {
		t.Errorf("a triangle in two colours scores %+v", got)
	}
	if got, known := p.Chromatic(2); known {
		t.Errorf("two steps proved %d", got)
	}
}

func TestBadGraphs(t *testing.T) {
	for want, edges := range map[string][][2]int{"edge 1 ends": {{0, 3}}, "edge 1 joins": {{1, 1}}, "edge 2 repeats": {{0, 1}, {1, 0}}} {
		if _, err := colouring.New(3, edges, colouring.Direct, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gives %v, want %q", edges, err, want)
		}
	}
}
