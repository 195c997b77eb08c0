// Package typed reads the formulas of the Evolution tab's settings.
package typed

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"aiviz/algo/formula"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
)

// Parse reads a setting's formula, which may run over several lines. Its error says where the fault is.
func Parse(key, text string, variables []string) (*formula.Formula, error) {
	parsed, err := formula.Parse(strings.NewReplacer("\n", " ", "\r", " ").Replace(text), variables)
	var fault *formula.Error
	if !errors.As(err, &fault) {
		return parsed, err
	}
	letters := []rune(text)
	lines := strings.Split(string(letters[:max(0, min(len(letters), fault.Column-1))]), "\n")
	column := utf8.RuneCountInString(lines[len(lines)-1]) + 1
	return nil, &setting.Error{Key: key, Err: &formula.Error{Column: column, Cause: fault.Cause}, Line: len(lines), Column: column}
}

// InEditor moves the fault of a formula past any blanks before it, which loading the lesson trimmed.
func InEditor(written lesson.Lesson, err error) error {
	fault, placed := errors.AsType[*setting.Error](err)
	if cause, ofFormula := errors.AsType[*formula.Error](err); placed && ofFormula {
		text, _ := written.Settings.Get(fault.Key)
		blanks := strings.Split(strings.TrimSuffix(text, strings.TrimLeftFunc(text, unicode.IsSpace)), "\n")
		if fault.Line == 1 {
			fault.Column += utf8.RuneCountInString(blanks[len(blanks)-1])
		}
		fault.Line, cause.Column = fault.Line+len(blanks)-1, fault.Column
	}
	return err
}
