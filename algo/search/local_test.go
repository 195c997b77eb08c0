package search

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// ring joins 0, 1 and 2 both ways, and has its goal 4 behind the hill 3.
func ring() (*network, LocalConfig) {
	n := links(4)
	for _, pair := range [][2]State{{0, 1}, {1, 2}, {2, 0}, {2, 3}, {3, 4}} {
		n.link(pair[0], pair[1], 1)
		n.link(pair[1], pair[0], 1)
	}
	return n, LocalConfig{Heuristic: table(1, 2, 3, 9, 0), Limit: 6}
}

func TestTabuSearchLeavesTheCycleThatTrapsHillClimbing(t *testing.T) {
	n, config := ring()
	climb := finish(NewHillClimbing(n, config))
	if got := climb.Trail(99).States(); climb.Status != LimitReached || !slices.Equal(got, []State{0, 1, 2, 0, 1, 2, 0}) {
		t.Errorf("hill climbing walks %v, and ends with %d", got, climb.Status)
	}
	if got := climb.Trail(2).States(); !slices.Equal(got, []State{1, 2, 0}) {
		t.Errorf("its last two moves are %v", got)
	}
	tabu := finish(NewTabuSearch(n, config, 2))
	if path, _ := tabu.Solution(); !slices.Equal(path.States(), []State{0, 1, 2, 3, 4}) || tabu.Best != 4 {
		t.Errorf("tabu search walks %v", path.States())
	}
	if want := []Ban[State]{{2, 1}, {3, 2}}; !slices.Equal(tabu.Tabu.Bans, want) {
		t.Errorf("the tabu set is %v, want %v", tabu.Tabu.Bans, want)
	}
}

func TestHillClimbingNeverStepsBack(t *testing.T) {
	run := finish(NewHillClimbing(links(2, [3]float64{0, 1, 1}, [3]float64{1, 1, 1}, [3]float64{1, 0, 1}), LocalConfig{}))
	if run.Status != Stuck || run.Current != 1 || run.Chosen != -1 || len(run.Neighbours) != 1 || !run.Neighbours[0].Barred {
		t.Errorf("got %+v", run.Walk)
	}
}

func TestHillClimbingIsTabuSearchWithOneState(t *testing.T) {
	eachNetwork(t, 300, 20, func(n *network, p Reversible, _ *rand.Rand) {
		config := LocalConfig{Heuristic: rough, Limit: 30}
		climb, tabu := finish(NewHillClimbing(p, config)), finish(NewTabuSearch(p, config, 1))
		if climb.Outcome != tabu.Outcome || !slices.Equal(climb.Trail(30).Moves, tabu.Trail(30).Moves) {
			t.Errorf("they walk %v and %v", climb.Trail(30), tabu.Trail(30))
		}
		n.solved(t, climb)
	})
}

// Where every state has as many neighbours, a fixed temperature visits each in proportion to exp(−h/T).
func TestAnnealingVisitsStatesAsBoltzmannSays(t *testing.T) {
	const steps, temperature = 100_000, 2
	n, h := links(9), table(0, 1, 3)
	for s := range State(3) {
		n.link(s, (s+1)%3, 1)
		n.link(s, (s+2)%3, 1)
	}
	run := must(NewSimulatedAnnealing(n, LocalConfig{Heuristic: h}, []Stage{{temperature, steps}}, 1))
	var visits [3]float64
	for run.Step() {
		visits[run.Current]++
	}
	weight := func(s State) float64 { return math.Exp(-h(s) / temperature) }
	for s := range State(3) {
		if want := weight(s) / (weight(0) + weight(1) + weight(2)); math.Abs(visits[s]/steps-want) > 0.01 {
			t.Errorf("state %d has %v of the visits, want %v", s, visits[s]/steps, want)
		}
	}
	if run.Status != Frozen || run.Steps != steps {
		t.Errorf("it ends with %d after %d steps", run.Status, run.Steps)
	}
}

func TestAnnealingClimbsOnlyWhileItIsWarm(t *testing.T) {
	n, config := ring()
	config.Limit = 0
	if cold := finish(NewSimulatedAnnealing(n, config, []Stage{{0, 500}}, 1)); cold.Status != Frozen || cold.Length() != 0 {
		t.Errorf("at 0 it makes %d moves", cold.Length())
	}
	if cost, _ := n.solved(t, finish(NewSimulatedAnnealing(n, config, []Stage{{10, 500}}, 1))); math.IsInf(cost, 1) {
		t.Error("at 10 it does not cross the hill")
	}
	config.Heuristic = func(State) float64 { return math.Inf(1) }
	if run := finish(NewSimulatedAnnealing(n, config, []Stage{{1, 1}}, 1)); run.Verdict.Delta != 0 {
		t.Errorf("between two infinite estimates, Δ = %v", run.Verdict.Delta)
	}
}
