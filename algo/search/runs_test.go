package search

import (
	"fmt"
	"hash/maphash"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
)

type cloner[R any] interface {
	Step() bool
	Clone() R
	Bytes() int
}

// shown is what a run shows of one step: its outcome, and a hash of the rest.
type shown struct {
	Outcome
	rest uint64
}

var hashSeed = maphash.MakeSeed()

func show(o Outcome, rest ...any) shown {
	return shown{o, maphash.String(hashSeed, fmt.Sprint(rest...))}
}

func showGraph(s *GraphSearch) shown {
	var nodes uint64
	for id := s.Steps % 16; id < s.Nodes(); id += 16 {
		nodes += maphash.Comparable(hashSeed, s.Node(NodeID(id)))
	}
	return show(s.Outcome, s.Current, s.Successors, s.Open(2), s.Closed(2), s.Find(500), nodes)
}

func showWalk(w *Walk, rest ...any) shown {
	return show(w.Outcome, w.Current, w.Best, w.Neighbours, w.Chosen, w.Trail(3), rest)
}

// checkRun holds a run to the rules for clones and limits.
func checkRun[R cloner[R]](t *testing.T, start func(limit int) (R, error), look func(R) shown) {
	t.Helper()
	record := func(run R, visit func(step int)) (steps []shown) {
		for more := true; more; more = run.Step() {
			visit(len(steps))
			steps = append(steps, look(run))
		}
		if look(run) != steps[len(steps)-1] || run.Bytes() <= 0 {
			t.Error("a run that has ended still changes, or takes no room")
		}
		return steps
	}
	ignore := func(int) {}
	want := record(must(start(900)), ignore)
	if len(want) < 150 {
		t.Fatalf("too easy: %d steps", len(want))
	}

	// As on a timeline, checkpoints are replayed while the original runs on.
	var replays sync.WaitGroup
	original, checkpoints := must(start(900)), map[int]R{}
	got := record(original, func(step int) {
		if step%(len(want)/3) != 0 {
			return
		}
		checkpoint := original.Clone()
		checkpoints[step] = checkpoint
		for range 2 {
			replays.Go(func() {
				if !slices.Equal(record(checkpoint.Clone(), ignore), want[step:]) {
					t.Errorf("a clone from step %d goes another way", step)
				}
			})
		}
	})
	replays.Wait()
	if !slices.Equal(got, want) {
		t.Error("cloning changes the original")
	}
	for step, checkpoint := range checkpoints {
		if look(checkpoint) != want[step] {
			t.Errorf("the checkpoint of step %d has changed", step)
		}
	}

	short := record(must(start(100)), ignore)
	last := &short[len(short)-1]
	if last.Status != LimitReached {
		t.Errorf("the limit ends the run with %d", last.Status)
	}
	if last.Status = Running; !slices.Equal(short, want[:len(short)]) {
		t.Error("a higher limit changes the first steps")
	}
}

func TestClonesAndHigherLimitsTakeTheSameSteps(t *testing.T) {
	p := plane{300}
	graph := func(limit int) GraphConfig {
		return GraphConfig{Strategy: AStar, Heuristic: Heuristic{ToGoal: rough, FromStart: rough}, Limit: limit}
	}
	t.Run("forward", func(t *testing.T) {
		checkRun(t, func(limit int) (*GraphSearch, error) { return NewGraphSearch(p, graph(limit)) }, showGraph)
	})
	t.Run("backward", func(t *testing.T) {
		checkRun(t, func(limit int) (*GraphSearch, error) { return NewBackward(densePlane{p}, graph(limit)) }, showGraph)
	})
	t.Run("bidirectional", func(t *testing.T) {
		checkRun(t, func(limit int) (*Bidirectional, error) { return NewBidirectional(p, graph(limit), WhenProven) },
			func(b *Bidirectional) shown { return show(b.Outcome, b.Best, showGraph(b.Side()).rest) })
	})
	for deepening := range ByCost + 1 {
		t.Run(fmt.Sprint("backtracking ", deepening), func(t *testing.T) {
			checkRun(t, func(limit int) (*Backtracking, error) {
				return NewBacktracking(p, BacktrackingConfig{CheckCycles: true, Heuristic: rough, Order: true, Deepening: deepening, Limit: limit})
			}, func(b *Backtracking) shown {
				return show(b.Outcome, b.Current, b.Retreats, b.Untried(), b.Node(NodeID(b.Nodes()/2)), b.Children(b.Root(b.Round)))
			})
		})
	}
	t.Run("hill climbing", func(t *testing.T) {
		checkRun(t, func(limit int) (*HillClimbing, error) { return NewHillClimbing(p, LocalConfig{rough, limit}) },
			func(c *HillClimbing) shown { return showWalk(&c.Walk) })
	})
	t.Run("tabu search", func(t *testing.T) {
		checkRun(t, func(limit int) (*TabuSearch, error) { return NewTabuSearch(p, LocalConfig{rough, limit}, 3) },
			func(s *TabuSearch) shown { return showWalk(&s.Walk, s.Tabu) })
	})
	t.Run("annealing", func(t *testing.T) {
		checkRun(t, func(limit int) (*SimulatedAnnealing, error) {
			return NewSimulatedAnnealing(p, LocalConfig{rough, limit}, Cooling(20, 2, 8, 100), 5)
		}, func(a *SimulatedAnnealing) shown { return showWalk(&a.Walk, a.Verdict) })
	})
}

func TestImpossibleCostsAndEstimatesFaultARun(t *testing.T) {
	for _, c := range []struct {
		cost, h float64
		want    string
	}{{-1, 0, "costs -1"}, {math.NaN(), 0, "costs NaN"}, {math.Inf(1), 0, "costs +Inf"}, {1, -2, "state 2 is -2"}, {1, math.NaN(), "state 2 is NaN"}} {
		n, h := links(3, [3]float64{0, 1, 1}, [3]float64{1, 2, c.cost}, [3]float64{2, 3, 1}), table(0, 0, c.h, 0)
		config := GraphConfig{Strategy: AStar, Heuristic: Heuristic{ToGoal: h, FromStart: h}}
		_, err := NewAudit(t.Context(), n, h, 0)
		for i, o := range []Outcome{
			finish(NewGraphSearch(n, config)).Outcome, finish(NewBackward(n, config)).Outcome, finish(NewBidirectional(n, config, WhenProven)).Outcome,
			finish(NewBacktracking(n, BacktrackingConfig{Heuristic: h})).Outcome, finish(NewHillClimbing(n, LocalConfig{Heuristic: h})).Outcome,
			{Status: Faulted, Err: err},
		} {
			if o.Status != Faulted || !strings.Contains(fmt.Sprint(o.Err), c.want) {
				t.Errorf("run %d ends with %+v, want %q", i, o, c.want)
			}
		}
	}
}

func refusal[R any](_ R, err error) string { return fmt.Sprint(err) }

func TestBadSettingsAreRefused(t *testing.T) {
	p := plane{3}
	for want, got := range map[string]string{
		"from 1 to 20000000":       refusal(NewGraphSearch(p, GraphConfig{Limit: MaxLimit + 1})),
		"no strategy 9":            refusal(NewBackward(p, GraphConfig{Strategy: 9})),
		"no rule 9 for ties":       refusal(NewGraphSearch(p, GraphConfig{Ties: 9})),
		"weight of h is NaN":       refusal(NewGraphSearch(p, GraphConfig{Weight: math.NaN()})),
		"state 0 is -1":            refusal(NewGraphSearch(p, GraphConfig{Strategy: Greedy, Heuristic: Heuristic{ToGoal: table(-1)}})),
		"prove no path":            refusal(NewBidirectional(p, GraphConfig{Strategy: Greedy}, WhenProven)),
		"no stopping rule 9":       refusal(NewBidirectional(p, GraphConfig{}, 9)),
		"depth limit is -1":        refusal(NewBacktracking(p, BacktrackingConfig{DepthLimit: -1})),
		"cost limit is NaN":        refusal(NewBacktracking(p, BacktrackingConfig{CostLimit: math.NaN()})),
		"no kind 9":                refusal(NewBacktracking(p, BacktrackingConfig{Deepening: 9})),
		"node limit is -1":         refusal(NewHillClimbing(p, LocalConfig{Limit: -1})),
		"from 0 to 1000":           refusal(NewTabuSearch(p, LocalConfig{}, MaxTenure+1)),
		"no stage":                 refusal(NewSimulatedAnnealing(p, LocalConfig{}, nil, 1)),
		"stage 2: the temperature": refusal(NewSimulatedAnnealing(p, LocalConfig{}, []Stage{{1, 1}, {-1, 1}}, 1)),
		"stage 1: the length is 0": refusal(NewSimulatedAnnealing(p, LocalConfig{}, []Stage{{1, 0}}, 1)),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
