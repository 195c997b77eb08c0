package lab

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// Refuse says why a setting is wrong.
func Refuse(key, format string, values ...any) error {
	return &setting.Error{Key: key, Err: fmt.Errorf(format, values...)}
}

// About lays an error, if there is one, at a setting's door.
func About(key string, err error) error {
	if err == nil {
		return nil
	}
	return &setting.Error{Key: key, Err: err}
}

// Peek loads one setting ahead of the others, as it decides which they are.
func Peek(l lesson.Lesson, field setting.Field) error {
	others := func(e setting.Entry) bool { return !strings.EqualFold(e.Key, field.Key) }
	return setting.Fields{field}.Load(slices.DeleteFunc(slices.Clone(l.Settings), others))
}

// AsTyped gives a loaded text the blanks back that loading trimmed, so that a fault in it is placed where the editor has it.
func AsTyped(written lesson.Lesson, key, loaded string) string {
	if typed, _ := written.Settings.Get(key); strings.TrimSpace(typed) == loaded {
		return typed
	}
	return loaded
}

// Union lists each key once, as its first declaration.
func Union(lists ...setting.Fields) (all setting.Fields) {
	for _, field := range slices.Concat(lists...) {
		if _, declared := all.Find(field.Key); !declared {
			all = append(all, field)
		}
	}
	return all
}
