package game_test

import (
	"fmt"

	"aiviz/algo/game"
	"aiviz/algo/game/grundy"
	"aiviz/algo/game/tree"
)

func ExampleRun() {
	t, _ := tree.Parse("((3 12 8) (2 4 6) (14 5 2))")
	run, _ := game.NewRun(t, t.Start(), game.Config{Prune: true})
	for run.Step() {
		if last := run.Last(); last.Kind == game.CutOff {
			fmt.Printf("α = %v ≥ β = %v cuts %d moves\n", last.Node.Window.Alpha, last.Node.Window.Beta, last.Node.CutMoves)
		}
	}
	best, _ := run.Choice()
	fmt.Printf("move %d is worth %v, after %d leaves\n", best.Code, run.Root().Value, run.Counts.Leaves)
	// Output:
	// α = 3 ≥ β = 2 cuts 2 moves
	// move 0 is worth 3, after 7 leaves
}

func ExampleGraph_Strategy() {
	g, _ := grundy.New(6)
	graph, _ := game.NewGraph(g, g.Start(), 100)
	strategy, _ := graph.Strategy(0, game.Max)
	for from, arcs := range strategy.Arcs {
		for _, arc := range arcs {
			fmt.Println(grundy.Heaps(graph.Vertices[from].Position), "→", grundy.Heaps(graph.Vertices[arc.To].Position))
		}
	}
	// Output:
	// [6] → [4 2]
	// [4 2] → [3 2 1]
	// [3 2 1] → [2 2 1 1]
}
