package timeline

import (
	"context"
	"math/rand/v2"
	"sync"
	"testing"
)

// hashing is a run whose state depends on every step before it.
type hashing struct {
	step, last int
	hash       uint64
}

func (h *hashing) Step() bool {
	if h.step == h.last {
		return false
	}
	h.step, h.hash = h.step+1, h.hash*6364136223846793005+1
	return true
}

func (h *hashing) Clone() *hashing { clone := *h; return &clone }
func (h *hashing) Bytes() int      { return 1000 }

// tens has a coarse grain of ten steps, and measures the step's number.
type tens struct{}

func (tens) Completes(h *hashing) int {
	if h.step%10 == 0 {
		return 1
	}
	return 0
}

func (tens) Measure(h *hashing) (float64, bool) { return float64(h.step), true }

func TestSeekingEqualsSteppingWithinTheBudget(t *testing.T) {
	const last, budget = 200_000, 64_000
	hashes := []uint64{0}
	for h := (&hashing{last: last}); h.Step(); {
		hashes = append(hashes, h.hash)
	}
	line := New(&hashing{last: last}, 2, tens{}, Limits{Bytes: budget, Spacing: 1})
	var explored sync.WaitGroup
	explored.Go(func() { line.Explore(t.Context()) })
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 400 {
		if i == 200 {
			explored.Wait()
		}
		if step := random.IntN(last + 1); line.At(step).hash != hashes[step] {
			t.Fatalf("step %d differs", step)
		}
	}
	if kept := len(line.checkpoints); kept*1000 > budget || kept < 8 {
		t.Errorf("%d checkpoints of 1000 bytes, for a budget of %d", kept, budget)
	}
	curve := line.Curve()
	if len(curve) > mostSamples || len(curve) < mostSamples/2 || curve[0].Step != 0 || curve[len(curve)-1].Value != last {
		t.Errorf("the curve has %d samples, from %v to %v", len(curve), curve[0], curve[len(curve)-1])
	}
}

func TestMovingByGrain(t *testing.T) {
	line := New(&hashing{last: 25}, 2, tens{}, DefaultLimits())
	line.Explore(t.Context())
	for _, c := range []struct{ from, grain, by, want int }{
		{0, 1, 1, 10}, {13, 1, 1, 20}, {20, 1, 1, 25}, {25, 1, 1, 25}, {13, 1, -1, 10}, {10, 1, -1, 0}, {25, 1, -1, 20},
		{0, 0, -1, 0}, {24, 0, 5, 25}, {7, 0, -2, 5},
	} {
		if got := line.Move(c.from, c.grain, c.by); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestCancelledRunIsNotComplete(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	line := New(&hashing{last: -1}, 1, tens{}, DefaultLimits())
	line.Explore(ctx)
	if _, complete := line.Extent(); complete {
		t.Error("an endless run is complete")
	}
}
