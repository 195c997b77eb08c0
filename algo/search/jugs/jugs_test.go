package jugs_test

import (
	"fmt"
	"slices"
	"testing"

	"aiviz/algo/search"
	"aiviz/algo/search/internal/problemtest"
	"aiviz/algo/search/jugs"
)

func problem(capacities, from, to string, tap bool) (*jugs.Problem, error) {
	read := func(text string) jugs.Amounts { return problemtest.Must(jugs.Parse(text)) }
	return jugs.New(read(capacities), read(from), read(to), tap)
}

var classic = problemtest.Must(problem("5 3 2", "(5,0,0)", "? * 1", false))

func TestClassic(t *testing.T) {
	costs, pours := problemtest.Costs(classic.Successors, classic.Start()), map[string]float64{}
	for _, goal := range classic.Goals() {
		pours[classic.Amounts(goal).String()] = costs[goal]
	}
	// 0 stands for a goal that is not reached.
	if got := fmt.Sprint(pours); len(costs) != 10 || got != "map[1,3,1:4 2,2,1:0 3,1,1:0 4,0,1:4]" {
		t.Errorf("%d states, and the goals %s", len(costs), got)
	}
}

func TestAPourCannotAlwaysBeReversed(t *testing.T) {
	goal, isStart := classic.State(jugs.Amounts{4, 0, 1}), func(m search.Move) bool { return m.To == classic.Start() }
	if !slices.ContainsFunc(classic.Successors(goal, nil), isStart) || slices.ContainsFunc(classic.Predecessors(goal, nil), isStart) {
		t.Error("one pour should lead from 4,0,1 to 5,0,0, and none back")
	}
}

func TestKnownPuzzles(t *testing.T) {
	for want, p := range map[float64]*jugs.Problem{
		4: classic,
		6: problemtest.Must(problem("5 3", "0 0", "4 ?", true)),
		7: problemtest.Must(problem("8 5 3", "8 0 0", "4 4 0", false)),
	} {
		if got := problemtest.Best(p); got != want {
			t.Errorf("%v: %v pours, want %v", p.Capacities, got, want)
		}
		var states []search.State
		for s := range search.State(p.Size()) {
			if p.Tap || p.Amounts(s).Total() == p.From.Total() {
				states = append(states, s)
			}
		}
		problemtest.Reversible(t, p, states)
		if got := problemtest.Consistent(p); !slices.Equal(got, []string{"wrong-jugs"}) {
			t.Error(got)
		}
	}
}

func TestFaults(t *testing.T) {
	problemtest.Refuses(t, jugs.Parse, map[string]string{"5 -1": "jug 2", "1.5": "whole number", "1 1 1 1 1 1 1": "limit of 6"})
	problemtest.Refuses(t, func(text string) (*jugs.Problem, error) { return problem(text, "4 0", "? 1", false) },
		map[string]string{"5": "from 2 to 6", "3 3": "holds 3 litres, not 4", "5 ?": "jug 2", "5 3 2": "2 amounts for 3", "5 9223372036854775807": "limit"})
}

func FuzzParse(f *testing.F) { problemtest.RoundTrip(f, jugs.Parse, "(5,0,0)", "? x 1", "-") }

func Example() {
	p, _ := jugs.New(jugs.Amounts{5, 3, 2}, jugs.Amounts{5, 0, 0}, jugs.Amounts{jugs.Any, jugs.Any, 1}, false)
	for _, m := range p.Successors(p.Start(), nil) {
		fmt.Println(p.Amounts(m.To))
	}
	// Output:
	// 2,3,0
	// 3,0,2
}
