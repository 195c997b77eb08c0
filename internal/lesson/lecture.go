package lesson

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"aiviz/internal/setting"
)

// Lecture is an ordered list of lessons, each with the steps to stop at.
type Lecture struct {
	Title string
	Parts []Part
}

// Part is a lesson of a lecture: a preset with some Changes, or a Lesson of its own.
type Part struct {
	Preset  string
	Changes setting.Values
	Lesson  Lesson
	// Steps are the bookmarks. LastStep stands for the run's end.
	Steps []int
}

// LastStep is the bookmark of a run's end.
const LastStep = -1

type lectureFile struct {
	Format  int        `toml:"format"`
	Title   string     `toml:"title"`
	Lessons []partFile `toml:"lessons"`
}

type partFile struct {
	Preset string   `toml:"preset,omitempty"`
	Set    []string `toml:"set,omitempty"`
	Steps  []int    `toml:"steps"`
	Lesson *file    `toml:"lesson,omitempty"`
}

// IsLecture tells a lecture's text from a lesson's.
func IsLecture(text string) bool { return lineOfKey(text, "lessons") > 0 && Heading(text).Tab == "" }

// WriteLecture writes a lecture, with its lessons inside.
func WriteLecture(w io.Writer, l Lecture) error {
	f := lectureFile{Format: Format, Title: l.Title}
	for _, part := range l.Parts {
		stored := partFile{Preset: part.Preset, Set: assignments(part.Changes), Steps: part.Steps}
		if part.Preset == "" {
			stored.Lesson = fileOf(part.Lesson)
			stored.Lesson.Format = 0
		}
		f.Lessons = append(f.Lessons, stored)
	}
	return encode(w, f)
}

// ParseLecture reads a lecture. Its labs check its lessons.
func ParseLecture(text string) (Lecture, error) {
	f, err := decode[lectureFile](text)
	if err == nil && len(f.Lessons) == 0 {
		err = errors.New("the lecture has no [[lessons]]")
	}
	l := Lecture{Title: f.Title}
	for i := 0; err == nil && i < len(f.Lessons); i++ {
		var part Part
		if part, err = f.Lessons[i].part(); err != nil {
			err = fmt.Errorf("lesson %d: %w", i+1, err)
		}
		l.Parts = append(l.Parts, part)
	}
	return l, err
}

func (f partFile) part() (part Part, err error) {
	part = Part{Preset: f.Preset, Steps: f.Steps}
	if len(part.Steps) == 0 {
		part.Steps = []int{0, LastStep}
	}
	if (f.Preset == "") == (f.Lesson == nil) {
		return part, errors.New("it needs either a preset or a [lessons.lesson] table")
	}
	if slices.Min(part.Steps) < LastStep {
		return part, fmt.Errorf("steps count from 0, and %d is the end", LastStep)
	}
	if part.Changes, err = ParseAssignments(f.Set); err == nil && f.Lesson != nil {
		part.Lesson, err = f.Lesson.lesson()
	}
	return part, err
}

// ParseAssignments reads uses of controls, each written KEY=VALUE. Their order matters.
func ParseAssignments(texts []string) (changes setting.Values, err error) {
	for _, text := range texts {
		key, value, found := strings.Cut(text, "=")
		if !found {
			return nil, fmt.Errorf("write %q as KEY=VALUE", text)
		}
		changes = append(changes, setting.Entry{Key: strings.TrimSpace(key), Text: value})
	}
	return changes, nil
}

func assignments(changes setting.Values) (texts []string) {
	for _, change := range changes {
		texts = append(texts, change.Key+"="+change.Text)
	}
	return texts
}
