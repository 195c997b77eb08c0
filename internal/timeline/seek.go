package timeline

import (
	"math"
	"slices"
	"time"
)

const (
	// lookBack is about as many steps before its own as a screen replays.
	lookBack = 16
	// The cursor is copied after recentWork of replay. Up to mostRecent copies are kept, in half the checkpoints' room again.
	recentWork = 25 * time.Millisecond
	mostRecent = 8
)

// At returns the state after the given number of steps. It is valid until the
// next call, and must not be changed.
func (t *Timeline[S]) At(step int) S {
	t.Approach(step, math.MaxInt64)
	return t.cursor.state
}

// Approach replays towards a step until it is there or has run out of patience. The step reached is then quick to get.
func (t *Timeline[S]) Approach(step int, patience time.Duration) (reached int) {
	if from := t.origin(step); step < t.cursor.step || from.step > t.cursor.step+1 {
		t.cursor, t.replayed, t.noted = checkpoint[S]{step: from.step, state: from.state.Clone()}, 0, from.step
	}
	began, spent := time.Now(), time.Duration(0)
	for t.cursor.step < step && spent <= patience && t.cursor.advanceTo(t.cursor.step+1) {
		now := time.Since(began)
		t.replayed, spent = t.replayed+now-spent, now
		if t.replayed >= recentWork && t.cursor.step-t.noted >= lookBack/2 {
			t.note()
		}
	}
	return t.cursor.step
}

// origin is where to replay from: before the nearest checkpoint, if looking back from the step would cross a long gap.
func (t *Timeline[S]) origin(step int) checkpoint[S] {
	nearest, earlier := t.nearest(step), t.nearest(step-lookBack)
	if nearest.step-earlier.step > 2*lookBack {
		return earlier
	}
	return nearest
}

func (t *Timeline[S]) note() {
	t.replayed, t.noted = 0, t.cursor.step
	if room := min(mostRecent, t.limits.Bytes/2/max(1, t.cursor.state.Bytes())); room > 0 {
		t.recent = slices.Delete(t.recent, 0, max(0, len(t.recent)+1-room))
		t.recent = append(t.recent, checkpoint[S]{step: t.cursor.step, state: t.cursor.state.Clone()})
	}
}

// nearest is the last state that is kept from a step or before it.
func (t *Timeline[S]) nearest(step int) checkpoint[S] {
	nearest := t.checkpointBefore(step)
	for _, c := range t.recent {
		if c.step <= step && c.step > nearest.step {
			nearest = c
		}
	}
	return nearest
}

// Replay visits the states from one step to another, leaving the state that At returned alone.
func (t *Timeline[S]) Replay(from, to int, visit func(step int, state S)) {
	c := t.nearest(from)
	c.state = c.state.Clone()
	for step := from; step <= to && c.advanceTo(step); step++ {
		visit(step, c.state)
	}
}

func (c *checkpoint[S]) advanceTo(step int) bool {
	for c.step < step && c.state.Step() {
		c.step++
	}
	return c.step == step
}
