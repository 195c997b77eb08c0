package plotting

import (
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot/vg"
)

// Field is a grid of coloured cells that fills Bounds. Values run row by row from the bottom.
type Field struct {
	Columns, Rows int
	Values        []float64
	Bounds        Window
	Scale         ColourScale
	// Colours, instead of Values, are for data that is itself colour.
	Colours []color.NRGBA
	// Grip makes the cells clickable, if Describe is set. A hit's Index is the cell.
	Grip Grip
	// Hexagonal shifts the odd rows right by half a cell. The cells' centres
	// then span Bounds less half a cell's width all round.
	Hexagonal bool
	// Describe names cell i when the pointer is on it.
	Describe func(i int) string
}

func (f Field) draw(p *pen) {
	if f.Columns == 0 || f.Rows == 0 {
		return
	}
	colours := f.Colours
	if colours == nil {
		colours = make([]color.NRGBA, len(f.Values))
		for i, value := range f.Values {
			colours[i] = f.Scale.At(value)
		}
	}
	place := vg.Rectangle{Min: p.point(f.Bounds.Min), Max: p.point(f.Bounds.Max)}
	if p.scalesCrisply() && !f.Hexagonal && p.shows(place.Min) && p.shows(place.Max) {
		cells := image.NewNRGBA(image.Rect(0, 0, f.Columns, f.Rows))
		for i, c := range colours {
			cells.SetNRGBA(i%f.Columns, f.Rows-1-i/f.Columns, c)
		}
		p.canvas.DrawImage(place, cells)
		return
	}
	place = pixelsWithin(place, p.area)
	if size := place.Size(); size.X >= 1 && size.Y >= 1 {
		p.canvas.DrawImage(place, f.sample(p, place, colours))
	}
}

func (f Field) sample(p *pen, place vg.Rectangle, colours []color.NRGBA) *image.NRGBA {
	pixels := image.NewNRGBA(image.Rect(0, 0, int(place.Size().X), int(place.Size().Y)))
	// Cells are convex, so a stride that ends in the cell where it began lies all in it.
	const stride = 8
	for y := range pixels.Rect.Dy() {
		cell := func(x int) (int, bool) {
			return f.cellAt(p.data(vg.Point{X: place.Min.X + vg.Length(x) + 0.5, Y: place.Max.Y - vg.Length(y) - 0.5}))
		}
		for from := 0; from < pixels.Rect.Dx(); from += stride {
			last := min(from+stride, pixels.Rect.Dx()) - 1
			i, inside := cell(from)
			end, endInside := cell(last)
			for x, same := from, inside && endInside && i == end; x <= last; x++ {
				if !same {
					i, inside = cell(x)
				}
				if inside {
					pixels.SetNRGBA(x, y, colours[i])
				}
			}
		}
	}
	return pixels
}

const hexRowHeight = 0.8660254037844386 // √3/2 of a cell's width

func (f *Field) cellAt(at XY) (int, bool) {
	span := f.Bounds.Span()
	x, y := (at.X-f.Bounds.Min.X)/span.X, (at.Y-f.Bounds.Min.Y)/span.Y
	column, row := math.Floor(x*float64(f.Columns)), math.Floor(y*float64(f.Rows))
	if f.Hexagonal {
		x = x*(float64(f.Columns)+0.5*float64(min(1, f.Rows-1))) - 0.5
		y = y*(float64(f.Rows-1)*hexRowHeight+1) - 0.5
		nearest, below := math.Inf(1), math.Floor(y/hexRowHeight)
		for _, r := range [...]float64{below, below + 1} {
			shift := 0.5 * float64(int(r)&1)
			c := math.Floor(x - shift + 0.5)
			if dx, dy := x-shift-c, y-r*hexRowHeight; dx*dx+dy*dy < nearest {
				nearest, column, row = dx*dx+dy*dy, c, r
			}
		}
	}
	inside := column >= 0 && column < float64(f.Columns) && row >= 0 && row < float64(f.Rows)
	return int(row)*f.Columns + int(column), inside
}
