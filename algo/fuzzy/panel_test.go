package fuzzy

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestPanelMatchesItsPlainForm(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for trial := range 2000 {
		arcs, traces := make([]arc, 3), make([]trace, 1+random.IntN(maxTraces))
		for i := range arcs {
			arcs[i] = arc{middle: random.Float64(), scale: random.Float64(), powers: make([]float64, 2+random.IntN(arcDegree))}
			for k := range arcs[i].powers {
				arcs[i].powers[k] = random.Float64() - 0.3
			}
		}
		for i := range traces {
			traces[i].ratio = ratio{e0: random.Float64(), e1: random.Float64(), n0: random.Float64(), n1: random.Float64() - 0.2}
			if k := random.IntN(len(arcs) + 1); k < len(arcs) {
				traces[i].arc = &arcs[k]
			}
		}
		fast := panel{
			a: random.Float64(), width: random.Float64(), kappa: float64(trial % 2), gamma: random.Float64(),
			leastN: 1e-3, ceiling: 3 * random.Float64(), highest: trial%3 == 0, heard: random.Uint64()>>(64-len(traces)) | 1,
		}
		plain, plainTraces := fast, append([]trace(nil), traces...)
		fast.read(traces)
		if plain.readPlain(plainTraces); fast != plain {
			t.Fatalf("trial %d: got %v, want %v", trial, fast, plain)
		}
		for i := range traces {
			if traces[i].heights != plainTraces[i].heights {
				t.Fatalf("trial %d, trace %d: got %v, want %v", trial, i, traces[i].heights, plainTraces[i].heights)
			}
		}
	}
}

func TestLobattoIsExactToDegree21(t *testing.T) {
	for degree := range 22 {
		sum := 0.0
		for i, x := range lobatto.at {
			sum += lobatto.weights[0][i] * math.Pow(x, float64(degree))
		}
		if want := 1 / float64(degree+1); math.Abs(sum-want) > 1e-15 {
			t.Errorf("degree %d: got %v, want %v", degree, sum, want)
		}
	}
}
