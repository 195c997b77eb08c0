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

// wrap breaks text into lines at spaces. Later lines keep the indent, and hang by the given spaces.
func (r *ruler) wrap(l lettering, text string, width vg.Length, hang string) []string {
	body := strings.TrimLeft(text, " ")
	indent := text[:len(text)-len(body)]
	space := r.width(l, " ")
	var lines []string
	line, used, empty := indent, r.width(l, indent), true
	for word := range strings.SplitSeq(body, " ") {
		w := r.width(l, word)
		if !empty && used+space+w > width {
			lines = append(lines, line)
			line, used, empty = indent+hang, r.width(l, indent+hang), true
		}
		if !empty {
			line, used = line+" ", used+space
		}
		line, used, empty = line+r.shorten(l, word, width-used), used+w, false
	}
	return append(lines, line)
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
	p.canvas.SetColor(p.theme.Colour(l.ink))
	p.canvas.FillString(l.face(), at, printable(body))
}

func (p *pen) plain(ink Ink) lettering { return lettering{size: p.em(), ink: ink} }
