package tictactoe_test

import (
	"fmt"
	"testing"

	"aiviz/algo/game"
	"aiviz/algo/game/tictactoe"
)

func ExampleGame_Explain() {
	var g tictactoe.Game
	p, _ := game.Play(g, g.Start(), 4)
	p, _ = game.Play(g, p, 1)
	open := g.Explain(p)[0]
	fmt.Println(len(open.Max), "−", len(open.Min), "=", g.Evaluate(p))
	// Output: 6 − 4 = 2
}

func TestEveryPositionAgreesWithItsLines(t *testing.T) {
	var g tictactoe.Game
	graph, err := game.NewGraph(g, g.Start(), game.MaxPositions)
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range graph.Vertices {
		open, outcome := g.Explain(v.Position)[0], g.Outcome(v.Position)
		line := tictactoe.WinningLine(v.Position)
		if g.Evaluate(v.Position) != float64(len(open.Max)-len(open.Min)) || (line != nil) != (outcome == game.MaxWins || outcome == game.MinWins) {
			t.Fatalf("%+v has the lines %v and %v", v, open, line)
		}
		for _, cell := range line {
			if owner, marked := tictactoe.At(v.Position, cell); !marked || owner.Wins() != outcome {
				t.Fatalf("%+v is not won on %v", v, line)
			}
		}
	}
}
