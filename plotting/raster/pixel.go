package raster

import (
	"image"
	"image/color"
	"unsafe"
)

// pixel is the four bytes of an image.RGBA pixel, read as one little-endian
// word: premultiplied, with alpha on top.
type pixel uint32

const black pixel = 0xff << 24

func pixelOf(col color.Color) pixel {
	if col == nil {
		return black
	}
	r, g, b, a := col.RGBA()
	// A channel brighter than alpha would carry into its neighbour when blended.
	return pixel(min(r, a)>>8 | min(g, a)>>8<<8 | min(b, a)>>8<<16 | a>>8<<24)
}

func premultiplied(col color.NRGBA) pixel {
	return (pixel(col.R) | pixel(col.G)<<8 | pixel(col.B)<<16 | black).faded(uint32(col.A))
}

func (p pixel) alpha() uint32 { return uint32(p >> 24) }

// faded multiplies each channel by share/255, rounding to nearest.
func (p pixel) faded(share uint32) pixel {
	const bytes = 0x00ff00ff00ff00ff
	v := (uint64(p)|uint64(p)<<24)&bytes*uint64(share) + 0x0080008000800080
	v = (v + v>>8&bytes) >> 8 & bytes
	return pixel(v | v>>24)
}

func (p pixel) over(under pixel) pixel { return p + under.faded(255-p.alpha()) }

// surface is a view of an image's pixels.
type surface struct {
	pixels                []pixel
	stride, width, height int
}

func surfaceOf(img *image.RGBA) surface {
	if img == nil || img.Rect.Empty() {
		return surface{}
	}
	pixels := unsafe.Slice((*pixel)(unsafe.Pointer(unsafe.SliceData(img.Pix))), len(img.Pix)/4)
	return surface{pixels, img.Stride / 4, img.Rect.Dx(), img.Rect.Dy()}
}

func (s *surface) row(y int) []pixel { return s.pixels[y*s.stride:][:s.width] }

func (s *surface) bounds() box { return box{max: point{float64(s.width), float64(s.height)}} }
