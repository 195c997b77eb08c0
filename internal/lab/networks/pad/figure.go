package pad

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/internal/lab"
	"aiviz/plotting"
)

// Plot shows the picture with square pixels, one unit wide, with (0, 0) at the bottom left.
// A press anywhere on it takes hold of grip, which may be zero. More marks can be appended.
func (p Picture) Plot(title string, grip plotting.Grip) plotting.Plot {
	width, height := float64(p.Columns), float64(p.Rows)
	var lit []int
	for i, on := range p.On {
		if on {
			lit = append(lit, i)
		}
	}
	plot := plotting.Plot{
		Title: title, Equal: true, Tight: true, Fixed: true, Grip: grip, Marks: p.Squares(lit, plotting.Foreground, 1),
		X: plotting.Axis{Max: width, Hidden: true}, Y: plotting.Axis{Max: height, Hidden: true},
	}
	if grip.Cursor == plotting.Crosshair {
		lines := plotting.Segments{Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.4, Fade: 0.5}}
		for x := 1.0; x < width; x++ {
			lines.Ends = append(lines.Ends, plotting.XY{X: x}, plotting.XY{X: x, Y: height})
		}
		for y := 1.0; y < height; y++ {
			lines.Ends = append(lines.Ends, plotting.XY{Y: y}, plotting.XY{X: width, Y: y})
		}
		plot.Marks = append(plot.Marks, lines)
	}
	return plot
}

// Pen is the grip of a picture that can be drawn on. It also gives the plot its grid lines.
func Pen(kind, of int) plotting.Grip {
	return plotting.Grip{Kind: kind, Of: of, Cursor: plotting.Crosshair}
}

// Centre is the middle of a pixel on the plot.
func (p Picture) Centre(pixel int) plotting.XY {
	return plotting.XY{X: float64(pixel%p.Columns) + 0.5, Y: float64(p.Rows-pixel/p.Columns) - 0.5}
}

// Square is the outline of a pixel on the plot.
func (p Picture) Square(pixel int) []plotting.XY {
	return plotting.Window{Min: plotting.XY{X: -0.5, Y: -0.5}, Max: plotting.XY{X: 0.5, Y: 0.5}}.Shift(p.Centre(pixel)).Corners()
}

// Squares paints some pixels of the plot in an ink.
func (p Picture) Squares(pixels []int, ink plotting.Ink, opacity float64) (marks []plotting.Mark) {
	for _, i := range pixels {
		marks = append(marks, plotting.Polygon{Corners: p.Square(i), Fill: opacity, Stroke: plotting.Stroke{Ink: ink, Weight: 0.4, Fade: 1 - opacity}})
	}
	return marks
}

// PixelAt is the pixel at a place of the plot or, off the picture, the nearest.
func (p Picture) PixelAt(at plotting.XY) int {
	within := func(x float64, count int) int { return min(max(int(math.Floor(x)), 0), count-1) }
	return (p.Rows-1-within(at.Y, p.Rows))*p.Columns + within(at.X, p.Columns)
}

// Drawn returns the picture as a gesture on its plot leaves it. A click turns a pixel over.
// A drag draws, even from a pixel that is on, and the right button erases.
func (p Picture) Drawn(g lab.Gesture) Picture {
	if len(p.On) == 0 {
		return p
	}
	first := p.PixelAt(g.Path[0])
	crossed := []int{first}
	for i, to := range g.Path[1:] {
		const stopsInAPixel = 3
		from := g.Path[i]
		stops := min(math.Ceil(stopsInAPixel*r2.Norm(r2.Sub(to, from))), 2*stopsInAPixel*MaxSide)
		for k := 1.0; k <= stops; k++ {
			crossed = append(crossed, p.PixelAt(r2.Add(from, r2.Scale(k/stops, r2.Sub(to, from)))))
		}
	}
	if crossed = slices.Compact(crossed); len(crossed) == 1 && !g.Secondary {
		return p.Flipped(first)
	}
	p.On = slices.Clone(p.On)
	for _, i := range crossed {
		p.On[i] = !g.Secondary
	}
	return p
}
