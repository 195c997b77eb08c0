package timeline

import (
	"testing"
	"time"
)

// slow counts the steps that it and its clones take, and can make each last a while.
type slow struct {
	hashing
	taken *int
	pause *time.Duration
}

func (s *slow) Step() bool {
	*s.taken++
	time.Sleep(*s.pause)
	return s.hashing.Step()
}

func (s *slow) Clone() *slow { clone := *s; return &clone }

type unobserved struct{}

func (unobserved) Completes(*slow) int           { return 0 }
func (unobserved) Measure(*slow) (float64, bool) { return 0, false }

func TestALongSeekComesInPiecesAndLooksBackCheaply(t *testing.T) {
	const goal = 300
	taken, pause := 0, time.Duration(0)
	line := New(&slow{hashing{last: 1000}, &taken, &pause}, 1, unobserved{}, CurveOnly())
	line.Explore(t.Context())
	taken, pause = 0, recentWork/lookBack
	pieces := 1
	for line.Approach(goal, 5*pause) < goal {
		pieces++
	}
	if pieces < goal/6 || taken != goal {
		t.Errorf("%d steps were replayed, in %d pieces", taken, pieces)
	}
	want := hashing{last: goal - 20}
	for want.Step() {
	}
	taken = 0
	line.Replay(goal-20, goal, func(int, *slow) {})
	if got := line.At(goal - 20).hash; got != want.hash || taken > 5*lookBack {
		t.Errorf("looking back took %d steps, and gave %d for %d", taken, got, want.hash)
	}
}
