package plotting

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"
)

// Window is the part of the data plane that a plot shows.
type Window struct{ Min, Max XY }

// Span is the window's width and height.
func (w Window) Span() XY { return r2.Sub(w.Max, w.Min) }

// Contains reports whether p is in the window or on its edge.
func (w Window) Contains(p XY) bool {
	return p.X >= w.Min.X && p.X <= w.Max.X && p.Y >= w.Min.Y && p.Y <= w.Max.Y
}

func (w Window) holds(other Window) bool { return w.Contains(other.Min) && w.Contains(other.Max) }

// Zoom scales the window by factor, keeping the point about where it is.
func (w Window) Zoom(about XY, factor float64) Window {
	return Window{Min: lerp(about, w.Min, factor), Max: lerp(about, w.Max, factor)}
}

// Shift moves the window.
func (w Window) Shift(by XY) Window { return Window{Min: r2.Add(w.Min, by), Max: r2.Add(w.Max, by)} }

// Corners go anticlockwise round the window.
func (w Window) Corners() []XY {
	return []XY{w.Min, {X: w.Max.X, Y: w.Min.Y}, w.Max, {X: w.Min.X, Y: w.Max.Y}}
}

// sane is the one place that makes ranges drawable: finite, ordered and not empty.
func (w Window) sane() Window {
	w.Min.X, w.Max.X = saneRange(w.Min.X, w.Max.X)
	w.Min.Y, w.Max.Y = saneRange(w.Min.Y, w.Max.Y)
	return w
}

func saneRange(lo, hi float64) (float64, float64) {
	const largest, narrowest = 1e300, 1e-12
	if math.IsNaN(lo) || math.IsNaN(hi) {
		return 0, 1
	}
	lo, hi = min(max(min(lo, hi), -largest), largest), min(max(lo, hi, -largest), largest)
	if least := max(math.Abs(lo)*narrowest, 1/largest); hi-lo < least {
		if lo == hi {
			least = max(least, 1)
		}
		return lo - least, hi + least
	}
	return lo, hi
}
