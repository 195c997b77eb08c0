package som

import (
	"fmt"
	"testing"

	"aiviz/algo/points/pointstest"
	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/plotting"
)

// slanted has principal axes at 45°, so a PCA start reaches well beyond its box.
var slanted = pointstest.Of(2, 0, 0, 10, 10, 1, 1, 9, 9, 2, 8, 8, 2, 3, 6, 0, 1)

var room = plotting.Room{Width: 60, Height: 40}

func TestColourScalesStayStill(t *testing.T) {
	// The last run is too long to foresee, so running ahead gives its scales.
	for _, training := range []string{"training=online", "training=batch", "epochs=30000"} {
		for _, beside := range []string{"U-matrix", "step", "components", "hits"} {
			playback, last := play(t, lessonOf(slanted, "grid=3x2", "init=random", training, "beside="+beside))
			scales := func(step int) (text string) {
				for _, plot := range playback.Screen(step).Main(room).Plots[1:] {
					text += fmt.Sprint(*plot.Scale)
				}
				return text
			}
			for step := 1; step < last; step += 1 + last/40 {
				if scales(step) != scales(last) {
					t.Fatalf("%s, %s: step %d has the scales %s, and the last %s", training, beside, step, scales(step), scales(last))
				}
			}
		}
	}
}

func TestAxesHoldTheStartAndStayUnderTheBrush(t *testing.T) {
	playback, _ := play(t, lessonOf(slanted, "grid=4x4", "init=pca"))
	before := playback.Screen(0).Main(room).Plots[0]
	for _, w := range labtest.Decode[struct{ Weights [][2]float64 }](playback.Result(0)).Weights {
		if w[0] < before.X.Min || w[0] > before.X.Max || w[1] < before.Y.Min || w[1] > before.Y.Max {
			t.Errorf("a unit starts at %v, outside %v by %v", w, before.X, before.Y)
		}
	}
	frame := draw(plotting.NewScreen(), playback, 0, lab.MainPart)
	at := frame.Pixel(0, plotting.XY{X: 0, Y: 10})
	painted, _ := play(t, playback.Gesture(0, lab.Press(frame, frame.HitAt(at), at)).Lesson)
	after := painted.Screen(0).Main(room).Plots[0]
	pointstest.Near(t, "the axes", 1e-9, []float64{after.X.Min, after.X.Max, after.Y.Min, after.Y.Max}, before.X.Min, before.X.Max, before.Y.Min, before.Y.Max)
}
