package game_test

import (
	"strings"
	"testing"

	"aiviz/algo/game"
	"aiviz/algo/game/connectfour"
	"aiviz/algo/game/grundy"
	"aiviz/algo/game/nim"
	"aiviz/algo/game/tictactoe"
)

func TestAStrategyMeetsEveryReply(t *testing.T) {
	for _, c := range []struct {
		game.Game
		result game.Outcome
	}{
		{must(grundy.New(6)), game.MaxWins}, {must(grundy.New(10)), game.MinWins}, {must(nim.New([]int{2, 3, 4}, true)), game.MaxWins},
		{tictactoe.Game{}, game.Draw}, {parse("((1 −2) (−3 4))"), game.MinWins},
	} {
		graph := solve(c.Game)
		for _, player := range []game.Player{game.Max, game.Min} {
			s, ok := graph.Strategy(0, player)
			if ok == (c.result == player.Other().Wins()) {
				t.Fatalf("%v: player %d has a strategy: %t", c, player, ok)
			}
			var follow func(p game.Position)
			follow = func(p game.Position) {
				at, _ := graph.Find(p)
				moves := len(game.Legal(c, p))
				if p.Turn == player {
					moves = min(moves, 1)
				}
				if result := graph.Vertices[at].Result; !s.Reached[at] || len(s.Arcs[at]) != moves || result != c.result && result != player.Wins() {
					t.Fatalf("%v: player %d comes to %+v, with the moves %v", c, player, graph.Vertices[at], s.Arcs[at])
				}
				for _, arc := range s.Arcs[at] {
					next, _ := game.Play(c, p, arc.Code)
					follow(next)
				}
			}
			if ok {
				follow(c.Start())
			}
		}
	}
}

func TestALargeGraphIsRefused(t *testing.T) {
	if _, err := game.NewGraph(connectfour.Game{}, game.Position{}, 1000); err == nil || !strings.Contains(err.Error(), "limit of 1000 positions") {
		t.Errorf("got %v", err)
	}
}
