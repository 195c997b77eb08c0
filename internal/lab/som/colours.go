package som

import (
	"image/color"
	"slices"
	"strings"

	"aiviz/algo/points"
)

// ofColours reports whether the columns are red, green and blue.
func (m *model) ofColours() bool {
	return slices.EqualFunc(m.Data.Columns, []string{"red", "green", "blue"}, func(column, name string) bool {
		return strings.EqualFold(column, name) || strings.EqualFold(column, name[:1])
	})
}

// palette is the value of a channel at its brightest.
type palette float64

func (m *model) palette() palette {
	if slices.Max(m.Data.Points.Values) > 1 {
		return 255
	}
	return 1
}

// of turns vectors in the table's units into colours.
func (p palette) of(vectors points.Set) []color.NRGBA {
	channel := func(v float64) uint8 { return uint8(255*min(1, max(0, v/float64(p))) + 0.5) }
	colours := make([]color.NRGBA, vectors.Len())
	for i := range colours {
		v := vectors.At(i)
		colours[i] = color.NRGBA{R: channel(v[0]), G: channel(v[1]), B: channel(v[2]), A: 255}
	}
	return colours
}
