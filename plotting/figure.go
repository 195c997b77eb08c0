// Package plotting draws figures with gonum/plot, the same way on the screen
// and in files. A figure is plain data that names inks rather than colours; a
// theme turns it into a picture.
package plotting

import (
	"slices"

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

// Within returns the figure's plots, moved into a cell of a larger figure.
func (f Figure) Within(outer Cell) []Plot {
	plots := slices.Clone(f.Plots)
	width, height := outer.Right-outer.Left, outer.Bottom-outer.Top
	for i, p := range plots {
		plots[i].Cell = outer
		if c := p.Cell; c != (Cell{}) {
			plots[i].Cell = Cell{
				Left: outer.Left + c.Left*width, Top: outer.Top + c.Top*height,
				Right: outer.Left + c.Right*width, Bottom: outer.Top + c.Bottom*height,
			}
		}
	}
	return plots
}
