package gui

import (
	"image"
	"image/draw"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"aiviz/internal/session"
	"aiviz/plotting"
)

// panel shows the frames of one part of the screen, and reports the pointer in their pixels.
type panel struct {
	widget.BaseWidget
	session *session.Session
	place   session.Place
	raster  *canvas.Raster
	frame   *plotting.Frame
	cursor  plotting.Cursor
	// pixels is the size that Fyne last asked for, and density how many of them make one of its units.
	pixels  image.Point
	density float64
	resized func()
}

func newPanel(s *session.Session, place session.Place, resized func()) *panel {
	p := &panel{session: s, place: place, resized: resized, density: 1}
	p.raster = canvas.NewRaster(p.picture)
	p.raster.ScaleMode = canvas.ImageScalePixels
	p.ExtendBaseWidget(p)
	return p
}

func (p *panel) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(p.raster) }

// picture runs on the UI goroutine, so it only hands over what has been drawn.
func (p *panel) picture(width, height int) image.Image {
	if size := image.Pt(width, height); size != p.pixels && p.Size().Width > 0 {
		p.pixels, p.density = size, float64(width)/float64(p.Size().Width)
		p.resized()
		p.session.Resize(p.place, size)
	}
	if p.frame == nil {
		return image.NewUniform(theme.Color(theme.ColorNameBackground))
	}
	if p.frame.Image.Rect.Size() != p.pixels {
		return unstretched(p.frame.Image, p.pixels)
	}
	return p.frame.Image
}

// unstretched stands in until a frame of a new size comes: the old one as it was, cut or padded with its own paper.
func unstretched(old *image.RGBA, size image.Point) image.Image {
	padded := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(padded, padded.Rect, image.NewUniform(old.At(0, 0)), image.Point{}, draw.Src)
	draw.Draw(padded, old.Rect, old, image.Point{}, draw.Src)
	return padded
}

func (p *panel) show(frame *plotting.Frame) {
	if frame != nil {
		p.frame = frame
		p.raster.Refresh()
	}
}

// upToDate reports whether the frame was drawn for the size that the panel has now.
func (p *panel) upToDate() bool {
	return p.frame != nil && math.Abs(float64(p.frame.Image.Rect.Dy())-float64(p.Size().Height)*p.density) < 3
}

// setVisible also stops the drawing of a hidden panel. It reports whether it changed anything.
func (p *panel) setVisible(visible bool) bool {
	if !setVisible(p, visible) {
		return false
	}
	p.clear()
	return true
}

// clear drops the frame. No other is drawn until Fyne next paints the panel, and so gives its size.
func (p *panel) clear() {
	p.pixels, p.frame = image.Point{}, nil
	p.session.Resize(p.place, p.pixels)
	p.raster.Refresh()
}

// pixelsPerUnit is rounded, as the density wavers with the rounding of the panel's own size.
func (p *panel) pixelsPerUnit() float64 { return float64(int(p.density*20+0.5)) / 20 }

func (p *panel) pixel(at fyne.Position) plotting.Pixel {
	return plotting.Pixel{X: float64(at.X) * p.density, Y: float64(at.Y) * p.density}
}

func (p *panel) MouseDown(e *desktop.MouseEvent) {
	button := session.Primary
	switch {
	case e.Button == desktop.MouseButtonTertiary || e.Modifier&fyne.KeyModifierShift != 0:
		button = session.Pan
	case e.Button == desktop.MouseButtonSecondary:
		button = session.Secondary
	}
	p.session.Press(p.place, p.pixel(e.Position), button)
}

func (p *panel) MouseUp(*desktop.MouseEvent)   { p.session.Release() }
func (p *panel) Dragged(e *fyne.DragEvent)     { p.session.Move(p.place, p.pixel(e.Position)) }
func (p *panel) DragEnd()                      { p.session.Release() }
func (p *panel) MouseIn(e *desktop.MouseEvent) { p.MouseMoved(e) }
func (p *panel) MouseMoved(e *desktop.MouseEvent) {
	if e.Button == 0 {
		p.session.Hover(p.place, p.pixel(e.Position))
	} else {
		p.session.Move(p.place, p.pixel(e.Position))
	}
}
func (p *panel) MouseOut() { p.session.Leave() }

func (p *panel) Scrolled(e *fyne.ScrollEvent) {
	const unitsPerNotch = 25
	if e.Scrolled.DY != 0 {
		p.session.Scroll(p.place, p.pixel(e.Position), float64(e.Scrolled.DY)/unitsPerNotch)
	}
}

func (p *panel) Cursor() desktop.Cursor {
	return [...]desktop.StandardCursor{
		plotting.Arrow: desktop.DefaultCursor, plotting.Hand: desktop.PointerCursor, plotting.Crosshair: desktop.CrosshairCursor,
		plotting.Sideways: desktop.HResizeCursor, plotting.UpDown: desktop.VResizeCursor,
	}[p.cursor]
}
