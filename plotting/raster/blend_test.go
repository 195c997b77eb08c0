package raster

import (
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestFadedRoundsToNearest(t *testing.T) {
	for value := range 256 {
		for share := range 256 {
			want := pixel(math.Round(float64(value*share) / 255))
			for shift := 0; shift < 32; shift += 8 {
				if got := (pixel(value) << shift).faded(uint32(share)); got != want<<shift {
					t.Fatalf("%d × %d/255 at bit %d is %#x, want %d", value, share, shift, got, want)
				}
			}
		}
	}
}

func TestKernelsMatchTheirPlainForm(t *testing.T) {
	const dstStride, srcStride, height = 50, 45, 3
	random := rand.New(rand.NewPCG(7, 8))
	noise := func(n int) []pixel {
		pixels := make([]pixel, n)
		for i := range pixels {
			v := random.Uint32()
			pixels[i] = premultiplied(color.NRGBA{R: uint8(v), G: uint8(v >> 8), B: uint8(v >> 16), A: uint8(min(max(random.IntN(400)-70, 0), 255))})
		}
		return pixels
	}
	for trial := range 900 {
		width, src, under := trial%srcStride, noise(srcStride*height), noise(dstStride*height)
		check := func(name string, rows int, source func(x, y int) pixel, kernel func(dst []pixel)) {
			got, want := slices.Clone(under), slices.Clone(under)
			kernel(got[1:])
			for i := range width * rows {
				x, y := i%width, i/width
				want[1+y*dstStride+x] = source(x, y).over(under[1+y*dstStride+x])
			}
			if !slices.Equal(got, want) {
				t.Fatalf("%s differs at width %d", name, width)
			}
		}
		check("blendRun", 1, func(int, int) pixel { return src[0] }, func(dst []pixel) { blendRun(dst[:width], src[0]) })
		check("blendBlock", height, func(x, y int) pixel { return src[y*srcStride+x] },
			func(dst []pixel) { blendBlock(dst, dstStride, src, srcStride, width, height) })
	}
}
