package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"aiviz/algo/tsp/tsplib"
	"aiviz/internal/lab/tsp"
	"aiviz/internal/lesson"
	"aiviz/internal/table"
	"aiviz/internal/textfile"
)

// Opened is a lesson that its lab has accepted.
type Opened struct {
	Lesson lesson.Lesson
	Origin lesson.Origin
	// Notes say what reading it assumed or left out.
	Notes []string
	// Amends is set when the lesson is the one in front, with the file added to it.
	Amends bool
	// File is the whole path of the file that was read, if any.
	File string
	// Lecture is set if that is what was opened. Lesson is then its first.
	Lecture *lesson.Lecture
	// Sheet is the table that it was made of, if any.
	Sheet *Sheet
}

// Options say how to read a data file.
type Options struct {
	// Encoding is an IANA name, for text that is not UTF-8.
	Encoding string
	// Tab is where the file must open.
	Tab string
	// Front is the lesson on screen. A table opens in its tab if it suits that, and a tour is laid over it.
	Front lesson.Lesson
	Table table.Choice
	Scale string
}

// Named opens a file or, if there is none of that name, a preset.
func Named(name string, options Options) (Opened, error) {
	if info, err := os.Stat(name); err == nil && !info.IsDir() || strings.ContainsAny(name, `./\`) {
		return File(name, options)
	}
	opened, err := Preset(name)
	if err != nil {
		return opened, err
	}
	err = opened.moveTo(options)
	return opened, err
}

// File opens a lesson, a fuzzy system, a TSPLIB problem or a table.
func File(path string, options Options) (Opened, error) {
	raw, err := textfile.Read(path)
	if err != nil {
		return Opened{}, err
	}
	opened := Opened{Origin: lesson.Origin{Name: filepath.Base(path)}}
	if err := opened.read(path, raw, options); err != nil {
		return Opened{}, fmt.Errorf("%s: %w", path, err)
	}
	opened.File, err = filepath.Abs(path)
	return opened, err
}

func (o *Opened) read(path string, raw []byte, options Options) error {
	extension := strings.ToLower(filepath.Ext(path))
	format, isSystem := systemFormat(extension, "")
	isProblem := extension == ".tsp" || extension == ".atsp"
	if extension == ".tour" {
		return o.readTour(raw, options)
	}
	if extension != lesson.Extension && !isSystem && !isProblem {
		return o.readTable(path, raw, options)
	}
	text, err := textfile.Decode(raw, options.Encoding)
	switch {
	case err != nil:
	case isSystem:
		o.Lesson.System, o.Notes, err = format.parse(text)
		o.imported("inference")
	case isProblem:
		if o.Lesson.Cities, err = tsplib.Parse(text); err == nil {
			o.Lesson.Notes = o.Lesson.Cities.Comment
		}
		o.imported("tsp")
	case lesson.IsLecture(text):
		o.Origin.Path, _ = filepath.Abs(path)
		err = o.readLecture(text)
	default:
		if o.Lesson, err = parseLesson(text); err == nil {
			o.Lesson.Title = cmp.Or(o.Lesson.Title, o.Origin.Name)
			o.Origin.Path, err = filepath.Abs(path)
		}
	}
	if err != nil {
		return err
	}
	return o.moveTo(options)
}

func (o *Opened) readTour(raw []byte, options Options) error {
	if options.Front.Cities == nil {
		return errors.New("this is a tour, not a problem: open the .tsp file that it belongs to, and then this, to lay it over the cities")
	}
	text, err := textfile.Decode(raw, options.Encoding)
	if err == nil {
		o.Lesson, err = tsp.Overlay(options.Front, text)
	}
	o.Amends = true
	return err
}

func (o *Opened) imported(tab string) {
	l := &o.Lesson
	l.Tab, l.Title, l.Seed, l.Notes = tab, o.Origin.Name, lesson.DefaultSeed, cmp.Or(l.Notes, strings.Join(o.Notes, " "))
}

// moveTo puts a lesson that is not made from a table in the tab that was asked for, and checks it there.
func (o *Opened) moveTo(options Options) error {
	if options.Table != (table.Choice{}) {
		return errors.New("columns can be chosen only from a table")
	}
	if options.Tab != "" {
		from, _ := Lab(o.Lesson.Tab)
		to, err := Lab(options.Tab)
		if err != nil {
			return err
		}
		if cmp.Or(from.Shares, from.Tab) != cmp.Or(to.Shares, to.Tab) {
			return fmt.Errorf("this opens in the %s tab, not in %s", from.Title, to.Title)
		}
		o.Lesson.Tab = to.Tab
	}
	_, err := Open(o.Lesson)
	return err
}

// ParseTable reads the bytes of a file as a table, choosing the form by the file's name.
func ParseTable(name string, raw []byte, encoding string) (*table.Table, error) {
	if strings.EqualFold(filepath.Ext(name), ".xlsx") {
		return table.ParseXLSX(raw)
	}
	text, err := textfile.Decode(raw, encoding)
	if err != nil {
		return nil, err
	}
	return table.Parse(text)
}

func (o *Opened) readTable(path string, raw []byte, options Options) error {
	t, err := ParseTable(path, raw, options.Encoding)
	if err != nil {
		return err
	}
	*o, err = (&Sheet{Name: o.Origin.Name, table: t}).Open(options)
	return err
}

func parseLesson(text string) (lesson.Lesson, error) {
	l, err := lesson.Parse(text)
	if err != nil {
		return l, err
	}
	_, err = Open(l)
	return l, lesson.Locate(text, err)
}
