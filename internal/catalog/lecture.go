package catalog

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/presets"
)

const lectureFolder = "lectures"

// Lectures lists the built-in lectures. They have no Tab.
func Lectures() (entries []Entry) {
	files, _ := fs.Glob(presets.Files, lectureFolder+"/*"+lesson.Extension)
	for _, file := range files {
		text, _ := presets.Files.ReadFile(file)
		entries = append(entries, entryOf(path.Base(file), string(text)))
	}
	return entries
}

func entryOf(file, text string) Entry {
	heading := lesson.Heading(text)
	return Entry{Name: strings.TrimSuffix(file, lesson.Extension), Tab: heading.Tab, Title: heading.Title, Notes: heading.Notes}
}

// readLecture checks every lesson now, and not in front of the class. The first stands for the whole.
func (o *Opened) readLecture(text string) error {
	lecture, err := lesson.ParseLecture(text)
	for i := len(lecture.Parts) - 1; i >= 0 && err == nil; i-- {
		var part Opened
		if part, err = Part(lecture.Parts[i]); err != nil {
			err = fmt.Errorf("lesson %d: %w", i+1, err)
		}
		o.Lesson = part.Lesson
	}
	o.Lecture = &lecture
	return err
}

// Part opens a lecture's lesson.
func Part(part lesson.Part) (Opened, error) {
	opened := Opened{Lesson: part.Lesson, Origin: lesson.Origin{Name: part.Lesson.Title}}
	var err error
	if part.Preset != "" {
		if opened, err = Preset(part.Preset); err == nil && opened.Lecture != nil {
			err = fmt.Errorf("%s is a lecture, not a lesson", part.Preset)
		}
	}
	if err != nil {
		return Opened{}, err
	}
	experiment, err := Open(opened.Lesson)
	if err == nil {
		experiment, err = lab.Changed(Open, experiment, part.Changes)
	}
	if err != nil {
		return Opened{}, err
	}
	opened.Lesson = experiment.Lesson()
	return opened, nil
}
