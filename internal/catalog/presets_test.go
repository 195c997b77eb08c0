package catalog

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"aiviz/internal/export"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/timeline"
	"aiviz/plotting"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// preset opens a preset, and then sets each KEY=VALUE.
func preset(name string, sets ...string) lab.Experiment {
	experiment := must(Open(must(Preset(name)).Lesson))
	for _, set := range sets {
		key, text, _ := strings.Cut(set, "=")
		experiment = must(Set(experiment, key, text))
	}
	return experiment
}

func explored(t *testing.T, e lab.Experiment, limits timeline.Limits) (playback lab.Playback, last int) {
	playback = must(e.Play(t.Context(), limits))
	playback.Explore(t.Context())
	last, _ = playback.Index().Extent()
	return playback, last
}

// column is one column of an experiment's CSV trace.
func column(t *testing.T, e lab.Experiment, header string) (values []float64) {
	var out bytes.Buffer
	if err := export.Trace(t.Context(), &out, export.CSV, e); err != nil {
		t.Fatal(err)
	}
	rows := must(csv.NewReader(&out).ReadAll())
	at := slices.Index(rows[0], header)
	for _, row := range rows[1:] {
		values = append(values, must(strconv.ParseFloat(row[at], 64)))
	}
	return values
}

func result[T any](t *testing.T, e lab.Experiment) (into T) {
	if err := json.Unmarshal(must(lab.Object(must(e.Run(t.Context(), lab.RunOptions{})))), &into); err != nil {
		t.Fatal(err)
	}
	return into
}

func near(t *testing.T, what string, got []float64, tolerance float64, want ...float64) {
	t.Helper()
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) <= tolerance }) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestMotorExamples(t *testing.T) {
	values := column(t, preset("mamdani-motor"), "value")
	near(t, "strengths", values[1:4], 1e-9, 0.125, 0.6, 1.0/6)
	near(t, "defuzzifiers", values[8:], 3e-5, 48.99479, 48.51164, 47.2099, 45, 45, 35, 55)

	speed := func(e lab.Experiment) []float64 {
		return []float64{result[struct{ Outputs struct{ Speed float64 } }](t, e).Outputs.Speed}
	}
	near(t, "product implication", speed(preset("mamdani-motor", "implication=product")), 5e-6, 49.54271)
	near(t, "Sugeno", speed(preset("sugeno-motor")), 5e-6, 42.28972)

	constants := must(Preset("sugeno-motor")).Lesson
	constants.Tab = "membership"
	e := must(Set(must(Open(constants)), "variable", "speed"))
	for _, term := range [][2]string{{"low", "10"}, {"medium", "45"}, {"high", "90"}} {
		e = must(Set(must(Set(must(Set(e, "term", term[0])), "shape", "constant")), "params", term[1]))
	}
	near(t, "Sugeno with constants", speed(e), 5e-6, 48.50467)
}

func TestPerceptronExamples(t *testing.T) {
	and := preset("perceptron-and")
	near(t, "errors", column(t, and, "error"), 0, 0, 0, -1, 1, 0, 0, -1, 0, 0, 0, -1, 1, 0, 0, -1, 0, 0, 0, 0, 0)
	var after []float64
	for row, w1, w2 := 3, column(t, and, "w₁"), column(t, and, "w₂"); row < len(w1); row += 4 {
		after = append(after, w1[row], w2[row])
	}
	near(t, "weights after each epoch", after, 0, 0.3, 0, 0.2, 0, 0.2, 0.1, 0.1, 0.1, 0.1, 0.1)

	bias := preset("perceptron-and-bias")
	near(t, "first sums", column(t, bias, "sum")[:7], 0, 0.16, 0.06, -0.16, 0.06, -0.04, -0.06, 0.06)
	near(t, "row 14", []float64{column(t, bias, "w₀")[13], column(t, bias, "w₁")[13], column(t, bias, "w₂")[13]}, 0, -0.22, 0.08, 0.18)

	if got := result[struct{ Outcome string }](t, preset("perceptron-xor")).Outcome; !strings.Contains(got, "epoch 3 ends with the weights of epoch 2") {
		t.Errorf("XOR: %s", got)
	}
}

func TestSOMExample(t *testing.T) {
	e := preset("som-four-patterns")
	near(t, "d² to unit 1", column(t, e, "d²₁")[:4], 5e-5, 1.86, 0.66, 1.8656, 0.7056)
	near(t, "d² to unit 2", column(t, e, "d²₂")[:4], 5e-5, 0.98, 2.2768, 0.6768, 2.7243)
	near(t, "winners", column(t, e, "winner")[:4], 0, 2, 1, 2, 1)
	near(t, "the winner's new w₂", column(t, e, "w₂")[:4], 1e-9, 0.76, 0.24, 0.304, 0.096)
	end := result[struct {
		Weights [][]float64
		Winners []float64
	}](t, e)
	near(t, "last weights", slices.Concat(end.Weights...), 5e-5, 0.0083, 0.0250, 0.5823, 0.9958, 0.9917, 0.4135, 0.0291, 0.0125)
	near(t, "last winners", end.Winners, 0, 2, 1, 2, 1)
}

func TestKMeansExample(t *testing.T) {
	near(t, "stuck", column(t, preset("kmeans-local-optimum"), "inertia"), 0, 16, 16, 16)
	best := result[struct{ Inertia float64 }](t, preset("kmeans-local-optimum", "restarts=10"))
	near(t, "the best", []float64{best.Inertia}, 0, 1)
}

func TestSevenCities(t *testing.T) {
	lengths := column(t, preset("tsp-seven-cities"), "length")
	near(t, "nearest neighbour, the first move and the end", []float64{lengths[6], lengths[7], lengths[len(lengths)-1]}, 5e-4, 52.875, 46.386, 38.984)
}

// everyLesson is each preset in each tab that can show it, as a single run.
func everyLesson(t *testing.T, test func(t *testing.T, e lab.Experiment)) {
	covered := map[string]bool{}
	for _, entry := range Presets() {
		for _, l := range Labs() {
			if opened, err := Named(entry.Name, Options{Tab: l.Tab}); err == nil {
				covered[l.Tab], opened.Lesson.Compare = true, lesson.Comparison{}
				t.Run(entry.Name+"/"+l.Tab, func(t *testing.T) { test(t, must(Open(opened.Lesson))) })
			} else if l.Tab == entry.Tab {
				t.Error(err)
			}
		}
	}
	if len(covered) != len(Labs()) {
		t.Errorf("only these tabs have presets: %v", covered)
	}
}

// fingerprint is a step's full-precision result, its working and its picture.
func fingerprint(screen *plotting.Screen, playback lab.Playback, step int) string {
	size, theme := image.Pt(400, 300), plotting.Light().Scaled(0.6)
	shown := playback.Screen(step)
	picture := screen.Draw(shown.Figure(lab.MainPart, plotting.RoomOf(size, theme)), size, theme, plotting.View{})
	return string(must(lab.Object(playback.Result(step)))) + shown.Working.String() + string(picture.Image.Pix)
}

func TestSeekingEqualsStepping(t *testing.T) {
	everyLesson(t, func(t *testing.T, e lab.Experiment) {
		// A tight budget makes the timeline thin its checkpoints and replay.
		seeker, last := explored(t, e, timeline.Limits{Bytes: 1 << 18, Spacing: time.Microsecond})
		random := rand.New(rand.NewPCG(7, 7))
		steps := []int{0, last}
		for range 12 {
			steps = append(steps, random.IntN(last+1))
		}
		// A run that was never explored has no checkpoints, so going forwards only steps it.
		stepper, screen, stepped := must(e.Play(t.Context(), timeline.DefaultLimits())), plotting.NewScreen(), map[int]string{}
		for _, step := range slices.Sorted(slices.Values(steps)) {
			stepped[step] = fingerprint(screen, stepper, step)
		}
		for _, step := range steps {
			if fingerprint(screen, seeker, step) != stepped[step] {
				t.Errorf("seeking to step %d differs from stepping there", step)
			}
		}
		if last > 1 && len(slices.Compact(slices.Sorted(maps.Values(stepped)))) == 1 {
			t.Error("every step looks the same")
		}
	})
}

func TestSavedLessonsGiveTheSameRun(t *testing.T) {
	everyLesson(t, func(t *testing.T, e lab.Experiment) {
		var text strings.Builder
		if err := lesson.Write(&text, e.Lesson()); err != nil {
			t.Fatal(err)
		}
		before, last := explored(t, e, timeline.DefaultLimits())
		after, _ := explored(t, must(Open(must(parseLesson(text.String())))), timeline.DefaultLimits())
		if screen := plotting.NewScreen(); fingerprint(screen, before, last) != fingerprint(screen, after, last) {
			t.Errorf("the run changed; the file was\n%.1500s", text.String())
		}
	})
}

func TestEveryStepHasWorkingAndARow(t *testing.T) {
	everyLesson(t, func(t *testing.T, e lab.Experiment) {
		playback, last := explored(t, e, timeline.DefaultLimits())
		for step := 0; step <= last; step += 1 + last/100 {
			w := playback.Screen(step).Working
			if text := w.String(); w.Title == "" || len(w.Lines) == 0 || w.Current > len(w.Code) || step > 0 && w.Current == 0 ||
				strings.Contains(text, "NaN") || strings.Contains(text, "%!") || strings.Contains(text, "9999999") {
				t.Errorf("step %d, at line %d of the code:\n%s", step, w.Current, text)
			}
		}
		if rows := len(column(t, e, "step")); rows != last {
			t.Errorf("the trace has %d rows for %d steps", rows, last)
		}
	})
}
