package parts

import (
	"slices"
	"testing"

	"aiviz/internal/lab/labtest"
	"aiviz/plotting"
)

func TestNodeSetsCanBeReadAndNoArrowPassesBehindOne(t *testing.T) {
	for _, preset := range []string{"search-reduction", "search-and-or", "search-integral", "hanoi-decomposition"} {
		playback, last := labtest.Explore(t, labtest.Opener(Lab().Open).Use(labtest.Preset(preset), "show=node sets"))
		// The main panels of the smallest window and of a 1080p one, in ems.
		for _, room := range []plotting.Room{{Width: 32, Height: 31}, {Width: 65, Height: 40}} {
			plots := playback.Screen(last).Main(room).Plots
			marks := plots[len(plots)-1].Marks
			for _, card := range marks[len(marks)-1].(plotting.Tree).Nodes {
				size := card.Size(new(plotting.Gauge), plotting.InFull)
				box := plotting.Window{Min: plotting.XY{X: -size.X / 2, Y: -size.Y}, Max: plotting.XY{X: size.X / 2}}.Shift(card.At)
				crossed := slices.ContainsFunc(marks, func(mark plotting.Mark) bool {
					arrow, _ := mark.(plotting.Curve)
					return slices.ContainsFunc(arrow.Points, box.Contains)
				})
				if crossed || size.X > card.Room.X || size.Y > card.Room.Y {
					t.Errorf("%s in %v ems: %s is crossed or too large", preset, room.Width, card.Text)
				}
			}
		}
	}
}
