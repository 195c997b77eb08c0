package session

import (
	"math"
	"slices"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// streak joins the edits of one drag, or one burst of typing, into one undo.
type streak struct{ pushed bool }

// apply checks an edit, and makes it only if the lesson still opens.
func (s *Session) apply(edit lab.Edit, in *streak) error {
	if edit.Change == lab.Unchanged {
		return nil
	}
	t := s.tab
	experiment, err := t.lab.Open(edit.Lesson)
	if err != nil {
		return err
	}
	switch {
	case edit.Change == lab.Replaced:
		s.open(catalog.Opened{Lesson: experiment.Lesson(), Origin: lesson.Origin{Name: "untitled"}})
		return nil
	case edit.Change == lab.ViewChanged || edit.Change == lab.TopicChanged:
		t.history.Restyle(experiment.Lesson())
	case in.pushed:
		t.history.Amend(experiment.Lesson(), edit.Change)
	default:
		t.history.Push(experiment.Lesson(), edit.Change)
		in.pushed = true
	}
	s.follow(experiment, edit.Change)
	return nil
}

// follow shows the front tab's changed lesson, keeping as much of the run as the change allows.
func (s *Session) follow(experiment lab.Experiment, change lab.Change) {
	t := s.tab
	playback := t.playback()
	s.forgetOthers(t)
	t.problem = Problem{}
	if change == lab.TopicChanged {
		t.transport = transport{}
	}
	if playback != nil && (change == lab.ViewChanged || change == lab.LiveChanged && sameRun(t.experiment.Lesson(), experiment)) {
		t.experiment, t.run.playback, t.redraw = experiment, experiment.Adopt(playback), true
		return
	}
	place := t.transport
	t.start(s, experiment)
	if change == lab.LiveChanged {
		t.transport, t.run.resumeAt = place, max(0, place.shown)
		if place.wanted == math.MaxInt && !experiment.Outline().RestsAtEnd {
			t.wanted = t.run.resumeAt // The end that was sought is no longer the end.
		}
	}
}

// sameRun reports whether only view settings tell an experiment from an older lesson.
func sameRun(old lesson.Lesson, next lab.Experiment) bool {
	l := next.Lesson()
	views := map[string]bool{}
	for _, c := range next.Controls() {
		views[c.Key] = c.View && c.Reach != lab.TopicChanged
	}
	isView := func(e setting.Entry) bool { return views[e.Key] }
	old.Settings, l.Settings = slices.DeleteFunc(slices.Clone(old.Settings), isView), slices.DeleteFunc(slices.Clone(l.Settings), isView)
	return l.Same(old)
}

// sharing lists the tabs that show the same lesson as t, t among them.
func (s *Session) sharing(t *tab) []*tab {
	var tabs []*tab
	for _, other := range s.tabs {
		if other.history == t.history {
			tabs = append(tabs, other)
		}
	}
	return tabs
}

func (s *Session) forgetOthers(t *tab) {
	for _, other := range s.sharing(t) {
		if other != t {
			other.forget()
		}
	}
}

// Undo takes back the last edit of the front tab's lesson.
func (s *Session) Undo() {
	s.command(func(t *tab) {
		if t.draft.Key != "" {
			t.draft = draft{}
		} else {
			s.travel(t, t.history.Undo)
		}
	})
}

// Redo repeats it, unless a draft has been typed since.
func (s *Session) Redo() {
	s.command(func(t *tab) {
		if t.draft.Key == "" {
			s.travel(t, t.history.Redo)
		}
	})
}

func (s *Session) travel(t *tab, move func() lab.Change) {
	origin := t.history.Origin()
	change := move()
	afresh := origin != t.history.Origin()
	if change == lab.LiveChanged && !afresh {
		if experiment, err := t.lab.Open(t.history.Lesson()); err == nil {
			s.dropGestures()
			s.follow(experiment, change)
			return
		}
	}
	if change != lab.Unchanged {
		s.reopen(t, afresh)
	}
}

// dropGestures ends what was building on a lesson that is gone.
func (s *Session) dropGestures() { s.pointer, s.setting, s.click = pointer{}, settingStreak{}, click{} }

// reopen follows a history that has moved, to another lesson altogether if afresh.
func (s *Session) reopen(t *tab, afresh bool) {
	s.dropGestures()
	for _, each := range s.sharing(t) {
		each.forget()
		if afresh {
			each.transport, each.views, each.draft = transport{}, [parts]plotting.View{}, draft{}
		}
	}
}
