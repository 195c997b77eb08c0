package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestOptimalSearchesMatchDijkstra(t *testing.T) {
	var reopened, unreachable, misled int
	eachNetwork(t, 2000, 40, func(n *network, p Reversible, random *rand.Rand) {
		cheapest, fewest := n.cheapest(), n.shortest().toGoal[0]
		for _, strategy := range []Strategy{BreadthFirst, UniformCost, AStar} {
			config := GraphConfig{Strategy: strategy, Heuristic: cheapest.admissible(random), Ties: Ties(random.IntN(3))}
			forward, both := finish(NewGraphSearch(p, config)), finish(NewBidirectional(p, config, WhenProven))
			want := cheapest.toGoal[0]
			if strategy == BreadthFirst {
				want = fewest
			}
			for i, run := range []solver{forward, finish(NewBackward(p, config)), both} {
				got, moves := n.solved(t, run)
				if strategy == BreadthFirst {
					got = moves
				}
				if !near(got, want) {
					t.Errorf("strategy %d, direction %d: got %v, want %v", strategy, i, got, want)
				}
			}
			if !near(both.Best, want) || both.Status != forward.Status || (forward.Status == Exhausted) != math.IsInf(want, 1) {
				t.Errorf("μ = %v, want %v; the runs end with %d and %d", both.Best, want, forward.Status, both.Status)
			}
			if naive := finish(NewBidirectional(p, config, AtFirstMeeting)); naive.Best > want+1e-9 {
				misled++
			}
			reopened += forward.Reopenings
		}
		if math.IsInf(fewest, 1) {
			unreachable++
		}
	})
	if min(reopened, unreachable, misled) < 50 {
		t.Errorf("too easy: %d reopenings, %d without a path, %d that mislead the naive stop", reopened, unreachable, misled)
	}
}

func TestOtherSearchesFindAPathIfThereIsOne(t *testing.T) {
	eachNetwork(t, 500, 40, func(n *network, p Reversible, random *rand.Rand) {
		cheapest := n.cheapest()
		for _, strategy := range []Strategy{DepthFirst, Greedy, A} {
			config := GraphConfig{Strategy: strategy, Heuristic: cheapest.admissible(random), Weight: 2}
			for i, run := range []solver{finish(NewGraphSearch(p, config)), finish(NewBackward(p, config)), finish(NewBidirectional(p, config, AtFirstMeeting))} {
				got, _ := n.solved(t, run)
				if want := cheapest.toGoal[0]; math.IsInf(got, 1) != math.IsInf(want, 1) || strategy == A && i < 2 && got > 2*want+1e-9 {
					t.Errorf("strategy %d, direction %d: got %v, and the best is %v", strategy, i, got, want)
				}
			}
		}
	})
}

// plainSearch is the textbook's form: two lists, and OPEN sorted after each expansion.
type plainSearch struct {
	config       GraphConfig
	open, closed []*plainNode
	turn         int
}

type plainNode struct {
	state  State
	parent *plainNode
	g, h   float64
	depth  float64
	turn   int
}

func (s *plainSearch) f(n *plainNode) float64 {
	return []float64{-n.depth, n.depth, n.g, n.h, n.g + s.config.Weight*n.h, n.g + n.h}[s.config.Strategy]
}

func (s *plainSearch) step(p Problem, h Estimate) (fates []Fate) {
	n := s.open[0]
	s.open, s.closed = s.open[1:], slices.Insert(s.closed, 0, n)
	if p.IsGoal(n.state) {
		return nil
	}
	for _, m := range p.Successors(n.state, nil) {
		is := func(k *plainNode) bool { return k.state == m.To }
		next, fate := &plainNode{state: m.To, h: h(m.To)}, New
		if i := slices.IndexFunc(s.open, is); i >= 0 {
			next, fate = s.open[i], Improved
		} else if i := slices.IndexFunc(s.closed, is); i >= 0 {
			next, fate = s.closed[i], Reopened
		}
		if fate != New && (s.config.Strategy < UniformCost || n.g+m.Cost > next.g-1e-9 || fate == Reopened && s.config.NoReopening) {
			fates = append(fates, Dropped)
			continue
		}
		s.turn++
		next.parent, next.g, next.depth, next.turn = n, n.g+m.Cost, n.depth+1, s.turn
		s.open, s.closed, fates = append(slices.DeleteFunc(s.open, is), next), slices.DeleteFunc(s.closed, is), append(fates, fate)
	}
	slices.SortFunc(s.open, func(a, b *plainNode) int {
		if !near(s.f(a), s.f(b)) {
			return cmp.Compare(s.f(a), s.f(b))
		}
		return []int{cmp.Or(cmp.Compare(a.h, b.h), a.turn-b.turn), a.turn - b.turn, b.turn - a.turn}[s.config.Ties]
	})
	return fates
}

func (s *plainSearch) matches(run *GraphSearch) bool {
	same := func(want *plainNode, got Node) bool {
		var children, wanted []State
		for _, id := range run.Children(got.ID) {
			children = append(children, run.Node(id).State)
		}
		for _, n := range slices.Concat(s.open, s.closed) {
			if n.parent == want {
				wanted = append(wanted, n.state)
			}
		}
		slices.Sort(children)
		slices.Sort(wanted)
		return got.State == want.state && got.G == want.g && got.H == want.h && got.F == s.f(want) &&
			got.Open == slices.Contains(s.open, want) && run.Find(got.State) == got.ID && slices.Equal(children, wanted)
	}
	return slices.EqualFunc(s.open, run.Open(99), same) && slices.EqualFunc(s.closed, run.Closed(99), same) &&
		slices.EqualFunc(s.open[:min(2, len(s.open))], run.Open(2), same) && slices.EqualFunc(s.closed[:min(2, len(s.closed))], run.Closed(2), same) &&
		run.OpenCount == len(s.open) && run.ClosedCount() == len(s.closed)
}

func TestEveryStepMatchesThePlainForm(t *testing.T) {
	var seen [Dropped + 1]int
	eachNetwork(t, 1500, 25, func(_ *network, p Reversible, random *rand.Rand) {
		config := GraphConfig{
			Strategy: Strategy(random.IntN(6)), Heuristic: Heuristic{ToGoal: rough}, Weight: 1.5,
			Ties: Ties(random.IntN(3)), NoReopening: random.IntN(4) == 0,
		}
		h := rough
		if config.Strategy < Greedy {
			h = func(State) float64 { return 0 }
		}
		run, plain := must(NewGraphSearch(p, config)), plainSearch{config: config, open: []*plainNode{{h: h(0)}}}
		for run.Step() {
			want := plain.step(p, h)
			if !slices.EqualFunc(want, run.Successors, func(f Fate, s Successor) bool { return f == s.Fate }) || !plain.matches(run) {
				t.Errorf("%+v differs at step %d", config, run.Steps)
				return
			}
			for _, fate := range want {
				seen[fate]++
			}
		}
	})
	if slices.Min(seen[:]) < 50 {
		t.Errorf("too easy: the fates came %v times", seen)
	}
}

func TestAnInconsistentHeuristicReopens(t *testing.T) {
	n := links(3, [3]float64{0, 1, 1}, [3]float64{0, 2, 3}, [3]float64{1, 2, 1}, [3]float64{2, 3, 3})
	config := GraphConfig{Strategy: AStar, Heuristic: Heuristic{ToGoal: table(0, 4, 0, 0)}}
	run := must(NewGraphSearch(n, config))
	for range 3 {
		run.Step()
	}
	want := Successor{Move: Move{2, 1, 2}, Node: 2, Fate: Reopened, Closed: true, OldParent: 0, OldG: 3, G: 2}
	if !slices.Equal(run.Successors, []Successor{want}) || run.MoveTo(2) != want.Move {
		t.Errorf("got %+v, want %+v", run.Successors, want)
	}
	if cost, _ := n.solved(t, finish(run, nil)); cost != 5 || run.Expanded != 4 || run.Node(2).Taken != 2 {
		t.Errorf("cost %v after %d expansions, want 5 after 4", cost, run.Expanded)
	}
	config.NoReopening = true
	if cost, _ := n.solved(t, finish(NewGraphSearch(n, config))); cost != 6 {
		t.Errorf("without reopening the cost is %v, want 6", cost)
	}
}

func TestAConsistentHeuristicNeverReopens(t *testing.T) {
	eachNetwork(t, 500, 60, func(n *network, p Reversible, _ *rand.Rand) {
		if run := finish(NewGraphSearch(p, GraphConfig{Strategy: AStar, Heuristic: Heuristic{ToGoal: table(n.cheapest().toGoal...)}})); run.Status == Solved && run.Reopenings > 0 {
			t.Errorf("%d nodes were reopened", run.Reopenings)
		}
	})
}

func TestBackwardSearchStartsFromEachGoalOnce(t *testing.T) {
	n := links(1, [3]float64{0, 1, 5}, [3]float64{0, 2, 3})
	n.goals = []State{1, 2, 1}
	if roots := finish(NewBackward(n, GraphConfig{Strategy: UniformCost})).Roots(); !slices.Equal(roots, []NodeID{0, 1}) {
		t.Errorf("the roots are %v", roots)
	}
}
