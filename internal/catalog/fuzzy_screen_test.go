package catalog

import (
	"regexp"
	"slices"
	"testing"

	"aiviz/internal/timeline"
	"aiviz/plotting"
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

func TestALongRuleKeepsItsConclusionInANarrowRoom(t *testing.T) {
	playback := must(preset("tipping").Play(t.Context(), timeline.DefaultLimits()))
	for width, want := range map[float64]string{
		60: "3. if service is superb or food is delicious then tip is generous",
		30: "3. if superb or delicious then generous",
	} {
		var captions []string
		for _, plot := range playback.Screen(0).Main(plotting.Room{Width: width, Height: 40}).Plots {
			for _, mark := range plot.Marks {
				if caption, ok := mark.(plotting.Caption); ok {
					captions = append(captions, caption.Text)
				}
			}
		}
		if !slices.Contains(captions, want) {
			t.Errorf("in %v ems the rules are %q", width, captions)
		}
	}
}
