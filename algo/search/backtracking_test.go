package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

type event struct {
	state State
	// why is NoRetreat on the way in.
	why Retreat
}

type prunedNetwork struct{ *network }

func (prunedNetwork) Hopeless(s State) bool { return s%5 == 4 }

// recurse is the textbook's recursive form.
func recurse(p prunedNetwork, c BacktrackingConfig, path []State, g float64, events *[]event) (done bool) {
	s, why := path[len(path)-1], NoOperatorLeft
	*events = append(*events, event{s, NoRetreat})
	moves := p.Successors(s, nil)
	if c.Order {
		slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(rough(a.To), rough(b.To)) })
	}
	switch {
	case c.CheckCycles && slices.Contains(path[:len(path)-1], s):
		why = Cycle
	case c.Prune && p.Hopeless(s):
		why = Pruned
	case c.CostLimit > 0 && g+rough(s) > c.CostLimit+1e-9:
		why = OverCostLimit
	case p.IsGoal(s):
		if why = AtGoal; !c.AllSolutions {
			return true
		}
	case len(moves) == 0:
		why = DeadEnd
	case len(path)-1 == c.DepthLimit && c.DepthLimit > 0:
		why = AtDepthLimit
	default:
		for _, m := range moves {
			if recurse(p, c, append(path, m.To), g+m.Cost, events) {
				return true
			}
		}
	}
	*events = append(*events, event{s, why})
	return false
}

func TestBacktrackingMatchesTheRecursiveForm(t *testing.T) {
	var seen [AtGoal + 1]int
	eachNetwork(t, 1500, 10, func(n *network, _ Reversible, random *rand.Rand) {
		coin := func() bool { return random.IntN(2) == 0 }
		config := BacktrackingConfig{
			DepthLimit: random.IntN(5), CostLimit: float64(14 * random.IntN(2)), Heuristic: rough, Order: coin(), Prune: coin(), AllSolutions: coin(),
		}
		config.CheckCycles = config.DepthLimit == 0 || coin()
		var want []event
		recurse(prunedNetwork{n}, config, []State{0}, 0, &want)
		run, got := must(NewBacktracking(prunedNetwork{n}, config)), []event{{}}
		for untried := run.Untried(); run.Step(); untried = run.Untried() {
			if run.Action == Retreated {
				got = append(got, event{run.Node(run.Left).State, run.Why})
				seen[run.Why]++
				continue
			}
			node := run.Node(run.Current)
			got = append(got, event{state: node.State})
			if siblings := run.Children(node.Parent); node.Move != untried[0] || siblings[len(siblings)-1] != node.ID {
				t.Errorf("entered %+v, with %v untried and the siblings %v", node, untried, siblings)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%+v:\ngot  %v\nwant %v", config, got, want)
		}
		children := 0
		for id := range NodeID(run.Nodes()) {
			children += len(run.Children(id))
		}
		if children != run.Nodes()-1 {
			t.Errorf("%d nodes have %d children", run.Nodes(), children)
		}
		n.solved(t, run)
	})
	if slices.Min(seen[1:]) < 50 {
		t.Errorf("too easy: the reasons came %v times", seen)
	}
}

func TestDeepeningMatchesDijkstra(t *testing.T) {
	eachNetwork(t, 1000, 12, func(n *network, p Reversible, random *rand.Rand) {
		cheapest := n.cheapest()
		config := BacktrackingConfig{CheckCycles: true, Heuristic: cheapest.admissible(random).ToGoal, Order: true, Prune: random.IntN(2) == 0, Deepening: ByDepth}
		byDepth := finish(NewBacktracking(p, config))
		if _, moves := n.solved(t, byDepth); moves != n.shortest().toGoal[0] {
			t.Errorf("iterative deepening takes %v moves, want %v", moves, n.shortest().toGoal[0])
		}
		config.Deepening = ByCost
		byCost := finish(NewBacktracking(p, config))
		if cost, _ := n.solved(t, byCost); !near(cost, cheapest.toGoal[0]) {
			t.Errorf("IDA* costs %v, want %v", cost, cheapest.toGoal[0])
		}
		if math.IsInf(cheapest.toGoal[0], 1) && (byDepth.Status != Exhausted || byCost.Status != Exhausted) {
			t.Errorf("without a path, the runs end with %d and %d", byDepth.Status, byCost.Status)
		}
	})
}

func TestHowBacktrackingEnds(t *testing.T) {
	// The first move of state 1 leads back to the start.
	n := links(3, [3]float64{0, 1, 2}, [3]float64{1, 0, 2}, [3]float64{1, 2, 2}, [3]float64{2, 3, 2})
	for name, c := range map[string]struct {
		config        BacktrackingConfig
		status        Status
		rounds, nodes int
	}{
		"plain":                   {BacktrackingConfig{Limit: 100}, LimitReached, 1, 100},
		"a limit of one":          {BacktrackingConfig{Limit: 1}, LimitReached, 1, 1},
		"cycle checks":            {BacktrackingConfig{CheckCycles: true, Limit: 5}, Solved, 1, 5},
		"too shallow":             {BacktrackingConfig{DepthLimit: 2}, CutOff, 1, 4},
		"deep enough":             {BacktrackingConfig{DepthLimit: 3}, Solved, 1, 6},
		"deepening":               {BacktrackingConfig{Deepening: ByDepth}, Solved, 4, 1 + 2 + 4 + 6},
		"deepening to a limit":    {BacktrackingConfig{Deepening: ByDepth, DepthLimit: 2}, CutOff, 3, 1 + 2 + 4},
		"IDA* to a limit":         {BacktrackingConfig{Deepening: ByCost, CostLimit: 5}, CutOff, 3, 2 + 4 + 6},
		"IDA* with a depth limit": {BacktrackingConfig{Deepening: ByCost, DepthLimit: 1}, CutOff, 2, 2 + 2},
	} {
		run := finish(NewBacktracking(n, c.config))
		if run.Status != c.status || run.Round != c.rounds || run.Nodes() != c.nodes || run.Node(run.Root(run.Round)).Parent != NoNode {
			t.Errorf("%s: status %d after %d rounds and %d nodes, want %+v", name, run.Status, run.Round, run.Nodes(), c)
		}
	}
}
