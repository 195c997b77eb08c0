package plotting

import (
	"image"
	"slices"

	"gonum.org/v1/plot/vg"

	"aiviz/plotting/raster"
)

// Screen draws figures quickly, frame after frame. It is not safe for concurrent use.
type Screen struct {
	canvas *raster.Canvas
	pen    pen
	// Frames alternate between two buffers, so that one can be shown while the next is drawn.
	buffers [2]*image.RGBA
	turn    int

	background []uint8
	drawnFor   []backgroundKey
	pursuits   map[int]pursuit
}

// backgroundKey holds everything that a plot's background depends on.
type backgroundKey struct {
	mapping
	sheet, cell vg.Rectangle
	theme       Theme
	x, y        Axis
	bare        bool
	backdrop    *Layer
}

// NewScreen returns a screen with empty caches.
func NewScreen() *Screen { return &Screen{canvas: raster.New()} }

// Draw returns a frame whose image stays untouched until the call after the next.
func (s *Screen) Draw(f Figure, size image.Point, theme Theme, view View) *Frame {
	s.turn = 1 - s.turn
	img := s.buffers[s.turn]
	if img == nil || img.Rect.Size() != size {
		img = image.NewRGBA(image.Rectangle{Max: size})
		s.buffers[s.turn] = img
	}
	s.canvas.Reset(img)
	s.pen.canvas, s.pen.theme = s.canvas, theme
	sheet := box(0, 0, vg.Length(size.X), vg.Length(size.Y))
	plots := s.pen.place(f, sheet, s.follow(f, view))

	keys := make([]backgroundKey, len(plots))
	for i, p := range plots {
		keys[i] = backgroundKey{mapping: p.mapping, sheet: sheet, cell: p.cell, theme: theme, x: p.X, y: p.Y, bare: p.Bare, backdrop: p.Backdrop}
	}
	if len(keys) > 0 && slices.Equal(keys, s.drawnFor) {
		copy(img.Pix, s.background)
	} else {
		s.canvas.Clear(theme.Colour(Paper))
		s.pen.drawBackground(plots)
		s.canvas.Flush()
		s.background, s.drawnFor = append(s.background[:0], img.Pix...), keys
	}

	frame := s.pen.drawForeground(f, plots, sheet, view)
	s.canvas.Flush()
	frame.Image = img
	return frame
}
