package lesson

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"aiviz/algo/fuzzy"
	"aiviz/internal/setting"
)

const (
	// Format is the version of the file format that this program writes.
	Format = 1
	// Extension ends the name of a lesson file.
	Extension = ".toml"
)

// file is a lesson as TOML holds it.
type file struct {
	Format   int                `toml:"format,omitzero"`
	Tab      string             `toml:"tab"`
	Title    string             `toml:"title"`
	Notes    string             `toml:"notes,omitempty"`
	Seed     *int64             `toml:"seed"`
	Settings map[string]literal `toml:"settings,omitempty"`
	Compare  *compareTable      `toml:"compare,omitempty"`
	Data     *dataTable         `toml:"data,omitempty"`
	System   *fuzzy.System      `toml:"system,omitempty"`
	Cities   *citiesTable       `toml:"cities,omitempty"`
}

type compareTable struct {
	Split bool     `toml:"split,omitempty"`
	EditB bool     `toml:"edit-b,omitempty"`
	Set   []string `toml:"set,omitempty"`
	Seeds int      `toml:"seeds,omitzero"`
}

// Write writes a lesson. It refuses one that Parse would not be given, for its size.
func Write(w io.Writer, l Lesson) error { return encode(w, fileOf(l)) }

func fileOf(l Lesson) *file {
	f := &file{
		Format: Format, Tab: l.Tab, Title: l.Title, Notes: l.Notes, Seed: new(int64(l.Seed)), Settings: map[string]literal{},
		Data: newDataTable(l.Data), System: l.System, Cities: newCitiesTable(l.Cities),
	}
	for _, entry := range l.Settings {
		f.Settings[entry.Key] = literal(entry.Text)
	}
	if c := l.Compare; c.Split || c.Seeds > 1 || len(c.Changes) > 0 {
		f.Compare = &compareTable{Split: c.Split, EditB: c.EditB, Set: assignments(c.Changes), Seeds: c.Seeds}
	}
	return f
}

// Parse reads a lesson. Its lab checks the settings.
func Parse(text string) (Lesson, error) {
	f, err := decode[file](text)
	if err != nil {
		return Lesson{}, err
	}
	l, err := f.lesson()
	return l, Locate(text, err)
}

// Heading reads only a lesson's tab, title and notes, which come before its tables.
func Heading(text string) Lesson {
	head, _, _ := strings.Cut(text, "\n[")
	var f file
	if _, err := toml.Decode(head, &f); err != nil {
		return Lesson{}
	}
	return Lesson{Tab: f.Tab, Title: f.Title, Notes: strings.TrimSpace(f.Notes)}
}

func (f file) lesson() (Lesson, error) {
	l := Lesson{Tab: strings.ToLower(strings.TrimSpace(f.Tab)), Title: f.Title, Notes: strings.TrimSpace(f.Notes), Seed: DefaultSeed, System: f.System}
	if f.Seed != nil {
		if l.Seed = uint64(*f.Seed); *f.Seed < 0 {
			return l, keyed("seed", errors.New("it must not be negative"))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(f.Settings)) {
		l.Settings = append(l.Settings, setting.Entry{Key: key, Text: string(f.Settings[key])})
	}
	if c := f.Compare; c != nil {
		changes, err := ParseAssignments(c.Set)
		if l.Compare = (Comparison{Split: c.Split, EditB: c.EditB, Changes: changes, Seeds: c.Seeds}); err != nil {
			return l, keyed("set", err)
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
