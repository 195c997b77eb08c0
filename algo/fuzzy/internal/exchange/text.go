package exchange

import (
	"fmt"
	"strings"
)

// Text is a part of a file, and the line on which it starts.
type Text struct {
	Line int
	Text string
}

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Unix returns text with every line ending as \n.
func Unix(text string) string { return lineEndings.Replace(text) }

// ReadLines passes on each line that is left with any text when trimmed and stripped of its
// comment. It stops at the first error, and puts the line's number, from 1, before it.
func ReadLines(text string, stripComment func(string) string, read func(line Text) error) error {
	number := 0
	for line := range strings.Lines(Unix(text)) {
		number++
		if line = stripComment(strings.TrimSpace(line)); line == "" {
			continue
		}
		if err := read(Text{number, line}); err != nil {
			return At(number, err)
		}
	}
	return nil
}

// At puts a line number before an error, which may be nil.
func At(line int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("line %d: %w", max(line, 1), err)
}

func Errorf(line int, format string, args ...any) error { return At(line, fmt.Errorf(format, args...)) }

// Excerpt quotes the start of a text, for a message.
func Excerpt(text string) string { return fmt.Sprintf("%.40q", text) }
