// Package plotting draws figures with gonum/plot, the same way on the screen
// and in files. A figure is plain data that names inks rather than colours; a
// theme turns it into a picture.
package plotting

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"
)

// XY is a point in data coordinates.
type XY = r2.Vec

// Figure is a sheet of plots. It and its slices must not change once it has been drawn.
type Figure struct {
	Plots []Plot
	// MaxScroll is how far a figure that pages its own content can be scrolled.
	MaxScroll int
	// ScrollsUp is for content that rests at its end, where Scroll counts back from there.
	ScrollsUp bool
}

// Single is a figure of one plot.
func Single(p Plot) Figure { return Figure{Plots: []Plot{p}} }

// Sheet is a figure of one mark that lays itself out, such as a Table or a Working.
func Sheet(m Mark) Figure { return Single(Plot{Bare: true, Marks: []Mark{m}}) }

// Plot is one pair of axes and what is drawn on them.
type Plot struct {
	Cell  Cell
	Title string
	X, Y  Axis
	// Equal widens one axis until a unit is as long on both.
	Equal bool
	// Tight, with Equal, shrinks the plot instead of widening an axis.
	Tight bool
	// Bare plots have no axes, grid or margin, and do not zoom.
	Bare bool
	// Inert plots cannot be touched, whatever their marks say.
	Inert bool
	// Fixed plots do not zoom.
	Fixed bool
	// Roams lets a bare plot zoom and pan.
	Roams bool
	Focus Focus
	// Backdrop lies under the marks. The screen redraws it only when the pointer differs.
	Backdrop *Layer
	Marks    []Mark
	// Categories name the places 0, 1, 2, … of the X axis, instead of its ticks.
	Categories []string
	Legend     []Key
	// LegendWidth, in ems, moves the legend to a column of that width beside the plot.
	LegendWidth float64
	Scale       *ColourScale
	// Grip is what a press on the empty part of the plot takes hold of.
	Grip Grip
}

// Layer is a group of marks that stays the same from frame to frame.
type Layer struct{ Marks []Mark }

// Cell is a part of the figure, in fractions of it from the top left. The zero Cell is the whole.
type Cell struct{ Left, Top, Right, Bottom float64 }

// Axis is a range of data values.
type Axis struct {
	Label    string
	Min, Max float64
	// TicksTo, if not 0, is the last tick: above it lies only headroom.
	TicksTo float64
	// Whole keeps the ticks on integers.
	Whole bool
	// Hidden leaves out the ticks and the grid.
	Hidden bool
}

// Key is an entry of a legend.
type Key struct {
	Text   string
	Ink    Ink
	Shape  Shape
	Finish Finish
	Fade   float64
	Bold   bool
	// Line shows a stroke instead of a marker.
	Line, Dashed bool
}

// Window is the part of the data plane that a plot shows.
type Window struct{ Min, Max XY }

// Span is the window's width and height.
func (w Window) Span() XY { return r2.Sub(w.Max, w.Min) }

// Contains reports whether p is in the window or on its edge.
func (w Window) Contains(p XY) bool {
	return p.X >= w.Min.X && p.X <= w.Max.X && p.Y >= w.Min.Y && p.Y <= w.Max.Y
}

// Zoom scales the window by factor, keeping the point about where it is.
func (w Window) Zoom(about XY, factor float64) Window {
	return Window{Min: lerp(about, w.Min, factor), Max: lerp(about, w.Max, factor)}
}

// Shift moves the window.
func (w Window) Shift(by XY) Window { return Window{Min: r2.Add(w.Min, by), Max: r2.Add(w.Max, by)} }

func (w Window) corners() []XY {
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

func lerp(a, b XY, t float64) XY { return r2.Add(a, r2.Scale(t, r2.Sub(b, a))) }

// Room is the space that a figure will get, for figures that adapt to it.
type Room struct {
	// Width and Height are in ems of the theme's text.
	Width, Height float64
	Scroll        int
	// Hurry is set during a drag, when a coarse figure is better than a late one.
	Hurry bool
}

// View is what the user has done to a figure without changing it.
type View struct {
	// Windows holds the zoomed or panned plots, by their index.
	Windows map[int]Window
	Scroll  int
	// Pointer, if set, rings and names the thing under it.
	Pointer   *Pixel
	Scribbles []Scribble
	// Spotlight dims all but a circle about its one point.
	Spotlight Scribble
}
