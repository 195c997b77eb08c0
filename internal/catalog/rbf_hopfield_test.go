package catalog

import (
	"strings"
	"testing"

	"aiviz/internal/lab"
)

func TestHopfieldPresetsEndAsTheirNotesSay(t *testing.T) {
	for recipe, want := range map[string]string{
		"hopfield-letters":                     "pattern 1",
		"hopfield-by-hand":                     "pattern 1",
		"hopfield-spurious":                    "a spurious state: the majority of patterns 1, 2, 3",
		"hopfield-spurious cue=inverse":        "a spurious state: the inverse of pattern 1",
		"hopfield-capacity":                    "a spurious state, 25 pixels from pattern 1",
		"hopfield-capacity random=8":           "pattern 1",
		"hopfield-capacity random=8 noise=0.2": "pattern 1",
	} {
		words := strings.Fields(recipe)
		if got := result[struct{ Outcome string }](t, preset(words[0], words[1:]...)).Outcome; got != want {
			t.Errorf("%s: got %q, want %q", recipe, got, want)
		}
	}
}

func TestRBFPresetsEndAsTheirNotesSay(t *testing.T) {
	type ending struct {
		Outcome       string
		Error         float64
		Misclassified int
	}
	end := func(name string, sets ...string) ending { return result[ending](t, preset(name, sets...)) }
	if learned, solved := end("rbf-delta"), end("rbf-delta", "training=least-squares"); learned.Error <= solved.Error || learned.Error > 2*solved.Error {
		t.Errorf("the delta rule ends at %v, and least squares at %v", learned, solved)
	}
	if got := end("rbf-delta", "rate=2"); got.Outcome != "diverged" {
		t.Errorf("a rate of 2: %v", got)
	}
	if exact, smooth := end("rbf-overfit"), end("rbf-overfit", "ridge=0.1"); exact.Error > 1e-20 || smooth.Error < 0.01 {
		t.Errorf("a unit on every point: %v, and with a ridge %v", exact, smooth)
	}
	if six, one := end("rbf-rings"), end("rbf-rings", "units=1"); six.Misclassified+one.Misclassified > 0 {
		t.Errorf("the rings: %v, and with one unit %v", six, one)
	}
}

func TestDataPassesBetweenThePerceptronAndRBF(t *testing.T) {
	for name, want := range map[string]string{"mlp-regression": "rbf", "mlp-spiral": "rbf", "rbf-curve": "mlp", "rbf-rings": "mlp"} {
		e := preset(name, "other-model=")
		if model, _ := e.Lesson().Settings.Get("model"); model != want || e.Lesson().Data.Points.Len() != preset(name).Lesson().Data.Points.Len() {
			t.Errorf("%s became %s", name, model)
		}
		must(e.Run(t.Context(), lab.RunOptions{}))
	}
}
