package tsp

import (
	"math/rand/v2"
	"slices"
	"testing"

	"aiviz/algo/tsp/internal/approx"
)

func reversed(cities []int) []int {
	cities = slices.Clone(cities)
	slices.Reverse(cities)
	return cities
}

// bestGain writes out every tour that one move can reach, and measures each valid one in full.
func bestGain(p *Problem, tour []int, moves Improvement) (best float64) {
	length := p.TourLength(tour)
	try := func(parts ...[]int) {
		other := slices.Concat(parts...)
		if gain := length - p.TourLength(other); gain > best && p.ValidateTour(other) == nil {
			best = gain
		}
	}
	for first := range tour {
		turned := slices.Concat(tour[first:], tour[:first])
		for i := 1; i < len(tour); i++ {
			if moves != OrOpt {
				try(reversed(turned[:i]), turned[i:])
			}
			for j := i + 1; j < len(tour) && moves != TwoOpt && (moves != OrOpt || i <= OrOptCities); j++ {
				try(turned[i:j], turned[:i], turned[j:])
				if !p.Asymmetric {
					try(turned[i:j], reversed(turned[:i]), turned[j:])
				}
			}
		}
	}
	return best
}

// unvisited lists the edges from the end of the path to the cities off it, shortest first.
func unvisited(p *Problem, path []int) (edges []Edge) {
	for city := range p.Len() {
		if !slices.Contains(path, city) {
			edges = append(edges, p.edge(path[len(path)-1], city))
		}
	}
	slices.SortFunc(edges, compareEdges)
	return edges
}

// shortestJoin tries every edge against the degrees and the paths of the edges so far.
func shortestJoin(p *Problem, edges []Edge) float64 {
	n := p.Len()
	out, in, path := make([]int, n), make([]int, n), make([]int, n)
	for city := range path {
		path[city] = city
	}
	for _, edge := range edges {
		out[edge.From]++
		in[edge.To]++
		for city, old := 0, path[edge.To]; city < n; city++ {
			if path[city] == old {
				path[city] = path[edge.From]
			}
		}
	}
	var lengths []float64
	for a := range n {
		for b := range n {
			if path[a] != path[b] && out[a]+in[a] < 2 && out[b]+in[b] < 2 && (!p.Asymmetric || out[a]+in[b] == 0) {
				lengths = append(lengths, p.Distance(a, b))
			}
		}
	}
	return slices.Min(lengths)
}

func checkStep(t *testing.T, run *Run, before []int, edgesBefore []Edge) {
	t.Helper()
	p, tour, last := run.Problem, run.Tour(), run.Last
	measured := 0.0
	for _, edge := range run.Edges() {
		measured += p.Distance(edge.From, edge.To)
	}
	if err := p.ValidateTour(tour); run.Closed() && (err != nil || measured != p.TourLength(tour)) {
		t.Fatalf("the tour %v has edges of length %v, and the error %v", tour, measured, err)
	}
	if !approx.Equal(run.Length, measured) || (run.Ended() && run.Length != measured) || tour[0] != run.Options.Start {
		t.Fatalf("the tour %v from %d measures %v, but is reported as %v", tour, run.Options.Start, measured, run.Length)
	}
	switch last.Action {
	case Visit:
		checkVisit(t, run, before)
	case Join:
		if want := shortestJoin(p, edgesBefore); last.Edge.Length != want {
			t.Fatalf("joined %v to %v, but the shortest is %v", last.Edge, edgesBefore, want)
		}
	case Close:
		if !approx.Equal(last.LengthBefore+last.Edge.Length, measured) {
			t.Fatalf("%+v does not add up to %v", last, measured)
		}
	case Exchange:
		checkMove(t, run, before)
	}
}

func checkVisit(t *testing.T, run *Run, before []int) {
	t.Helper()
	last, choices := run.Last, run.Choices(3)
	if last.Rank > 0 && choices[last.Rank-1] != last.Edge {
		t.Fatalf("took %v as number %d of %v", last.Edge, last.Rank, choices)
	}
	if run.Problem.FixedEdges != nil {
		return
	}
	want := unvisited(run.Problem, before)
	rank := map[Construction]int{NearestNeighbour: 1, SecondNearest: 2, Alternating: 2 - len(before)%2}[run.Options.Construction]
	if run.Options.Construction == EitherNearest {
		rank = max(1, min(last.Rank, 2))
	}
	if last.Rank != min(rank, len(want)) || !slices.Equal(choices, want[:min(3, len(want))]) {
		t.Fatalf("took number %d of %v, want %d of %v", last.Rank, choices, rank, want)
	}
}

func checkMove(t *testing.T, run *Run, before []int) {
	t.Helper()
	p, tour, move := run.Problem, run.Tour(), run.Last.Move
	sum := -move.Reversal
	for i := range move.Removed {
		sum += move.Removed[i].Length - move.Added[i].Length
		if !hasEdge(p, before, move.Removed[i]) || !hasEdge(p, tour, move.Added[i]) || hasEdge(p, before, move.Added[i]) {
			t.Fatalf("%+v does not lead from %v to %v", move, before, tour)
		}
	}
	if move.Gain <= 0 || !approx.Equal(move.Gain, sum) || !approx.Equal(run.Last.LengthBefore-move.Gain, run.Length) {
		t.Fatalf("%+v does not add up", run.Last)
	}
	if move.Kind > run.Options.Improvement || (move.Kind == TwoOpt) != (len(move.Added) == 2) || (move.Kind == OrOpt) != (move.Carried != nil) {
		t.Fatalf("improvement %d made %+v", run.Options.Improvement, move)
	}
	if move.Kind == OrOpt {
		carried := func(city int) bool { return slices.Contains(move.Carried, city) }
		if rest := slices.DeleteFunc(slices.Clone(before), carried); !approx.Equal(p.TourLength(rest), p.TourLength(slices.DeleteFunc(tour, carried))) {
			t.Fatalf("%+v changed more of %v than it carried", move, before)
		}
	}
	if run.Options.Search == BestMove && p.Len() <= 20 {
		if want := bestGain(p, before, run.Options.Improvement); !approx.Equal(move.Gain, want) {
			t.Fatalf("%+v gained %v, but could have gained %v", run.Options, move.Gain, want)
		}
	}
}

func hasEdge(p *Problem, tour []int, edge Edge) bool {
	follows := func(a, b int) bool { return tour[(slices.Index(tour, a)+1)%len(tour)] == b }
	return edge == p.edge(edge.From, edge.To) && (follows(edge.From, edge.To) || (p.Len() > steadyCities && follows(edge.To, edge.From)))
}

func randomOptions(random *rand.Rand, p *Problem) Options {
	return Options{
		Start: random.IntN(p.Len()), Construction: Construction(random.IntN(int(EitherNearest) + 1)), Seed: random.Uint64(),
		Improvement: Improvement(random.IntN(int(NoImprovement))), Search: BestMove + Search(random.IntN(2)),
	}
}

func TestEveryStepAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := randomProblem(random, 1+random.IntN([]int{5, 12, 12, 12, 30}[seed%5]))
		run := mustRun(t, p, randomOptions(random, p))
		for before, edges := run.Tour(), run.Edges(); run.Step(); before, edges = run.Tour(), run.Edges() {
			checkStep(t, run, before, edges)
		}
		if gain := bestGain(p, run.Tour(), run.Options.Improvement); run.Phase != LocalOptimum || !approx.Equal(run.Length, run.Length+gain) {
			t.Fatalf("seed %d: ended in phase %d with %v still to gain", seed, run.Phase, gain)
		}
	}
}

// With lists that hold every city, and sweeps until one finds nothing, Descend misses no move.
func TestDescendAgreesWithBruteForce(t *testing.T) {
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 3))
		p, moves := randomProblem(random, 1+random.IntN(14)), Improvement(seed%4)
		start := mustRun(t, p, Options{Construction: RandomOrder, Seed: seed, Improvement: NoImprovement})
		finish(start)
		search, err := NewLocalSearch(NewDistances(p), moves, p.Len())
		if err != nil {
			t.Fatal(err)
		}
		circuit := NewCircuit(Convert[int32](start.Tour()))
		for circuit.WakeAll(); search.Descend(circuit) > 0; {
			circuit.WakeAll()
		}
		tour := Convert[int](circuit.Order())
		length := NewDistances(p).Around(circuit.Order())
		if err := p.ValidateTour(tour); err != nil || length != p.TourLength(tour) || !approx.Equal(length, length+bestGain(p, tour, moves)) {
			t.Fatalf("seed %d: ended at %v with the length %v and the error %v", seed, tour, length, err)
		}
	}
}

func TestNeighbourListsImproveLargeTours(t *testing.T) {
	p, lengths := scatter(AutoBestMoveCities+100, Euclidean), map[Improvement]float64{}
	for _, moves := range []Improvement{TwoOpt, OrOpt, ThreeOpt, NoImprovement} {
		run := mustRun(t, p, Options{Improvement: moves})
		for before := run.Tour(); run.Step(); before = run.Tour() {
			checkStep(t, run, before, nil)
		}
		lengths[moves] = run.Length
	}
	if lengths[ThreeOpt] >= min(lengths[TwoOpt], lengths[OrOpt]) || lengths[OrOpt] > 0.95*lengths[NoImprovement] {
		t.Errorf("got the lengths %v", lengths)
	}
}
