package plotting

import (
	"image"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Frame is a drawn figure, with the means to turn pixels back into data.
type Frame struct {
	Image *image.RGBA
	// MinScroll and MaxScroll bound the View.Scroll that makes a difference. Below 0 lie the rows above a table's marked one.
	MinScroll, MaxScroll int
	// Hover is what the picture marks as being under the pointer.
	Hover Hit

	plots   []placed
	buttons []Hit
	sheet   vg.Rectangle
	theme   Theme
}

// Pixel is a position in a frame, from its top left.
type Pixel struct{ X, Y float64 }

func (f *Frame) point(p Pixel) vg.Point {
	return vg.Point{X: vg.Length(p.X), Y: f.sheet.Max.Y - vg.Length(p.Y)}
}

// Data is the point of a plot at a pixel, which may lie outside it.
func (f *Frame) Data(plot int, p Pixel) XY { return f.plots[plot].data(f.point(p)) }

// Pixel is the inverse of Data.
func (f *Frame) Pixel(plot int, at XY) Pixel {
	p := f.plots[plot].point(at)
	return Pixel{X: float64(p.X), Y: float64(f.sheet.Max.Y - p.Y)}
}

// Box is where a tile is in the frame.
func (f *Frame) Box(tile Hit) image.Rectangle {
	return image.Rect(int(tile.box.Min.X), int(f.sheet.Max.Y-tile.box.Max.Y), int(tile.box.Max.X), int(f.sheet.Max.Y-tile.box.Min.Y))
}

// Window is what a plot shows.
func (f *Frame) Window(plot int) Window { return f.plots[plot].window }

// Asked is the window that a plot was asked to show, before equal axes widened it.
func (f *Frame) Asked(plot int) Window { return f.plots[plot].asked }

// Confine keeps a point on a plot's axes, if it has any.
func (f *Frame) Confine(plot int, p XY) XY {
	if w := f.plots[plot].window; !f.plots[plot].Bare {
		return XY{X: min(max(p.X, w.Min.X), w.Max.X), Y: min(max(p.Y, w.Min.Y), w.Max.Y)}
	}
	return p
}

// Zooms reports whether a plot can be zoomed and panned.
func (f *Frame) Zooms(plot int) bool {
	on := &f.plots[plot]
	return on.Roams || !on.Bare && !on.Fixed
}

// Zoomed is a plot's window scaled about a point. A roaming diagram is short of
// width, so its height is scaled less, which keeps several levels in sight.
func (f *Frame) Zoomed(plot int, w Window, about XY, factor float64) Window {
	zoomed := w.Zoom(about, factor)
	if f.plots[plot].Roams {
		gently := w.Zoom(about, math.Sqrt(factor))
		zoomed.Min.Y, zoomed.Max.Y = gently.Min.Y, gently.Max.Y
	}
	return zoomed
}

// Nearest is the plot that a pixel is on or, failing that, the first.
func (f *Frame) Nearest(p Pixel) int {
	return max(0, slices.IndexFunc(f.plots, func(on placed) bool { return within(on.cell, f.point(p)) }))
}

// Has reports whether the figure has a plot of that index.
func (f *Frame) Has(plot int) bool { return plot < len(f.plots) }
