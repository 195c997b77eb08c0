package raster

import (
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// FillString draws text from the left end of its baseline, with each glyph
// where face.Width puts it, to the nearest quarter of a pixel.
func (c *Canvas) FillString(face font.Face, at vg.Point, text string) {
	if face.Face == nil || !(face.Font.Size > 0) || c.colour == 0 {
		return
	}
	// Font units point down, as pixels do.
	scale := float64(face.Font.Size) / float64(face.Face.UnitsPerEm())
	m, start := c.toPixels.times(linear{xx: scale, yy: -scale}), c.toPixels.place(at)
	if !start.finite() || !m.apply(1, 1).finite() {
		return
	}
	var (
		set      *glyphSet
		previous *glyph
		pen      int
	)
	for _, r := range text {
		if set == nil || c.text.full() {
			set = c.text.setOf(face.Face, m)
		}
		g := c.glyphOf(set, r)
		if previous != nil {
			pen += c.text.kerning(set, previous.index, g.index)
		}
		c.drawGlyph(set, g, start.plus(m.apply(float64(pen), 0)))
		pen += g.advance
		previous = g
	}
}

func (c *Canvas) drawGlyph(set *glyphSet, g *glyph, origin point) {
	if g.bounds.min == g.bounds.max || !c.queue.target.originsTouching(g.bounds).contains(origin) {
		return
	}
	if !cacheable(g.bounds) {
		c.path.traceGlyph(c.text.outline(set, g.index), affine{set.toPixels, origin})
		c.fillPolylines(c.colour)
		return
	}
	x, y, phase := snap(origin)
	if g.masks[phase] == nil {
		g.masks[phase] = c.renderMask(set, g, phase)
	}
	c.queue.addSprite(g.masks[phase], x, y, c.colour)
}

func (l *polylines) traceGlyph(outline sfnt.Segments, m affine) {
	place := func(p fixed.Point26_6) point { return m.place(vg.Point{X: vg.Length(p.X), Y: vg.Length(p.Y)}) }
	l.reset()
	for _, s := range outline {
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			l.move(place(s.Args[0]))
		case sfnt.SegmentOpLineTo:
			l.line(place(s.Args[0]))
		case sfnt.SegmentOpQuadTo:
			l.quadratic(place(s.Args[0]), place(s.Args[1]))
		case sfnt.SegmentOpCubeTo:
			l.cubic(place(s.Args[0]), place(s.Args[1]), place(s.Args[2]))
		}
	}
}

func (c *Canvas) renderMask(set *glyphSet, g *glyph, phase int) *sprite {
	touched, origin := footprint(g.bounds, phase)
	pixels := c.render(touched.Size(), func(studio *Canvas) {
		studio.path.traceGlyph(c.text.outline(set, g.index), affine{set.toPixels, origin})
		studio.fillPolylines(black)
	})
	coverage := make([]uint8, len(pixels))
	for i, p := range pixels {
		coverage[i] = uint8(p.alpha())
	}
	c.text.bytes += len(coverage) + entryBytes
	return &sprite{coverage: coverage, bounds: touched}
}
