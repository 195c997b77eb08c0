package lesson

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"aiviz/internal/textfile"
)

func encode[F *file | lectureFile](w io.Writer, f F) error {
	var text bytes.Buffer
	encoder := toml.NewEncoder(&text)
	encoder.Indent = ""
	if err := encoder.Encode(f); err != nil {
		return err
	}
	if text.Len() > textfile.MaxBytes {
		return fmt.Errorf("the lesson would be larger than the limit of %d MB", textfile.MaxBytes>>20)
	}
	_, err := text.WriteTo(w)
	return err
}

func decode[F file | lectureFile](text string) (f F, err error) {
	version := formatOf(text)
	if version > Format {
		return f, Locate(text, keyed("format", fmt.Errorf("this lesson has format %d, and this aiviz reads up to format %d: upgrade it", version, Format)))
	}
	if err := checkNesting(text); err != nil {
		return f, err
	}
	meta, err := toml.Decode(text, &f)
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return f, fmt.Errorf("line %d: %s", syntax.Position.Line, syntax.Message)
	} else if err != nil {
		return f, errors.New(strings.TrimPrefix(err.Error(), "toml: "))
	}
	if version < 1 {
		return f, fmt.Errorf("this is not an aiviz lesson: it should start with format = %d", Format)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return f, Locate(text, keyed(unknown[0][len(unknown[0])-1], fmt.Errorf("lessons have no key %s", unknown[0])))
	}
	return f, nil
}

// checkNesting refuses brackets deep enough to overflow the TOML parser's stack.
func checkNesting(text string) error {
	const deepest = 64
	line, depth, skipping := 1, 0, byte(0)
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\n':
			line, skipping = line+1, 0
		case skipping == '"' && c == '\\':
			i++
		case skipping != 0:
			if c == skipping && c != '#' {
				skipping = 0
			}
		case c == '"' || c == '\'' || c == '#':
			skipping = c
		case c == ']' || c == '}':
			depth = max(0, depth-1)
		case c == '[' || c == '{':
			if depth++; depth > deepest {
				return fmt.Errorf("line %d: brackets are nested deeper than the limit of %d", line, deepest)
			}
		}
	}
	return nil
}

var formatLine = regexp.MustCompile(`(?im)^\s*["']?format["']?\s*=\s*\+?(\d+)`)

// formatOf reads only the version, as the rest of a newer file may not fit today's types.
func formatOf(text string) int {
	match := formatLine.FindStringSubmatch(text[:min(len(text), 1<<16)])
	if match == nil {
		return 0
	}
	version, _ := strconv.Atoi(match[1])
	return version
}
