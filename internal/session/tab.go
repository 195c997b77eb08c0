package session

import (
	"time"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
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
	form    form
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

// current is the lesson, with every setting spelled out if it is open.
func (t *tab) current() lesson.Lesson {
	if t.experiment != nil {
		return t.experiment.Lesson()
	}
	return t.history.Lesson()
}
