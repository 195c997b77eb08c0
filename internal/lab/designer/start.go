package designer

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/sets"
	"aiviz/internal/number"
)

// tellingInputs chooses inputs for a system that comes without any: the middle
// of each range, or else the first place found where more outputs are defined.
func tellingInputs(s *fuzzy.System, engine *fuzzy.Engine) []float64 {
	defer engine.Reset()
	// The stream is fixed, as this is part of opening the file and not of a run.
	random := rand.New(rand.NewPCG(1, 1))
	inputs, outputs := make([]float64, len(s.Inputs)), make([]float64, len(s.Outputs))
	var best []float64
	fewest := len(outputs) + 1
	for try := 0; try < 100 && fewest > 0; try++ {
		for i, v := range s.Inputs {
			share := 0.5
			if try > 0 {
				share = random.Float64()
			}
			inputs[i] = number.Snap(v.Min+share*(v.Max-v.Min), Grain(v))
		}
		engine.Evaluate(inputs, outputs)
		undefined := 0
		for _, y := range outputs {
			if math.IsNaN(y) {
				undefined++
			}
		}
		if undefined < fewest {
			best, fewest = slices.Clone(inputs), undefined
		}
	}
	return best
}

// PartitionNames names the terms of an even partition.
func PartitionNames(n int) []string {
	switch n {
	case 2:
		return []string{"low", "high"}
	case 3:
		return []string{"low", "medium", "high"}
	case 5:
		return []string{"lowest", "low", "medium", "high", "highest"}
	case 7:
		return []string{"lowest", "lower", "low", "medium", "high", "higher", "highest"}
	}
	names := make([]string, n)
	for i := range names {
		names[i] = "level" + strconv.Itoa(i+1)
	}
	return names
}

// NewVariable has three even terms, ready for rules.
func NewVariable(name string) fuzzy.Variable {
	v := fuzzy.Variable{Name: name, Max: 10}
	v.Terms, _ = sets.Partition(fuzzy.Triangle, v.Min, v.Max, PartitionNames(3))
	return v
}

// Starter is the least system to build on: an input, an output and no rules.
func Starter() *fuzzy.System {
	return &fuzzy.System{Inputs: []fuzzy.Variable{NewVariable("input1")}, Outputs: []fuzzy.Output{{Variable: NewVariable("output1")}}}
}
