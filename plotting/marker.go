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

func (s Shape) marker(radius vg.Length, fill color.NRGBA) raster.Marker {
	return raster.Marker{Outline: s.outline(radius), Fill: fill}
}

// outline has about the area of a circle of the radius.
func (s Shape) outline(radius vg.Length) []vg.Point {
	ring := func(corners int, turn float64, radii ...vg.Length) []vg.Point {
		outline := make([]vg.Point, corners)
		for i := range outline {
			sin, cos := math.Sincos(2 * math.Pi * (float64(i)/float64(corners) + turn))
			outline[i] = vg.Point{X: vg.Length(sin), Y: vg.Length(cos)}.Scale(radius * radii[i%len(radii)])
		}
		return outline
	}
	switch s {
	case Triangle:
		return ring(3, 0, 1.4)
	case Square:
		return ring(4, 0.125, 1.25)
	case Diamond:
		return ring(4, 0, 1.3)
	case Nabla:
		return ring(3, 0.5, 1.4)
	case Plus:
		return ring(12, -1.0/24, 1.3, 1.3, 0.55)
	case Star:
		return ring(10, 0, 1.5, 0.7)
	default:
		return ring(12+2*int(min(radius, 18)), 0, 1)
	}
}

// capsule goes round a box about the origin whose left and right ends are half circles.
func capsule(size vg.Point) []vg.Point {
	corners, spread := Circle.outline(size.Y/2), (size.X-size.Y)/2
	for i, corner := range corners {
		if corner.X > 1e-9 {
			corners[i].X += spread
		} else if corner.X < -1e-9 {
			corners[i].X -= spread
		}
	}
	return corners
}
