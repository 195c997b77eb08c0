package game_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"aiviz/algo/game"
	"aiviz/algo/game/tree"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text string) *tree.Tree { return must(tree.Parse(text)) }

func start(g game.Game, c game.Config) *game.Run { return must(game.NewRun(g, g.Start(), c)) }

func finish(r *game.Run) *game.Run {
	for r.Step() {
	}
	return r
}

func choice(t *testing.T, r *game.Run) game.Node {
	t.Helper()
	n, ok := r.Choice()
	if !ok {
		t.Fatal("no move was chosen")
	}
	return n
}

// randomTree has few different values, so that ties are common, and a static value at every node.
func randomTree(random *rand.Rand, depth int) string {
	value := fmt.Sprint(random.IntN(9) - 4)
	if depth == 0 {
		return value
	}
	children := make([]string, 1+random.IntN(4))
	for i := range children {
		children[i] = randomTree(random, (depth-1)*min(1, random.IntN(8)))
	}
	return value + ":(" + strings.Join(children, " ") + ")"
}

func randomConfig(random *rand.Rand) game.Config {
	c := game.Config{
		Negamax: random.IntN(2) == 0, Prune: random.IntN(3) > 0, Depth: random.IntN(4), Quiet: float64(random.IntN(4)), Extra: random.IntN(3),
		Keep: random.IntN(4), Tactical: random.IntN(2) == 0, Order: game.Order(random.IntN(6)), Seed: random.Uint64(), AnyWin: random.IntN(4) == 0,
	}
	if !c.Prune {
		c.M, c.N = random.IntN(4), random.IntN(4)
	}
	return c
}

// randomPosition plays random moves, but none that ends the game.
func randomPosition(random *rand.Rand, g game.Game, plies int) game.Position {
	p := g.Start()
	for range plies {
		if moves := slices.DeleteFunc(game.Legal(g, p), func(m game.Move) bool { return g.Outcome(m.To) != game.InPlay }); len(moves) > 0 {
			p = moves[random.IntN(len(moves))].To
		}
	}
	return p
}

// plain is recursive minimax for Max, as a textbook has it.
type plain struct {
	game.Game
	game.Config
}

func (s plain) f(p game.Position, ply int) float64 {
	if s.AnyWin {
		ply = 0
	}
	switch s.Outcome(p) {
	case game.MaxWins:
		return s.Win() - float64(ply)
	case game.MinWins:
		return float64(ply) - s.Win()
	case game.Draw:
		return 0
	default:
		return s.Evaluate(p)
	}
}

func (s plain) selected(p game.Position, ply int) []game.Move {
	moves := game.Legal(s, p)
	only := func(wanted func(game.Move) bool) bool {
		if !slices.ContainsFunc(moves, wanted) {
			return false
		}
		moves = slices.DeleteFunc(moves, func(m game.Move) bool { return !wanted(m) })
		return true
	}
	loses := func(m game.Move) bool { return s.Outcome(m.To) == p.Turn.Other().Wins() }
	if s.Tactical && !only(func(m game.Move) bool { return s.Outcome(m.To) == p.Turn.Wins() }) {
		only(func(m game.Move) bool { return !loses(m) && !slices.ContainsFunc(game.Legal(s, m.To), loses) })
	}
	if s.Keep > 0 {
		ranked := slices.SortedStableFunc(slices.Values(moves), func(a, b game.Move) int {
			return cmp.Compare(p.Turn.View(s.f(b.To, ply+1)), p.Turn.View(s.f(a.To, ply+1)))
		})
		only(func(m game.Move) bool { return slices.Index(ranked, m) < s.Keep })
	}
	return moves
}

// value also gives the codes of all the best moves, from the left.
func (s plain) value(p game.Position, ply int, parent float64) (value float64, best []int) {
	f := s.f(p, ply)
	if s.Outcome(p) != game.InPlay || s.Depth > 0 && ply >= s.Depth && (s.Quiet == 0 || math.Abs(parent-f) < s.Quiet || ply == s.Depth+s.Extra) {
		return f, nil
	}
	moves := s.selected(p, ply)
	values := make([]float64, len(moves))
	for i, m := range moves {
		values[i], _ = s.value(m.To, ply+1, f)
	}
	ranked, count := slices.Sorted(slices.Values(values)), s.N
	if p.Turn == game.Max {
		slices.Reverse(ranked)
		count = s.M
	}
	for i, m := range moves {
		if values[i] == ranked[0] {
			best = append(best, m.Code)
		}
	}
	ranked = ranked[:min(max(count, 1), len(ranked))]
	for _, x := range ranked {
		value += x
	}
	return value / float64(len(ranked)), best
}

// leavesRead is the textbook's alpha-beta, with a case for each player.
func leavesRead(g game.Game, p game.Position, alpha, beta float64, read *[]game.Position) float64 {
	if g.Outcome(p) != game.InPlay {
		*read = append(*read, p)
		return g.Evaluate(p)
	}
	for _, m := range game.Legal(g, p) {
		if value := leavesRead(g, m.To, alpha, beta, read); p.Turn == game.Max {
			alpha = max(alpha, value)
		} else {
			beta = min(beta, value)
		}
		if alpha >= beta {
			break
		}
	}
	if p.Turn == game.Max {
		return alpha
	}
	return beta
}
