package session

import (
	"context"
	"sync/atomic"
	"time"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

// tab is a lab with its lesson and the run of that lesson.
type tab struct {
	index   int
	lab     lab.Lab
	history *history
	// sheet is the table that was last opened here.
	sheet *catalog.Sheet

	// experiment is nil when the history has moved on without this tab.
	experiment lab.Experiment
	run        *run
	// failure says why the lesson cannot run.
	failure error
	problem Problem
	// form holds the fields of the experiment formOf.
	form   []Field
	formOf lab.Experiment
	transport
	views [parts]plotting.View

	// redraw is set when the figures themselves have changed.
	redraw bool
	// onScreen is set while the panels show this tab's lesson, if perhaps as it was an edit ago.
	onScreen bool
	draft    draft
	// asked is the step that the class is being asked about, or 0.
	asked int
	peek  peek
	// resume is the step to show when the lesson next opens.
	resume int
	// gliding is set while a step is eased in, from glideStart.
	gliding    bool
	glideStart time.Time
}

// run is a playback that starts and is explored in the background.
type run struct {
	cancel context.CancelCauseFunc
	// percent is how far a slow start has come, if its lab says.
	percent atomic.Int32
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

func (t *tab) ensureOpen(s *Session) {
	if t.experiment != nil || t.failure != nil {
		return
	}
	experiment, err := t.lab.Open(t.history.Lesson())
	if err != nil {
		t.fail(err)
		return
	}
	t.start(s, experiment)
	s.retryDraft(t)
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
		playback, err := experiment.Play(lab.WithReporter(ctx, func(done, total int) { r.percent.Store(int32(100 * done / max(1, total))) }), timeline.DefaultLimits())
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

// fail keeps the experiment, so that the settings which caused the failure can be mended.
func (t *tab) fail(err error) {
	t.stop()
	t.failure, t.redraw, t.gliding = err, true, false
}

// forget makes the tab open its lesson afresh when it is next needed.
func (t *tab) forget() {
	t.stop()
	t.experiment, t.failure, t.problem, t.onScreen = nil, nil, Problem{}, false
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

const glideTime = 280 * time.Millisecond

// current is the lesson, with every setting spelled out if it is open.
func (t *tab) current() lesson.Lesson {
	if t.experiment != nil {
		return t.experiment.Lesson()
	}
	return t.history.Lesson()
}
