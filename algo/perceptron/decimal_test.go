package perceptron

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"aiviz/algo/points"
)

// student works an exercise in exact decimals. The bias is the last weight.
type student struct {
	weights []*big.Rat
	config  Config
}

// typed is the decimal that someone typed to get v.
func typed(v float64) *big.Rat {
	r, _ := new(big.Rat).SetString(fmt.Sprint(v))
	return r
}

func (s *student) step(inputs []float64, target float64) (sum *big.Rat, output float64) {
	x := slices.Concat(inputs, []float64{1})
	sum = new(big.Rat)
	for j, w := range s.weights {
		sum.Add(sum, new(big.Rat).Mul(w, typed(x[j])))
	}
	if side := sum.Cmp(typed(s.config.Start.Threshold)); side > 0 || side == 0 && s.config.Start.Firing == AtOrAbove {
		output = 1
	}
	for j, w := range s.weights {
		if output != target && (j < len(inputs) || s.config.LearnBias) {
			w.Add(w, new(big.Rat).Mul(typed(s.config.Rate*(target-output)), typed(x[j])))
		}
	}
	return sum, output
}

// exercise draws short decimals, from few enough values that ties are common.
func exercise(random *rand.Rand) (inputs points.Set, targets []float64, config Config) {
	decimals := func(most int, per float64) func() float64 {
		return func() float64 { return float64(random.IntN(2*most+1)-most) / per }
	}
	kinds := []func() float64{decimals(1, 1), decimals(3, 10), decimals(3, 10), decimals(9, 100), decimals(99, 10), decimals(20, 1000)}
	input, weight := kinds[random.IntN(len(kinds))], kinds[random.IntN(len(kinds))]
	inputs = points.New(1+random.IntN(6), 1+random.IntN(4))
	for i := range inputs.Values {
		inputs.Values[i] = input()
	}
	for range inputs.Len() {
		targets = append(targets, float64(random.IntN(2)))
	}
	rates := []float64{1, 0.1, 0.1, 0.2, 0.3, 0.05, 0.35, 0.7, 0.001}
	config = Config{LearnBias: random.IntN(2) == 0, Rate: rates[random.IntN(len(rates))], Epochs: 40}
	config.Start.Firing = Firing(random.IntN(2))
	for range inputs.Dim {
		config.Start.Weights = append(config.Start.Weights, weight())
	}
	if config.LearnBias {
		config.Start.Bias = weight()
	} else if random.IntN(2) == 0 {
		config.Start.Threshold = weight()
	}
	return inputs, targets, config
}

// checkAgainstStudent works a whole run both ways, and returns its number of ties.
func checkAgainstStudent(t *testing.T, run *Run) (ties int) {
	t.Helper()
	withBias := func(u Unit) []float64 { return append(u.Clone().Weights, u.Bias) }
	s := student{config: run.Config}
	for _, w := range withBias(run.Unit) {
		s.weights = append(s.weights, typed(w))
	}
	seen, mistakes := map[string]int{fmt.Sprint(s.weights): 0}, 0
	for before := run.Clone(); run.Step(); before = run.Clone() {
		u := run.Last
		sum, output := s.step(run.Inputs.At(u.Sample), u.Target)
		same := output == u.Output && sum.Cmp(typed(u.Sum)) == 0 && reflect.DeepEqual(u.Before, before.Unit)
		for j, w := range withBias(run.Unit) {
			same = same && s.weights[j].Cmp(typed(w)) == 0
		}
		if output != u.Target {
			mistakes++
		}
		outcome, repeatOf := Running, 0
		if run.EpochEnded() {
			switch earlier, repeated := seen[fmt.Sprint(s.weights)]; {
			case mistakes == 0:
				outcome = Converged
			case repeated:
				outcome, repeatOf = Cycled, earlier
			case run.Epoch() == run.Config.Epochs:
				outcome = EpochLimit
			}
			seen[fmt.Sprint(s.weights)], mistakes = run.Epoch(), 0
		}
		if !same || run.Outcome != outcome || run.RepeatOf != repeatOf {
			t.Fatalf("got %+v\nwant sum %v, output %v, weights %v, outcome %d", run, sum, output, s.weights, outcome)
		}
		if before.Step(); !reflect.DeepEqual(before.Last, u) || before.Outcome != outcome {
			t.Fatalf("a clone went another way at step %d", run.Steps)
		}
		if u.Tie {
			ties++
		}
	}
	return ties
}

func TestAgreesWithExactDecimals(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	ties := 0
	for range 2000 {
		inputs, targets, config := exercise(random)
		ties += checkAgainstStudent(t, begin(t, inputs, targets, config))
	}
	if ties < 1000 {
		t.Errorf("only %d ties were tried", ties)
	}
}

func TestLongRunDoesNotDrift(t *testing.T) {
	// The error of 0.1 in binary must not build up over 100,000 updates.
	run := finish(begin(t, of(1, 1), []float64{0},
		Config{Start: Unit{Weights: []float64{10_000}, Firing: Above}, Rate: 0.1, Epochs: MaxEpochs}))
	if run.Outcome != Converged || run.Steps != 100_001 || run.Unit.Weights[0] != 0 {
		t.Errorf("outcome %d after %d steps at %v", run.Outcome, run.Steps, run.Unit.Weights)
	}
}
