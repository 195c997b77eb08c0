package hopfield

import (
	"strings"
	"testing"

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

func small() lab.Experiment {
	return must(Lab().Open(lesson.Lesson{}.With("size", "3x2").With("patterns", "###/..., #.#/#.#").With("drawn", "##./...").With("order", "in-turn")))
}

func TestAnUpdateByHand(t *testing.T) {
	playback := must(small().Play(t.Context(), timeline.DefaultLimits()))
	working := strings.ReplaceAll(playback.Screen(5).Working.String(), "\u00a0", " ")
	for _, want := range []string{"h₃ = 2·1 + 0·1 + 0·(−1) + (−2)·(−1) + 0·(−1) = 4", "s₃ flips to 1", "E = −4 + (−8) = −12"} {
		if !strings.Contains(working, want) {
			t.Errorf("no %q in\n%s", want, working)
		}
	}
}

func TestTheWeightsAreExported(t *testing.T) {
	var table strings.Builder
	e := must(Lab().Open(small().Lesson().With("export", "weights")))
	must(e.Run(t.Context(), lab.RunOptions{Export: func(outputs []lab.Output) error {
		_, err := outputs[0].Write(&table)
		return err
	}}))
	if !strings.Contains(table.String(), "from 6\n1,0,0,2,0,-2,0\n") {
		t.Error(table.String())
	}
}

func TestEditsOfThePatterns(t *testing.T) {
	e := small()
	click := lab.Gesture{Hit: plotting.Hit{Grip: plotting.Grip{Kind: patternGrip, Of: 1}}, Path: []plotting.XY{{X: 1.5, Y: 0.5}}}
	for want, edit := range map[string]lab.Edit{
		"###/..., #.#/###":             must(e.Play(t.Context(), timeline.DefaultLimits())).Gesture(0, click),
		"###/..., #.#/#.#, ##./...":    must(e.Controls().Use("store", "")),
		"#.#/#.#":                      must(e.Controls().Use("remove", "")),
		"######/......, ##..##/##..##": must(e.Controls().Use("size", "6x2")),
	} {
		if got, _ := must(Lab().Open(edit.Lesson)).Lesson().Settings.Get("patterns"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestARefusalNamesTheCause(t *testing.T) {
	for cause, change := range map[string][2]string{
		"size is 4x4": {"size", "4x4"}, "no pattern 3": {"pattern", "3"}, "needs 3 patterns": {"cue", "mixture"}, "limit of 150": {"random", "149"},
	} {
		if _, err := Lab().Open(small().Lesson().With(change[0], change[1])); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
	}
}
