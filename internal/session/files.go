package session

import (
	"errors"
	"path/filepath"
	"strings"

	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/textfile"
)

func (s *Session) open(opened catalog.Opened) {
	if opened.File != "" {
		s.tell(Notice{File: opened.File})
	}
	if opened.Lecture != nil {
		s.openLecture(*opened.Lecture, opened.Origin)
		return
	}
	t := s.tabNamed(opened.Lesson.Tab)
	t.history.Open(opened.Lesson, opened.Origin)
	t.sheet = opened.Sheet
	s.show(t)
	s.reopen(t, true)
	for _, note := range opened.Notes {
		s.tell(Notice{Text: note})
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
	s.load(path, true, func(front lesson.Lesson) (catalog.Opened, error) {
		return catalog.File(path, catalog.Options{Encoding: encoding, Front: front})
	})
}

// Paste opens the text of a table.
func (s *Session) Paste(text string) {
	s.load("", true, func(front lesson.Lesson) (catalog.Opened, error) {
		return catalog.Paste(text, catalog.Options{Front: front})
	})
}

// Import opens a table again, with the choices made in its preview.
func (s *Session) Import(p *catalog.Preview) {
	s.load("", false, func(lesson.Lesson) (catalog.Opened, error) {
		options, err := p.Options()
		if err != nil {
			return catalog.Opened{}, &catalog.SheetError{Sheet: p.Sheet, Err: err}
		}
		return p.Sheet.Open(options)
	})
}

// ChooseColumns asks for the preview of the table that the front tab's lesson was made of.
func (s *Session) ChooseColumns() {
	s.command(func(t *tab) {
		if t.sheet == nil || t.sheet.Name != t.history.Origin().Name {
			s.succeeded(errors.New("this lesson was not opened from a table, so it has no other columns: open or paste one"))
			return
		}
		s.tell(Notice{Preview: t.sheet.Preview(t.history.Lesson())})
	})
}

// load reads in the background. A table opens with its default columns and, if it leaves a choice, offers its preview.
func (s *Session) load(path string, offer bool, read func(front lesson.Lesson) (catalog.Opened, error)) {
	s.command(func(t *tab) {
		front, era := t.current(), s.cancellations
		s.loading++
		go func() {
			var opened catalog.Opened
			err := guarded(func() (err error) {
				opened, err = read(front)
				return err
			})
			s.command(func(*tab) {
				if era == s.cancellations {
					s.loading--
					s.loaded(path, offer, opened, err)
				}
			})
		}()
	})
}

func (s *Session) loaded(path string, offer bool, opened catalog.Opened, err error) {
	if unusable, ok := errors.AsType[*catalog.SheetError](err); ok {
		if preview := unusable.Sheet.Preview(lesson.Lesson{Notes: err.Error()}); len(preview.Columns) > 2 || !offer {
			preview.Failed = true
			s.tell(Notice{Preview: preview})
			return
		}
	}
	if errors.Is(err, textfile.ErrNotUTF8) {
		s.tell(Notice{Text: err.Error(), Failure: true, NeedsEncoding: path})
		return
	}
	if !s.succeeded(err) {
		return
	}
	if opened.Amends {
		s.show(s.tabNamed(opened.Lesson.Tab))
		s.succeeded(s.apply(lab.Edit{Lesson: opened.Lesson, Change: lab.LiveChanged}, &streak{}))
		return
	}
	s.open(opened)
	if opened.Sheet != nil && opened.Lesson.Data != nil && offer {
		if preview := opened.Sheet.Preview(opened.Lesson); len(preview.Columns) > 2 {
			s.tell(Notice{Preview: preview})
		}
	}
}

// Save writes the front tab's lesson to path or, if the name asks for another format, its fuzzy system.
func (s *Session) Save(path string) {
	s.command(func(t *tab) {
		notes, err := catalog.Destination{Path: path}.Write(t.current())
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
		s.tell(Notice{Text: strings.Join(append([]string{"Saved " + path}, notes...), "\n"), Important: len(notes) > 0, File: path})
	})
}
