package roads

import (
	"image"
	"strings"
	"testing"

	"aiviz/internal/lab/labtest"
	"aiviz/plotting"
)

func TestEveryTownIsNamedOnASmallProjector(t *testing.T) {
	size, theme := image.Pt(474, 465), plotting.Projector(768)
	for _, name := range []string{"town", "risk", "waiting"} {
		// The steps' own routes have the most revisits and waits, and so the longest labels.
		e := set(preset(name), "route", "this step")
		playback, _ := labtest.Explore(t, e)
		for step := range 25 {
			var svg strings.Builder
			plots := playback.Screen(step).Main(plotting.RoomOf(size, theme)).Plots
			if err := plotting.Export(&svg, plotting.SVG, plotting.Single(plots[0]), size, theme); err != nil {
				t.Fatal(err)
			}
			for _, town := range e.Lesson().Cities.CityNames {
				if !strings.Contains(svg.String(), ">"+town) {
					t.Errorf("%s, step %d: %s has no name on the map", name, step, town)
				}
			}
		}
	}
}
