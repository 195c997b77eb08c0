package raster

import (
	"math"
	"testing"
)

func TestGlyphsStandWhereWidthMeasures(t *testing.T) {
	const text = "AVATAR To. Wy, μ₁"
	for _, ttf := range [][]byte{regular, bold} {
		face := faceOf(t, ttf, 13.3)
		if face.Width("AV") >= face.Width("A")+face.Width("V") {
			t.Fatal("the font has no kerning to test")
		}
		for _, angle := range []float64{0, math.Pi / 2, 0.5} {
			start := func(c *Canvas) {
				c.Translate(pt(30.3, 5.6))
				c.Rotate(angle)
			}
			requireWithin(t, drawn(func(c *Canvas) {
				start(c)
				c.FillString(face, pt(0, 0), text)
			}), drawn(func(c *Canvas) {
				start(c)
				for i, r := range text {
					letter := string(r)
					c.FillString(face, pt(float64(face.Width(text[:i]+letter)-face.Width(letter)), 0), letter)
				}
			}), 0)
		}
	}
}

func TestTextMovesByFractionsOfAPixel(t *testing.T) {
	face := faceOf(t, regular, 20)
	centreOfInk := func(shift float64) point {
		img := drawn(func(c *Canvas) { c.FillString(face, pt(50+shift, 50-shift), "o") })
		sum, ink := point{}, 0.0
		for i := range testWidth * testHeight {
			weight := float64(255 - img.Pix[4*i])
			sum, ink = sum.plus(point{float64(i % testWidth), float64(i / testWidth)}.scaled(weight)), ink+weight
		}
		return sum.scaled(1 / ink)
	}
	for shift := 0.1; shift < 1.2; shift += 0.1 {
		if moved := centreOfInk(shift).minus(centreOfInk(0)); !(moved.minus(point{shift, shift}).length() < 0.2) {
			t.Errorf("a shift of %v moves the glyph by %v", shift, moved)
		}
	}
}
