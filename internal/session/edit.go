package session

import (
	"math"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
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
		t.history.Amend(experiment.Lesson())
	default:
		t.history.Push(experiment.Lesson())
		in.pushed = true
	}
	playback := t.playback()
	s.forgetOthers(t)
	t.problem = Problem{}
	if edit.Change == lab.TopicChanged {
		t.transport = transport{}
	}
	if edit.Change == lab.ViewChanged && playback != nil {
		t.experiment, t.run.playback, t.redraw = experiment, experiment.Adopt(playback), true
		return nil
	}
	place := t.transport
	t.start(s, experiment)
	if edit.Change == lab.LiveChanged {
		t.transport, t.run.resumeAt = place, max(0, place.shown)
		if place.wanted == math.MaxInt && !experiment.Outline().RestsAtEnd {
			t.wanted = t.run.resumeAt // The end that was sought is no longer the end.
		}
	}
	return nil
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
func (s *Session) Undo() { s.travel((*lesson.History).CanUndo, (*lesson.History).Undo) }

// Redo repeats it.
func (s *Session) Redo() { s.travel((*lesson.History).CanRedo, (*lesson.History).Redo) }

func (s *Session) travel(possible func(*lesson.History) bool, move func(*lesson.History)) {
	s.command(func(t *tab) {
		if t.draft.Key != "" {
			t.draft = draft{}
		} else if possible(t.history) {
			origin := t.history.Origin()
			move(t.history)
			s.reopen(t, origin != t.history.Origin())
		}
	})
}

// reopen follows a history that has moved, to another lesson altogether if afresh.
func (s *Session) reopen(t *tab, afresh bool) {
	s.pointer, s.setting, s.click = pointer{}, settingStreak{}, click{}
	for _, each := range s.sharing(t) {
		each.forget()
		if afresh {
			each.transport, each.views, each.draft = transport{}, [parts]plotting.View{}, draft{}
		}
	}
}
