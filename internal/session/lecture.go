package session

import (
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"aiviz/internal/catalog"
	"aiviz/internal/lesson"
	"aiviz/internal/safefile"
)

// lecture is the open lecture, and the place in it.
type lecture struct {
	lesson.Lecture
	origin   lesson.Origin
	unsaved  bool
	part     int
	bookmark int
	// shown is the lesson of that part, as it was opened or bookmarked.
	shown lesson.Lesson
}

func (l *lecture) status() string {
	return fmt.Sprintf("%s: lesson %d of %d, stop %d of %d", l.Title, l.part+1, len(l.Parts), l.bookmark+1, len(l.Parts[l.part].Steps))
}

// shows reports whether a tab has the present lesson, edited or not.
func (l *lecture) shows(t *tab) bool {
	return t != nil && t.lab.Tab == l.shown.Tab && t.history.Lesson().Title == l.shown.Title
}

// openLecture refuses to drop one with unsaved bookmarks.
func (s *Session) openLecture(l lesson.Lecture, origin lesson.Origin) {
	if s.lecture != nil && s.lecture.unsaved {
		s.succeeded(errors.New("the open lecture has unsaved bookmarks: save it or close it first"))
		return
	}
	s.lecture = &lecture{Lecture: l, origin: origin, part: -1}
	s.goTo(0, 0)
}

// goTo shows a bookmark. Within one lesson it keeps what has been changed in front of the class.
func (s *Session) goTo(part, bookmark int) {
	l := s.lecture
	owner := s.tabNamed(l.shown.Tab)
	if part != l.part || !l.shows(owner) {
		opened, err := catalog.Part(l.Parts[part])
		if !s.succeeded(err) {
			return
		}
		s.open(opened)
		l.shown = opened.Lesson
	} else {
		s.show(owner)
	}
	l.part, l.bookmark = part, bookmark
	t := s.tab
	t.ensureOpen(s)
	if t.wanted, t.playing = l.Parts[part].Steps[bookmark], false; t.wanted == lesson.LastStep {
		t.wanted = math.MaxInt
	}
}

// stop is the step of a bookmark of the present lesson, or -1 if there is no such bookmark.
func (l *lecture) stop(bookmark, last int) int {
	steps := l.Parts[l.part].Steps
	switch {
	case bookmark >= len(steps):
		return -1
	case steps[bookmark] == lesson.LastStep:
		return last
	}
	return min(steps[bookmark], last)
}

// Click is the clicker: it goes to a lecture's next or previous bookmark. Without a lecture, or past its end, it steps.
func (s *Session) Click(by int) {
	s.command(func(t *tab) {
		l := s.lecture
		if l == nil || by > 0 && l.part == len(l.Parts)-1 && l.bookmark == len(l.Parts[l.part].Steps)-1 {
			s.step(t, by)
			return
		}
		now, here, next := -1, -1, -1
		if playback := t.playback(); playback != nil && l.shows(t) {
			last, _ := playback.Index().Extent()
			now, here, next = t.step(playback.Index()), l.stop(l.bookmark, last), l.stop(l.bookmark+1, last)
		}
		switch bookmark, revealing := l.bookmark+by, t.asked > 0 && t.asked == next && by > 0; {
		case s.answers(t, by) && !revealing:
		case s.asking && by > 0 && next > now && !revealing:
			t.asked, t.playing, t.redraw = next, false, true
		case by < 0 && now > here:
			s.goTo(l.part, l.bookmark)
		case bookmark >= 0 && bookmark < len(l.Parts[l.part].Steps):
			s.goTo(l.part, bookmark)
		case by > 0:
			s.goTo(l.part+1, 0)
		case l.part > 0:
			s.goTo(l.part-1, len(l.Parts[l.part-1].Steps)-1)
		}
	})
}

// KeepChanges makes the lesson on screen, as it has been edited, the lecture's present one.
func (s *Session) KeepChanges() {
	s.command(func(t *tab) {
		l := s.lecture
		if l == nil || !l.shows(t) {
			s.succeeded(errors.New("the lesson on screen is not the lecture's present one; a bookmark adds it"))
			return
		}
		l.Parts, l.unsaved, l.shown = slices.Clone(l.Parts), true, t.current()
		l.Parts[l.part] = lesson.Part{Lesson: l.shown, Steps: l.Parts[l.part].Steps}
	})
}

// Bookmark adds the step on screen to the lecture, after the present stop. It starts a lecture if there is none.
func (s *Session) Bookmark() {
	s.command(func(t *tab) {
		if t.playback() == nil {
			return
		}
		if s.lecture == nil {
			s.lecture = &lecture{Lecture: lesson.Lecture{Title: "My lecture"}, origin: lesson.Origin{Name: "lecture"}, part: -1}
		}
		l, now, step := s.lecture, t.experiment.Lesson(), t.step(t.playback().Index())
		l.Parts, l.unsaved = slices.Clone(l.Parts), true
		if l.part >= 0 && now.Same(l.shown) {
			if steps := l.Parts[l.part].Steps; steps[l.bookmark] != step {
				l.bookmark++
				l.Parts[l.part].Steps = slices.Insert(slices.Clone(steps), l.bookmark, step)
			}
			return
		}
		l.part, l.bookmark, l.shown = l.part+1, 0, now
		l.Parts = slices.Insert(l.Parts, l.part, lesson.Part{Lesson: now, Steps: []int{step}})
	})
}

// RemoveBookmark takes the present stop out of the lecture, and with its last stop, the lesson.
func (s *Session) RemoveBookmark() {
	s.command(func(*tab) {
		l := s.lecture
		if l == nil {
			return
		}
		l.Parts, l.unsaved = slices.Clone(l.Parts), true
		part := l.part
		if l.Parts[part].Steps = slices.Delete(slices.Clone(l.Parts[part].Steps), l.bookmark, l.bookmark+1); len(l.Parts[part].Steps) > 0 {
			s.goTo(part, max(0, l.bookmark-1))
		} else if l.Parts, l.part = slices.Delete(l.Parts, part, part+1), -1; len(l.Parts) > 0 {
			s.goTo(max(0, part-1), 0)
		} else {
			s.lecture = nil
		}
	})
}

// SaveLecture writes the lecture, with its own lessons inside.
func (s *Session) SaveLecture(path string) {
	s.command(func(*tab) {
		l := s.lecture
		if l == nil {
			return
		}
		saved, name := l.Lecture, filepath.Base(path)
		if l.origin.Name == "lecture" {
			saved.Title = strings.TrimSuffix(name, filepath.Ext(name))
		}
		if s.succeeded(safefile.Write(path, func(w io.Writer) error { return lesson.WriteLecture(w, saved) })) {
			l.Lecture, l.origin, l.unsaved = saved, lesson.Origin{Name: name, Path: path}, false
			s.tell(Notice{Text: "Saved " + path, File: path})
		}
	})
}

// CloseLecture gives the clicker back to the steps. The lesson on screen stays.
func (s *Session) CloseLecture() { s.command(func(*tab) { s.lecture = nil }) }
