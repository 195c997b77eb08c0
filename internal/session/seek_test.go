package session

import (
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"aiviz/internal/lab"
	"aiviz/internal/timeline"
)

// dawdling is a run whose steps are instant when it is explored, and slow when it is replayed.
type dawdling struct {
	lab.Walk
	pause *atomic.Int64
}

func (d *dawdling) Step() bool {
	time.Sleep(time.Duration(d.pause.Load()))
	return d.Walk.Step()
}

func (d *dawdling) Clone() *dawdling { return &dawdling{d.Walk, d.pause} }

// slowToSeek shows a playback, on an index of its own.
type slowToSeek struct {
	lab.Playback
	line *timeline.Timeline[*dawdling]
}

func (s slowToSeek) Index() *timeline.Index { return s.line.Index }

func (s slowToSeek) Approach(step int, patience time.Duration) int {
	return s.line.Approach(step, patience)
}

func (s slowToSeek) Screen(step int) lab.Screen {
	s.line.At(step)
	return s.Playback.Screen(step)
}

func TestALongSeekShowsProgressAndCanBeCancelled(t *testing.T) {
	const last = 3000
	v, pause := newViewer(t, "som-unfolding"), new(atomic.Int64)
	line := timeline.New(&dawdling{lab.Walk{Last: last}, pause}, 2, lab.Unmeasured[*dawdling]{}, timeline.CurveOnly())
	line.Explore(t.Context())
	pause.Store(int64(20 * time.Millisecond))
	v.command(func(t *tab) { t.run.playback = slowToSeek{t.run.playback, line} })
	v.SeekEnd()
	v.until("progress", func(u *Update) bool { return strings.HasPrefix(u.Progress, "Replaying") })
	v.Cancel()
	v.until("the seek to stop on its way", func(u *Update) bool { return u.Progress == "" && u.Position > 0 && u.Position < last })
	stopped := v.latest.Position
	v.Step(1)
	v.until("the next step", func(u *Update) bool { return u.Position == stopped+1 && u.Progress == "" && u.Length == last })
}
