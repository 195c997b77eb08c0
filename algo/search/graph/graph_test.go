package graph_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"aiviz/algo/search"
	"aiviz/algo/search/graph"
	"aiviz/algo/search/internal/problemtest"
)

func TestPredecessorsInvertSuccessors(t *testing.T) {
	random, states := rand.New(rand.NewPCG(1, 2)), []search.State{0, 1, 2, 3, 4, 5}
	for trial := range 50 {
		g := graph.Graph{Nodes: len(states), Directed: trial%2 == 0, Goals: []int{random.IntN(6), random.IntN(6)}}
		for range trial / 2 {
			g.Edges = append(g.Edges, graph.Edge{From: random.IntN(6), To: random.IntN(6), Cost: random.Float64()})
		}
		problemtest.Reversible(t, problemtest.Must(graph.New(g)), states)
	}
}

func TestEachNodeOfMartellisGraphDoublesTheExpansions(t *testing.T) {
	for n, want := 2, 2; n <= 12; n, want = n+1, 2*want {
		g := problemtest.Must(graph.Martelli(n))
		p := problemtest.Must(graph.New(g))
		run := problemtest.Must(search.NewGraphSearch(p, search.GraphConfig{Strategy: search.AStar, Heuristic: p.Heuristics()[0]}))
		for run.Step() {
		}
		if path, _ := run.Solution(); run.Expanded != want || path.Cost() != problemtest.Best(p) {
			t.Errorf("n = %d: %d expansions, want %d, and the cost %v", n, run.Expanded, want, path.Cost())
		}
		for s, rest := range problemtest.Costs(p.Predecessors, p.Goals()...) {
			if g.H[s] > rest {
				t.Errorf("n = %d: h(%d) = %v overestimates %v", n, s, g.H[s], rest)
			}
		}
	}
}

func TestFaults(t *testing.T) {
	for _, g := range []graph.Graph{
		{}, {Nodes: 1, Goals: []int{1}}, {Nodes: 1, H: []float64{-1}}, {Nodes: 2, H: []float64{1}},
		{Nodes: 2, Edges: []graph.Edge{{To: 2}}}, {Nodes: 2, Edges: []graph.Edge{{To: 1, Cost: -1}}}, {Nodes: 2, Edges: []graph.Edge{{To: 1, Cost: math.NaN()}}},
	} {
		if _, err := graph.New(g); err == nil {
			t.Errorf("%+v is accepted", g)
		}
	}
}

func ExampleMartelli() {
	g, _ := graph.Martelli(5)
	fmt.Println(g.H, g.Edges[:4])
	// Output: [0 0 3 7 13 23] [{5 4 1} {5 3 6} {5 2 9} {5 1 11}]
}
