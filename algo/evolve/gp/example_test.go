package gp_test

import (
	"context"
	"fmt"
	"log"

	"aiviz/algo/evolve/gp"
)

func Example() {
	cases := gp.Cases{Inputs: [][]float64{{-2, -1, 0, 1, 2, 3}}, Targets: []float64{3, 1, 1, 3, 7, 13}}
	run, err := gp.New(context.Background(), gp.Config{
		Functions: []gp.Op{gp.Add, gp.Subtract, gp.Multiply, gp.Divide}, Constants: 5, StartDepth: 3, MaxDepth: 6,
		Population: 500, Elite: 1, TournamentSize: 4, Crossover: 0.7, Mutation: 0.7, Generations: 50, Seed: 1,
	}, cases)
	if err != nil {
		log.Fatal(err)
	}
	for run.Step() {
	}
	notation := gp.Notation{Inputs: []string{"x"}}
	fmt.Println(notation.Format(gp.Simplify(run.Champion.Program, cases)), "has error", run.Champion.Error)
	// Output: x^2 + x + 1 has error 0
}
