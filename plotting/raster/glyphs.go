package raster

import (
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// textCache holds glyphs and their metrics. What a font cannot supply counts
// as empty, since a canvas has no way to report an error.
type textCache struct {
	sets   map[glyphStyle]*glyphSet
	bytes  int
	buffer sfnt.Buffer
}

type glyphStyle struct {
	font *sfnt.Font
	// toPixels maps font units to pixels, so it includes the size.
	toPixels linear
}

type glyphSet struct {
	glyphStyle
	glyphs  map[rune]*glyph
	kerning map[[2]sfnt.GlyphIndex]int
}

type glyph struct {
	index sfnt.GlyphIndex
	// advance is in font units, and bounds in pixels.
	advance int
	bounds  box
	masks   [phases]*sprite
}

// em is the size at which sfnt answers in whole font units.
func (s *glyphStyle) em() fixed.Int26_6 { return fixed.Int26_6(s.font.UnitsPerEm()) }

func (t *textCache) full() bool { return t.bytes > maxCacheBytes }

func (t *textCache) setOf(f *sfnt.Font, toPixels linear) *glyphSet {
	if t.sets == nil || t.full() {
		t.sets, t.bytes = map[glyphStyle]*glyphSet{}, 0
	}
	style := glyphStyle{f, toPixels}
	set := t.sets[style]
	if set == nil {
		set = &glyphSet{style, map[rune]*glyph{}, map[[2]sfnt.GlyphIndex]int{}}
		t.sets[style] = set
		t.bytes += entryBytes
	}
	return set
}

func (c *Canvas) glyphOf(set *glyphSet, r rune) *glyph {
	g := set.glyphs[r]
	if g == nil {
		index, _ := set.font.GlyphIndex(&c.text.buffer, r)
		advance, _ := set.font.GlyphAdvance(&c.text.buffer, index, set.em(), font.HintingNone)
		c.path.traceGlyph(c.text.outline(set, index), affine{linear: set.toPixels})
		g = &glyph{index: index, advance: int(advance), bounds: boundsOf(c.path.points)}
		set.glyphs[r] = g
		c.text.bytes += entryBytes
	}
	return g
}

func (t *textCache) kerning(set *glyphSet, left, right sfnt.GlyphIndex) int {
	pair := [2]sfnt.GlyphIndex{left, right}
	units, known := set.kerning[pair]
	if !known {
		kern, _ := set.font.Kern(&t.buffer, left, right, set.em(), font.HintingNone)
		units = int(kern)
		set.kerning[pair] = units
		t.bytes += entryBytes / 8
	}
	return units
}

// outline is in font units, and valid until the cache is next used.
func (t *textCache) outline(set *glyphSet, index sfnt.GlyphIndex) sfnt.Segments {
	segments, _ := set.font.LoadGlyph(&t.buffer, index, set.em(), nil)
	return segments
}
