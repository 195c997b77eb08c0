package clustering

import (
	"math/rand/v2"
	"testing"

	"aiviz/algo/points/pointstest"
	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/plotting"
)

// BenchmarkFrame times all three panels, from the step or the gesture to the pixels, on 100,000 points.
func BenchmarkFrame(b *testing.B) {
	data := pointstest.Blobs(100_000, 2, 10, 1)
	for _, method := range methods {
		b.Run(method, func(b *testing.B) {
			tab, l := Lab(), lessonOn(data, "method="+method, "k=10")
			playback, last := play(b, tab, l)
			screens := [...]*plotting.Screen{plotting.NewScreen(), plotting.NewScreen(), plotting.NewScreen()}
			show := func(shown lab.Screen) {
				for part, screen := range screens {
					labtest.Draw(screen, shown, lab.Part(part), size)
				}
			}
			b.Run("play", func(b *testing.B) {
				for step := 1; b.Loop(); step++ {
					show(playback.Screen(step % (last + 1)))
				}
			})
			b.Run("scrub", func(b *testing.B) {
				for random := rand.New(rand.NewPCG(1, 1)); b.Loop(); {
					show(playback.Screen(random.IntN(last + 1)))
				}
			})
			if method == "elbow" {
				return // It is not painted at this size.
			}
			b.Run("paint", func(b *testing.B) {
				frame := labtest.Draw(screens[0], playback.Screen(0), lab.MainPart, size)
				corner := frame.Pixel(0, frame.Window(0).Zoom(frame.Window(0).Max, 0.95).Min)
				stroke := lab.Press(frame, frame.HitAt(corner), corner)
				for b.Loop() {
					painted := labtest.Must(tab.Open(playback.Gesture(0, stroke).Lesson))
					show(labtest.Play(b, painted).Screen(0))
				}
			})
		})
	}
}

// BenchmarkStepBack times a step back in c-means on 1,000,000 points, up to the pixels of the figure.
func BenchmarkStepBack(b *testing.B) {
	playback, last := play(b, Lab(), lessonOn(pointstest.Blobs(1_000_000, 2, 10, 1), "method=c-means", "k=10", "init=first", "tolerance=0.03"))
	screen := plotting.NewScreen()
	for back := 0; b.Loop(); back++ {
		labtest.Draw(screen, playback.Screen(last-back%last), lab.MainPart, size)
	}
	b.ReportMetric(float64(last), "steps")
}
