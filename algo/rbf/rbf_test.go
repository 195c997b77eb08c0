package rbf

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"aiviz/algo/points"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func finish(r *Run) *Run {
	for r.Outcome == Running {
		r.Step()
	}
	return r
}

func column(values ...float64) points.Set { return points.Set{Dim: 1, Values: values} }

func randomProblem(seed uint64) Problem {
	random := rand.New(rand.NewPCG(seed, 1))
	draw := func(n, dim int) points.Set {
		set := points.New(n, dim)
		for i := range set.Values {
			set.Values[i] = 10 * random.Float64()
		}
		return set
	}
	dim := 1 + random.IntN(3)
	p := Problem{Units: Units{Centres: draw(1+random.IntN(7), dim)}, Inputs: draw(60, dim), Targets: draw(60, 1+random.IntN(3))}
	for range p.Centres.Len() {
		p.Widths = append(p.Widths, 0.7+random.Float64())
	}
	return p
}

func TestLeastSquaresAgreesWithGonumAtEveryStep(t *testing.T) {
	for seed := range uint64(60) {
		p, ridge := randomProblem(seed), float64(seed%3)/4
		r, rows := must(NewLeastSquares(t.Context(), p, ridge)), p.Inputs.Len()
		for used := 1; r.Step(); used++ {
			design, targets := mat.NewDense(rows+used, used+1, nil), mat.NewDense(rows+used, p.Targets.Dim, nil)
			for i := range rows {
				targets.SetRow(i, p.Targets.At(i))
				design.Set(i, 0, 1)
				for j := range used {
					z := floats.Distance(p.Inputs.At(i), p.Centres.At(j), 2) / p.Widths[j]
					design.Set(i, j+1, math.Exp(-z*z/2))
					design.Set(rows+j, j+1, math.Sqrt(ridge))
				}
			}
			var want mat.Dense
			if err := want.Solve(design, targets); err != nil {
				t.Fatal(err)
			}
			for k := range p.Targets.Dim {
				if got := r.Weights.At(k)[:used+1]; !floats.EqualApprox(got, mat.Col(nil, k, &want), 1e-7) {
					t.Fatalf("seed %d, %d units: got %v, want %v", seed, used, got, mat.Col(nil, k, &want))
				}
			}
		}
		if r.Steps != p.Len() || r.Outcome != Solved {
			t.Fatalf("seed %d ended after %d steps, as %d", seed, r.Steps, r.Outcome)
		}
	}
}

func TestTwinUnitsShareTheirWeight(t *testing.T) {
	p := Problem{Units{column(0, 0), []float64{1, 1}}, column(0, 1, 2), column(3, 1+2*math.Exp(-0.5), 1+2*math.Exp(-2))}
	if r := finish(must(NewLeastSquares(t.Context(), p, 0))); r.Rank != 2 || !floats.EqualApprox(r.Weights.Values, []float64{1, 1, 1}, 1e-12) {
		t.Errorf("rank %d, weights %v", r.Rank, r.Weights.Values)
	}
}

func TestDeltaRuleByHand(t *testing.T) {
	// φ = exp(−½), so the first step gives w = ½·2·(1, φ), and the second sees y = 1 + 1/e.
	r := must(NewDeltaRule(Problem{Units{column(1), []float64{2}}, column(3), column(2)}, 0.5, 2, 1))
	if finish(r); !floats.EqualApprox(slices.Concat(r.Previous.Values, r.Outputs, r.Weights.Values), []float64{1, 0.606531, 1.367879, 1.316060, 0.798231}, 1e-6) {
		t.Errorf("from %v, y = %v gave %v", r.Previous.Values, r.Outputs, r.Weights.Values)
	}
}

func TestDeltaRuleNearsLeastSquaresAndClonesFollow(t *testing.T) {
	for seed := range uint64(8) {
		p := randomProblem(seed)
		best, r := finish(must(NewLeastSquares(t.Context(), p, 0))).Error, must(NewDeltaRule(p, 0.005, 1000, seed))
		for range 77 {
			r.Step()
		}
		clone := r.Clone()
		if finish(r); r.Error < best || r.Error > 1.1*best {
			t.Errorf("seed %d: the error is %v, and the least is %v", seed, r.Error, best)
		}
		if !slices.Equal(finish(clone).Weights.Values, r.Weights.Values) {
			t.Errorf("seed %d: the clone went its own way", seed)
		}
	}
}

func TestALargeRateStopsWhileTheNumbersAreFinite(t *testing.T) {
	if r := finish(must(NewDeltaRule(randomProblem(1), 5, 100, 1))); r.Outcome != Diverged || !points.Finite(r.Error) || r.Step() {
		t.Errorf("outcome %d, error %v", r.Outcome, r.Error)
	}
}

func TestNeighbourWidths(t *testing.T) {
	got := slices.Concat(NeighbourWidths(column(0, 0, 2, 5), column(), 0.5), NeighbourWidths(column(1), column(-2, 4), 1), NeighbourWidths(column(1), column(1), 2))
	if want := []float64{1, 1, 1, 1.5, 3, 2}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestBadInputIsNamed(t *testing.T) {
	one := column(1)
	for cause, p := range map[string]Problem{
		"width of unit 1": {Units{one, []float64{0}}, one, one},
		"2 widths":        {Units{one, []float64{1, 1}}, one, one},
		"limit of 60":     {Units{points.New(61, 1), nil}, one, one},
		"2 targets":       {Units{one, []float64{1}}, one, column(1, 2)},
		"targets:":        {Units{one, []float64{1}}, one, column(math.NaN())},
	} {
		if _, err := NewLeastSquares(t.Context(), p, 0); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
	}
}
