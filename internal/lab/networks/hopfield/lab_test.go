package hopfield

import (
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

func small() lab.Experiment {
	return labtest.Must(Lab().Open(lesson.Lesson{}.With("size", "3x2").With("patterns", "###/..., #.#/#.#").With("drawn", "##./...").With("order", "in-turn")))
}

func TestAnUpdateByHand(t *testing.T) {
	playback := labtest.Play(t, small())
	working := strings.ReplaceAll(playback.Screen(5).Working.String(), "\u00a0", " ")
	for _, want := range []string{"h₃ = 2·1 + 0·1 + 0·(−1) + (−2)·(−1) + 0·(−1) = 4", "s₃ flips to 1", "E = −4 + (−8) = −12"} {
		if !strings.Contains(working, want) {
			t.Errorf("no %q in\n%s", want, working)
		}
	}
}

func TestTheWeightsAreExported(t *testing.T) {
	var table strings.Builder
	e := labtest.Must(Lab().Open(small().Lesson().With("export", "weights")))
	labtest.Must(e.Run(t.Context(), lab.RunOptions{Export: func(outputs []lab.Output) error {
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
		"###/..., #.#/###":             labtest.Play(t, e).Gesture(0, click),
		"###/..., #.#/#.#, ##./...":    labtest.Must(e.Controls().Use("store", "")),
		"#.#/#.#":                      labtest.Must(e.Controls().Use("remove", "")),
		"######/......, ##..##/##..##": labtest.Must(e.Controls().Use("size", "6x2")),
	} {
		if got, _ := labtest.Must(Lab().Open(edit.Lesson)).Lesson().Settings.Get("patterns"); got != want {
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
