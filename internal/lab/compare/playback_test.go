package compare

import (
	"strings"
	"testing"

	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lab/networks"
	"aiviz/internal/lab/perceptron"
	"aiviz/internal/lab/tsp"
	"aiviz/plotting"
)

func TestComparedChartsCountWhatALoneRunsChartCounts(t *testing.T) {
	mlp, tours := labtest.Opener(Wrap(networks.Lab(), nil).Open), labtest.Opener(Wrap(tsp.Lab(), nil).Open)
	for _, c := range []struct {
		tab                 labtest.Opener
		preset, unit, other string
	}{
		{mlp, "mlp-rings", "epoch", "batch=7"},
		{tours, "tsp-bacteria", "generation", "population=6"},
	} {
		for _, sets := range [][]string{nil, {"seeds=2"}, {"split=true", c.other}} {
			playback, last := labtest.Explore(t, c.tab.Use(labtest.With(labtest.Preset(c.preset), c.unit+"s=3"), sets...))
			if plot := playback.Screen(last).Lower(plotting.Room{Width: 60, Height: 12}).Plots[0]; !strings.HasSuffix(plot.Title, " by "+c.unit) || plot.X.Max != 3 {
				t.Errorf("%s %v: %q runs to %v", c.preset, sets, plot.Title, plot.X.Max)
			}
		}
	}
}

func TestRunBShowsNothingToPressOrDrag(t *testing.T) {
	for preset, tab := range map[string]lab.Lab{"mlp-rings": networks.Lab(), "perceptron-or": perceptron.Lab()} {
		playback := labtest.Play(t, labtest.Opener(Wrap(tab, nil).Open).Use(labtest.Preset(preset), "split=true"))
		for _, plot := range playback.Screen(0).Main(plotting.Room{Width: 80, Height: 40}).Plots {
			for _, mark := range plot.Marks {
				dots, _ := mark.(plotting.Dots)
				node, _ := mark.(plotting.Node)
				if plot.Inert && (dots.Finish == plotting.Knob || node.Control != "") {
					t.Errorf("%s: run B has %+v", preset, mark)
				}
			}
		}
	}
}
