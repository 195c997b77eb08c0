package catalog

import (
	"io/fs"
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/presets"
)

// reopens checks that Open reads whatever Save writes.
func reopens(t *testing.T, e lab.Experiment) {
	var text strings.Builder
	err := lesson.Write(&text, e.Lesson())
	if err == nil {
		_, err = parseLesson(text.String())
	}
	if err != nil {
		t.Fatalf("%v, in\n%.3000s", err, text.String())
	}
}

func FuzzLessonFile(f *testing.F) {
	const longest = 3000
	for _, pattern := range []string{"*.toml", lectureFolder + "/*.toml"} {
		for _, name := range must(fs.Glob(presets.Files, pattern)) {
			if text := must(presets.Files.ReadFile(name)); len(text) < longest {
				f.Add(text)
			}
		}
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		var o Opened
		if o.read("a.toml", raw, Options{}) == nil {
			reopens(t, must(Open(o.Lesson)))
		}
	})
}

// FuzzSetting reaches the parser of every setting that is typed.
func FuzzSetting(f *testing.F) {
	type place struct {
		lab.Experiment
		key string
	}
	var places []place
	seen := map[[3]string]bool{}
	for _, entry := range Presets() {
		for _, l := range Labs() {
			opened, err := Named(entry.Name, Options{Tab: l.Tab})
			if err != nil {
				continue
			}
			e := must(Open(opened.Lesson))
			for _, c := range e.Controls() {
				if id := [3]string{l.Tab, c.Key, c.Help}; !seen[id] && (c.Kind == setting.Typed || c.Kind == setting.Lines) && c.Text != "" {
					seen[id] = true
					f.Add(uint(len(places)), c.Text[:min(len(c.Text), 1000)])
					places = append(places, place{e, c.Key})
				}
			}
		}
	}
	f.Fuzz(func(t *testing.T, i uint, text string) {
		p := places[i%uint(len(places))]
		if e, err := Set(p.Experiment, p.key, strings.ToValidUTF8(text, "")); err == nil {
			reopens(t, e)
		}
	})
}
