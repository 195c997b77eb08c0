package grid_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/search"
	"aiviz/algo/search/grid"
	"aiviz/algo/search/internal/problemtest"
)

func across(m grid.Map, moves grid.Moves) *grid.Problem {
	return problemtest.Must(grid.New(m, grid.Cell{}, grid.Cell{X: m.Width - 1, Y: m.Height - 1}, moves))
}

func openCells(m grid.Map) (states []search.State) {
	for i, weight := range m.Weights {
		if weight != grid.Wall {
			states = append(states, grid.Cell{X: i % m.Width, Y: i / m.Width}.State())
		}
	}
	return states
}

func TestBestCosts(t *testing.T) {
	m := problemtest.Must(grid.Parse(".#.. / .#.. / ...."))
	for moves, want := range map[grid.Moves]float64{grid.Four: 5, grid.Eight: 5, grid.EightCutting: 3 + math.Sqrt2} {
		if got := problemtest.Best(across(m, moves)); math.Abs(got-want) > 1e-8 {
			t.Errorf("moves %d: %v, want %v", moves, got, want)
		}
	}
	if got := problemtest.Best(across(problemtest.Must(grid.Parse("9 5\r\n\r\n1 3\r\n")), grid.Four)); got != 4 {
		t.Errorf("entering weights 1 and 3 costs %v", got)
	}
}

func TestGeneratedMaps(t *testing.T) {
	for kind := grid.Empty; kind <= grid.Terrain; kind++ {
		for moves := grid.Four; moves <= grid.EightCutting; moves++ {
			m := problemtest.Must(grid.Generate(kind, 14, 11, uint64(moves)))
			problemtest.Reversible(t, across(m, moves), openCells(m))
			want := []string{"octile", "euclidean", "chebyshev"}
			if moves == grid.Four {
				want = slices.Insert(want, 0, "manhattan")
			}
			got := problemtest.Consistent(across(m, moves))
			if slices.ContainsFunc(want, func(name string) bool { return !slices.Contains(got, name) }) || kind == grid.Empty && len(got) > len(want) {
				t.Errorf("kind %d, moves %d: %v are consistent, want %v", kind, moves, got, want)
			}
		}
	}
}

func TestAMazeIsATreeOverAllItsCells(t *testing.T) {
	for i := range 100 {
		m := problemtest.Must(grid.Generate(grid.Maze, 1+i%10, 1+i/10, uint64(i)))
		p, arcs := across(m, grid.Four), 0
		states := problemtest.Reachable(p)
		for _, s := range states {
			arcs += len(p.Successors(s, nil))
		}
		if len(states) != len(openCells(m)) || arcs != 2*(len(states)-1) {
			t.Errorf("%d cells and %d arcs are reached in\n%v", len(states), arcs, m)
		}
	}
}

func TestFaults(t *testing.T) {
	problemtest.Refuses(t, grid.Parse, map[string]string{"": "from 1 to 1000", "../.": "row 2 has 1", "../.x": "row 2, cell 2", strings.Repeat(".", 1001): "1001×1"})
	problemtest.Refuses(t, func(text string) (*grid.Problem, error) {
		return grid.New(problemtest.Must(grid.Parse(text)), grid.Cell{}, grid.Cell{X: 1}, grid.Four)
	}, map[string]string{"#.": "start 0,0 is a wall", ".": "goal 1,0 is outside"})
}

func FuzzParse(f *testing.F) { problemtest.RoundTrip(f, grid.Parse, ".#../.#../....", "19\n#2", "x") }

func Example() {
	m, _ := grid.Parse(".#/.3")
	p, _ := grid.New(m, grid.Cell{}, grid.Cell{X: 1, Y: 1}, grid.EightCutting)
	for _, move := range p.Successors(p.Start(), nil) {
		fmt.Printf("%v %.3f\n", grid.CellOf(move.To), move.Cost)
	}
	// Output:
	// {0 1} 1.000
	// {1 1} 4.243
}
