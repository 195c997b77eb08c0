package queens_test

import (
	"fmt"
	"testing"

	"aiviz/algo/search/internal/problemtest"
	"aiviz/algo/search/queens"
)

func TestSolutionsAreCounted(t *testing.T) {
	for i, want := range []int{1, 0, 0, 2, 10, 4, 40, 92} {
		for _, tightestFirst := range []bool{false, true} {
			p, solutions := problemtest.Must(queens.NewRows(i+1, tightestFirst)), 0
			for _, s := range problemtest.Reachable(p) {
				if p.IsGoal(s) && problemtest.Must(queens.NewFull(queens.BoardOf(s, p.N))).IsGoal(s) {
					solutions++
				} else if p.IsGoal(s) {
					t.Fatalf("%v is no solution", queens.BoardOf(s, p.N))
				}
			}
			if solutions != want {
				t.Errorf("%+v: %d solutions, want %d", p, solutions, want)
			}
		}
	}
}

func TestForwardCheckingLosesNoSolution(t *testing.T) {
	p, pruned := problemtest.Must(queens.NewRows(8, false)), 0
	states := problemtest.Reachable(p)
	for _, s := range states {
		if !p.Hopeless(s) {
			continue
		}
		pruned++
		for below := range problemtest.Costs(p.Successors, s) {
			if p.IsGoal(below) {
				t.Fatalf("%v is pruned", queens.BoardOf(s, 8))
			}
		}
	}
	if len(states) != 2057 || pruned == 0 {
		t.Errorf("%d states, %d pruned", len(states), pruned)
	}
}

func TestOrderingTerms(t *testing.T) {
	p, s := problemtest.Must(queens.NewRows(4, false)), queens.Board{2, 0, 0, 0}.State()
	// The diagonal from row 1, column 2 has 3 squares. The queen attacks 3, 2 and 1 squares below it.
	for i, want := range []float64{3, 3 + 3*4, 6} {
		if h := p.Heuristics()[i]; h.ToGoal(s) != want {
			t.Errorf("%s: %v, want %v", h.Name, h.ToGoal(s), want)
		}
	}
}

func TestAttacksCountsEveryPair(t *testing.T) {
	for seed := range uint64(300) {
		n := 1 + int(seed)%queens.MaxSize
		p, pairs := problemtest.Must(queens.NewFull(queens.Random(n, seed))), 0
		for row := range n {
			for other := range row {
				if queens.Attack(p.Start(), row, other) {
					pairs++
				}
			}
		}
		if got := p.Attacks(p.Start()); got != pairs || len(p.Successors(p.Start(), nil)) != n*(n-1) {
			t.Fatalf("%v: %d attacks, want %d, or not n·(n − 1) moves", p.From, got, pairs)
		}
	}
}

func TestFaults(t *testing.T) {
	problemtest.Refuses(t, queens.Parse, map[string]string{"": "from 1 to 15", "2 5 1 3": "row 2", "1x": "row 2"})
}

func FuzzParse(f *testing.F) {
	problemtest.RoundTrip(f, queens.Parse, "2413", "1 2 3 4 5 6 7 8 9 10", "0")
}

func Example() {
	p, _ := queens.NewFull(queens.Board{1, 2, 3, 4})
	fmt.Println(p.Attacks(p.Start()), p.Attacks(queens.Board{2, 4, 1, 3}.State()))
	// Output: 6 0
}
