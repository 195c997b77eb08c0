package catalog

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"aiviz/internal/timeline"
	"aiviz/plotting"
)

func TestComparedEvolutionShowsTheSameGenerationAtEveryStep(t *testing.T) {
	titled := regexp.MustCompile(`^[AB]: Generation (\d+)`)
	e := preset("ga-landscape", "population=6", "generations=4", "split=true", "method=bea")
	playback, last := explored(t, e, timeline.DefaultLimits())
	for step := 1; step <= last; step++ {
		var shown []string
		for _, line := range playback.Screen(step).Working.Lines {
			if match := titled.FindStringSubmatch(line.Text); match != nil {
				shown = append(shown, match[1])
			}
		}
		if want := playback.Index().Count(2, step-1) + 1; fmt.Sprint(shown) != fmt.Sprint([]int{want, want}) {
			t.Fatalf("step %d of generation %d shows the generations %v", step, want, shown)
		}
	}
}

func TestEvolutionsCurvesGoByGeneration(t *testing.T) {
	for _, sets := range [][]string{
		{"ga-landscape", "split=true", "method=bea", "generations=5"},
		{"ga-landscape", "seeds=3"},
		{"ga-landscape", "split=true", "method=bea", "generations=5", "seeds=3"},
		{"gp-bloat", "seeds=2"},
		{"nsga-steps"},
	} {
		playback, last := explored(t, preset(sets[0], append([]string{"generations=5"}, sets[1:]...)...), timeline.DefaultLimits())
		plot := playback.Screen(last).Lower(plotting.Room{Width: 60, Height: 12}).Plots[0]
		if !strings.HasSuffix(plot.Title, " by generation") || plot.X.Max != 5 {
			t.Errorf("%v: %q runs to %v", sets, plot.Title, plot.X.Max)
		}
		for _, mark := range plot.Marks {
			if dots, ok := mark.(plotting.Dots); ok && (len(dots.At) != 6 || !strings.HasPrefix(dots.Describe(5), "generation 5: ")) {
				t.Errorf("%v: a curve has the points %v", sets, dots.At)
			}
		}
	}
}
