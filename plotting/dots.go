package plotting

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"

	"aiviz/plotting/raster"
)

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
	Class []uint16
	// Blend, if set, holds for each dot a weight for each class, and mixes their inks by those.
	Blend []float32
	// Colours, if set, are for data that is itself colour.
	Colours []color.NRGBA
	Ink     Ink
	Shape   Shape
	Finish  Finish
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
	return d.markerIn(p, p.theme.Colour(ink), shape)
}

func (d Dots) markerIn(p *pen, colour color.NRGBA, shape Shape) raster.Marker {
	colour.A = uint8(255 * (1 - d.Fade))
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

// colourOf is dot i's own colour, coarsened so that the screen needs few different stamps.
func (d Dots) colourOf(theme *Theme, i int) color.NRGBA {
	var c color.NRGBA
	if d.Colours != nil {
		c = d.Colours[i]
	} else {
		var r, g, b float32
		classes := len(d.Blend) / len(d.At)
		for class, weight := range d.Blend[i*classes:][:classes] {
			ink := theme.inks[Class(class)]
			r, g, b = r+weight*float32(ink.R), g+weight*float32(ink.G), b+weight*float32(ink.B)
		}
		c = color.NRGBA{R: uint8(min(r, 255)), G: uint8(min(g, 255)), B: uint8(min(b, 255))}
	}
	return color.NRGBA{R: c.R >> 4 * 17, G: c.G >> 4 * 17, B: c.B >> 4 * 17, A: 255}
}

func (d Dots) drawColoured(p *pen) {
	var markers []raster.Marker
	// kindOf has a place for each shape in each coarse colour, and counts the markers from 1.
	kindOf := make([]uint16, int(shapeCount)<<12)
	points, kinds := p.points[:0], p.kinds[:0]
	for i, at := range d.At {
		point := p.point(at)
		if !p.shows(point) {
			continue
		}
		c, shape := d.colourOf(&p.theme, i), d.Shape
		if d.Class != nil {
			shape = ClassShape(int(d.Class[i]))
		}
		kind := &kindOf[int(shape)<<12|int(c.R>>4)<<8|int(c.G>>4)<<4|int(c.B>>4)]
		if *kind == 0 {
			markers = append(markers, d.markerIn(p, c, shape))
			*kind = uint16(len(markers))
		}
		points, kinds = append(points, point), append(kinds, *kind-1)
	}
	p.points, p.kinds = points, kinds
	p.stamp(markers, points, kinds)
}

func (d Dots) draw(p *pen) {
	if d.Blend != nil || d.Colours != nil {
		d.drawColoured(p)
		return
	}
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
