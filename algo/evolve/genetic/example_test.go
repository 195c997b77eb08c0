package genetic_test

import (
	"fmt"
	"math"

	"aiviz/algo/evolve"
	"aiviz/algo/evolve/genetic"
	"aiviz/algo/evolve/landscape"
)

func Example() {
	problem := landscape.Hills()
	run, _ := genetic.NewRun(problem, genetic.Defaults(problem.Space()))
	for run.Step() {
	}
	fmt.Printf("%.1f at %.1f\n", -run.BestCost, run.Best)
	// Output: 10.0 at [2.5 2.0]
}

// byHand is one generation of a roulette on the whole numbers that some bits can hold.
func byHand(f func(x float64) float64, bits int, founders ...float64) (*evolve.Coded, genetic.Config) {
	value := func(point []float64) float64 { return f(point[0]) }
	coded, _ := evolve.NewCoded(landscape.Landscape{Value: value, Loci: landscape.Box(1, 0, float64(int(1)<<bits-1)), Maximised: true}, bits, false)
	config := genetic.Defaults(coded.Space())
	config.Population, config.Stop.Generations, config.Selection, config.Replacement = len(founders), 1, genetic.Roulette, genetic.Generational
	for _, x := range founders {
		config.Founders = append(config.Founders, coded.Encode([]float64{x}))
	}
	return coded, config
}

// Goldberg's generation, which maximises x² on 5 bits.
func ExampleScript() {
	problem, config := byHand(func(x float64) float64 { return x * x }, 5, 13, 24, 8, 19)
	config.Script = genetic.Script{Picks: []int{0, 1, 1, 3}, Cuts: [][]int{{4}, {2}}, Mutations: [][]int{{0}, {}, {}, {2}}}
	run, _ := genetic.NewRun(problem, config)
	fmt.Printf("%v %.3f\n", run.Wheel(0).Total, run.Wheel(0).Shares)
	for run.Step() {
		if run.Last.Completes == evolve.Operator && run.Last.Phase <= genetic.Mutating {
			sum := 0.0
			for _, child := range run.Brood {
				sum -= problem.Cost(child.Genes)
				fmt.Print(-problem.Cost(child.Genes), " ")
			}
			fmt.Println("sum to", sum)
		}
	}
	// Output:
	// 1170 [0.144 0.492 0.055 0.309]
	// 169 576 576 361 sum to 1682
	// 144 625 729 256 sum to 1754
	// 784 625 729 400 sum to 2538
}

// An offset of 1 makes a sine fit for a wheel.
func ExampleRun_Wheel() {
	problem, config := byHand(func(x float64) float64 { return math.Sin(x * math.Pi / 180) }, 10, 13, 53, 119, 339, 358, 482, 602, 778, 841, 956)
	config.Offset, config.Script = 1, genetic.Script{Picks: []int{0, 8, 0, 7}, Cuts: [][]int{{7}, {7}}}
	run, _ := genetic.NewRun(problem, config)
	fmt.Printf("%.4f %.3f\n", run.Wheel(0).Total, run.Wheel(0).Shares)
	for run.Step() {
		if cross := run.Cross(); cross.Crossed && run.Last.Turn < 2 {
			fmt.Println(problem.Decode(cross.Children[0]), problem.Decode(cross.Children[1]))
		}
	}
	// Output:
	// 12.3462 [0.099 0.146 0.152 0.052 0.078 0.150 0.009 0.150 0.150 0.014]
	// [9] [845]
	// [10] [781]
}
