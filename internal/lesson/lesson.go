// Package lesson is the value that a tab shows, and the TOML file that stores it.
package lesson

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/algo/tsp"
	"aiviz/internal/setting"
)

// Lesson is everything that decides a run. Nothing that it points to is ever
// changed, so copies share their data.
type Lesson struct {
	Tab, Title, Notes string
	Seed              uint64
	Settings          setting.Values
	Compare           Comparison
	// A lesson has whichever of these its tab works on.
	Data   *Data
	System *fuzzy.System
	Cities *tsp.Problem
}

// Comparison asks for more than one run of a lesson.
type Comparison struct {
	// Split adds run B, which is the lesson after Changes are made with its controls. EditB gives it the form.
	Split, EditB bool
	Changes      setting.Values
	// Seeds, above 1, runs that many.
	Seeds int
}

// DefaultSeed is the seed of a lesson that names none.
const DefaultSeed = 1

// With returns the lesson with one setting changed.
func (l Lesson) With(key, text string) Lesson {
	l.Settings = l.Settings.With(key, text)
	return l
}

// Without returns the lesson with one setting back at its default.
func (l Lesson) Without(key string) Lesson {
	l.Settings = l.Settings.Without(key)
	return l
}

// Same reports whether two lessons are equal, going by where their data is and not by reading it.
func (l Lesson) Same(other Lesson) bool {
	a, b := l.Compare, other.Compare
	return l.Tab == other.Tab && l.Title == other.Title && l.Notes == other.Notes && l.Seed == other.Seed &&
		l.Data == other.Data && l.System == other.System && l.Cities == other.Cities && slices.Equal(l.Settings, other.Settings) &&
		a.Split == b.Split && a.EditB == b.EditB && a.Seeds == b.Seeds && slices.Equal(a.Changes, b.Changes)
}

// Reseeded returns the lesson with the next seed.
func (l Lesson) Reseeded() Lesson {
	l.Seed = (l.Seed + 1) % math.MaxInt64
	return l
}

// Load sets the fields from the lesson, and returns it with every setting spelled out.
func (l Lesson) Load(fields setting.Fields) (Lesson, error) {
	err := fields.Load(l.Settings)
	l.Settings = fields.Values()
	return l, err
}

// ParseSeed reads a seed. TOML's integers set the limit.
func ParseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 63)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number from 0 to %d", text, int64(math.MaxInt64))
	}
	return seed, nil
}
