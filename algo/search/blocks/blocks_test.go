package blocks_test

import (
	"fmt"
	"testing"

	"aiviz/algo/search/blocks"
	"aiviz/algo/search/internal/problemtest"
)

func TestEveryWorldIsReached(t *testing.T) {
	// The ways to split n things into ordered lists.
	for stack, want := range map[string]int{"A": 1, "BA": 3, "CAB": 13, "DCAB": 73, "XCABE": 501} {
		p := problemtest.Must(blocks.New(blocks.World{stack}, blocks.World{stack}))
		states := problemtest.Reachable(p)
		if len(states) != want {
			t.Errorf("%s: %d states, want %d", stack, len(states), want)
		}
		for _, s := range states {
			if again := problemtest.Must(blocks.New(p.World(s), p.World(s))); again.Start() != s {
				t.Fatalf("%v is packed otherwise", p.World(s))
			}
		}
		problemtest.Reversible(t, p, states)
		if got := problemtest.Consistent(p); len(got) != 2 {
			t.Error(got)
		}
	}
}

func TestSussmansAnomalyTakesThreeMoves(t *testing.T) {
	if got := problemtest.Best(problemtest.Must(blocks.New(blocks.World{"AC", "B"}, blocks.World{"CBA"}))); got != 3 {
		t.Error(got)
	}
}

func TestFaults(t *testing.T) {
	problemtest.Refuses(t, blocks.Parse, map[string]string{"": "no blocks", "AB a": "stack 2", "A1": "'1'", "ABCDEFGHIJKLM": "limit of 12"})
	if _, err := blocks.New(blocks.World{"AB"}, blocks.World{"AC"}); err == nil {
		t.Error("a goal of other blocks is accepted")
	}
}

func FuzzParse(f *testing.F) { problemtest.RoundTrip(f, blocks.Parse, "AC B", "a/b,c", "é") }

func Example() {
	p, _ := blocks.New(blocks.World{"AC", "B"}, blocks.World{"CBA"})
	for _, m := range p.Successors(p.Start(), nil) {
		fmt.Println(p.World(m.To))
	}
	// Output:
	// ACB
	// A B C
	// A BC
}
