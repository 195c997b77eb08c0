package synth_test

import (
	"fmt"
	"math"

	"aiviz/algo/synth"
)

// Two noisy circles about (5, 5), which no line can part.
func ExampleGenerate() {
	set, classes := synth.Generate(synth.Rings, 2000, 0, 1)
	var counts, radii [2]float64
	for i, class := range classes {
		counts[class]++
		radii[class] += math.Hypot(set.At(i)[0]-5, set.At(i)[1]-5)
	}
	for class, count := range counts {
		fmt.Printf("class %d: %g points, mean radius %.1f\n", class, count, radii[class]/count)
	}
	// Output:
	// class 0: 1000 points, mean radius 1.5
	// class 1: 1000 points, mean radius 4.1
}
