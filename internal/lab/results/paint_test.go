package results_test

import (
	"image"
	"testing"

	"aiviz/algo/points/pointstest"
	"aiviz/internal/catalog"
	"aiviz/internal/lab"
	"aiviz/internal/lab/labtest"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

// BenchmarkStroke times a move of the brush or the eraser across 100,000 points, from the gesture to the pixels of all three panels.
func BenchmarkStroke(b *testing.B) {
	data := &lesson.Data{Columns: []string{"x", "y"}, Points: pointstest.Blobs(100_000, 2, 10, 1), Classes: []string{"a", "b"}}
	for i := range data.Points.Len() {
		data.Class = append(data.Class, int32(i%2))
	}
	size, theme := image.Pt(900, 600), plotting.Light()
	screens := [...]*plotting.Screen{plotting.NewScreen(), plotting.NewScreen(), plotting.NewScreen()}
	show := func(l lesson.Lesson) (playback lab.Playback, frames [len(screens)]*plotting.Frame) {
		e := labtest.Must(catalog.Open(l))
		e.Controls()
		playback = labtest.Play(b, e)
		shown := playback.Screen(0)
		for part, screen := range screens {
			frames[part] = screen.Draw(shown.Figure(lab.Part(part), plotting.RoomOf(size, theme)), size, theme, plotting.View{})
		}
		return playback, frames
	}
	for _, tab := range []string{"clustering", "som", "perceptron"} {
		for _, tool := range []string{"paint", "erase"} {
			b.Run(tab+"/"+tool, func(b *testing.B) {
				playback, frames := show(lesson.Lesson{Tab: tab, Seed: 1, Data: data})
				frame := frames[lab.MainPart]
				window := frame.Window(0)
				corner := frame.Pixel(0, window.Zoom(window.Max, 0.98).Min)
				stroke := lab.Press(frame, frame.HitAt(corner), corner)
				stroke.Path, stroke.Secondary = append(stroke.Path, window.Max), tool == "erase"
				changed := 0
				for b.Loop() {
					painted := playback.Gesture(0, stroke).Lesson
					changed = painted.Data.Points.Len() - data.Points.Len()
					show(painted)
				}
				b.ReportMetric(float64(changed), "points")
			})
		}
	}
}
