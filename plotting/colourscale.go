package plotting

import (
	"image"
	"image/color"
	"math"
	"sync"

	"gonum.org/v1/plot/vg"

	"aiviz/internal/number"
)

// ColourScale maps values to colours, dark for Min and bright for Max.
type ColourScale struct {
	Min, Max float64
	// Under and Over say that values may lie beyond an end. Those over it grow paler, so that they can still be told apart.
	Under, Over bool
}

// ramp runs through the anchor colours of viridis, whose lightness rises evenly.
var ramp = sync.OnceValue(func() *[256]color.NRGBA {
	anchors := []uint32{0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30, 0xfde725}
	var colours [256]color.NRGBA
	for i := range colours {
		at := float64(i) / 256 * float64(len(anchors)-1)
		colours[i] = mix(opaque(anchors[int(at)]), opaque(anchors[int(at)+1]), at-math.Floor(at))
	}
	return &colours
})

// At is the colour of a value, and transparent for NaN.
func (s ColourScale) At(value float64) color.NRGBA {
	if math.IsNaN(value) {
		return color.NRGBA{}
	}
	share := (value - s.Min) / (s.Max - s.Min)
	if !(share > 0) {
		share = 0
	}
	if s.Over && share > 1 {
		return mix(ramp()[255], opaque(0xffffff), min(0.9, 0.14*(share-1)))
	}
	return ramp()[int(255*min(1, share))]
}

func (s ColourScale) labels() (low, high string) {
	low, high = number.ShowDigits(s.Min, 3), number.ShowDigits(s.Max, 3)
	if s.Under {
		low = "≤" + low
	}
	if s.Over {
		high = "≥" + high
	}
	return low, high
}

func (p *pen) scaleWidth(s ColourScale) vg.Length {
	low, high := s.labels()
	// The floor keeps the plot still while the labels change during a run.
	return 1.2*p.em() + max(3.3*p.em(), p.widestTick([]tick{{label: low}, {label: high}}))
}

func (p *pen) drawScale(s ColourScale) {
	em := p.em()
	bar := box(p.area.Max.X+0.6*em, p.area.Min.Y, p.area.Max.X+1.3*em, p.area.Max.Y)
	strip := image.NewNRGBA(image.Rect(0, 0, 1, 256))
	for i, c := range ramp() {
		strip.SetNRGBA(0, 255-i, c)
	}
	p.canvas.DrawImage(bar, strip)
	low, high := s.labels()
	p.write(p.plain(Muted), low, vg.Point{X: bar.Max.X + 0.3*em, Y: bar.Min.Y + em/2}, alignLeft)
	p.write(p.plain(Muted), high, vg.Point{X: bar.Max.X + 0.3*em, Y: bar.Max.Y - em/2}, alignLeft)
}
