package hopfield

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"aiviz/algo/points/pointstest"
)

func vector(p Pattern) *mat.VecDense {
	v := mat.NewVecDense(len(p), nil)
	for i, x := range p {
		v.SetVec(i, float64(x))
	}
	return v
}

// hebb is the textbook's matrix: the sum of the outer products, less its diagonal.
func hebb(units int, patterns []Pattern) *mat.Dense {
	w := mat.NewDense(units, units, nil)
	for _, p := range patterns {
		w.RankOne(w, 1, vector(p), vector(p))
	}
	for i := range units {
		w.Set(i, i, 0)
	}
	return w
}

func start(t *testing.T, patterns []Pattern, cue Pattern, order Order) *Run {
	t.Helper()
	r, err := New(patterns, cue, order, 5)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func settle(r *Run) *Run {
	for !r.Settled {
		r.Step()
	}
	return r
}

func randomPatterns(count, units int, random *rand.Rand) (patterns []Pattern) {
	for range count {
		patterns = append(patterns, Random(units, random))
	}
	return patterns
}

func TestEnergyNeverRisesAndEveryNumberIsTheMatrixs(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 9))
		units := 1 + random.IntN(30)
		patterns := randomPatterns(1+random.IntN(12), units, random)
		r := start(t, patterns, Random(units, random), Order(seed%2))
		twin, w, last := r.Clone(), hebb(units, nil), 0.0
		for before := vector(r.State); r.Step(); before = vector(r.State) {
			if r.Phase == Store {
				w = hebb(units, patterns[:r.Stored])
			}
			energy := -mat.Inner(vector(r.State), w, vector(r.State)) / 2
			if energy != float64(r.Energy) {
				t.Fatalf("seed %d: the energy is %v, not %d", seed, energy, r.Energy)
			}
			flipped := !mat.Equal(before, vector(r.State))
			if r.Phase == Update && (energy > last || flipped != (energy < last) || mat.Dot(w.RowView(r.Unit), before) != float64(r.Field)) {
				t.Fatalf("seed %d: the energy went from %v to %v, by the field %d", seed, last, energy, r.Field)
			}
			last = energy
		}
		rests := func(p Pattern) bool {
			var pull mat.VecDense
			pull.MulVec(w, vector(p))
			pull.MulElemVec(&pull, vector(p))
			return mat.Min(&pull) >= 0
		}
		sameRow := slices.EqualFunc(r.Weights(r.Unit), w.RawRowView(r.Unit), func(a int, b float64) bool { return float64(a) == b })
		if !rests(r.State) || r.Stable(0) != rests(patterns[0]) || !sameRow || !slices.Equal(settle(twin).State, r.State) {
			t.Fatalf("seed %d: the end, a pattern's stability, the weights or the clone is wrong", seed)
		}
	}
}

func TestWhatARunSettlesIn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	x := randomPatterns(3, 400, random)
	for want, cue := range map[Likeness]Pattern{Memory: x[1], Inverted: x[1].Inverse(), Mixture: Majority(x[0], x[1].Inverse(), x[2])} {
		r := settle(start(t, x, cue.Damaged(20, random), Shuffled))
		if got, of := r.Identify(); got != want || !slices.Contains(of, 1) || !slices.Equal(r.State, cue) {
			t.Errorf("got %d of %v, want %d", got, of, want)
		}
	}
	if got, of := start(t, x, x[2].Damaged(7, random), InTurn).Identify(); got != Other || of[0] != 2 {
		t.Errorf("a damaged pattern is %d of %v", got, of)
	}
}

func TestRecallCollapsesPastTheCriticalLoad(t *testing.T) {
	below, errBelow := TryLoad(500, 50, 10, 1)
	above, errAbove := TryLoad(500, 110, 10, 1)
	if errBelow != nil || errAbove != nil || below.Overlap < 0.98 || above.Overlap > 0.7 || above.Exact > 0 {
		t.Errorf("at a load of 0.1: %v, %v; at 0.22: %v, %v", below, errBelow, above, errAbove)
	}
}

func TestBadInputIsNamed(t *testing.T) {
	for cause, patterns := range map[string][]Pattern{"0 patterns": nil, "pattern 2: it has 1": {{1, 1}, {1}}, "unit 2 is 0": {{1, 0}}} {
		if _, err := New(patterns, Pattern{1, -1}, InTurn, 1); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
	}
}

func TestNoTrialsAreNotARecallOfZero(t *testing.T) {
	_, err := TryLoad(100, 1, 0, 1)
	pointstest.Refused(t, err, "0 trials")
}
