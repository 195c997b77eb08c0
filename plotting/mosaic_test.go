package plotting

import (
	"image"
	"testing"
)

func TestAMosaicShowsAndNamesTheCellUnderAPixel(t *testing.T) {
	theme, names := Light(), []string{"a", "b", "c", "d", "e", "f"}
	m := Mosaic{Columns: 3, Rows: 2, Kinds: []uint8{0, 1, 2, 3, 4, 5}, Describe: func(i int) string { return names[i] }}
	for i := range names {
		m.Palette = append(m.Palette, Swatch{Ink: Class(i), Shade: 1})
	}
	figure := Single(Plot{X: Axis{Min: -1, Max: 4, Hidden: true}, Y: Axis{Min: -1, Max: 3, Hidden: true}, Marks: []Mark{m}})
	zoomed := View{Windows: map[int]Window{0: {Min: XY{X: 0.2, Y: 0.3}, Max: XY{X: 2.7, Y: 1.9}}}}
	for _, view := range []View{{}, zoomed} {
		frame := NewScreen().Draw(figure, image.Pt(300, 200), theme, view)
		for i, name := range names {
			at := frame.Pixel(0, XY{X: float64(i%3) + 0.5, Y: 1.5 - float64(i/3)})
			got, want := frame.Image.RGBAAt(int(at.X), int(at.Y)), theme.Colour(Class(i))
			if got.R != want.R || got.G != want.G || got.B != want.B || frame.HitAt(at).Text != name {
				t.Errorf("cell %s is %v, not %v, and is named %q", name, got, want, frame.HitAt(at).Text)
			}
		}
	}
}
