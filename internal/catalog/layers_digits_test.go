package catalog

import (
	"strings"
	"testing"
)

func TestDigitsExample(t *testing.T) {
	type answer struct {
		Ending                      string
		Examples, Recognised, Reads int
	}
	settings := preset("digits").Lesson().Settings
	for key, want := range map[string]string{"hidden-units": "11", "rate": "0.35", "spread": "0.1"} {
		if got, _ := settings.Get(key); got != want {
			t.Errorf("%s is %s, not %s", key, got, want)
		}
	}
	examples, _ := settings.Get("examples")
	for digit, picture := range strings.Split(examples, ",") {
		got := result[answer](t, preset("digits", "drawing="+picture))
		if got.Reads != digit || got.Examples != 10 || got.Recognised != 10 || !strings.Contains(got.Ending, "within 0.1") {
			t.Errorf("with %d on the pad: %+v", digit, got)
		}
	}
	for _, edge := range []string{"#...../", ".....#/"} {
		if got := result[answer](t, preset("digits", "drawing="+strings.Repeat(edge, 7))); got.Reads == 1 {
			t.Errorf("the notes say that a 1 at the edge (%s) is misread", edge)
		}
	}
}

func TestLayersPresets(t *testing.T) {
	type answer struct{ Outputs []float64 }
	for input, want := range map[string]float64{"0 0": 0, "0 1": 1, "1 0": 1, "1 1": 0} {
		near(t, "XOR of "+input, result[answer](t, preset("layers-xor", "input="+input)).Outputs, 0, want)
	}
	near(t, "three layers", result[answer](t, preset("layers-polygon")).Outputs, 0, 1)
	near(t, "two layers", result[answer](t, preset("layers-polygon", "depth=2")).Outputs, 0, 0)
	near(t, "the notch", result[answer](t, preset("layers-polygon", "input=0 2")).Outputs, 0, 0)
}
