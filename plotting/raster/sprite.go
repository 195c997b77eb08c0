package raster

import "image"

const (
	// Cached pictures are placed to a quarter of a pixel each way.
	phaseBits    = 2
	phasesAcross = 1 << phaseBits
	phases       = phasesAcross * phasesAcross

	// maxCachedReach is how far, in pixels, a cached marker or glyph may extend
	// from its origin. Larger ones are drawn from their outlines.
	maxCachedReach = 128
	// maxCacheBytes is the size at which a cache is emptied.
	maxCacheBytes = 16 << 20
	// entryBytes is roughly what a cache entry costs apart from its pixels.
	entryBytes = 256
)

// snap splits a position near the image into a pixel and the phase within it.
func snap(p point) (x, y, phase int) {
	// The bias makes truncation round down on the negative side too.
	const bias = 1 << 20
	x, y = int(p.x*phasesAcross+(bias+0.5))-bias, int(p.y*phasesAcross+(bias+0.5))-bias
	return x >> phaseBits, y >> phaseBits, (y&(phasesAcross-1))<<phaseBits | x&(phasesAcross-1)
}

// footprint returns the pixels that bounds touch at a phase, relative to the
// snapped pixel, and where the origin lies within them.
func footprint(bounds box, phase int) (image.Rectangle, point) {
	shift := point{float64(phase % phasesAcross), float64(phase / phasesAcross)}.scaled(1.0 / phasesAcross)
	touched := box{bounds.min.plus(shift), bounds.max.plus(shift)}.pixels()
	return touched, shift.minus(point{float64(touched.Min.X), float64(touched.Min.Y)})
}

func cacheable(bounds box) bool {
	limit := box{}.grown(maxCachedReach)
	return limit.contains(bounds.min) && limit.contains(bounds.max)
}

// originsTouching is where something with the given bounds can be put and touch the surface.
func (s *surface) originsTouching(bounds box) box {
	return box{bounds.max.scaled(-1), s.bounds().max.minus(bounds.min)}
}

// sprite is a small cached picture. A marker has pixels of its own, and a glyph
// has coverage, which is painted in any colour.
type sprite struct {
	pixels   []pixel
	coverage []uint8
	bounds   image.Rectangle
}

type placedSprite struct {
	*sprite
	left, top int32
}

// addSprite queues a sprite with its origin at a pixel. Sprites that follow one
// another in the same colour share a command.
func (q *queue) addSprite(s *sprite, x, y int, colour pixel) {
	placed := placedSprite{s, int32(x + s.bounds.Min.X), int32(y + s.bounds.Min.Y)}
	bands := q.bandsOf(y+s.bounds.Min.Y, y+s.bounds.Max.Y)
	for i := range bands {
		b := &bands[i]
		if n := len(b.commands); n == 0 || b.commands[n-1].kind != paintSprites || b.commands[n-1].colour != colour {
			b.commands = append(b.commands, command{paintSprites, colour, len(b.sprites), len(b.sprites)})
		}
		b.sprites = append(b.sprites, placed)
		b.commands[len(b.commands)-1].to++
	}
	q.count(len(bands))
}

func (p *painter) sprites(sprites []placedSprite) {
	target := &p.queue.target
	for _, s := range sprites {
		x, y, width := int(s.left), int(s.top), s.bounds.Dx()
		left, right := max(x, 0), min(x+width, target.width)
		top, bottom := max(y, p.top), min(y+s.bounds.Dy(), p.bottom)
		if left >= right {
			continue
		}
		under, from := target.pixels[top*target.stride+left:], (top-y)*width+left-x
		if s.coverage == nil {
			blendBlock(under, target.stride, s.pixels[from:], width, right-left, bottom-top)
			continue
		}
		for row := range bottom - top {
			blendMask(under[row*target.stride:], s.coverage[from+row*width:][:right-left], p.colour)
		}
	}
}
