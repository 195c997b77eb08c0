package plotting

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"

	"aiviz/plotting/raster"
)

// Shape is the outline of a marker.
type Shape int

// The shapes, in the order that classes take them.
const (
	Circle Shape = iota
	Triangle
	Square
	Diamond
	Nabla
	Plus
	Star
	shapeCount
)

// ClassShape is the shape of the i-th class. Seven shapes and ten inks tell 70 classes apart.
func ClassShape(i int) Shape { return Shape(i) % shapeCount }

// ClassKey is the legend entry of the i-th class.
func ClassKey(i int, name string) Key { return Key{Text: name, Ink: Class(i), Shape: ClassShape(i)} }

// marker returns the shape with about the area of a circle of the radius.
func (s Shape) marker(radius vg.Length, fill color.NRGBA) raster.Marker {
	ring := func(corners int, turn float64, radii ...vg.Length) []vg.Point {
		outline := make([]vg.Point, corners)
		for i := range outline {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i)/float64(corners) + turn))
			outline[i] = vg.Point{X: vg.Length(sin), Y: vg.Length(cos)}.Scale(radius * radii[i%len(radii)])
		}
		return outline
	}
	m := raster.Marker{Fill: fill}
	switch s {
	case Triangle:
		m.Outline = ring(3, 0, 1.4)
	case Square:
		m.Outline = ring(4, 0.125, 1.25)
	case Diamond:
		m.Outline = ring(4, 0, 1.3)
	case Nabla:
		m.Outline = ring(3, 0.5, 1.4)
	case Plus:
		m.Outline = ring(12, -1.0/24, 1.3, 1.3, 0.55)
	case Star:
		m.Outline = ring(10, 0, 1.5, 0.7)
	default:
		m.Outline = ring(12+2*int(min(radius, 18)), 0, 1)
	}
	return m
}

// Finish is how a marker is painted.
type Finish int

// The finishes.
const (
	// Solid is filled with the ink.
	Solid Finish = iota
	// Ring is only outlined, to draw attention to what lies under it.
	Ring
	// Knob is paper with a rim of ink: the look of a handle.
	Knob
	// Badge is filled with the ink and rimmed like text, to stand out among points of its class.
	Badge
)

// Dots are markers.
type Dots struct {
	At []XY
	// Class gives each dot the ink and shape of a class. Without it, all have Ink and Shape.
	Class  []uint16
	Ink    Ink
	Shape  Shape
	Finish Finish
	// Size multiplies the theme's marker radius; 0 means 1.
	Size float64
	Fade float64
	// Describe names dot i when the pointer is on it.
	Describe func(i int) string
	Grip     Grip
	Ease     Ease
}

// SizeFor is a Dots.Size at which n points neither vanish nor bury each other.
func SizeFor(n int) float64 { return min(2.2, max(0.35, 3.6*math.Pow(float64(max(n, 1)), -0.21))) }

func (d Dots) radius(theme Theme) vg.Length { return vg.Length(theme.Marker * orOne(d.Size)) }

func (d Dots) marker(p *pen, ink Ink, shape Shape) raster.Marker {
	colour := p.theme.translucent(ink, 1-d.Fade)
	m := shape.marker(d.radius(p.theme), colour)
	switch d.Finish {
	case Ring:
		m.Fill, m.Edge, m.EdgeWidth = color.NRGBA{}, colour, min(p.lineWidth(Stroke{}), d.radius(p.theme)/4)
	case Knob:
		m.Fill, m.Edge, m.EdgeWidth = p.theme.Colour(Paper), colour, p.lineWidth(Stroke{Weight: 1.1})
	case Badge:
		m.Edge, m.EdgeWidth = p.theme.Colour(Foreground), p.lineWidth(Stroke{})
	case Solid:
	}
	return m
}

func (d Dots) draw(p *pen) {
	const looks = classColours * uint16(shapeCount)
	points, kinds, highest := p.points[:0], p.kinds[:0], uint16(0)
	visible := grow(p.area, 0.5)
	for i, at := range d.At {
		point := p.point(at)
		if !within(visible, point) {
			continue
		}
		points = append(points, point)
		if d.Class != nil {
			kind := d.Class[i] % looks
			kinds, highest = append(kinds, kind), max(highest, kind)
		}
	}
	p.points, p.kinds = points, kinds
	if d.Class == nil {
		p.stamp([]raster.Marker{d.marker(p, d.Ink, d.Shape)}, points, nil)
	} else {
		markers := make([]raster.Marker, highest+1)
		for i := range markers {
			markers[i] = d.marker(p, Class(i), ClassShape(i))
		}
		p.stamp(markers, points, kinds)
	}
	if fewEnoughToAvoid := 64; len(points) <= fewEnoughToAvoid {
		for _, point := range points {
			p.taken = append(p.taken, boxAbout(point, 2*d.radius(p.theme), 2*d.radius(p.theme)))
		}
	}
}

// stamper is a canvas that can repeat a marker faster than it can draw it again.
type stamper interface {
	Stamp(markers []raster.Marker, at []vg.Point, kind []uint16)
}

func (p *pen) stamp(markers []raster.Marker, at []vg.Point, kind []uint16) {
	if fast, ok := p.canvas.(stamper); ok {
		fast.Stamp(markers, at, kind)
		return
	}
	p.canvas.SetLineDash(nil, 0)
	for i, point := range at {
		m := markers[0]
		if kind != nil {
			m = markers[kind[i]]
		}
		p.path = outlinePath(p.path[:0], m.Outline, point)
		if m.Fill.A > 0 {
			p.canvas.SetColor(m.Fill)
			p.canvas.Fill(p.path)
		}
		if m.EdgeWidth > 0 {
			p.canvas.SetColor(m.Edge)
			p.canvas.SetLineWidth(m.EdgeWidth)
			p.canvas.Stroke(p.path)
		}
	}
	p.path = p.path[:0]
}

func (p *pen) stampOne(m raster.Marker, at vg.Point) {
	p.stamp([]raster.Marker{m}, []vg.Point{at}, nil)
}
