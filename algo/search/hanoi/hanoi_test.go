package hanoi_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"aiviz/algo/search/hanoi"
	"aiviz/algo/search/internal/problemtest"
)

func towers(discs int) *hanoi.Problem {
	return problemtest.Must(hanoi.New(hanoi.Tower(discs, 3), hanoi.Tower(discs, 1)))
}

func TestStatesAndMoves(t *testing.T) {
	for discs, want := range map[int]struct {
		states int
		moves  float64
	}{1: {3, 1}, 3: {27, 7}, 6: {729, 63}} {
		p := towers(discs)
		states := problemtest.Reachable(p)
		if len(states) != want.states || p.Size() != want.states || problemtest.Best(p) != want.moves {
			t.Errorf("%d discs: %d states and %v moves, want %v", discs, len(states), problemtest.Best(p), want)
		}
		problemtest.Reversible(t, p, states)
	}
}

func TestOnlyMisplacedIsConsistent(t *testing.T) {
	if got := problemtest.Consistent(towers(4)); !slices.Equal(got, []string{"misplaced"}) {
		t.Error(got)
	}
}

func TestTriangleHasUnitEdgesAndAPlaceForEachState(t *testing.T) {
	p, taken := towers(5), map[[2]float64]bool{}
	for _, s := range problemtest.Reachable(p) {
		x, y := p.Pegs(s).Place()
		taken[[2]float64{math.Round(10 * x), math.Round(10 * y)}] = true
		for _, m := range p.Successors(s, nil) {
			if x2, y2 := p.Pegs(m.To).Place(); math.Abs(math.Hypot(x-x2, y-y2)-1) > 1e-9 {
				t.Fatalf("%v and %v are not 1 apart", p.Pegs(s), p.Pegs(m.To))
			}
		}
	}
	if len(taken) != 243 {
		t.Errorf("%d places", len(taken))
	}
}

func TestFaults(t *testing.T) {
	problemtest.Refuses(t, hanoi.Parse, map[string]string{"": "from 1 to 12", "3,4": "disc 2", "1111111111111": "not 13"})
}

func FuzzParse(f *testing.F) { problemtest.RoundTrip(f, hanoi.Parse, "[3,3,3]", "12 3", "4") }

func Example() {
	p, _ := hanoi.New(hanoi.Tower(3, 3), hanoi.Tower(3, 1))
	for _, m := range p.Successors(p.Start(), nil) {
		from, to := hanoi.Transfer(m.Operator)
		fmt.Println(from, "to", to, "gives", p.Pegs(m.To))
	}
	// Output:
	// 3 to 1 gives 133
	// 3 to 2 gives 233
}
