package raster

import (
	"image"
	"image/color"
	"math"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"gonum.org/v1/plot/vg"
)

// checks is an image away from the origin whose odd rows are translucent.
func checks(width, height int) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(3, -2, 3+width, height-2))
	for y := range height {
		for x := range width {
			img.SetNRGBA(3+x, y-2, color.NRGBA{R: uint8(x * 37), G: uint8(y * 53), B: uint8((x + y) % 2 * 255), A: uint8(255 - y%2*x*29)})
		}
	}
	return img
}

func TestDrawImageIsNearestNeighbour(t *testing.T) {
	small := checks(7, 5)
	rgba, deep := image.NewRGBA(small.Rect), image.NewRGBA64(small.Rect)
	draw.Draw(rgba, small.Rect, small, small.Rect.Min, draw.Src)
	draw.Draw(deep, small.Rect, small, small.Rect.Min, draw.Src)
	for _, source := range []image.Image{small, rgba, deep, checks(431, 317)} {
		for _, rect := range []vg.Rectangle{wholeArea, rectangleAt(10.3, 20.7, 150.2, 99.9), rectangleAt(-40.1, -33.3, 260.7, 190.2), rectangleAt(180.1, 130.2, 20.3, 9.7)} {
			for _, angle := range []float64{0, 0.3} {
				got := drawn(func(c *Canvas) {
					c.Rotate(angle)
					c.DrawImage(rect, source)
				})
				bounds := source.Bounds()
				cellX, cellY := float64(rect.Size().X)/float64(bounds.Dx()), -float64(rect.Size().Y)/float64(bounds.Dy())
				x, y := float64(rect.Min.X)-cellX*float64(bounds.Min.X), float64(rect.Max.Y)-cellY*float64(bounds.Min.Y)
				sin, cos := math.Sincos(angle)
				want := drawn(func(*Canvas) {})
				draw.NearestNeighbor.Transform(want, f64.Aff3{
					cos * cellX, -sin * cellY, cos*x - sin*y,
					-sin * cellX, -cos * cellY, testHeight - sin*x - cos*y,
				}, source, bounds, draw.Over, nil)
				if worst, share := difference(got, want); worst > 2 {
					t.Errorf("%T of %v in %v at angle %v: off by up to %d, and %.4f of the ink", source, bounds, rect, angle, worst, share)
				}
			}
		}
	}
}

func TestSourceMayChangeOnceDrawImageReturns(t *testing.T) {
	requireWithin(t, drawn(func(c *Canvas) {
		source := checks(7, 5)
		c.DrawImage(wholeArea, source)
		clear(source.Pix)
	}), drawn(func(c *Canvas) { c.DrawImage(wholeArea, checks(7, 5)) }), 0)
}
