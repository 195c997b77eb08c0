package game_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/game"
	"aiviz/algo/game/connectfour"
	"aiviz/algo/game/grundy"
	"aiviz/algo/game/nim"
	"aiviz/algo/game/tictactoe"
)

type trial struct {
	plain
	from game.Position
}

func (s trial) start() *game.Run { return must(game.NewRun(s.Game, s.from, s.Config)) }

// trials are small searches with every option at random: mostly of trees, and also of each game.
func trials(count int) (all []trial) {
	random := rand.New(rand.NewPCG(2, 0))
	for i := range count {
		s := trial{plain: plain{Config: randomConfig(random)}}
		switch i % 12 {
		case 0:
			s.Game = tictactoe.Game{}
			s.from = randomPosition(random, s.Game, 4+random.IntN(3))
		case 1:
			s.Game, s.Depth, s.Extra = connectfour.Game{}, 1+random.IntN(2), random.IntN(2)
			s.from = randomPosition(random, s.Game, random.IntN(40))
		case 2:
			s.Game = must(nim.New([]int{1, 2, 3}, random.IntN(2) == 0))
			s.from = s.Start()
		case 3:
			s.Game = must(grundy.New(3 + random.IntN(7)))
			s.from = s.Start()
		default:
			s.Game, s.from.Turn = parse(randomTree(random, 1+random.IntN(5))), game.Player(random.IntN(2))
		}
		all = append(all, s)
	}
	return all
}

// forMax undoes negamax's point of view.
func (s trial) forMax(n game.Node) (float64, game.Bound) {
	if !s.Negamax || n.To.Turn == game.Max {
		return n.Value, n.Bound
	}
	return -n.Value, [...]game.Bound{game.Exact, game.AtMost, game.AtLeast, game.Unknown}[n.Bound]
}

func TestEveryMethodMatchesPlainMinimax(t *testing.T) {
	for _, s := range trials(6000) {
		r := finish(s.start())
		want, best := s.value(s.from, 0, 0)
		if got, bound := s.forMax(r.Root()); got != want || bound != game.Exact || r.Ending() != game.Complete {
			t.Fatalf("%+v: the value is %v, want %v", s, got, want)
		}
		children := r.Children(r.Root())
		first := children[slices.IndexFunc(children, func(n game.Node) bool { return slices.Contains(best, n.Code) })].Code
		if got := choice(t, r).Code; got != first || s.Order == game.AsGiven && got != best[0] || s.Order == game.Reversed && got != best[len(best)-1] {
			t.Fatalf("%+v: the move is %d, and the best are %v", s, got, best)
		}
		if line := r.Line(); !s.Averages() {
			if end, _ := s.forMax(line[len(line)-1]); end != want || line[len(line)-1].Leaf == game.Inner {
				t.Fatalf("%+v: the expected line ends at %v, want %v", s, end, want)
			}
		}
	}
}

func TestAlphaBetaReadsTheTextbooksLeaves(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for i := range 500 {
		g := parse(randomTree(random, 5))
		var got, want []game.Position
		leavesRead(g, g.Start(), math.Inf(-1), math.Inf(1), &want)
		for r := start(g, game.Config{Prune: true, Negamax: i%2 == 0}); r.Step(); {
			if r.Kind() == game.Evaluated {
				got = append(got, r.Last().Node.To)
			}
		}
		if !slices.Equal(got, want) {
			t.Fatalf("%v: read %v, want %v", g, got, want)
		}
	}
}

func TestEachOrderSortsTheMoves(t *testing.T) {
	g := parse("(1:(5) 9:(2) 4:(8) 4:(5))")
	order := func(turn game.Player, c game.Config) (codes []int) {
		r := must(game.NewRun(g, game.Position{Turn: turn}, c))
		for _, n := range r.Children(r.Root()) {
			codes = append(codes, n.Code)
		}
		return codes
	}
	for o, want := range map[game.Order][2][]int{
		game.AsGiven: {{0, 1, 2, 3}, {0, 1, 2, 3}}, game.Reversed: {{3, 2, 1, 0}, {3, 2, 1, 0}}, game.BestFirst: {{1, 2, 3, 0}, {0, 2, 3, 1}},
		game.Perfect: {{2, 0, 3, 1}, {1, 0, 3, 2}}, game.Worst: {{1, 0, 3, 2}, {2, 0, 3, 1}},
	} {
		for turn, codes := range want {
			if got := order(game.Player(turn), game.Config{Order: o}); !slices.Equal(got, codes) {
				t.Errorf("order %d for player %d is %v, want %v", o, turn, got, codes)
			}
		}
	}
	shuffles := map[[4]int]bool{}
	for seed := range uint64(300) {
		shuffles[[4]int(order(game.Max, game.Config{Order: game.Shuffled, Seed: seed}))] = true
	}
	if len(shuffles) != 24 {
		t.Errorf("300 seeds gave %d of the 24 orders", len(shuffles))
	}
}

func TestVariableDepthSaysWhyItStops(t *testing.T) {
	r := finish(start(parse("0.1:(0.2:(9) 0.3:(5:(7) 0.4:(8)) 3)"), game.Config{Depth: 1, Quiet: 0.2, Extra: 1}))
	for want, place := range map[game.Leaf][]int{game.Quiet: {0}, game.Inner: {1}, game.AtCap: {1, 0}, game.GameOver: {2}} {
		if n, _ := r.At(place); n.Leaf != want {
			t.Errorf("the node at %v is leaf kind %d, want %d", place, n.Leaf, want)
		}
	}
}

func TestAQuickerWinIsPreferred(t *testing.T) {
	g := must(nim.New([]int{0, 5}, false))
	r := finish(start(g, game.Config{Prune: true}))
	if heap, count := nim.Take(choice(t, r).Code); heap != 1 || count != 5 || r.Root().Value != g.Win()-1 {
		t.Errorf("took %d from heap %d, worth %v", count, heap, r.Root().Value)
	}
	// The graph finds the length of the best play in another way.
	board := tictactoe.Game{}
	for _, v := range solve(board).Vertices {
		want := map[game.Outcome]float64{game.MaxWins: 1, game.MinWins: -1}[v.Result] * (board.Win() - float64(v.Plies))
		if got := finish(must(game.NewRun(board, v.Position, game.Config{Prune: true}))).Root().Value; got != want {
			t.Fatalf("%+v is worth %v, want %v", v, got, want)
		}
	}
}

func TestClonesAndHigherLimitsGiveTheSameSteps(t *testing.T) {
	for i, s := range trials(120) {
		whole := s.start()
		s.Limit = 1 + i%17
		limited := s.start()
		for {
			before, clone := limited.Last(), limited.Clone()
			if finish(limited.Clone()); limited.Ending() != game.Running {
				if limited.Step() || !sameReport(before, limited.Last()) {
					t.Fatalf("%+v went on after its end", s)
				}
				break
			}
			if !limited.Step() || !clone.Step() || !whole.Step() || !sameReport(clone.Last(), whole.Last()) || !sameReport(limited.Last(), whole.Last()) || clone.Counts != whole.Counts {
				t.Fatalf("%+v: %+v, but %+v", s, clone.Last(), whole.Last())
			}
		}
		total := finish(whole).Counts.Nodes
		if (limited.Ending() == game.AtLimit) != (total > s.Limit) || limited.Counts.Nodes != min(total, s.Limit) {
			t.Fatalf("%+v ended by %d after %d of %d nodes", s, limited.Ending(), limited.Counts.Nodes, total)
		}
	}
}

func sameReport(a, b game.Report) bool {
	return a.Kind == b.Kind && a.Node == b.Node && a.Child == b.Child && a.ValueBefore == b.ValueBefore && a.WindowBefore == b.WindowBefore && slices.Equal(a.Averaged, b.Averaged)
}

func TestRefusalsNameTheCause(t *testing.T) {
	bare, half := parse(minimaxTree), parse("(1:((2) 3) 4)")
	for cause, s := range map[string]plain{
		"could change the mean":          {bare, game.Config{Prune: true, N: 2}},
		"the depth is -1":                {bare, game.Config{Depth: -1}},
		"K is NaN":                       {bare, game.Config{Quiet: math.NaN()}},
		"0 to 500000000":                 {bare, game.Config{Limit: game.MaxNodes + 1}},
		"no move order 9":                {bare, game.Config{Order: 9}},
		"the inner node (-2 7 2) has":    {bare, game.Config{Depth: 2}},
		"keeping the best moves needs":   {bare, game.Config{Keep: 1}},
		"the best move first needs":      {bare, game.Config{Order: game.BestFirst}},
		"variable depth needs":           {half, game.Config{Depth: 1, Quiet: 1, Extra: 1}},
		"limit of 100000 inner position": {connectfour.Game{}, game.Config{Order: game.Perfect}},
	} {
		if _, err := game.NewRun(s.Game, s.Start(), s.Config); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	_, errHalf := game.NewRun(half, half.Start(), game.Config{Depth: 1, Keep: 1})
	_, errBare := game.NewRun(bare, bare.Start(), game.Config{Depth: 3, Quiet: 1, Extra: 2})
	if err := errors.Join(errHalf, errBare); err != nil {
		t.Errorf("a value that is never read was asked for: %v", err)
	}
}
