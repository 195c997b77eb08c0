package plotting

import (
	"fmt"
	"image/color"
	"strings"
)

// Ink names a colour by its role. The zero Ink is the text colour.
type Ink int

// The roles. Classes follow them.
const (
	Foreground Ink = iota
	Muted
	Faint
	Paper
	Accent
	Added
	Removed
	firstClass
)

const classColours = 10

// Class is the ink of the i-th class, cluster or term.
func Class(i int) Ink { return firstClass + Ink(i%classColours) }

// Theme gives inks their colours, and marks their sizes in pixels.
type Theme struct {
	Name string
	inks [int(firstClass) + classColours]color.NRGBA
	// Text is the smallest size at which anything is written.
	Text   float64
	Line   float64
	Marker float64
}

// Light is the default theme. Its classes follow the Okabe-Ito and Tol
// palettes, which colour-blind viewers can tell apart.
func Light() Theme {
	return newTheme("light", 13, 2, 4,
		0x1c2128, 0x5f6b7a, 0xe3e7ec, 0xffffff, 0x5b3cc4, 0x007a5a, 0xd0400a,
		0x0072b2, 0xe08a00, 0x009e73, 0xc2569a, 0xd55e00, 0x3fa3dc, 0x332288, 0x8f8f1f, 0x882255, 0x667788)
}

// Dark is Light for a dark room.
func Dark() Theme {
	return newTheme("dark", 13, 2, 4,
		0xe8ecf1, 0x9aa6b5, 0x2e3540, 0x171b21, 0xb9a3ff, 0x3fd6a5, 0xff8a55,
		0x56b4e9, 0xf0a722, 0x2fc79a, 0xe08fc0, 0xf4793b, 0xa5dcf7, 0x9d8df1, 0xe6dc4b, 0xe06688, 0xaab4c0)
}

// Projector is black on white, with thick lines and large markers, for a
// screen of the given height in pixels.
func Projector(screenHeight float64) Theme {
	return newTheme("projector", 1.0/42, 1.0/250, 1.0/150,
		0x000000, 0x3a424d, 0xd5dae0, 0xffffff, 0x4a22c0, 0x00684b, 0xc03300,
		0x005fa3, 0xcc7700, 0x008560, 0xb03d88, 0xc44a00, 0x2690cc, 0x332288, 0x77770f, 0x882255, 0x556677,
	).Scaled(screenHeight)
}

// ThemeNames lists what ThemeFor accepts.
func ThemeNames() []string { return []string{"light", "dark", "projector"} }

// ThemeFor returns the named theme, sized for a window or picture of the given height in pixels.
func ThemeFor(name string, height float64) (Theme, error) {
	// Text grows more slowly than the window, so that a large window also shows more.
	growth := max(1, 0.4+0.6*height/720)
	switch name {
	case "light":
		return Light().Scaled(growth), nil
	case "dark":
		return Dark().Scaled(growth), nil
	case "projector":
		return Projector(height), nil
	}
	return Theme{}, fmt.Errorf("there is no theme %q: use %s", name, strings.Join(ThemeNames(), ", "))
}

func newTheme(name string, text, line, marker float64, colours ...uint32) Theme {
	t := Theme{Name: name, Text: text, Line: line, Marker: marker}
	for i, rgb := range colours {
		t.inks[i] = opaque(rgb)
	}
	return t
}

// Scaled multiplies every size.
func (t Theme) Scaled(factor float64) Theme {
	t.Text *= factor
	t.Line *= factor
	t.Marker *= factor
	return t
}

// Colour is the colour of an ink.
func (t Theme) Colour(ink Ink) color.NRGBA { return t.inks[ink] }

// Tint is the opaque colour of a share of ink on paper.
func (t Theme) Tint(ink Ink, share float64) color.NRGBA {
	return mix(t.inks[Paper], t.inks[ink], share)
}

func (t Theme) translucent(ink Ink, opacity float64) color.NRGBA {
	c := t.inks[ink]
	c.A = uint8(255 * opacity)
	return c
}

func opaque(rgb uint32) color.NRGBA {
	return color.NRGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}
}

func mix(a, b color.NRGBA, t float64) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + t*(float64(b)-float64(a)) + 0.5) }
	return color.NRGBA{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: 255}
}
