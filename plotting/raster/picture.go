package raster

import (
	"encoding/binary"
	"image"
	"image/color"

	"gonum.org/v1/plot/vg"
)

// picture is an image on its way to the canvas.
type picture struct {
	source image.Image
	bounds image.Rectangle
	// corner is where the source's top left lands, and toSource maps offsets
	// from there to source pixels.
	corner   point
	toSource linear
	// area is the pixels that may be painted.
	area image.Rectangle
	// columns has the source x of each column of area, when the picture is upright.
	columns []int
}

// DrawImage scales img into rect. Each pixel whose centre is in rect takes the
// source pixel under that centre, so cells stay crisp. It paints at once, so
// img may change as soon as it returns; img must not be the canvas's own image.
func (c *Canvas) DrawImage(rect vg.Rectangle, img image.Image) {
	if img == nil || img.Bounds().Empty() {
		return
	}
	q, bounds, size := &c.queue, img.Bounds(), rect.Size()
	cell := c.toPixels.times(linear{xx: float64(size.X) / float64(bounds.Dx()), yy: -float64(size.Y) / float64(bounds.Dy())})
	det := cell.determinant()
	toSource := linear{cell.yy / det, -cell.xy / det, -cell.yx / det, cell.xx / det}
	corner := c.toPixels.place(vg.Point{X: rect.Min.X, Y: rect.Max.Y})
	opposite := c.toPixels.place(vg.Point{X: rect.Max.X, Y: rect.Min.Y})
	extent := boundsOf([]point{corner, opposite, c.toPixels.place(rect.Min), c.toPixels.place(rect.Max)})
	if !extent.min.finite() || !extent.max.finite() || !toSource.apply(1, 1).finite() {
		return
	}
	area := box{q.target.bounds().nearest(extent.min), q.target.bounds().nearest(extent.max)}.pixels()
	q.picture = picture{img, bounds, corner, toSource, area, q.picture.columns[:0]}
	if q.picture.upright() {
		q.picture.mapColumns()
	}
	if !q.picture.area.Empty() {
		q.add(area.Min.Y, area.Max.Y, command{kind: paintPicture})
		q.flush()
	}
	q.picture.source = nil
}

func (pic *picture) upright() bool { return pic.toSource.xy == 0 && pic.toSource.yx == 0 }

// under returns the source pixel under the centre of a canvas pixel, and
// whether each coordinate is within the source.
func (pic *picture) under(x, y int) (at image.Point, xWithin, yWithin bool) {
	p := pic.toSource.apply(float64(x)+0.5-pic.corner.x, float64(y)+0.5-pic.corner.y)
	return pic.bounds.Min.Add(image.Pt(int(p.x), int(p.y))),
		p.x >= 0 && p.x < float64(pic.bounds.Dx()), p.y >= 0 && p.y < float64(pic.bounds.Dy())
}

// mapColumns fills in columns, and narrows area to those that show the source.
func (pic *picture) mapColumns() {
	end := pic.area.Min.X
	for x := pic.area.Min.X; x < pic.area.Max.X; x++ {
		if at, within, _ := pic.under(x, pic.area.Min.Y); within {
			pic.columns, end = append(pic.columns, at.X), x+1
		}
	}
	pic.area.Min.X, pic.area.Max.X = end-len(pic.columns), end
}

func (pic *picture) at(x, y int) pixel {
	switch img := pic.source.(type) {
	case *image.RGBA:
		return pixel(binary.LittleEndian.Uint32(img.Pix[img.PixOffset(x, y):]))
	case *image.NRGBA:
		s := img.Pix[img.PixOffset(x, y):][:4]
		return premultiplied(color.NRGBA{R: s[0], G: s[1], B: s[2], A: s[3]})
	default:
		return pixelOf(img.At(x, y))
	}
}

// stretchRow fills line from one source row, and reports whether it is opaque.
func (pic *picture) stretchRow(line []pixel, y int) bool {
	var colour pixel
	common, previous := black, pic.bounds.Min.X-1
	for i, x := range pic.columns {
		if x != previous {
			colour, previous = pic.at(x, y), x
			common &= colour
		}
		line[i] = colour
	}
	return common == black
}

// sampleRow fills line with canvas row y of a picture at any angle.
func (pic *picture) sampleRow(line []pixel, y int) {
	for i := range line {
		line[i] = 0
		if at, xWithin, yWithin := pic.under(pic.area.Min.X+i, y); xWithin && yWithin {
			line[i] = pic.at(at.X, at.Y)
		}
	}
}

func (p *painter) picture(pic *picture) {
	line := resized(&p.line, pic.area.Dx())
	opaque, lineRow := false, pic.bounds.Min.Y-1
	for y := max(pic.area.Min.Y, p.top); y < min(pic.area.Max.Y, p.bottom); y++ {
		switch at, _, within := pic.under(pic.area.Min.X, y); {
		case !pic.upright():
			pic.sampleRow(line, y)
		case !within:
			continue
		case at.Y != lineRow:
			opaque, lineRow = pic.stretchRow(line, at.Y), at.Y
		}
		if row := p.queue.target.row(y)[pic.area.Min.X:]; opaque {
			copy(row, line)
		} else {
			blendBlock(row, 0, line, 0, len(line), 1)
		}
	}
}
