package session

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/textfile"
)

// Show opens a loaded lesson in its tab.
func (s *Session) Show(opened catalog.Opened) { s.command(func(*tab) { s.open(opened) }) }

func (s *Session) open(opened catalog.Opened) {
	t := s.tabNamed(opened.Lesson.Tab)
	t.history.Open(opened.Lesson, opened.Origin)
	s.show(t)
	s.reopen(t, true)
	for _, note := range opened.Notes {
		s.notices = append(s.notices, Notice{Text: note})
	}
}

// OpenPreset opens a built-in lesson.
func (s *Session) OpenPreset(name string) {
	s.command(func(*tab) {
		opened, err := catalog.Preset(name)
		if s.succeeded(err) {
			s.open(opened)
		}
	})
}

// OpenFile reads a lesson or a data file in the background. If that fails, the open lessons stay as they are.
func (s *Session) OpenFile(path, encoding string) {
	s.command(func(t *tab) {
		options := catalog.Options{Encoding: encoding, Prefer: t.lab.Tab}
		s.loading++
		go func() {
			opened, err := catalog.File(path, options)
			s.command(func(*tab) {
				s.loading--
				if errors.Is(err, textfile.ErrNotUTF8) {
					s.notices = append(s.notices, Notice{Text: err.Error(), Failure: true, NeedsEncoding: path})
				} else if s.succeeded(err) {
					s.open(opened)
				}
			})
		}()
	})
}

// Save writes the front tab's lesson to path or, if the name asks for another format, its fuzzy system.
func (s *Session) Save(path string) {
	s.command(func(t *tab) {
		l := t.history.Lesson()
		if t.experiment != nil {
			l = t.experiment.Lesson()
		}
		notes, err := catalog.Destination{Path: path}.Write(l)
		if !s.succeeded(err) {
			return
		}
		for _, each := range s.sharing(t) {
			if each.draft.Key != "" {
				notes = append(notes, "The text being typed in "+each.lab.Title+" has a fault, so it was saved as it last made sense: "+each.draft.Text)
			}
		}
		if strings.EqualFold(filepath.Ext(path), lesson.Extension) {
			t.history.Saved(lesson.Origin{Name: filepath.Base(path), Path: path})
			s.setting = settingStreak{}
		}
		s.notices = append(s.notices, Notice{Text: strings.Join(append([]string{"Saved " + path}, notes...), "\n"), Important: len(notes) > 0})
	})
}

// Export writes a picture of the step on screen, in the background.
func (s *Session) Export(picture lab.Picture) {
	s.command(func(t *tab) {
		playback := t.playback()
		if playback == nil {
			s.succeeded(fmt.Errorf("cannot write %s: the lesson is not running yet", picture.Path))
			return
		}
		write, err := picture.Prepare(playback.Screen(t.step(playback.Index())))
		if !s.succeeded(err) {
			return
		}
		go func() {
			err := write()
			s.command(func(*tab) {
				if s.succeeded(err) {
					s.notices = append(s.notices, Notice{Text: "Exported " + picture.Path})
				}
			})
		}()
	})
}

// succeeded tells the user of an error, if there is one.
func (s *Session) succeeded(err error) bool {
	if err != nil {
		s.notices = append(s.notices, Notice{Text: err.Error(), Failure: true})
	}
	return err == nil
}
