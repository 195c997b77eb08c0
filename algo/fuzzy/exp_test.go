package fuzzy

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestExpMatchesTheLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200_000 {
		x := (1450*random.Float64() - 750) * math.Pow(random.Float64(), 4)
		if got, want := exp(x), math.Exp(x); math.Abs(got-want) > 7e-16*want {
			t.Fatalf("exp(%v) is %v, want %v", x, got, want)
		}
	}
	if exp(0) != 1 || exp(math.Inf(-1)) != 0 || !math.IsInf(exp(710), 1) || !math.IsNaN(exp(math.NaN())) {
		t.Error("a special value is wrong")
	}
}
