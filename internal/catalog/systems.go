package catalog

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/fcl"
	"aiviz/algo/fuzzy/fis"
	"aiviz/algo/fuzzy/fll"
	"aiviz/internal/lesson"
	"aiviz/internal/safefile"
)

// exchangeFormat is another program's file for a fuzzy system. The first
// format of an extension reads it, and is the one written when no dialect is named.
type exchangeFormat struct {
	extension, dialect string
	parse              func(text string) (*fuzzy.System, []string, error)
	format             func(*fuzzy.System) (string, []string, error)
}

func exchangeFormats() []exchangeFormat {
	inDialect := func(d fcl.Dialect) func(*fuzzy.System) (string, []string, error) {
		return func(s *fuzzy.System) (string, []string, error) { return fcl.FormatDialect(s, d) }
	}
	return []exchangeFormat{
		{".fis", "matlab", fis.Parse, fis.Format},
		{".fis", "octave", fis.Parse, fis.FormatOctave},
		{".fll", "fuzzylite", fll.Parse, fll.Format},
		{".fcl", "auto", fcl.Parse, fcl.Format},
		{".fcl", "standard", fcl.Parse, inDialect(fcl.Standard)},
		{".fcl", "fuzzylite", fcl.Parse, inDialect(fcl.Fuzzylite)},
	}
}

func systemFormat(extension, dialect string) (exchangeFormat, bool) {
	for _, f := range exchangeFormats() {
		if f.extension == extension && (dialect == "" || strings.EqualFold(dialect, f.dialect)) {
			return f, true
		}
	}
	return exchangeFormat{}, false
}

// SystemExtensions end the names of the files that a fuzzy system can be exported to.
func SystemExtensions() (extensions []string) {
	for _, f := range exchangeFormats() {
		extensions = append(extensions, f.extension)
	}
	return slices.Compact(extensions)
}

// Destination is a file to write a lesson, or its fuzzy system, to.
type Destination struct{ Path, Dialect string }

func (d Destination) extension() string { return strings.ToLower(filepath.Ext(d.Path)) }

// Check refuses a destination that names no format.
func (d Destination) Check() error {
	if _, known := systemFormat(d.extension(), d.Dialect); known || d.extension() == lesson.Extension && d.Dialect == "" {
		return nil
	}
	if d.Dialect != "" {
		return fmt.Errorf("%s has no dialect %q: .fis has matlab and octave, and .fcl has standard and fuzzylite", d.Path, d.Dialect)
	}
	return fmt.Errorf("cannot tell what to write to %s: end the name with %s or %s", d.Path, strings.Join(SystemExtensions(), ", "), lesson.Extension)
}

// Write writes the lesson in the destination's format. The notes tell of what took another form there.
func (d Destination) Write(l lesson.Lesson) (notes []string, err error) {
	if err := d.Check(); err != nil {
		return nil, err
	}
	f, isSystem := systemFormat(d.extension(), d.Dialect)
	if !isSystem {
		return nil, safefile.Write(d.Path, func(w io.Writer) error { return lesson.Write(w, l) })
	}
	if l.System == nil {
		return nil, fmt.Errorf("cannot write %s: this lesson has no fuzzy system", d.Path)
	}
	err = safefile.Write(d.Path, func(w io.Writer) error {
		var text string
		if text, notes, err = f.format(l.System); err == nil {
			_, err = io.WriteString(w, text)
		}
		return err
	})
	return notes, err
}
