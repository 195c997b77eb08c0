package plotting

import (
	"encoding/binary"
	"image"

	"gonum.org/v1/plot/vg"
)

// Swatch is a share of Ink on paper, with a share Dark of the text colour mixed in.
type Swatch struct {
	Ink         Ink
	Shade, Dark float64
}

// Mosaic is a grid of unit squares from the origin, each of a few kinds. Drawing it costs no more than its pixels do.
type Mosaic struct {
	Columns, Rows int
	// Kinds index the Palette, row by row from the top.
	Kinds   []uint8
	Palette []Swatch
	// Describe names cell i when the pointer is on it.
	Describe func(i int) string
}

func (m Mosaic) bounds() Window { return Window{Max: XY{X: float64(m.Columns), Y: float64(m.Rows)}} }

func (m Mosaic) column(x float64) int { return min(max(int(x), 0), m.Columns-1) }
func (m Mosaic) row(y float64) int    { return m.Rows - 1 - min(max(int(y), 0), m.Rows-1) }

func (m Mosaic) draw(p *pen) {
	low, high := p.point(XY{}), p.point(m.bounds().Max)
	place := pixelsWithin(vg.Rectangle{Min: low, Max: high}, p.area)
	width, height := int(place.Size().X), int(place.Size().Y)
	if width < 1 || height < 1 {
		return
	}
	if p.scalesCrisply() && p.shows(low) && p.shows(high) {
		width, height = min(width, m.Columns), min(height, m.Rows)
	}
	var colours [256]uint32
	for kind, s := range m.Palette {
		c := mix(p.theme.Tint(s.Ink, s.Shade), p.theme.Colour(Foreground), s.Dark)
		colours[kind] = binary.LittleEndian.Uint32([]byte{c.R, c.G, c.B, c.A})
	}
	first, last := p.data(place.Min), p.data(place.Max)
	columns := make([]int, width)
	for x := range columns {
		columns[x] = m.column(lerp(first, last, (float64(x)+0.5)/float64(width)).X)
	}
	// Tiny cells are blended in fours, as picking one would draw a maze as a tartan.
	tiny := p.scale.X < 1.5
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		row := m.row(lerp(last, first, (float64(y)+0.5)/float64(height)).Y)
		kinds, under, line := m.Kinds[m.Columns*row:], m.Kinds[m.Columns*min(row+1, m.Rows-1):], pixels.Pix[y*pixels.Stride:]
		for x, column := range columns {
			colour := colours[kinds[column]]
			if tiny {
				next := min(column+1, m.Columns-1)
				colour = halfway(halfway(colour, colours[kinds[next]]), halfway(colours[under[column]], colours[under[next]]))
			}
			binary.LittleEndian.PutUint32(line[4*x:], colour)
		}
	}
	p.canvas.DrawImage(place, pixels)
}

// halfway averages two colours byte by byte.
func halfway(a, b uint32) uint32 { return a&b + (a^b)&0xfefefefe>>1 }

func (m Mosaic) touch(on *placed, _ Theme, pointer vg.Point) (Hit, vg.Length) {
	at := on.data(pointer)
	if m.Describe == nil || !m.bounds().Contains(at) {
		return Hit{}, miss
	}
	i := m.row(at.Y)*m.Columns + m.column(at.X)
	return Hit{Index: i, Anchor: at, Text: m.Describe(i)}, 1
}
