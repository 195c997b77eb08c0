package puzzle_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"aiviz/algo/search/internal/problemtest"
	"aiviz/algo/search/puzzle"
)

var classic = problemtest.Must(puzzle.New(puzzle.Board{2, 8, 3, 1, 6, 4, 7, 0, 5}, puzzle.Board{1, 2, 3, 8, 0, 4, 7, 6, 5}))

func TestWholeSpace(t *testing.T) {
	costs := problemtest.Costs(classic.Predecessors, classic.Goals()...)
	if farthest := slices.Max(slices.Collect(maps.Values(costs))); len(costs) != 181440 || farthest != 30 || costs[classic.Start()] != 5 {
		t.Errorf("%d states, the farthest in %v moves, the start in %v", len(costs), farthest, costs[classic.Start()])
	}
	for s := range costs {
		if b := puzzle.BoardOf(s); !b.Reaches(classic.To) || b.State() != s {
			t.Fatalf("%v is said not to reach the goal, or is packed otherwise", b)
		}
	}
	for seed := range uint64(100) {
		b := classic.To.Shuffled(seed)
		if _, reached := costs[b.State()]; !reached {
			t.Errorf("the shuffled %v cannot be solved", b)
		}
	}
	problemtest.Reversible(t, classic, slices.Collect(maps.Keys(costs)))
}

func TestSwappingTwoTilesCannotBeUndone(t *testing.T) {
	if classic.To.Reaches(puzzle.Board{2, 1, 3, 8, 0, 4, 7, 6, 5}) {
		t.Error("it is said to be solvable")
	}
}

func TestHeuristicsAreConsistent(t *testing.T) {
	if got := problemtest.Consistent(classic); len(got) != 2 {
		t.Error(got)
	}
}

func TestText(t *testing.T) {
	for _, text := range []string{"2 8 3 / 1 6 4 / 7 _ 5", "283164705", "2,8,3\r\n1,6,4\r\n7,.,5"} {
		if b, err := puzzle.Parse(text); err != nil || b != classic.From {
			t.Errorf("%q: %v, %v", text, b, err)
		}
	}
	problemtest.Refuses(t, puzzle.Parse, map[string]string{"123": "not 3", "123456789": "place 9", "1234567_1": "places 1 and 9", "12345678__": "not 10"})
}

func FuzzParse(f *testing.F) { problemtest.RoundTrip(f, puzzle.Parse, "283/164/7_5", "012345678", "9") }

func Example() {
	from, _ := puzzle.Parse("283/164/7_5")
	to, _ := puzzle.Parse("123/8_4/765")
	p, _ := puzzle.New(from, to)
	for _, h := range p.Heuristics() {
		fmt.Println(h.Name, h.ToGoal(p.Start()))
	}
	// Output:
	// manhattan 5
	// misplaced 4
}
