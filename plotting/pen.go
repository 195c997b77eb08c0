package plotting

import (
	"image/color"

	"gonum.org/v1/plot/vg"

	"aiviz/plotting/raster"
)

// Mark is something drawn on a plot.
type Mark interface{ draw(*pen) }

// mapping turns data coordinates into canvas coordinates and back.
type mapping struct {
	area   vg.Rectangle
	window Window
	scale  XY
}

func newMapping(area vg.Rectangle, window Window) mapping {
	size, span := area.Size(), window.Span()
	return mapping{area: area, window: window, scale: XY{X: float64(size.X) / span.X, Y: float64(size.Y) / span.Y}}
}

func (m *mapping) point(p XY) vg.Point {
	return vg.Point{
		X: m.area.Min.X + vg.Length((p.X-m.window.Min.X)*m.scale.X),
		Y: m.area.Min.Y + vg.Length((p.Y-m.window.Min.Y)*m.scale.Y),
	}
}

func (m *mapping) data(p vg.Point) XY {
	return XY{
		X: m.window.Min.X + float64(p.X-m.area.Min.X)/m.scale.X,
		Y: m.window.Min.Y + float64(p.Y-m.area.Min.Y)/m.scale.Y,
	}
}

// shows allows half a pixel, so that rounding does not lose a point on the edge.
func (m *mapping) shows(p vg.Point) bool { return within(grow(m.area, 0.5), p) }

// pen is the state of drawing one figure. A screen keeps it for its buffers.
type pen struct {
	mapping
	ruler
	gauge  Gauge
	canvas vg.Canvas
	theme  Theme
	// scroll is the view's, and the others how far the marks found that they can go.
	scroll, minScroll, maxScroll int
	// taken holds the boxes that labels must keep out of.
	taken []vg.Rectangle
	// labels wait until the plot's other marks are drawn.
	labels []placedLabel
	// buttons holds the tiles that can be pointed at.
	buttons []Hit

	path   vg.Path
	points []vg.Point
	kinds  []uint16
}

func (p *pen) em() vg.Length { return vg.Length(p.theme.Text) }

// Stroke is the look of a line.
type Stroke struct {
	Ink Ink
	// Weight multiplies the theme's line width; 0 means 1.
	Weight float64
	Dashed bool
	// Fade makes the line translucent: 0 is solid and 1 invisible.
	Fade float64
}

func (p *pen) lineWidth(s Stroke) vg.Length { return vg.Length(max(1, p.theme.Line*orOne(s.Weight))) }

// setColour refuses a colour that would not show, as gonum's SVG canvas divides by the opacity.
func (p *pen) setColour(c color.NRGBA) bool {
	if c.A > 0 {
		p.canvas.SetColor(c)
	}
	return c.A > 0
}

func (p *pen) setWidthAndDashes(s Stroke) {
	width := p.lineWidth(s)
	var dashes []vg.Length
	if s.Dashed {
		dashes = []vg.Length{2*width + 3, 2*width + 2}
	}
	p.canvas.SetLineWidth(width)
	p.canvas.SetLineDash(dashes, 0)
}

// trace adds a polyline in data coordinates to the path, clipped to the plot. NaN breaks it.
func (p *pen) trace(line []XY) {
	joined := false
	for i := 1; i < len(line); i++ {
		a, b := p.point(line[i-1]), p.point(line[i])
		from, to, visible := clipSegment(grow(p.area, 0.5), a, b)
		if visible {
			if !joined || from != a {
				p.path.Move(from)
			}
			p.path.Line(to)
		}
		joined = visible && to == b
	}
}

// stroke draws the path and empties it.
func (p *pen) stroke(s Stroke) {
	if len(p.path) > 0 && s.Fade < 1 && p.setColour(p.theme.translucent(s.Ink, 1-s.Fade)) {
		p.setWidthAndDashes(s)
		p.canvas.Stroke(p.path)
	}
	p.path = p.path[:0]
}

func (p *pen) line(s Stroke, from, to vg.Point) {
	p.path.Move(from)
	p.path.Line(to)
	p.stroke(s)
}

// fill paints a polygon in data coordinates, clipped to the plot.
func (p *pen) fill(c color.NRGBA, polygon []XY) {
	w := p.window
	for _, edge := range [...]halfPlane{{1, 0, -w.Min.X}, {-1, 0, w.Max.X}, {0, 1, -w.Min.Y}, {0, -1, w.Max.Y}} {
		polygon = edge.clip(polygon)
	}
	p.points = p.points[:0]
	for _, corner := range polygon {
		p.points = append(p.points, p.point(corner))
	}
	p.fillPoints(c, p.points)
}

func (p *pen) fillPoints(c color.NRGBA, corners []vg.Point) {
	if len(corners) < 3 || !p.setColour(c) {
		return
	}
	p.path = outlinePath(p.path[:0], corners, vg.Point{})
	p.canvas.Fill(p.path)
	p.path = p.path[:0]
}

func (p *pen) fillBox(c color.NRGBA, box vg.Rectangle) {
	if p.setColour(c) {
		p.canvas.Fill(box.Path())
	}
}

func (p *pen) strokeBox(s Stroke, box vg.Rectangle) {
	p.path = append(p.path, box.Path()...)
	p.stroke(s)
}

func outlinePath(path vg.Path, corners []vg.Point, at vg.Point) vg.Path {
	path.Move(corners[0].Add(at))
	for _, corner := range corners[1:] {
		path.Line(corner.Add(at))
	}
	path.Close()
	return path
}

func orOne(x float64) float64 {
	if x == 0 {
		return 1
	}
	return x
}

// scalesCrisply reports whether the canvas keeps an image's cells sharp at any size.
// Other canvases blur an image that they scale, so they need one pixel for each of theirs.
func (p *pen) scalesCrisply() bool {
	_, crisp := p.canvas.(*raster.Canvas)
	return crisp
}
