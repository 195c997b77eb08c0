package andor_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"aiviz/algo/search/andor"
)

func Example() {
	g, _ := andor.Parse("A -> B | C & D; B -> A; solvable: C D")
	s, _ := andor.New(g, 100)
	for s.Step() {
	}
	for _, visit := range s.Solution() {
		fmt.Print(g.Nodes[s.Visits[visit].Node].Name)
	}
	// Output: CDA
}

func randomGraph(r *rand.Rand, size int) andor.Graph {
	g := andor.Graph{Nodes: make([]andor.Node, size)}
	for i := range g.Nodes {
		g.Nodes[i].Primitive = r.IntN(5) == 0
		for range r.IntN(5) {
			g.Nodes[i].Reductions = append(g.Nodes[i].Reductions, andor.Reduction[int]{Parts: r.Perm(size)[:1+r.IntN(min(3, size))]})
		}
	}
	return g
}

// fixpoint marks the solvable nodes from the bottom up.
func fixpoint(g andor.Graph) []bool {
	solvable := make([]bool, len(g.Nodes))
	for range g.Nodes {
		for i, n := range g.Nodes {
			solvable[i] = n.Primitive || slices.ContainsFunc(n.Reductions, func(r andor.Reduction[int]) bool {
				return !slices.ContainsFunc(r.Parts, func(part int) bool { return !solvable[part] })
			})
		}
	}
	return solvable
}

func finished(s *andor.Search[int]) *andor.Search[int] {
	for s.Step() {
	}
	return s
}

func started(t *testing.T, g andor.Graph, limit int) *andor.Search[int] {
	t.Helper()
	s, err := andor.New(g, limit)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func checkAgainstFixpoint(t *testing.T, g andor.Graph) *andor.Search[int] {
	t.Helper()
	s, solvable := finished(started(t, g, andor.MaxLimit)), fixpoint(g)
	if s.Outcome != andor.LimitReached && (s.Outcome == andor.Solved) != solvable[g.Root] {
		t.Fatalf("outcome %d for %v", s.Outcome, g.Nodes)
	}
	for _, v := range s.Visits {
		if v.Status.Solved() && !solvable[v.Node] || v.Status.Failed() && !v.Provisional && solvable[v.Node] {
			t.Fatalf("node %d has status %d in %v", v.Node, v.Status, g.Nodes)
		}
	}
	proved := map[int]bool{}
	for _, visit := range s.Solution() {
		v := s.Visits[visit]
		if !g.Primitive(v.Node) && slices.ContainsFunc(g.Reductions(v.Node)[v.Way].Parts, func(part int) bool { return !proved[part] }) {
			t.Fatalf("node %d comes before its parts in %v", v.Node, g.Nodes)
		}
		proved[v.Node] = true
	}
	if proved[g.Root] != (s.Outcome == andor.Solved) {
		t.Fatalf("the solution lacks the start of %v", g.Nodes)
	}
	return s
}

func TestRandomGraphsWithCyclesMatchTheFixpoint(t *testing.T) {
	r, outcomes, forgetful := rand.New(rand.NewPCG(1, 2)), map[andor.Outcome]int{}, 0
	for i := range 5000 {
		s := checkAgainstFixpoint(t, randomGraph(r, 1+i%40))
		outcomes[s.Outcome]++
		if slices.ContainsFunc(s.Visits, func(v andor.Visit[int]) bool {
			now, known := s.Known(v.Node)
			return v.Status == andor.Exhausted && known && s.Visits[now].Status.Solved()
		}) {
			forgetful++
		}
	}
	if outcomes[andor.Solved] < 1000 || outcomes[andor.Unsolvable] < 1000 || outcomes[andor.LimitReached] > 0 || forgetful < 50 {
		t.Errorf("outcomes %v, and %d searches solved a node that had failed", outcomes, forgetful)
	}
}

func TestTheGraphOfSetsIsEquivalent(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for i := range 1000 {
		g := randomGraph(r, 1+i%6)
		sets, seen := []andor.Set[int]{andor.StartSet(g)}, map[string]bool{}
		for i := 0; i < len(sets); i++ {
			if key := fmt.Sprint(sets[i]); !seen[key] {
				seen[key], sets = true, append(sets, sets[i].Successors(g)...)
			}
		}
		if seen["[]"] != fixpoint(g)[0] {
			t.Fatalf("the empty set is reached: %v, in %v", seen["[]"], g.Nodes)
		}
		for s := started(t, g, 1000); s.Step(); {
			path := s.SetPath(1000)
			for i, set := range path[1:] {
				if !slices.ContainsFunc(path[i].Successors(g), func(next andor.Set[int]) bool { return slices.Equal(next, set) }) {
					t.Fatalf("%v is no path in %v", path, g.Nodes)
				}
			}
			if s.Outcome != andor.Running && (len(path[len(path)-1]) == 0) != (s.Outcome == andor.Solved) {
				t.Fatalf("the path ends as %v in %v", path, g.Nodes)
			}
		}
	}
}

func TestClonesAndHigherLimitsGoOnAlike(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		g := randomGraph(r, 12)
		short, long := finished(started(t, g, 10)), started(t, g, 1000)
		for range short.Steps - 1 {
			long.Step()
		}
		if len(short.Visits) > 10 || short.Outcome == andor.LimitReached && len(long.Visits) != len(short.Visits) {
			t.Fatalf("%d and %d visits", len(short.Visits), len(long.Visits))
		}
		if clone := long.Clone(); !reflect.DeepEqual(finished(long).Visits, finished(clone).Visits) {
			t.Fatalf("a clone differs on %v", g.Nodes)
		}
	}
}

func TestFaultsHaveTheirPlaces(t *testing.T) {
	for text, want := range map[string][2]int{
		"": {1, 1}, "->": {1, 1}, "A B": {1, 3}, "\r\nA → B | | C": {2, 9}, "A -> B |": {1, 8}, "A -> B\rB -> C $": {2, 8}, "A -> B B": {1, 8}, "solvable: A": {1, 1},
	} {
		_, err := andor.Parse(text)
		if fault, ok := errors.AsType[*andor.SyntaxError](err); !ok || [2]int{fault.Line, fault.Column} != want {
			t.Errorf("%q: %v, want a fault at %v", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("solvable: D\nA -> B & C | D; B → A, D\nC ->")
	f.Fuzz(func(t *testing.T, text string) {
		g, err := andor.Parse(text)
		if err != nil || len(g.String()) > andor.MaxText {
			return
		}
		again, err := andor.Parse(g.String())
		if err != nil || checkAgainstFixpoint(t, again).Steps != checkAgainstFixpoint(t, g).Steps {
			t.Fatalf("%q reads back differently: %v", g.String(), err)
		}
	})
}
