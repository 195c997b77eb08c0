package search_test

import (
	"context"
	"fmt"
	"log"

	"aiviz/algo/search"
	"aiviz/algo/search/grid"
	"aiviz/algo/search/puzzle"
	"aiviz/algo/search/queens"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func eightPuzzle() *puzzle.Problem {
	return must(puzzle.New(puzzle.Board{2, 8, 3, 1, 6, 4, 7, 0, 5}, puzzle.Board{1, 2, 3, 8, 0, 4, 7, 6, 5}))
}

func ExampleGraphSearch() {
	p := eightPuzzle()
	run := must(search.NewGraphSearch(p, search.GraphConfig{Strategy: search.AStar, Heuristic: p.Heuristics()[0]}))
	for run.Step() {
		n := run.Node(run.Current)
		fmt.Printf("f = %v + %v, OPEN holds %d\n", n.G, n.H, run.OpenCount)
	}
	// Output:
	// f = 0 + 5, OPEN holds 3
	// f = 1 + 4, OPEN holds 5
	// f = 2 + 3, OPEN holds 6
	// f = 3 + 2, OPEN holds 6
	// f = 4 + 1, OPEN holds 7
	// f = 5 + 0, OPEN holds 6
}

// The first meeting need not lie on the best path.
func ExampleBidirectional() {
	p := must(grid.New(must(grid.Parse(".#../.#../....")), grid.Cell{}, grid.Cell{X: 3, Y: 2}, grid.EightCutting))
	for _, stopping := range []search.Stopping{search.AtFirstMeeting, search.WhenProven} {
		run := must(search.NewBidirectional(p, search.GraphConfig{Strategy: search.AStar, Heuristic: p.Heuristics()[0]}, stopping))
		for run.Step() {
			continue
		}
		path, _ := run.Solution()
		fmt.Printf("%.3f\n", path.Cost())
	}
	// Output:
	// 5.243
	// 4.414
}

func ExampleBacktracking() {
	run := must(search.NewBacktracking(must(queens.NewRows(8, false)), search.BacktrackingConfig{AllSolutions: true}))
	for run.Step() {
		continue
	}
	fmt.Println(run.Solutions(), "solutions among", run.Nodes(), "nodes")
	// Output: 92 solutions among 2057 nodes
}

func ExampleAudit() {
	p := eightPuzzle()
	audit := must(search.NewAudit(context.Background(), p, p.Heuristics()[0].ToGoal, 0))
	fmt.Println(len(audit.States), "states; h =", audit.H[0], "and h* =", audit.Remaining[0], "at the start")
	fmt.Println("admissible:", audit.Admissible(), "consistent:", audit.Consistent())
	// Output:
	// 181440 states; h = 5 and h* = 5 at the start
	// admissible: true consistent: true
}
