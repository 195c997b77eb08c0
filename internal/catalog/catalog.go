// Package catalog knows every lab and preset, and opens whatever a user names in the lab that suits it.
package catalog

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"aiviz/internal/lab"
	"aiviz/internal/lab/clustering"
	"aiviz/internal/lab/compare"
	"aiviz/internal/lab/evolution"
	"aiviz/internal/lab/games"
	"aiviz/internal/lab/inference"
	"aiviz/internal/lab/membership"
	"aiviz/internal/lab/networks"
	"aiviz/internal/lab/perceptron"
	"aiviz/internal/lab/search"
	"aiviz/internal/lab/som"
	"aiviz/internal/lab/tsp"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/presets"
)

// Labs lists the tabs, in order.
func Labs() []lab.Lab {
	labs := []lab.Lab{membership.Lab(), inference.Lab(), clustering.Lab(), som.Lab(), perceptron.Lab(), tsp.Lab(), networks.Lab(), evolution.Lab(), search.Lab(), games.Lab()}
	compared := make([]lab.Lab, len(labs))
	for i, l := range labs {
		compared[i] = compare.Wrap(l, slices.DeleteFunc(slices.Clone(labs), func(other lab.Lab) bool { return other.Shares != l.Tab && other.Tab != l.Shares }))
	}
	return compared
}

// Lab finds a lab by its tab's name.
func Lab(tab string) (lab.Lab, error) {
	var names []string
	for _, l := range Labs() {
		if strings.EqualFold(l.Tab, tab) {
			return l, nil
		}
		names = append(names, l.Tab)
	}
	return lab.Lab{}, fmt.Errorf("there is no tab %q: use %s", tab, strings.Join(names, ", "))
}

// Open checks a lesson in its own lab.
func Open(l lesson.Lesson) (lab.Experiment, error) {
	owner, err := Lab(l.Tab)
	if err != nil {
		return nil, &setting.Error{Key: "tab", Err: err}
	}
	return owner.Open(l)
}

// Entry describes a preset.
type Entry struct {
	Name  string `json:"name"`
	Tab   string `json:"tab"`
	Title string `json:"title"`
	Notes string `json:"notes"`
}

// Presets lists the built-in lessons, by tab and then by name.
func Presets() []Entry {
	files, _ := fs.Glob(presets.Files, "*"+lesson.Extension)
	var entries []Entry
	for _, file := range files {
		text, _ := presets.Files.ReadFile(file)
		entries = append(entries, entryOf(file, string(text)))
	}
	labs := Labs()
	order := func(e Entry) int { return slices.IndexFunc(labs, func(l lab.Lab) bool { return l.Tab == e.Tab }) }
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(order(a), order(b)) })
	return entries
}

// Preset opens a built-in lesson or lecture.
func Preset(name string) (Opened, error) {
	if text, err := presets.Files.ReadFile(lectureFolder + "/" + name + lesson.Extension); err == nil {
		opened := Opened{Origin: lesson.Origin{Name: name}}
		err = opened.readLecture(string(text))
		return opened, err
	}
	text, err := presets.Files.ReadFile(name + lesson.Extension)
	if err != nil {
		return Opened{}, fmt.Errorf("%s is neither a file nor a preset (aiviz list names the presets)", name)
	}
	l, err := parseLesson(string(text))
	return Opened{Lesson: l, Origin: lesson.Origin{Name: name}}, err
}

// Set uses one of an experiment's controls, and opens the lesson that results.
func Set(experiment lab.Experiment, key, text string) (lab.Experiment, error) {
	return lab.Changed(Open, experiment, setting.Values{{Key: key, Text: text}})
}
