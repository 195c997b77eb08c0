package game_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"aiviz/algo/game"
	"aiviz/algo/game/grundy"
	"aiviz/algo/game/nim"
	"aiviz/algo/game/tictactoe"
)

const (
	minimaxTree   = "((−2 7 2) (−4 8 −1)) ((−2 6 5 6) (12 23 10))"
	averagingTree = "((8 0 5 6) (7 4 8 −1)) ((9 −1 −2))"
)

// level lists the values at a ply, from the left.
func level(r *game.Run, n game.Node, ply int) (values []float64) {
	if n.Ply == ply {
		return []float64{n.Value}
	}
	for _, child := range r.Children(n) {
		values = append(values, level(r, child, ply)...)
	}
	return values
}

func TestTheLevelsOfTheWorkedTrees(t *testing.T) {
	for _, c := range []struct {
		text   string
		config game.Config
		levels [][]float64
		move   int
	}{
		{minimaxTree, game.Config{}, [][]float64{{7}, {7, 6}, {7, 8, 6, 23}}, 0},
		{minimaxTree, game.Config{Negamax: true}, [][]float64{{7}, {-7, -6}, {7, 8, 6, 23}}, 0},
		{averagingTree, game.Config{M: 2, N: 2}, [][]float64{{5.625}, {7.25, 4}, {7, 7.5, 4}}, 0},
		{averagingTree, game.Config{}, [][]float64{{9}, {8, 9}, {8, 8, 9}}, 1},
	} {
		r := finish(start(parse(c.text), c.config))
		for ply, want := range c.levels {
			if got := level(r, r.Root(), ply); !slices.Equal(got, want) {
				t.Errorf("%s with %+v: ply %d is %v, want %v", c.text, c.config, ply, got, want)
			}
		}
		if got := choice(t, r).Code; got != c.move {
			t.Errorf("%s with %+v: move %d, want %d", c.text, c.config, got, c.move)
		}
	}
}

func TestAlphaBetaReadsNineOfThirteenLeaves(t *testing.T) {
	r := start(parse(minimaxTree), game.Config{Prune: true})
	var read []float64
	var cuts []game.Window
	for r.Step() {
		switch last := r.Last(); last.Kind {
		case game.Evaluated:
			read = append(read, last.Node.Value)
		case game.CutOff:
			cuts = append(cuts, last.Node.Window)
		default:
		}
	}
	if want := []float64{-2, 7, 2, -4, 8, -2, 6, 5, 6}; !slices.Equal(read, want) {
		t.Errorf("read %v, want %v", read, want)
	}
	if want := []game.Window{{Alpha: 8, Beta: 7}, {Alpha: 7, Beta: 6}}; !slices.Equal(cuts, want) {
		t.Errorf("cut at %v, want %v", cuts, want)
	}
	if want := (game.Counts{Nodes: 15, Leaves: 9, Cuts: 2, CutMoves: 2, Deepest: 3}); r.Counts != want || r.Root().Value != 7 || choice(t, r).Code != 0 {
		t.Errorf("%+v, with the value %v", r.Counts, r.Root().Value)
	}
	if n, _ := r.At([]int{1}); n.Bound != game.AtMost || n.Value != 6 {
		t.Errorf("the right child is %+v, want at most 6", n)
	}
	if n, _ := r.At([]int{1, 1, 2}); n.Status != game.Cut || n.Static != 10 {
		t.Errorf("the last leaf is %+v, want a 10 that is cut", n)
	}
	if all := finish(start(parse(minimaxTree), game.Config{})).Counts.Leaves; all != 13 {
		t.Errorf("minimax read %d leaves", all)
	}
}

func TestPerfectOrderReadsTheFewestLeaves(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	var uniform func(b, d, values int) string
	uniform = func(b, d, values int) string {
		if d == 0 {
			return strconv.Itoa(random.IntN(values))
		}
		children := make([]string, b)
		for i := range children {
			children[i] = uniform(b, d-1, values)
		}
		return "(" + strings.Join(children, " ") + ")"
	}
	for b := 2; b <= 5; b++ {
		for d := 1; d <= 5; d++ {
			for _, values := range []int{3, 1e6} {
				g := parse(uniform(b, d, values))
				want := int(math.Pow(float64(b), float64((d+1)/2))+math.Pow(float64(b), float64(d/2))) - 1
				if got := finish(start(g, game.Config{Prune: true, Order: game.Perfect})).Counts.Leaves; got != want {
					t.Errorf("b = %d, d = %d: %d leaves, want %d", b, d, got, want)
				}
			}
		}
	}
}

func solve(g game.Game) *game.Graph { return must(game.NewGraph(g, g.Start(), game.MaxPositions)) }

func TestGrundy(t *testing.T) {
	var losing []int
	for heap := 1; heap < 30; heap++ {
		if solve(must(grundy.New(heap))).Vertices[0].Result == game.MinWins {
			losing = append(losing, heap)
		}
	}
	if want := []int{1, 2, 4, 7, 10, 20, 23, 26}; !slices.Equal(losing, want) {
		t.Errorf("the losing heaps are %v, want %v", losing, want)
	}
	six := must(grundy.New(6))
	r := finish(start(six, game.Config{}))
	for _, n := range r.Children(r.Root()) {
		if wins := slices.Equal(grundy.Heaps(n.To), []int{4, 2}); (n.Value > 0) != wins {
			t.Errorf("%v is worth %v", grundy.Heaps(n.To), n.Value)
		}
	}
	if larger, smaller := grundy.Split(choice(t, r).Code); larger != 4 || smaller != 2 {
		t.Errorf("6 is split into %d + %d", larger, smaller)
	}
}

func TestTicTacToeIsADraw(t *testing.T) {
	r := finish(start(tictactoe.Game{}, game.Config{}))
	if r.Counts.Nodes != 549_946 || r.Counts.Leaves != 255_168 || r.Root().Value != 0 {
		t.Errorf("%+v, with the value %v", r.Counts, r.Root().Value)
	}
	graph := solve(tictactoe.Game{})
	if v := graph.Vertices[0]; len(graph.Vertices) != 5478 || v.Nodes != 549_946 || v.Games != 255_168 || v.Result != game.Draw || v.Plies != 9 {
		t.Errorf("%d positions, from %+v", len(graph.Vertices), v)
	}
}

func TestNimFollowsTheNimSum(t *testing.T) {
	for _, misere := range []bool{false, true} {
		g := must(nim.New([]int{1, 3, 5, 7}, misere))
		for _, v := range solve(g).Vertices {
			heaps, sum := g.Heaps(v.Position), 0
			for _, heap := range heaps {
				sum ^= heap
			}
			wins := (sum != 0) != (misere && slices.Max(heaps) <= 1)
			if (v.Result == v.Position.Turn.Wins()) != wins || nim.Sum(v.Position) != sum {
				t.Fatalf("misère %t: %v gives %+v", misere, heaps, v)
			}
		}
	}
}
