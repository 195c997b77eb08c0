package search_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"aiviz/algo/search"
	"aiviz/algo/search/grid"
	"aiviz/algo/search/puzzle"
	"aiviz/internal/timeline"
)

// gonumGrid shows a grid to gonum as cheaply as its interfaces allow: no edge is stored, the nodes are boxed
// beforehand, and the one iterator is reused and already holds the weight.
type gonumGrid struct {
	*grid.Problem
	nodes []graph.Node
	moves []search.Move
	next  int
}

func newGonumGrid(p *grid.Problem) *gonumGrid {
	g := &gonumGrid{Problem: p, nodes: make([]graph.Node, p.Size())}
	for i := range g.nodes {
		s := grid.Cell{X: i % p.Width, Y: i / p.Width}.State()
		g.nodes[p.Index(s)] = simple.Node(s)
	}
	return g
}

func (g *gonumGrid) From(id int64) graph.Nodes {
	g.moves, g.next = g.Successors(search.State(id), g.moves[:0]), 0
	return g
}

func (g *gonumGrid) Edge(from, to int64) graph.Edge {
	return simple.Edge{F: simple.Node(from), T: simple.Node(to)}
}

// Weight relies on AStar asking only about the neighbour that it has just been given.
func (g *gonumGrid) Weight(_, to int64) (float64, bool) {
	m := g.moves[g.next-1]
	return m.Cost, m.To == search.State(to)
}

func (g *gonumGrid) Next() bool       { g.next++; return g.next <= len(g.moves) }
func (g *gonumGrid) Len() int         { return max(0, len(g.moves)-g.next) }
func (g *gonumGrid) Reset()           { g.next = 0 }
func (g *gonumGrid) Node() graph.Node { return g.nodes[g.Index(g.moves[g.next-1].To)] }

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func crossing(b *testing.B, kind grid.Kind, side int, moves grid.Moves) *grid.Problem {
	m, err := grid.Generate(kind, side, side, 1)
	check(b, err)
	p, err := grid.New(m, grid.Cell{}, grid.Cell{X: side - 1, Y: side - 1}, moves)
	check(b, err)
	return p
}

// BenchmarkAStarBesideGonum times a whole search from corner to corner, its path included, on each side in turn.
func BenchmarkAStarBesideGonum(b *testing.B) {
	for _, c := range []struct {
		name  string
		kind  grid.Kind
		side  int
		moves grid.Moves
	}{
		{"open/four", grid.Empty, 1000, grid.Four}, {"open/eight", grid.Empty, 1000, grid.Eight},
		{"rocks/four", grid.Rocks, 1000, grid.Four}, {"rocks/eight", grid.Rocks, 1000, grid.EightCutting},
		{"maze", grid.Maze, 1000, grid.Four},
		{"weighted/four", grid.Terrain, 1000, grid.Four}, {"weighted/eight", grid.Terrain, 1000, grid.Eight},
		{"small", grid.Terrain, 20, grid.Eight},
	} {
		b.Run(c.name, func(b *testing.B) {
			p := crossing(b, c.kind, c.side, c.moves)
			peer, heuristic := newGonumGrid(p), p.Heuristics()[0]
			estimate := func(n, _ graph.Node) float64 { return heuristic.ToGoal(search.State(n.ID())) }
			var ours, theirs time.Duration
			var expanded, peerExpanded int
			for b.Loop() {
				began := time.Now()
				run, err := search.NewGraphSearch(p, search.GraphConfig{Strategy: search.AStar, Heuristic: heuristic})
				check(b, err)
				for run.Step() {
					expanded = run.Expanded
				}
				solution, solved := run.Solution()
				ours += time.Since(began)

				began = time.Now()
				var tree path.Shortest
				tree, peerExpanded = path.AStar(simple.Node(p.Start()), simple.Node(p.To.State()), peer, estimate)
				_, cost := tree.To(int64(p.To.State()))
				theirs += time.Since(began)
				if !solved || math.Abs(cost-solution.Cost()) > 1e-6 {
					b.Fatalf("the path costs %v, and gonum's %v", solution.Cost(), cost)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(ours.Seconds()*1000/float64(b.N), "ms")
			b.ReportMetric(theirs.Seconds()*1000/float64(b.N), "gonum-ms")
			b.ReportMetric(float64(theirs)/float64(ours), "times-faster")
			b.ReportMetric(float64(expanded), "expanded")
			b.ReportMetric(float64(peerExpanded), "gonum-expanded")
		})
	}
}

type unobserved struct{}

func (unobserved) Completes(*search.GraphSearch) int           { return 0 }
func (unobserved) Measure(*search.GraphSearch) (float64, bool) { return 0, false }

// BenchmarkSeek jumps to random steps of a large search, and reads what a screen would.
func BenchmarkSeek(b *testing.B) {
	// Two tiles are swapped, so the search meets all 181,440 states and no goal.
	tiles, err := puzzle.New(puzzle.Board{2, 1, 3, 8, 0, 4, 7, 6, 5}, puzzle.Board{1, 2, 3, 8, 0, 4, 7, 6, 5})
	check(b, err)
	hills := crossing(b, grid.Terrain, 1000, grid.Eight)
	for _, c := range []struct {
		name     string
		problem  search.Problem
		strategy search.Strategy
	}{
		{"puzzle/breadth-first", tiles, search.BreadthFirst}, {"puzzle/depth-first", tiles, search.DepthFirst},
		{"grid/a-star", hills, search.AStar},
	} {
		b.Run(c.name, func(b *testing.B) {
			run, err := search.NewGraphSearch(c.problem, search.GraphConfig{Strategy: c.strategy, Heuristic: c.problem.(search.Informed).Heuristics()[0]})
			check(b, err)
			line := timeline.New(run, 1, unobserved{}, timeline.DefaultLimits())
			line.Explore(b.Context())
			steps, _ := line.Extent()
			random := rand.New(rand.NewPCG(1, 1))
			var seeks []time.Duration
			for b.Loop() {
				began, at := time.Now(), line.At(1+random.IntN(steps))
				at.Open(20)
				at.Closed(20)
				at.Path(at.Current)
				seeks = append(seeks, time.Since(began))
			}
			b.ReportMetric(float64(steps), "steps")
			b.ReportMetric(slices.Max(seeks).Seconds()*1000, "worst-ms")
		})
	}
}
