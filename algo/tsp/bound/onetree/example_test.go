package onetree_test

import (
	"context"
	"fmt"
	"log"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/bound/onetree"
)

// The ascent moves the penalties until the cheapest 1-tree is a tour, which must then be optimal.
func ExampleAscent() {
	problem := &tsp.Problem{Coords: []tsp.Point{{X: 0, Y: 0}, {X: 3, Y: 1}, {X: 9, Y: 0}, {X: 10, Y: 7}, {X: 5, Y: 5}, {X: 1, Y: 8}, {X: -4, Y: 2}}}
	graph := onetree.NewGraph(problem)
	everyEdge, _, err := graph.NearEdges(context.Background(), problem.Len()-1)
	if err != nil {
		log.Fatal(err)
	}
	lists := graph.Lists(everyEdge)
	ascent := onetree.NewAscent(graph, lists)
	show := func() {
		degrees, length := make([]int, problem.Len()), 0.0
		for _, edge := range ascent.AppendEdges(nil) {
			from, to := graph.Cities(edge.A, edge.B)
			degrees[from]++
			degrees[to]++
			length += problem.Distance(from, to)
		}
		fmt.Printf("degrees %v, length %.3f\n", degrees, length)
	}
	show()
	if err := ascent.Climb(context.Background(), lists, onetree.Schedule{Steps: 100, First: 0.5, Last: 0.01}); err != nil {
		log.Fatal(err)
	}
	show()
	// Output:
	// degrees [2 4 1 1 3 1 2], length 35.646
	// degrees [2 2 2 2 2 2 2], length 38.984
}
