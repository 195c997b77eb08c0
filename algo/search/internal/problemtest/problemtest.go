// Package problemtest checks search problems by brute force, without any of the search methods.
package problemtest

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/search"
)

// Costs gives the least cost of each state that the moves reach from some first ones.
func Costs(moves func(search.State, []search.Move) []search.Move, first ...search.State) map[search.State]float64 {
	costs, queue := map[search.State]float64{}, slices.Clone(first)
	for _, s := range first {
		costs[s] = 0
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, m := range moves(queue[0], nil) {
			if old, seen := costs[m.To]; !seen || costs[queue[0]]+m.Cost < old {
				costs[m.To], queue = costs[queue[0]]+m.Cost, append(queue, m.To)
			}
		}
	}
	return costs
}

// Reachable lists the states that the start leads to.
func Reachable(p search.Problem) []search.State {
	return slices.Sorted(maps.Keys(Costs(p.Successors, p.Start())))
}

// Best is the cost of the cheapest solution, or +Inf.
func Best(p search.Problem) float64 {
	best := math.Inf(1)
	for s, cost := range Costs(p.Successors, p.Start()) {
		if p.IsGoal(s) {
			best = min(best, cost)
		}
	}
	return best
}

// Reversible checks, on states that no arc enters or leaves, that Predecessors is the exact inverse of Successors,
// that Goals agrees with IsGoal, and that a Dense problem gives each state a place of its own.
func Reversible(t *testing.T, p search.Reversible, states []search.State) {
	t.Helper()
	type arc struct {
		from search.State
		search.Move
	}
	balance, taken, goals := map[arc]int{}, map[int]bool{}, p.Goals()
	for _, s := range states {
		for _, m := range p.Successors(s, nil) {
			balance[arc{s, m}]++
		}
		for _, m := range p.Predecessors(s, []search.Move{{}})[1:] {
			balance[arc{m.To, search.Move{To: s, Cost: m.Cost, Operator: m.Operator}}]--
		}
		if p.IsGoal(s) != slices.Contains(goals, s) {
			t.Fatalf("state %#x: IsGoal is %v, but Goals is %#x", s, p.IsGoal(s), goals)
		}
		if dense, ok := p.(search.Dense); ok {
			i := dense.Index(s)
			if i < 0 || i >= dense.Size() || taken[i] {
				t.Fatalf("state %#x has the index %d, which is taken or not below %d", s, i, dense.Size())
			}
			taken[i] = true
		}
	}
	for a, surplus := range balance {
		if surplus != 0 {
			t.Fatalf("the arc %+v is among the successors %d times more than among the predecessors", a, surplus)
		}
	}
}

// Consistent lists the heuristics that are 0 at their end and, in both directions, never drop by more than an arc's cost.
func Consistent(p interface {
	search.Problem
	search.Informed
}) (names []string) {
	states := Reachable(p)
	for _, h := range p.Heuristics() {
		fails := func(s search.State) bool {
			return p.IsGoal(s) && h.ToGoal(s) != 0 || slices.ContainsFunc(p.Successors(s, nil), func(m search.Move) bool {
				return h.ToGoal(s) > m.Cost+h.ToGoal(m.To) || h.FromStart != nil && h.FromStart(m.To) > m.Cost+h.FromStart(s)
			})
		}
		if (h.FromStart == nil || h.FromStart(p.Start()) == 0) && !slices.ContainsFunc(states, fails) {
			names = append(names, h.Name)
		}
	}
	return names
}

// Must returns the value of a call that cannot fail.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// RoundTrip fuzzes a text form: whatever is read is written so that it reads the same again.
func RoundTrip[T interface{ String() string }](f *testing.F, parse func(string) (T, error), seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		value, err := parse(text)
		if err != nil {
			return
		}
		if again, err := parse(value.String()); err != nil || !reflect.DeepEqual(again, value) {
			t.Fatalf("%q is written as %q, which reads as %q, %v", text, value, again, err)
		}
	})
}

// Refuses checks that each text is refused with a message that holds the words given for it.
func Refuses[T any](t *testing.T, parse func(string) (T, error), words map[string]string) {
	t.Helper()
	for text, want := range words {
		if _, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want an error with %q", text, err, want)
		}
	}
}
