package session

import (
	"context"
	"time"

	"aiviz/internal/lab"
	"aiviz/internal/timeline"
)

// run is a playback that starts and is explored in the background.
type run struct {
	cancel context.CancelCauseFunc
	// percent is how far a slow start has come, if its lab says.
	percent percent
	began   time.Time
	// started is closed once playback or err is set, and explored once the run's length is known.
	started, explored chan struct{}
	playback          lab.Playback
	err               error
	// shownWhole is set once a frame has been drawn that knew the whole run.
	shownWhole bool
	awaited    bool
	// resumeAt is the step that must be known before the run is shown, after an edit that was taken live.
	resumeAt int
}

// start replaces the run.
func (t *tab) start(s *Session, experiment lab.Experiment) {
	t.stop()
	ctx, cancel := context.WithCancelCause(context.Background())
	r := &run{cancel: cancel, began: time.Now(), started: make(chan struct{}), explored: make(chan struct{})}
	t.experiment, t.run, t.failure, t.redraw = experiment, r, nil, true
	t.gliding, t.asked = false, 0
	t.rewind(experiment.Outline())
	if t.resume > 0 {
		t.wanted, t.resume = t.resume, 0
	}
	go func() {
		defer close(r.explored)
		defer func() {
			if fault := recover(); fault != nil {
				s.command(func(*tab) {
					if t.run == r {
						t.fail(faultError(fault))
					}
				})
			}
		}()
		playback, err := experiment.Play(r.percent.reportedIn(ctx), timeline.DefaultLimits())
		r.playback, r.err = playback, err
		close(r.started)
		announce := func() { s.changed, t.redraw = s.changed || t.run == r, t.redraw || t.run == r }
		s.post(announce)
		if err == nil {
			playback.Explore(ctx)
			s.post(announce)
		}
	}()
}

func (t *tab) stop() {
	if t.run != nil {
		t.run.cancel(nil)
	}
	t.run, t.playing, t.seeking = nil, false, false
}

// playback returns the run once it has started. A new run gets a moment to
// finish, so that a small one never flickers through a half-known state.
func (t *tab) playback() lab.Playback {
	r := t.run
	if r == nil {
		return nil
	}
	if !r.awaited {
		r.awaited = true
		select {
		case <-r.explored:
		case <-time.After(frameTime / 2):
		}
	}
	select {
	case <-r.started:
	default:
		return nil
	}
	if r.err != nil {
		t.fail(r.err)
		return nil
	}
	if known, complete := r.playback.Index().Extent(); known < r.resumeAt && !complete {
		return nil
	}
	return r.playback
}

func (t *tab) exploring() bool { return t.run != nil && !t.run.shownWhole }
