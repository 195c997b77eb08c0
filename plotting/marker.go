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
