package lesson

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"aiviz/algo/points"
	"aiviz/algo/tsp"
	"aiviz/internal/setting"
)

type fataler interface{ Fatalf(string, ...any) }

func checkRoundTrip(t fataler, l Lesson) (size int) {
	var text strings.Builder
	if err := Write(&text, l); err != nil {
		t.Fatalf("writing: %v", err)
	}
	back, err := Parse(text.String())
	if err != nil {
		t.Fatalf("%v, in\n%.2000s", err, text.String())
	}
	if diff := cmp.Diff(l, back, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("%.2000s", diff)
	}
	return text.Len()
}

func TestAnyTextSurvivesSaving(t *testing.T) {
	awkward := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"007", "3", "3.0", "true", "[1, 2]", "[1,2]", "inf", "1 # c", "1\nx = 2", `"q"`, "1979-05-27", "[true]", "1e+21"}))
	random := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		text := awkward.Example(random.IntN(1 << 30))
		checkRoundTrip(t, Lesson{
			Tab: "som", Title: text, Notes: strings.TrimSpace(text), Settings: setting.Values{{Key: "term", Text: text}},
			Data: &Data{Columns: []string{text}, Points: points.Set{Dim: 1, Values: []float64{1e300}}, Classes: []string{text}, Class: []int32{0}},
		})
	}
}

func TestLargeDataIsPackedExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	data := &Data{Columns: []string{"x", "y"}, Points: points.New(20_000, 2), Classes: []string{"a", "b"}}
	for i := range data.Points.Len() {
		copy(data.Points.At(i), []float64{random.NormFloat64(), float64(random.IntN(1000)) / 100})
		data.Class = append(data.Class, random.Int32N(2))
	}
	if size := checkRoundTrip(t, Lesson{Tab: "clustering", Data: data}); size > 20*data.Points.Len() {
		t.Errorf("%d rows took %d bytes", data.Points.Len(), size)
	}
}

func TestCitiesSurviveSaving(t *testing.T) {
	for _, p := range []*tsp.Problem{
		{},
		{Metric: tsp.Explicit, Matrix: []float64{0}},
		{Name: "n", Metric: tsp.Geo, Coords: []tsp.Point{{X: 1, Y: 2}, {X: 3, Y: 4}, {X: 5, Y: 7}}, FixedEdges: [][2]int{{0, 2}}, CityNames: []string{"a", "b", "c"}},
		{Metric: tsp.Explicit, Asymmetric: true, Matrix: []float64{0, 1, 2, 0}, Display: []tsp.Point{{}, {X: 1}}},
	} {
		checkRoundTrip(t, Lesson{Tab: "tsp", Cities: p})
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	const head = "format = 1\ntab = \"som\"\n"
	for text, want := range map[string]string{
		"format = 2\nfuture = [1]\ntitle = 3":                                  "line 1: format: this lesson has format 2",
		"tab = \"som\"":                                                        "not an aiviz lesson",
		head + "colour = 1":                                                    "line 3: colour: lessons have no key colour",
		head + "title = \"open\nseed = 1":                                      "line 3: ",
		head + "seed = \"one\"":                                                "line 3 ",
		head + "[data]\ncolumns = [\"x\"]\nrows = [[1, 2]]":                    "line 5: rows: each row needs 1 numbers, and has 2",
		head + "[data]\ncolumns = [\"x\"]\nrows = [[1], [nan]]":                "line 5: row 2: NaN is not a number",
		head + "[data]\ncolumns = [\"x\"]\nrows = \"H4sI\"":                    "line 5: the packed numbers are damaged",
		head + "[data]\ncolumns = [\"x\"]\nrows = [1]\nclass = [0]":            "line 6: class: ",
		head + "[cities]\nmetric = \"miles\"":                                  "line 4: metric: ",
		head + "[[system.inputs]]\nname = \"x\"\nmin = 1\nmax = 0":             "line 3: ",
		head + "[settings]\nk = " + strings.Repeat("[", 1_000_000) + "\nx = 1": "line 4: brackets are nested",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gave %.200v, want %q", text, err, want)
		}
	}
}

func TestHistory(t *testing.T) {
	titled := func(title string) Lesson { return Lesson{Title: title} }
	h := NewHistory(titled("preset"), Origin{Name: "preset"})
	expect := func(title string, unsaved, holds bool) {
		t.Helper()
		if h.Lesson().Title != title || h.Unsaved() != unsaved || h.HoldsUnsavedWork() != holds {
			t.Errorf("at %q, unsaved %v, holding unsaved work %v; want %q, %v, %v", h.Lesson().Title, h.Unsaved(), h.HoldsUnsavedWork(), title, unsaved, holds)
		}
	}
	h.Push(titled("drag begins"))
	h.Amend(titled("drag ends"))
	h.Undo()
	expect("preset", false, false)
	h.Redo()
	h.Open(titled("other"), Origin{Name: "other"})
	expect("other", false, true)
	h.Undo()
	expect("drag ends", true, true)
	h.Saved(Origin{Name: "mine", Path: "mine.toml"})
	expect("drag ends", false, false)
	h.Undo()
	expect("preset", true, true)
	if h.Origin().Path != "mine.toml" {
		t.Errorf("after undo, Save would write to %q", h.Origin().Path)
	}
}

func TestEditedLessonsAreNeverDropped(t *testing.T) {
	h := NewHistory(Lesson{Title: "first"}, Origin{Name: "first"})
	h.Open(Lesson{Title: "second"}, Origin{Name: "second"})
	h.Push(Lesson{Title: "second, edited"})
	h.Undo()
	h.Undo()
	if !h.HoldsUnsavedWork() {
		t.Error("an edited lesson that can be redone is not counted")
	}
	for range 2 * mostUndos {
		h.Push(Lesson{Title: "first, edited"})
	}
	for h.CanUndo() {
		h.Undo()
	}
	if got := h.Lesson().Title; got != "second, edited" {
		t.Errorf("the oldest lesson is %q", got)
	}
}
