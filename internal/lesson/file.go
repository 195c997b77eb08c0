package lesson

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"aiviz/algo/fuzzy"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/internal/textfile"
)

const (
	// Format is the version of the file format that this program writes.
	Format = 1
	// Extension ends the name of a lesson file.
	Extension = ".toml"
)

// file is a lesson as TOML holds it.
type file struct {
	Format   int                `toml:"format"`
	Tab      string             `toml:"tab"`
	Title    string             `toml:"title"`
	Notes    string             `toml:"notes,omitempty"`
	Seed     int64              `toml:"seed"`
	Settings map[string]literal `toml:"settings,omitempty"`
	Data     *dataTable         `toml:"data,omitempty"`
	System   *fuzzy.System      `toml:"system,omitempty"`
	Cities   *citiesTable       `toml:"cities,omitempty"`
}

// Write writes a lesson. It refuses one that Parse would not be given, for its size.
func Write(w io.Writer, l Lesson) error {
	f := file{
		Format: Format, Tab: l.Tab, Title: l.Title, Notes: l.Notes, Seed: int64(l.Seed), Settings: map[string]literal{},
		Data: newDataTable(l.Data), System: l.System, Cities: newCitiesTable(l.Cities),
	}
	for _, entry := range l.Settings {
		f.Settings[entry.Key] = literal(entry.Text)
	}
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

// Parse reads a lesson. Its lab checks the settings.
func Parse(text string) (Lesson, error) {
	if err := checkNesting(text); err != nil {
		return Lesson{}, err
	}
	f := file{Seed: DefaultSeed}
	meta, err := toml.Decode(text, &f)
	if version := formatOf(text); version > Format {
		return Lesson{}, Locate(text, keyed("format", fmt.Errorf("this lesson has format %d, and this aiviz reads up to format %d: upgrade it", version, Format)))
	}
	if syntax, ok := errors.AsType[toml.ParseError](err); ok {
		return Lesson{}, fmt.Errorf("line %d: %s", syntax.Position.Line, syntax.Message)
	} else if err != nil {
		return Lesson{}, errors.New(strings.TrimPrefix(err.Error(), "toml: "))
	}
	l, err := f.lesson(meta)
	return l, Locate(text, err)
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

// Heading reads only a lesson's tab and title, which come before its tables.
func Heading(text string) (tab, title string) {
	head, _, _ := strings.Cut(text, "\n[")
	var f file
	if _, err := toml.Decode(head, &f); err != nil {
		return "", ""
	}
	return f.Tab, f.Title
}

// formatOf reads only the version, as the rest of a newer file may not fit today's types.
func formatOf(text string) int {
	match := regexp.MustCompile(`(?m)^\s*format\s*=\s*(\d+)`).FindStringSubmatch(text[:min(len(text), 1<<16)])
	if match == nil {
		return 0
	}
	version, _ := strconv.Atoi(match[1])
	return version
}

func (f file) lesson(meta toml.MetaData) (Lesson, error) {
	switch unknown := meta.Undecoded(); {
	case f.Format < 1:
		return Lesson{}, fmt.Errorf("this is not an aiviz lesson: it should start with format = %d", Format)
	case len(unknown) > 0:
		return Lesson{}, keyed(unknown[0][len(unknown[0])-1], fmt.Errorf("lessons have no key %s", unknown[0]))
	case f.Seed < 0:
		return Lesson{}, keyed("seed", errors.New("it must not be negative"))
	}
	l := Lesson{Tab: strings.ToLower(f.Tab), Title: f.Title, Notes: strings.TrimSpace(f.Notes), Seed: uint64(f.Seed), System: f.System}
	for _, key := range meta.Keys() {
		if len(key) == 2 && strings.EqualFold(key[0], "settings") {
			l.Settings = append(l.Settings, setting.Entry{Key: key[1], Text: string(f.Settings[key[1]])})
		}
	}
	var errData, errCities, errSystem error
	l.Data, errData = f.Data.data()
	l.Cities, errCities = f.Cities.problem()
	if l.System != nil {
		errSystem = l.System.Validate()
	}
	return l, cmp.Or(errData, errCities, errSystem)
}

func keyed(key string, err error) error {
	if err == nil {
		return nil
	}
	return &setting.Error{Key: key, Err: err}
}

// literal is a setting's text. It is written as a TOML number, boolean or
// array where that reads back as the same text, and as a string otherwise.
type literal string

func (l literal) MarshalTOML() ([]byte, error) {
	var back struct{ Value literal }
	if _, err := toml.Decode("Value = "+string(l), &back); err == nil && back.Value == l {
		return []byte(l), nil
	}
	return toml.Marshal(string(l))
}

// UnmarshalTOML gets the decoder's untyped value.
func (l *literal) UnmarshalTOML(value any) error {
	switch v := value.(type) {
	case string:
		*l = literal(v)
	case bool:
		*l = literal(strconv.FormatBool(v))
	case int64:
		*l = literal(strconv.FormatInt(v, 10))
	case float64:
		*l = literal(number.Exact(v))
	case []any:
		items := make([]string, len(v))
		for i, item := range v {
			if err := l.UnmarshalTOML(item); err != nil {
				return err
			}
			items[i] = string(*l)
		}
		*l = literal("[" + strings.Join(items, ", ") + "]")
	default:
		return errors.New("a setting is a number, a string, true, false or an array")
	}
	return nil
}
