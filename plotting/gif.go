package plotting

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"io"
	"time"
)

// MaxFrames is the length of the longest animation.
const MaxFrames = 600

// Animation writes a looping GIF a frame at a time, so that it never holds more than one.
type Animation struct {
	to     io.Writer
	theme  Theme
	screen *Screen
	frame  *image.Paletted
	// nearest holds, for each colour cut to six bits a channel, its palette index plus 1, once that is known.
	nearest []uint16
	started bool
}

// NewAnimation starts one. Close ends it.
func NewAnimation(to io.Writer, size image.Point, theme Theme) *Animation {
	return &Animation{to: to, theme: theme, screen: NewScreen(), frame: image.NewPaletted(image.Rectangle{Max: size}, theme.palette()), nearest: make([]uint16, 1<<18)}
}

// palette has the colours that a figure is made of: tints of each ink, and the colour scale.
func (t Theme) palette() color.Palette {
	palette := color.Palette{t.Colour(Paper)}
	for ink := range Ink(len(t.inks)) {
		for _, share := range []float64{0.05, 0.09, 0.14, 0.2, 0.3, 0.4, 0.5, 0.62, 0.75, 0.88, 1} {
			if ink != Paper {
				palette = append(palette, t.Tint(ink, share))
			}
		}
		palette = append(palette, mix(t.Colour(ink), t.Colour(Foreground), textDarkening))
	}
	for i, rest := 0, 256-len(palette); i < rest; i++ {
		palette = append(palette, ramp()[255*i/(rest-1)])
	}
	return palette
}

// Add draws the next frame, to be shown for the given time.
func (a *Animation) Add(f Figure, shown time.Duration) error {
	picture := a.screen.Draw(f, a.frame.Rect.Size(), a.theme, View{}).Image
	for i := range a.frame.Pix {
		p := picture.Pix[4*i:][:3]
		known := &a.nearest[int(p[0]>>2)<<12|int(p[1]>>2)<<6|int(p[2]>>2)]
		if *known == 0 {
			*known = 1 + uint16(a.frame.Palette.Index(color.RGBA{R: p[0], G: p[1], B: p[2], A: 255}))
		}
		a.frame.Pix[i] = uint8(*known - 1)
	}
	// The library writes only whole files, so each frame is cut out of a file of its own.
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &gif.GIF{
		Image: []*image.Paletted{a.frame}, Delay: []int{max(2, int(shown/(10*time.Millisecond)))},
		Config: image.Config{ColorModel: a.frame.Palette, Width: a.frame.Rect.Dx(), Height: a.frame.Rect.Dy()},
	})
	if err != nil {
		return err
	}
	const headerAndPalette, loopForEver = 13 + 3*256, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	if head := file.Next(headerAndPalette); !a.started {
		a.started = true
		if _, err := io.WriteString(a.to, string(head)+loopForEver); err != nil {
			return err
		}
	}
	_, err = a.to.Write(file.Bytes()[:file.Len()-1])
	return err
}

// Close writes the file's trailer.
func (a *Animation) Close() error {
	_, err := io.WriteString(a.to, "\x3b")
	return err
}
