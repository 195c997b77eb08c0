package plotting

import "gonum.org/v1/plot/vg"

// Words is one line of text that stays where it is put, for pages that are laid out beforehand with a Gauge.
type Words struct {
	// At is the middle of the text's left edge or, if Centred, of the text.
	At XY
	Line
	Centred bool
	// Size multiplies the theme's text size; 0 means 1.
	Size float64
}

func (w Words) draw(p *pen) {
	align := vg.Length(alignLeft)
	if w.Centred {
		align = alignCentre
	}
	p.write(lettering{size: p.em() * vg.Length(orOne(w.Size)), bold: w.Bold, ink: w.Ink}, w.Text, p.point(w.At), align)
}

// Gauge measures text in ems. The zero Gauge is ready for use, on one goroutine.
type Gauge struct{ ruler ruler }

// gaugeEm is large, so that the ruler's allowances of a fraction of a pixel do not count.
const gaugeEm = 100

// Width is the length of the line.
func (g *Gauge) Width(l Line) float64 {
	return float64(g.ruler.width(lettering{size: gaugeEm, bold: l.Bold}, l.Text)) / gaugeEm
}

// Wrap breaks a line to a width as a Working does, with later lines indented by hang.
func (g *Gauge) Wrap(l Line, width float64, hang string) []string {
	return g.ruler.wrap(lettering{size: gaugeEm, bold: l.Bold}, l.Text, vg.Length(width*gaugeEm), hang)
}
