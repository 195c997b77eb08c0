// Package raster is a gonum/plot canvas that is fast enough for a screen.
//
// One vg point is one pixel, and y points up. Drawing is queued by horizontal
// band and painted by Flush, on all cores; the pixels do not depend on how many
// there are. Lines have butt caps and round joins, and fills follow the
// non-zero winding rule. Unlike vgimg, and like SVG and PDF, Scale also scales
// line widths and dashes.
//
// Any coordinate is safe. A point that is NaN or infinite breaks a line, is
// left out of a filled outline, and gets no marker, text or image.
package raster

import (
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
)

// Canvas draws into an image that the caller owns. It keeps its caches and
// buffers from frame to frame, and is for one goroutine at a time. No method
// keeps its arguments, except that Reset keeps the image.
type Canvas struct {
	state
	saved []state
	// dashes holds the patterns of the current and the saved states.
	dashes []float64

	queue   queue
	path    polylines
	stroker stroker
	markers markerCache
	text    textCache
	// studio draws the sprites and glyph masks that the caches lack.
	studio *Canvas
}

var _ vg.CanvasSizer = (*Canvas)(nil)

// state is what Push saves.
type state struct {
	toPixels         affine
	colour           pixel
	width            float64
	dashFrom, dashTo int
	dashOffset       float64
}

// New returns a canvas of size zero. Reset gives it an image.
func New() *Canvas {
	c := new(Canvas)
	c.Reset(nil)
	return c
}

// Reset finishes the previous image and draws into img from now on, starting
// from vg's initial state. It keeps the caches and the pixels of img.
func (c *Canvas) Reset(img *image.RGBA) {
	c.queue.retarget(surfaceOf(img))
	c.saved, c.dashes = c.saved[:0], c.dashes[:0]
	c.state = state{
		toPixels: affine{linear{xx: 1, yy: -1}, point{0, float64(c.queue.target.height)}},
		colour:   black,
		width:    1,
	}
}

// Clear replaces every pixel with col, which may be translucent.
func (c *Canvas) Clear(col color.Color) { c.queue.clear(pixelOf(col)) }

// Flush paints what has been drawn. Call it before reading or writing the
// image's pixels directly.
func (c *Canvas) Flush() { c.queue.flush() }

func (c *Canvas) Size() (width, height vg.Length) {
	return vg.Length(c.queue.target.width), vg.Length(c.queue.target.height)
}

func (c *Canvas) SetLineWidth(width vg.Length) { c.width = float64(width) }

func (c *Canvas) SetColor(col color.Color) { c.colour = pixelOf(col) }

func (c *Canvas) SetLineDash(pattern []vg.Length, offset vg.Length) {
	c.dashes = c.dashes[:c.dashFrom]
	for _, length := range pattern {
		c.dashes = append(c.dashes, float64(length))
	}
	c.dashTo, c.dashOffset = len(c.dashes), float64(offset)
}

func (c *Canvas) Translate(by vg.Point) { c.toPixels.origin = c.toPixels.place(by) }

func (c *Canvas) Scale(x, y float64) {
	c.toPixels.linear = c.toPixels.times(linear{xx: x, yy: y})
}

func (c *Canvas) Rotate(radians float64) {
	sin, cos := math.Sincos(radians)
	// Quarter turns are made exact, so that rectangles and images stay upright.
	if math.Abs(sin*cos) < 1e-12 {
		sin, cos = math.Round(sin), math.Round(cos)
	}
	c.toPixels.linear = c.toPixels.times(linear{cos, -sin, sin, cos})
}

func (c *Canvas) Push() {
	c.saved = append(c.saved, c.state)
	c.dashes = append(c.dashes[:c.dashTo], c.dashes[c.dashFrom:c.dashTo]...)
	c.dashFrom, c.dashTo = c.dashTo, len(c.dashes)
}

// Pop restores the state of the matching Push, if there was one.
func (c *Canvas) Pop() {
	if last := len(c.saved) - 1; last >= 0 {
		c.state, c.saved = c.saved[last], c.saved[:last]
	}
}

func (c *Canvas) Fill(path vg.Path) {
	c.path.flatten(path, c.toPixels)
	c.fillPolylines(c.colour)
}

func (c *Canvas) Stroke(path vg.Path) {
	c.path.flatten(path, c.toPixels)
	scale := c.toPixels.meanScale()
	c.stroker.dash.set(c.dashes[c.dashFrom:c.dashTo], c.dashOffset, scale)
	c.strokePolylines(c.width*scale, c.colour)
}

// fillPolylines fills c.path.
func (c *Canvas) fillPolylines(colour pixel) {
	if colour == 0 {
		return
	}
	if rectangle, ok := c.path.rectangle(); ok {
		c.queue.addRectangle(rectangle, colour)
		return
	}
	for points := range c.path.all {
		c.queue.addPolygon(points)
	}
	c.queue.endShape(colour)
}

// strokePolylines strokes c.path with the stroker's dash pattern.
func (c *Canvas) strokePolylines(width float64, colour pixel) {
	if !(width > 0) || colour == 0 {
		return
	}
	c.stroker.begin(&c.queue, width)
	for points, closed := range c.path.all {
		c.stroker.stroke(points, closed)
	}
	c.queue.endShape(colour)
}

// render runs draw on a transparent image of the given size, and returns its pixels.
func (c *Canvas) render(size image.Point, draw func(studio *Canvas)) []pixel {
	if c.studio == nil {
		c.studio = New()
		c.studio.queue.serial = true
	}
	pixels := make([]pixel, size.X*size.Y)
	c.studio.queue.retarget(surface{pixels, size.X, size.X, size.Y})
	draw(c.studio)
	c.studio.Flush()
	return pixels
}
