package catalog

import (
	"regexp"
	"testing"

	"aiviz/internal/timeline"
)

func TestSymmetricSystemsShowNoResidueOfRounding(t *testing.T) {
	residue := regexp.MustCompile(`\de−\d`)
	for _, settings := range [][]string{{"rule-grid"}, {"rule-grid", "error=0", "change=0"}, {"rule-grid", "error=0.3", "change=-0.3"}, {"loop-pendulum"}} {
		playback := must(preset(settings[0], settings[1:]...).Play(t.Context(), timeline.DefaultLimits()))
		playback.Explore(t.Context())
		last, _ := playback.Index().Extent()
		for step := 0; step <= last; step += 1 + last/50 {
			if text := playback.Screen(step).Working.String(); residue.MatchString(text) {
				t.Fatalf("%v, step %d:\n%s", settings, step, text)
			}
		}
	}
}
