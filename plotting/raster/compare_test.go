package raster

import (
	"image"
	"image/color"
	"math"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	"golang.org/x/image/font/opentype"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/vgimg"
)

const testWidth, testHeight = 203, 150

var (
	blue      = color.NRGBA{R: 0, G: 114, B: 178, A: 255}
	paleRed   = color.NRGBA{R: 213, G: 60, B: 0, A: 110}
	regular   = dejavusans.TTF
	bold      = dejavusansbold.TTF
	wholeArea = rectangleAt(0, 0, testWidth, testHeight)
)

func pt(x, y float64) vg.Point { return vg.Point{X: vg.Length(x), Y: vg.Length(y)} }

func rectangleAt(left, bottom, right, top float64) vg.Rectangle {
	return vg.Rectangle{Min: pt(left, bottom), Max: pt(right, top)}
}

func through(xys ...float64) vg.Path {
	var path vg.Path
	path.Move(pt(xys[0], xys[1]))
	for i := 2; i < len(xys); i += 2 {
		path.Line(pt(xys[i], xys[i+1]))
	}
	return path
}

func closed(path vg.Path) vg.Path {
	path.Close()
	return path
}

func faceOf(tb testing.TB, ttf []byte, size vg.Length) font.Face {
	tb.Helper()
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		tb.Fatal(err)
	}
	return font.Face{Font: font.Font{Size: size}, Face: parsed}
}

func disc(radius float64, fill color.NRGBA) Marker {
	marker := Marker{Fill: fill}
	for i := range 24 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 12)
		marker.Outline = append(marker.Outline, pt(radius*cos, radius*sin))
	}
	return marker
}

// drawOn draws one frame on white.
func drawOn(c *Canvas, draw func(*Canvas)) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, testWidth, testHeight))
	c.Reset(img)
	c.Clear(color.White)
	draw(c)
	c.Flush()
	return img
}

func drawn(draw func(*Canvas)) *image.RGBA { return drawOn(New(), draw) }

func stock(width, height vg.Length) *vgimg.Canvas {
	return vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(72))
}

// difference returns the largest difference in a channel, and the sum of the
// differences as a share of the ink in want.
func difference(got, want *image.RGBA) (worst int, share float64) {
	sum, ink := 0, 0
	for i, w := range want.Pix {
		d := int(max(w, got.Pix[i]) - min(w, got.Pix[i]))
		worst, sum, ink = max(worst, d), sum+d, ink+255-int(w)
	}
	return worst, float64(sum) / float64(ink)
}

func requireWithin(t *testing.T, got, want *image.RGBA, levels int) {
	t.Helper()
	if worst, _ := difference(got, want); worst > levels {
		t.Fatalf("a channel differs by %d, want at most %d", worst, levels)
	}
}
