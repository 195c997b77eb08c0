package session

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"time"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/recovery"
)

// autosaveTime is the longest that a change waits to be written.
const autosaveTime = time.Second

// autosave keeps the recovery store up to date, one write at a time, off the session's goroutine.
type autosave struct {
	store *recovery.Store
	// adopted are the folders whose lessons have been restored. They go once ours holds those.
	adopted []recovery.Orphan
	last    recovery.Snapshot
	// scheduled is set from a change until its write has ended.
	scheduled, warned, discard bool
}

// Recover restores what apps that died left under root, and keeps this one's lessons there from now on.
func (s *Session) Recover(root string) {
	s.command(func(*tab) {
		orphans, err := recovery.Orphans(root)
		s.succeeded(err)
		for _, orphan := range orphans {
			s.restore(orphan.Snapshot)
		}
		if restored := slices.DeleteFunc(slices.Clone(orphans), func(o recovery.Orphan) bool { return len(o.Items) == 0 }); len(restored) > 0 {
			text := "Restored the lessons that were open when aiviz last stopped."
			if len(restored) > 1 {
				text += " Undo shows those of the other windows."
			}
			s.tell(Notice{Text: text})
		}
		if store, err := recovery.Open(root); err != nil {
			s.succeeded(fmt.Errorf("autosave is off: %w", err))
		} else {
			s.autosave = autosave{store: store, adopted: orphans}
		}
	})
}

func (s *Session) restore(snapshot recovery.Snapshot) {
	for _, item := range snapshot.Items {
		t := s.tabNamed(item.Lesson.Tab)
		if t == nil {
			continue
		}
		if t.history.Open(item.Lesson, item.Origin); item.Unsaved {
			t.history.Amend(item.Lesson, lab.Replaced)
		}
		s.reopen(t, true)
		t.resume = item.Step
		if typing := s.tabNamed(item.DraftTab); typing != nil {
			typing.draft = draft{Problem: Problem{Key: item.DraftKey, Text: "This was being typed."}, text: item.Draft}
		}
	}
	if l, at := snapshot.Lecture, snapshot.Place; l != nil && at.Part < len(l.Parts) && at.Bookmark < len(l.Parts[at.Part].Steps) {
		// A lesson that no longer opens is reported when the clicker comes to it.
		present, _ := catalog.Part(l.Parts[at.Part])
		s.lecture = &lecture{Lecture: *l, origin: at.Origin, unsaved: at.Unsaved, part: at.Part, bookmark: at.Bookmark, shown: present.Lesson}
	}
	if front := s.tabNamed(snapshot.Front); front != nil && (len(snapshot.Items) > 0 || snapshot.Lecture != nil) {
		s.show(front)
	}
}

// Start opens what the command line names, unless that would hide the same lesson or lecture as it was restored.
func (s *Session) Start(opened catalog.Opened) {
	s.command(func(*tab) {
		t := s.tabNamed(opened.Lesson.Tab)
		switch restored := t != nil && t.history.Unsaved(); {
		case opened.Lecture != nil && s.lecture != nil && s.lecture.origin == opened.Origin:
		case restored && t.history.Origin() == opened.Origin:
			s.show(t)
		case restored:
			s.open(opened)
			s.tell(Notice{Text: "Undo shows the one in this tab."})
		default:
			s.open(opened)
		}
	})
}

func (s *Session) snapshot() recovery.Snapshot {
	snapshot := recovery.Snapshot{Front: s.tab.lab.Tab}
	for _, t := range s.tabs {
		if t.lab.Shares != "" {
			continue
		}
		before := len(snapshot.Items)
		for l, origin := range t.history.Abandoned() {
			snapshot.Items = append(snapshot.Items, recovery.Item{Lesson: l, Origin: origin, Unsaved: true})
		}
		item := recovery.Item{Lesson: t.history.Lesson(), Origin: t.history.Origin(), Unsaved: t.history.Unsaved()}
		for _, each := range s.sharing(t) {
			if each.draft.Key != "" {
				item.DraftTab, item.DraftKey, item.Draft = each.lab.Tab, each.draft.Key, each.draft.text
			}
			if each.lab.Tab == item.Lesson.Tab && !each.playing {
				item.Step = max(each.resume, each.shown, 0)
			}
		}
		if item.Unsaved || item.Origin.Name != t.lab.Preset || item.DraftKey != "" || len(snapshot.Items) > before {
			snapshot.Items = append(snapshot.Items, item)
		}
	}
	if l := s.lecture; l != nil && l.part >= 0 {
		snapshot.Lecture, snapshot.Place = new(l.Lecture), recovery.Place{Origin: l.origin, Unsaved: l.unsaved, Part: l.part, Bookmark: l.bookmark}
	}
	return snapshot
}

func same(a, b recovery.Snapshot) bool {
	return a.Front == b.Front && a.Place == b.Place && reflect.DeepEqual(a.Lecture, b.Lecture) && slices.EqualFunc(a.Items, b.Items, func(a, b recovery.Item) bool {
		return a.Lesson.Same(b.Lesson) && a.Origin == b.Origin && a.Unsaved == b.Unsaved && a.Step == b.Step && a.Draft == b.Draft
	})
}

// scheduleAutosave is called after every frame, which every change brings.
func (s *Session) scheduleAutosave() {
	a := &s.autosave
	if a.store == nil || a.scheduled || same(s.snapshot(), a.last) {
		return
	}
	a.scheduled = true
	time.AfterFunc(autosaveTime, func() {
		s.post(func() {
			snapshot := s.snapshot()
			s.writing.Go(func() {
				err := a.store.Save(snapshot)
				s.post(func() { s.autosaved(snapshot, err) })
			})
		})
	})
}

func (s *Session) autosaved(snapshot recovery.Snapshot, err error) {
	a := &s.autosave
	a.scheduled, a.last = false, snapshot
	if err == nil {
		err = a.dropAdopted()
	}
	if err != nil && !a.warned {
		a.warned, s.changed = true, true
		s.succeeded(fmt.Errorf("autosave failed, so save your work yourself: %w", err))
	}
	s.scheduleAutosave()
}

func (a *autosave) dropAdopted() (err error) {
	for _, orphan := range a.adopted {
		err = errors.Join(err, orphan.Discard())
	}
	a.adopted = nil
	return err
}

// Quit is Close for a user who has chosen to leave: nothing is restored next time.
func (s *Session) Quit() error {
	s.post(func() { s.autosave.discard = true })
	return s.Close()
}

// finishAutosave runs when all other writing has ended.
func (s *Session) finishAutosave() error {
	a := &s.autosave
	switch {
	case a.store == nil:
		return nil
	case a.discard:
		return errors.Join(a.dropAdopted(), a.store.Discard())
	}
	err := a.store.Save(s.snapshot())
	if err == nil {
		err = a.dropAdopted()
	}
	return errors.Join(err, a.store.Close())
}
