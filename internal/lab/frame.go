package lab

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Frame is the part of the plane that a lesson shows: left, right, bottom and
// top. A lesson gets one when it is first edited by hand, so that the axes
// stay put from then on. Without one, they fit the points.
type Frame []float64

const frameKey = "frame"

// Field declares the frame as a setting.
func (f *Frame) Field() setting.Field {
	return setting.Custom((*[]float64)(f), frameKey, nil, number.List, func(text string) ([]float64, error) {
		edges, err := number.ParseList(text)
		if err == nil && len(edges) != 0 && (len(edges) != 4 || edges[0] >= edges[1] || edges[2] >= edges[3]) {
			err = errors.New("write [left, right, bottom, top], with left < right and bottom < top")
		}
		return edges, err
	}).Doc("Frame", "The part of the plane to show: [left, right, bottom, top].").In(setting.Hidden).OnlyView()
}

// Around returns a window that shows the frame and all the points.
func (f Frame) Around(points []plotting.XY) plotting.Window {
	if len(f) == 4 {
		return Widen(plotting.Window{Min: plotting.XY{X: f[0], Y: f[2]}, Max: plotting.XY{X: f[1], Y: f[3]}}, points)
	}
	if len(points) == 0 {
		return plotting.Window{Max: plotting.XY{X: 10, Y: 10}}
	}
	w := plotting.Window{Min: points[0], Max: points[0]}
	for _, p := range points {
		w.Min, w.Max = plotting.XY{X: min(w.Min.X, p.X), Y: min(w.Min.Y, p.Y)}, plotting.XY{X: max(w.Max.X, p.X), Y: max(w.Max.Y, p.Y)}
	}
	margin := r2.Scale(0.08, w.Span())
	if margin.X == 0 {
		margin.X = max(margin.Y, 1)
	}
	if margin.Y == 0 {
		margin.Y = margin.X
	}
	return plotting.Window{Min: r2.Sub(w.Min, margin), Max: r2.Add(w.Max, margin)}
}

// Widen grows a window about its centre until it holds the points. Equal axes
// show more than the window, and a point put there must not shift the picture.
func Widen(w plotting.Window, points []plotting.XY) plotting.Window {
	const margin = 1.03
	half := r2.Scale(0.5, w.Span())
	centre := r2.Add(w.Min, half)
	for _, p := range points {
		if p.X < w.Min.X || p.X > w.Max.X {
			half.X = max(half.X, margin*math.Abs(p.X-centre.X))
		}
		if p.Y < w.Min.Y || p.Y > w.Max.Y {
			half.Y = max(half.Y, margin*math.Abs(p.Y-centre.Y))
		}
	}
	return plotting.Window{Min: r2.Sub(centre, half), Max: r2.Add(centre, half)}
}

// Keep returns the lesson with w as its frame, unless it has one.
func (f Frame) Keep(l lesson.Lesson, w plotting.Window) lesson.Lesson {
	if len(f) > 0 {
		return l
	}
	return l.With(frameKey, number.List([]float64{w.Min.X, w.Max.X, w.Min.Y, w.Max.Y}))
}
