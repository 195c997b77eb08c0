package reduction_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"aiviz/algo/search"
	"aiviz/algo/search/andor"
	"aiviz/algo/search/hanoi"
	"aiviz/algo/search/jugs"
	"aiviz/algo/search/reduction"
)

func solve[N comparable](p andor.Problem[N]) *andor.Search[N] {
	s, _ := andor.New(p, andor.MaxLimit)
	for s.Step() {
	}
	return s
}

func ExampleHanoi() {
	p, _ := reduction.NewHanoi(3)
	for _, move := range p.Moves(solve(p)) {
		fmt.Printf("%d→%d ", move.From, move.To)
	}
	// Output: 3→1 3→2 1→2 3→1 2→3 2→1 3→1
}

func ExampleJugs() {
	space, _ := jugs.New(jugs.Amounts{5, 3, 2}, jugs.Amounts{5, 0, 0}, jugs.Amounts{jugs.Any, jugs.Any, 1}, false)
	p := reduction.Jugs{Problem: space}
	for _, pour := range p.Plan(solve(p), 0) {
		fmt.Printf("(%s) ", pour.After)
	}
	// Output: (2,3,0) (2,1,2) (4,1,0) (4,0,1)
}

func leadsTo(p search.Problem, from, to search.State) bool {
	return slices.ContainsFunc(p.Successors(from, nil), func(m search.Move) bool { return m.To == to })
}

func TestHanoisLeavesAreLegalMoves(t *testing.T) {
	for discs := 1; discs <= 9; discs++ {
		p, _ := reduction.NewHanoi(discs)
		space, _ := hanoi.New(hanoi.Tower(discs, 3), hanoi.Tower(discs, 1))
		moves := p.Moves(solve(p))
		for i, move := range moves {
			if move.After != i || !leadsTo(space, p.After(moves[:i]).State(), p.After(moves[:i+1]).State()) {
				t.Fatalf("%d discs: move %d is %+v", discs, i+1, move)
			}
		}
		if len(moves) != 1<<discs-1 || !space.IsGoal(p.After(moves).State()) {
			t.Errorf("%d discs: %d moves lead to %s", discs, len(moves), p.After(moves))
		}
	}
}

func reachesGoal(p search.Problem) bool {
	states, seen := []search.State{p.Start()}, map[search.State]bool{}
	for i := 0; i < len(states); i++ {
		for _, move := range p.Successors(states[i], nil) {
			if !seen[move.To] {
				seen[move.To], states = true, append(states, move.To)
			}
		}
	}
	return slices.ContainsFunc(states, p.IsGoal)
}

func TestJugsHaveAPlanExactlyWhenForwardSearchDoes(t *testing.T) {
	r, solved := rand.New(rand.NewPCG(1, 2)), 0
	const trials = 1500
	for i := range trials {
		var capacities, from, to jugs.Amounts
		for range 2 + i%3 {
			room := 1 + r.IntN(9-2*(i%3))
			capacities, from = append(capacities, room), append(from, r.IntN(room+1))
			to = append(to, []int{jugs.Any, r.IntN(room + 1), r.IntN(room + 1)}[r.IntN(3)])
		}
		space, _ := jugs.New(capacities, from, to, i%2 == 0)
		p := reduction.Jugs{Problem: space}
		s := solve(p)
		if s.Outcome == andor.LimitReached || (s.Outcome == andor.Solved) != reachesGoal(space) {
			t.Fatalf("%+v: outcome %d", space, s.Outcome)
		}
		if s.Outcome != andor.Solved {
			continue
		}
		state := space.Start()
		for _, pour := range p.Plan(s, 0) {
			if !leadsTo(space, state, space.State(pour.After)) {
				t.Fatalf("%+v: %+v is not legal", space, pour)
			}
			state = space.State(pour.After)
		}
		if solved++; !space.IsGoal(state) {
			t.Fatalf("%+v: the plan ends at %s", space, space.Amounts(state))
		}
	}
	if solved < trials/4 || solved > 3*trials/4 {
		t.Errorf("%d of %d were solvable, which tests one side too little", solved, trials)
	}
}
