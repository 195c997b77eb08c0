package session

import (
	"math"
	"slices"
	"time"

	"aiviz/internal/lab"
	"aiviz/internal/timeline"
)

// The slowest and fastest pace, in steps a second.
const (
	MinSpeed = 0.25
	MaxSpeed = 10000
)

// transport is where a tab is in its run, and how it moves.
type transport struct {
	// wanted is the step to show. It may lie past what has been explored.
	wanted int
	// shown is the step in the last frame.
	shown   int
	grain   int
	grains  []string
	speed   float64
	playing bool
	// speedChosen keeps the user's pace through edits.
	speedChosen bool
	// owed is the part of a step that play has earned but not yet taken.
	owed float64
	// jumped is set when the next frame's step should not be eased in.
	jumped bool
	// seeking is set while the step shown is only on the way to the one wanted.
	seeking bool
}

func (t *transport) rewind(outline lab.Outline) {
	switch {
	case outline.RestsAtEnd:
		t.wanted = math.MaxInt
	case !outline.KeepsStep:
		t.wanted = 0
	}
	if !slices.Equal(t.grains, outline.Grains) {
		t.grains, t.grain, t.speedChosen = outline.Grains, outline.Grain, false
	}
	if !t.speedChosen {
		t.speed = min(outline.Speed, MaxSpeed)
	}
	t.jumped, t.seeking = true, false
}

// step is the wanted step, or the nearest that is known.
func (t *transport) step(index *timeline.Index) int { return index.End(0, t.wanted) }

// halt ends a long seek at the step on screen.
func (t *tab) halt() {
	if t.seeking {
		t.wanted, t.playing, t.asked = t.shown, false, 0
	}
}

// advance plays on for the time that has passed.
func (t *transport) advance(index *timeline.Index, elapsed time.Duration) {
	// After a stall, play carries on from where it was instead of leaping.
	t.owed += t.speed * min(elapsed, 4*frameTime).Seconds()
	steps := int(t.owed)
	t.owed -= float64(steps)
	if steps > 0 {
		t.wanted = index.Move(t.step(index), t.grain, steps)
	}
	if last, complete := index.Extent(); complete && t.wanted >= last {
		t.playing = false
	}
}

// move queues a change of place, which needs a started run.
func (s *Session) move(change func(*tab, *timeline.Index)) {
	s.command(func(t *tab) {
		if playback := t.playback(); playback != nil {
			t.redraw, t.asked = t.redraw || t.asked > 0, 0
			change(t, playback.Index())
		}
	})
}

// Step pauses, and moves by a number of steps of the chosen grain.
func (s *Session) Step(by int) { s.command(func(t *tab) { s.step(t, by) }) }

func (s *Session) step(t *tab, by int) {
	playback := t.playback()
	if playback == nil || by == 0 || s.answers(t, by) {
		return
	}
	now := t.step(playback.Index())
	next := playback.Index().Move(now, t.grain, by)
	if t.wanted, t.playing = next, false; s.asking && next > now {
		t.wanted, t.asked, t.redraw = now, next, true
	}
}

// Seek pauses at the end of the n-th step of the chosen grain.
func (s *Session) Seek(n int) {
	s.move(func(t *tab, index *timeline.Index) {
		t.wanted, t.playing, t.jumped = index.End(t.grain, n), false, true
	})
}

// SeekEnd pauses at the last step, following the run if that is not known yet.
func (s *Session) SeekEnd() {
	s.command(func(t *tab) { t.wanted, t.playing, t.asked, t.redraw, t.jumped = math.MaxInt, false, 0, true, true })
}

// TogglePlay plays or pauses. Playing a finished run starts it again.
func (s *Session) TogglePlay() {
	s.move(func(t *tab, index *timeline.Index) {
		t.wanted, t.playing, t.owed = t.step(index), !t.playing, 1
		if last, complete := index.Extent(); t.playing && complete && t.wanted == last {
			t.wanted, t.owed, t.jumped = 0, 0, true
		}
	})
}

// SetGrain chooses the size of a step, from the update's Grains.
func (s *Session) SetGrain(grain int) {
	s.command(func(t *tab) {
		if t.experiment != nil && grain >= 0 && grain < len(t.experiment.Outline().Grains) {
			t.grain = grain
		}
	})
}

// SetSpeed sets the pace of play, in steps a second.
func (s *Session) SetSpeed(speed float64) {
	s.command(func(t *tab) { t.speed, t.speedChosen = min(max(speed, MinSpeed), MaxSpeed), true })
}
