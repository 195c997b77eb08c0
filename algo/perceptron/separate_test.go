package perceptron

import (
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"aiviz/algo/points"
)

// bruteForce tries all small whole weights. For points with coordinates 0 to 3, a
// line that exists is a sum of at most three edges of its cone, so these are enough.
func bruteForce(rows [][3]int, biases []int, firing Firing) bool {
	for w1 := -12; w1 <= 12; w1++ {
		for w2 := -12; w2 <= 12; w2++ {
		next:
			for _, bias := range biases {
				for _, row := range rows {
					sum := w1*row[0] + w2*row[1] + bias
					if (sum > 0 || sum == 0 && firing == AtOrAbove) != (row[2] == 1) {
						continue next
					}
				}
				return true
			}
		}
	}
	return false
}

func TestSeparateAgreesWithBruteForce(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(4, 4)), map[Verdict]int{}
	var anyBias []int
	withSign := map[int][]int{0: {0}}
	for b := 1; b <= 60; b++ {
		anyBias, withSign[1], withSign[-1] = append(anyBias, b, -b), append(withSign[1], b), append(withSign[-1], -b)
	}
	for range 1500 {
		sign := random.IntN(3) - 1
		config := Config{Start: Unit{Bias: 0.3 * float64(sign), Firing: Firing(random.IntN(2))}, LearnBias: random.IntN(2) == 0, Rate: 1, Epochs: 1}
		inputs, offset := points.Set{Dim: 2}, 0
		if config.LearnBias {
			offset = 1000 * random.IntN(2)
		}
		var rows [][3]int
		var targets []float64
		for range 1 + random.IntN(7) {
			row := [3]int{random.IntN(4), random.IntN(4), random.IntN(2)}
			rows, targets = append(rows, row), append(targets, float64(row[2]))
			inputs.Values = append(inputs.Values, float64(row[0]+offset)/10, float64(row[1])*700)
		}
		want, biases := Separable, anyBias
		if !bruteForce(rows, anyBias, config.Start.Firing) {
			want = Inseparable
		} else if !config.LearnBias && !bruteForce(rows, withSign[sign], config.Start.Firing) {
			want, biases = NeedsBias, withSign[sign]
		}
		got := begin(t, inputs, targets, config).Separate(t.Context())
		var conflict [][3]int
		for _, i := range got.Conflict {
			conflict = append(conflict, rows[i])
		}
		if got.Verdict != want || len(conflict) > 4 || bruteForce(conflict, biases, config.Start.Firing) != (want == Separable) {
			t.Fatalf("%v with %+v: got %+v, want %d", rows, config, got, want)
		}
		seen[want]++
	}
	if min(seen[Separable], seen[NeedsBias], seen[Inseparable]) < 100 {
		t.Errorf("too few of some verdict: %v", seen)
	}
}

func TestCountsTheThresholdFunctions(t *testing.T) {
	for dim, want := range map[int]int{1: 4, 2: 14, 3: 104, 4: 1882} {
		corners, got := points.New(1<<dim, dim), 0
		for k := range corners.Values {
			corners.Values[k] = float64(k / dim >> (k % dim) & 1)
		}
		// A function is separable just when its negation is, so half of them will do.
		for function := range 1 << (corners.Len() - 1) {
			targets := make([]float64, corners.Len())
			for i := range targets {
				targets[i] = float64(function >> i & 1)
			}
			switch begin(t, corners, targets, Config{LearnBias: true, Rate: 1, Epochs: 1}).Separate(t.Context()).Verdict {
			case Separable:
				got += 2
			case Undecided:
				t.Fatalf("function %b is undecided", function)
			}
		}
		if got != want {
			t.Errorf("%d functions of %d inputs are separable, want %d", got, dim, want)
		}
	}
}

// split is random points with no gap left round their plane. Spoiling puts a 0 half way between two 1s.
func split(rows, dim int, spoil bool) *Run {
	random, inputs, targets := rand.New(rand.NewPCG(5, 5)), points.New(rows, dim), make([]float64, rows)
	var ones []int
	for i := range rows {
		sum := 0.3
		for j := range dim {
			inputs.At(i)[j] = random.NormFloat64()
			sum += float64(j+1) * inputs.At(i)[j]
		}
		if sum > 0 {
			targets[i], ones = 1, append(ones, i)
		}
	}
	for j := 0; spoil && j < dim; j++ {
		inputs.At(ones[2])[j], targets[ones[2]] = (inputs.At(ones[0])[j]+inputs.At(ones[1])[j])/2, 0
	}
	run, _ := New(inputs, targets, Config{LearnBias: true, Rate: 1, Epochs: 1})
	return run
}

func TestOneRowInManyDecides(t *testing.T) {
	for _, dim := range []int{2, 10, 30} {
		for spoil, want := range map[bool]Verdict{false: Separable, true: Inseparable} {
			if got := split(100_000, dim, spoil).Separate(t.Context()); got.Verdict != want {
				t.Errorf("%d inputs: got %+v, want %d", dim, got, want)
			}
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if got := split(100, 2, false).Separate(cancelled); got.Verdict != Undecided {
		t.Errorf("a cancelled search gave %+v", got)
	}
}

func BenchmarkSeparate(b *testing.B) {
	for _, size := range [][2]int{{100_000, 2}, {100_000, 10}, {100_000, 30}, {1_000_000, 2}} {
		run := split(size[0], size[1], false)
		b.Run(fmt.Sprintf("%dx%d", size[0], size[1]), func(b *testing.B) {
			for b.Loop() {
				run.Separate(b.Context())
			}
		})
	}
}
