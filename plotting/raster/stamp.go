package raster

import (
	"encoding/binary"
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
)

// Marker is a small shape that Stamp repeats.
type Marker struct {
	// Outline is a closed polygon about the origin.
	Outline    []vg.Point
	Fill, Edge color.NRGBA
	EdgeWidth  vg.Length
}

// Stamp draws markers[kind[i]] centred on at[i], in order, as Fill and then a
// solid Stroke of its outline would, to the nearest quarter of a pixel. A nil
// kind means markers[0] everywhere. A point whose kind is missing or names no
// marker is skipped.
func (c *Canvas) Stamp(markers []Marker, at []vg.Point, kind []uint16) {
	if kind != nil {
		at = at[:min(len(at), len(kind))]
	}
	inUse := resized(&c.markers.inUse, len(markers))
	clear(inUse)
	for i, position := range at {
		k := 0
		if kind != nil {
			k = int(kind[i])
		}
		if k >= len(markers) {
			continue
		}
		if inUse[k] == nil {
			inUse[k] = c.sheetOf(&markers[k])
		}
		sheet, centre := inUse[k], c.toPixels.place(position)
		if !sheet.cacheable {
			c.drawMarker(&markers[k], affine{c.toPixels.linear, centre})
			continue
		}
		if !sheet.visible.contains(centre) {
			continue
		}
		x, y, phase := snap(centre)
		if sheet.sprites[phase] == nil {
			sheet.sprites[phase] = c.renderSprite(&markers[k], sheet.bounds, phase)
		}
		c.queue.addSprite(sheet.sprites[phase], x, y, 0)
	}
}

func (c *Canvas) traceMarker(marker *Marker, m affine) {
	c.path.reset()
	for _, corner := range marker.Outline {
		c.path.line(m.place(corner))
	}
	c.path.close()
}

func (c *Canvas) drawMarker(marker *Marker, m affine) {
	c.traceMarker(marker, m)
	c.fillPolylines(premultiplied(marker.Fill))
	c.traceMarker(marker, m)
	c.stroker.dash.set(nil, 0, 1)
	c.strokePolylines(float64(marker.EdgeWidth)*m.meanScale(), premultiplied(marker.Edge))
}

// markerCache finds sprites by what a marker looks like, so callers are free
// to rebuild or change their markers.
type markerCache struct {
	sheets map[string]*spriteSheet
	bytes  int
	key    []byte
	// inUse has the sheet of each marker of the current Stamp, once it is needed.
	inUse []*spriteSheet
}

// spriteSheet is one marker, under one rotation and scale, at each phase.
type spriteSheet struct {
	bounds    box
	cacheable bool
	// visible is where the marker's centre can be and touch the current image.
	visible box
	sprites [phases]*sprite
}

func (m *markerCache) grow(bytes int) {
	if m.bytes += bytes; m.bytes > maxCacheBytes || m.sheets == nil {
		m.sheets, m.bytes = map[string]*spriteSheet{}, bytes
		clear(m.inUse)
	}
}

func (m *markerCache) setKey(marker *Marker, t linear) {
	m.key = m.key[:0]
	add := func(values ...float64) {
		for _, v := range values {
			m.key = binary.LittleEndian.AppendUint64(m.key, math.Float64bits(v))
		}
	}
	add(t.xx, t.xy, t.yx, t.yy)
	add(float64(premultiplied(marker.Fill)), float64(premultiplied(marker.Edge)), float64(marker.EdgeWidth))
	for _, corner := range marker.Outline {
		add(float64(corner.X), float64(corner.Y))
	}
}

func (c *Canvas) sheetOf(marker *Marker) *spriteSheet {
	c.markers.setKey(marker, c.toPixels.linear)
	sheet := c.markers.sheets[string(c.markers.key)]
	if sheet == nil {
		c.traceMarker(marker, affine{linear: c.toPixels.linear})
		bounds := boundsOf(c.path.points)
		if marker.EdgeWidth > 0 && marker.Edge.A > 0 {
			bounds = bounds.grown(float64(marker.EdgeWidth) * c.toPixels.meanScale() / 2)
		}
		sheet = &spriteSheet{bounds: bounds, cacheable: cacheable(bounds)}
		c.markers.grow(len(c.markers.key) + entryBytes)
		c.markers.sheets[string(c.markers.key)] = sheet
	}
	sheet.visible = c.queue.target.originsTouching(sheet.bounds)
	return sheet
}

func (c *Canvas) renderSprite(marker *Marker, bounds box, phase int) *sprite {
	touched, origin := footprint(bounds, phase)
	// Transparent padding lets every row be blended as whole vectors.
	touched.Max.X += -touched.Dx() & (lanes - 1)
	m := affine{c.toPixels.linear, origin}
	pixels := c.render(touched.Size(), func(studio *Canvas) { studio.drawMarker(marker, m) })
	c.markers.grow(4*len(pixels) + entryBytes)
	return &sprite{pixels: pixels, bounds: touched}
}
