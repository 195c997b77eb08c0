package plotting

import (
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"codeberg.org/go-fonts/dejavu/dejavusansbold"
	stdfont "golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

// FontFile is the TrueType file of the one font that plots and widgets share.
func FontFile(bold bool) []byte {
	if bold {
		return dejavusansbold.TTF
	}
	return dejavusans.TTF
}

var (
	regularFace = sync.OnceValue(func() font.Face { return loadFace(false, stdfont.WeightNormal) })
	boldFace    = sync.OnceValue(func() font.Face { return loadFace(true, stdfont.WeightBold) })
)

func loadFace(bold bool, weight stdfont.Weight) font.Face {
	parsed, err := opentype.Parse(FontFile(bold))
	if err != nil {
		panic(err) // The file is compiled in.
	}
	return font.Face{Font: font.Font{Typeface: "DejaVu", Variant: "Sans", Weight: weight}, Face: parsed}
}

// lettering is how a piece of text is written.
type lettering struct {
	size vg.Length
	bold bool
	ink  Ink
}

// leading is the height of a line of text, in ems.
const leading = 1.4

func (l lettering) face() font.Face {
	face := regularFace()
	if l.bold {
		face = boldFace()
	}
	face.Font.Size = l.size
	return face
}

func (l lettering) height() vg.Length { return l.size * leading }

// ruler remembers the widths of words in ems, as measuring is slower than drawing.
type ruler struct{ regular, bold map[string]vg.Length }

func (r *ruler) width(l lettering, text string) vg.Length {
	const most, unit = 4096, 2048
	known := &r.regular
	if l.bold {
		known = &r.bold
	}
	ems, ok := (*known)[text]
	if !ok {
		if *known == nil || len(*known) >= most {
			*known = map[string]vg.Length{}
		}
		face := lettering{size: unit, bold: l.bold}.face()
		ems = face.Width(printable(text)) / unit
		(*known)[text] = ems
	}
	return ems * l.size
}

// shorten cuts text to a width, ending it with an ellipsis.
func (r *ruler) shorten(l lettering, text string, width vg.Length) string {
	full := r.width(l, text)
	if full <= width+0.5 {
		return text
	}
	letters := []rune(text)
	for n := min(len(letters)-1, int(float64(len(letters))*float64(width/full))); n > 0; n-- {
		if cut := strings.TrimRight(string(letters[:n]), " ") + "…"; r.width(l, cut) <= width {
			return cut
		}
	}
	return ""
}

// fitted is the lettering without its bold, if the text is too wide with it.
func (r *ruler) fitted(l lettering, text string, width vg.Length) lettering {
	l.bold = l.bold && r.width(l, text) <= width+0.5
	return l
}

// printable replaces control characters, which have no glyph and are not valid in SVG.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text)
}

// textDarkening is the share of the foreground in a class's text, as thin strokes need more contrast than areas do.
const textDarkening = 0.22

// Alignments of text about its anchor.
const (
	alignLeft   = 0
	alignCentre = 0.5
	alignRight  = 1
)

// write puts text with the middle of its height at the anchor.
func (p *pen) write(l lettering, text string, at vg.Point, align vg.Length) {
	body := strings.TrimLeft(text, " ")
	if body == "" {
		return
	}
	if align != alignLeft {
		at.X -= align * p.width(l, text)
	}
	at.X += p.width(l, text[:len(text)-len(body)]) // SVG would collapse an indent of spaces.
	at.Y -= 0.35 * l.size
	colour := p.theme.Colour(l.ink)
	if l.ink >= firstClass {
		colour = mix(colour, p.theme.Colour(Foreground), textDarkening)
	}
	p.canvas.SetColor(colour)
	p.canvas.FillString(l.face(), at, printable(body))
}

func (p *pen) plain(ink Ink) lettering { return lettering{size: p.em(), ink: ink} }

func (p *pen) strong() lettering { return lettering{size: p.em(), bold: true} }

// writeOnPaper veils the lines under a text.
func (p *pen) writeOnPaper(l lettering, text string, at vg.Point, align vg.Length) {
	width := p.width(l, text)
	p.fillBox(p.theme.translucent(Paper, 0.85), boxAbout(at.Add(vg.Point{X: (0.5 - align) * width}), width, l.size))
	p.write(l, text, at, align)
}
