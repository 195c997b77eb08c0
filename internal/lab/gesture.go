package lab

import (
	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// Gesture is a press on a figure and the drag that has followed it, in data coordinates.
type Gesture struct {
	// Hit is what was pressed.
	plotting.Hit
	// Secondary is the right button.
	Secondary bool
	// Path is where the pointer has been, starting with the press.
	Path []plotting.XY
	// Pixel is the size of a pixel in data units.
	Pixel plotting.XY
	// Now and Latest are the step and the lesson at this moment. They differ from
	// those at the press when the run plays on under the drag.
	Now    int
	Latest lesson.Lesson
}

// Press starts a gesture on what a frame has at a pixel.
func Press(frame *plotting.Frame, hit plotting.Hit, at plotting.Pixel) Gesture {
	start := frame.Data(hit.Plot, at)
	return Gesture{Hit: hit, Path: []plotting.XY{start}, Pixel: r2.Sub(frame.Data(hit.Plot, plotting.Pixel{X: at.X + 1, Y: at.Y - 1}), start)}
}

// Moved tells a drag from a click.
func (g Gesture) Moved() bool { return len(g.Path) > 1 }

// Pointer is where the pointer is now.
func (g Gesture) Pointer() plotting.XY { return g.Round(g.Path[len(g.Path)-1]) }

// Offset is how far the pointer has come.
func (g Gesture) Offset() plotting.XY { return r2.Sub(g.Path[len(g.Path)-1], g.Path[0]) }

// Target is where the pressed thing has been dragged to. It does not jump to the pointer.
func (g Gesture) Target() plotting.XY { return g.Round(r2.Add(g.Anchor, g.Offset())) }

// Round drops the digits that are finer than a hand can place, so that the working has short numbers.
func (g Gesture) Round(p plotting.XY) plotting.XY {
	const pixels = 8
	return plotting.XY{X: number.Snap(p.X, pixels*g.Pixel.X), Y: number.Snap(p.Y, pixels*g.Pixel.Y)}
}

// Pixels is how far apart two places are on the screen.
func (g Gesture) Pixels(a, b plotting.XY) float64 {
	return r2.Norm(plotting.XY{X: (a.X - b.X) / g.Pixel.X, Y: (a.Y - b.Y) / g.Pixel.Y})
}

// Along returns places on the path, the given number of pixels apart, starting with the press.
func (g Gesture) Along(spacing float64) []plotting.XY {
	stops := []plotting.XY{g.Path[0]}
	for _, next := range g.Path[1:] {
		for last := stops[len(stops)-1]; g.Pixels(last, next) >= spacing; last = stops[len(stops)-1] {
			stops = append(stops, r2.Add(last, r2.Scale(spacing/g.Pixels(last, next), r2.Sub(next, last))))
		}
	}
	return stops
}
