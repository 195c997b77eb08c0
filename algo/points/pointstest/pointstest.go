// Package pointstest supports the tests and benchmarks of algorithms on points.
package pointstest

import (
	"math"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"aiviz/algo/points"
)

// Blobs returns n points from k Gaussians with σ = 1, centred uniformly in [0, 10].
func Blobs(n, dim, k int, seed uint64) points.Set {
	random := rand.New(rand.NewPCG(seed, 1))
	centres, data := points.New(k, dim), points.New(n, dim)
	for i := range centres.Values {
		centres.Values[i] = 10 * random.Float64()
	}
	for i := range n {
		for j, c := range centres.At(random.IntN(k)) {
			data.At(i)[j] = c + random.NormFloat64()
		}
	}
	return data
}

// Of returns the set that holds values in rows of dim.
func Of(dim int, values ...float64) points.Set { return points.Set{Dim: dim, Values: values} }

// Near fails the test unless got is within tolerance of want.
func Near(t testing.TB, what string, tolerance float64, got []float64, want ...float64) {
	t.Helper()
	near := len(got) == len(want)
	for i := 0; near && i < len(got); i++ {
		near = math.Abs(got[i]-want[i]) <= tolerance
	}
	if !near {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// Refused fails the test unless err's message holds cause.
func Refused(t testing.TB, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got error %v, want one saying %q", err, cause)
	}
}

// OnCores returns what f does when it may use only that many cores.
func OnCores[T any](cores int, f func() T) T {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
	return f()
}
