package fitting

import (
	"math"
	"math/rand/v2"

	"aiviz/algo/points"
	"aiviz/algo/synth"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
)

// example is a generated table. It ignores the lesson's seed, so that many runs face the same points.
type example struct {
	name string
	data func() *lesson.Data
}

func examples(classes bool) []example {
	all := []example{
		{"wave", sampled(40, 0.05, func(x []float64) float64 { return math.Sin(x[0]) + x[0]/5 }, "x")},
		{"steps", sampled(40, 0.05, func(x []float64) float64 { return math.Tanh(2*(x[0]-3)) - math.Tanh(2*(x[0]-7))/2 }, "x")},
		{"hill", sampled(120, 0.02, func(x []float64) float64 { return 2*math.Exp(-(square(x[0]-4)+square(x[1]-6))/10) + x[0]/10 }, "x1", "x2")},
		{"four inputs", sampled(150, 0.1, func(x []float64) float64 { return x[0]*x[1]/20 + square(x[2]-5)/10 }, "x1", "x2", "x3", "x4")},
		{"no points", sampled(0, 0, nil, "x")},
	}
	if classes {
		all = append(all, patterned(synth.Moons), patterned(synth.Rings), patterned(synth.Blobs))
	}
	return all
}

func square(x float64) float64 { return x * x }

const grain = 0.01

// sampled spreads the first input evenly from 0 to 10, and the others at random.
func sampled(rows int, noise float64, f func(x []float64) float64, inputs ...string) func() *lesson.Data {
	return func() *lesson.Data {
		dice, set := rand.New(rand.NewPCG(1, 2)), points.New(rows, len(inputs)+1)
		for i := range rows {
			row := set.At(i)
			for j := range inputs {
				row[j] = number.Snap(10*dice.Float64(), grain)
			}
			row[0] = number.Snap(10*float64(i)/float64(rows-1), grain)
			row[len(inputs)] = number.Snap(f(row)+noise*dice.NormFloat64(), grain)
		}
		return &lesson.Data{Columns: append(inputs, "y"), Points: set}
	}
}

func patterned(pattern synth.Pattern) example {
	return example{pattern.String(), func() *lesson.Data {
		set, class := synth.Generate(pattern, 90, 3, 1)
		for i, x := range set.Values {
			set.Values[i] = number.Snap(x, grain)
		}
		classes := []string{"A", "B"}
		if pattern == synth.Blobs {
			classes = append(classes, "C")
		}
		return &lesson.Data{Columns: []string{"x", "y"}, Points: set, Classes: classes, Class: class}
	}}
}
