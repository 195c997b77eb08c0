package plotting

import (
	"gonum.org/v1/plot/vg"

	"aiviz/plotting/raster"
)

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
		if p.setColour(m.Fill) {
			p.canvas.Fill(p.path)
		}
		if m.EdgeWidth > 0 && p.setColour(m.Edge) {
			p.canvas.SetLineWidth(m.EdgeWidth)
			p.canvas.Stroke(p.path)
		}
	}
	p.path = p.path[:0]
}

func (p *pen) stampOne(m raster.Marker, at vg.Point) {
	p.stamp([]raster.Marker{m}, []vg.Point{at}, nil)
}
