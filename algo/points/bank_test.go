package points

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func sameBits(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return math.Float64bits(x) == math.Float64bits(y) })
}

func TestBankMatchesPlainArithmetic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 300 {
		n, dim := 1+random.IntN(70), 1+random.IntN(20)
		if trial == 0 {
			n, dim = parallelValues+3, 3
		}
		scale := math.Pow10(random.IntN(310) - 160)
		box := Box{slices.Repeat([]float64{-scale}, dim), slices.Repeat([]float64{scale}, dim)}
		set, samples := box.Sample(n, random), box.Sample(2, random)
		x, next := samples.At(0), samples.At(1)
		bank := NewBank(set)
		twin := bank.Clone()
		gains, got, plain, want := bank.Buffer(), bank.Buffer(), bank.Buffer(), bank.Buffer()
		check := func(what string) {
			for i := range want {
				want[i] = SquaredDistance(next, set.At(i))
			}
			if !sameBits(got, want) || !sameBits(plain, want) || !sameBits(bank.Set().Values, set.Values) || !sameBits(bank.values, twin.values) {
				t.Fatalf("%s differs for %d vectors of %d near %g", what, n, dim, scale)
			}
		}

		bank.Measure(got, next)
		sweepPlain(twin.values, nil, nil, next, plain[:cap(plain)])
		check("Measure")

		for i, w := range set.Rows() {
			gains[i] = max(0, random.Float64()-0.2)
			for j := range w {
				w[j] += float64(gains[i] * (x[j] - w[j]))
			}
		}
		bank.Pull(gains, x, got, next)
		sweepPlain(twin.values, gains[:cap(gains)], x, next, plain[:cap(plain)])
		check("Pull")
	}
}

func TestLeastTakesTheFirstAmongEquals(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 1000 {
		distances := make([]float64, 1+random.IntN(40))
		for i := range distances {
			distances[i] = float64(random.IntN(12)) / 3
		}
		sorted := append(slices.Sorted(slices.Values(distances)), math.Inf(1))
		want := slices.Index(distances, sorted[0])
		if index, runnerUp := LeastTwo(distances); index != want || runnerUp != sorted[1] || Least(distances) != want {
			t.Fatalf("%v: LeastTwo gives %d and %v, and Least %d", distances, index, runnerUp, Least(distances))
		}
	}
}
