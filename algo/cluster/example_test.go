package cluster_test

import (
	"context"
	"fmt"
	"log"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
)

// The third centre starts far from every point, so its cluster is refilled.
func ExampleKMeans() {
	data := points.Set{Dim: 1, Values: []float64{0, 1, 10, 12}}
	run, err := cluster.NewKMeans(data, points.Set{Dim: 1, Values: []float64{0, 1, 100}})
	if err != nil {
		log.Fatal(err)
	}
	phases := []string{cluster.Assign: "assign", cluster.Refill: "refill", cluster.Move: "move"}
	for run.Step() {
		fmt.Println(phases[run.Phase], run.Assignment, run.Centres.Values, run.Inertia())
	}
	// Output:
	// assign [0 1 1 1] [0 1 100] 202
	// refill [0 1 1 2] [0 1 12] 81
	// move [0 1 1 2] [0 5.5 12] 40.5
	// assign [0 0 2 2] [0 5.5 12] 5
	// refill [0 0 1 2] [0 10 12] 1
	// move [0 0 1 2] [0.5 10 12] 0.5
	// assign [0 0 1 2] [0.5 10 12] 0.5
}

func ExampleBestStart() {
	data := points.FromRows([][]float64{{0, 0}, {0, 1}, {4, 0}, {4, 1}})
	best, err := cluster.BestStart(context.Background(), data, cluster.Starts{K: 2, Init: cluster.RandomRows, Restarts: 10})
	if err != nil {
		log.Fatal(err)
	}
	run, err := cluster.NewKMeans(data, best.Centres)
	if err != nil {
		log.Fatal(err)
	}
	for run.Outcome == cluster.Running {
		run.Step()
	}
	fmt.Println(run.Inertia(), run.Counts)
	// Output: 1 [2 2]
}
