package plotting

import (
	"gonum.org/v1/plot/vg"
)

// Working is a step's arithmetic above the pseudocode. It fills a bare plot.
type Working struct {
	Title string
	Lines []Line
	Code  []string
	// Current is the line of Code to mark, counted from 1.
	Current int
	// Secret is set when even the title and the first line give the step's result away.
	Secret bool
}

// Line is one line of working. An empty one is a small gap.
type Line struct {
	Text string
	Ink  Ink
	Bold bool
}

// row is a line after wrapping.
type row struct {
	lettering
	text   string
	marked bool
}

func (r row) height() vg.Length {
	if r.text == "" {
		return r.size / 2
	}
	return r.lettering.height()
}

func heightOf(rows []row) (height vg.Length) {
	for _, r := range rows {
		height += r.height()
	}
	return height
}

func (w Working) draw(p *pen) {
	em := p.em()
	area := box(p.area.Min.X+0.8*em, p.area.Min.Y+0.4*em, p.area.Max.X-0.8*em, p.area.Max.Y-0.5*em)
	width, height := area.Size().X, area.Size().Y

	// The arithmetic comes first. To fit it, the text shrinks to the theme's
	// size, then the code to its current line, and only then does it scroll.
	code := w.codeRows(p, width, false)
	arithmetic := w.arithmeticRows(p, max(em, min(1.2*em, width/21)), width)
	fits := func() bool { return heightOf(arithmetic)+heightOf(code)+em <= height }
	if !fits() {
		arithmetic = w.arithmeticRows(p, em, width)
	}
	if !fits() {
		code = w.codeRows(p, width, true)
	}

	codeTop := area.Min.Y + heightOf(code)
	if len(code) > 0 {
		p.fillBox(p.theme.Tint(Faint, 0.4), box(p.area.Min.X, p.area.Min.Y, p.area.Max.X, codeTop+0.4*em))
		p.drawRows(code, area.Min.X, codeTop)
	}
	room := area.Max.Y - codeTop - em
	hidden := 0
	for hidden < len(arithmetic) && heightOf(arithmetic[hidden:]) > room {
		hidden++
	}
	p.maxScroll = max(p.maxScroll, hidden)
	first := max(0, min(p.scroll, hidden))
	shown := arithmetic[first:]
	for len(shown) > 0 && heightOf(shown) > room {
		shown = shown[:len(shown)-1]
	}
	p.drawRows(shown, area.Min.X, area.Max.Y)
	p.drawScrollBar(first, len(arithmetic)-hidden, len(arithmetic))
}

func (w Working) arithmeticRows(p *pen, size, width vg.Length) []row {
	var rows []row
	for i, line := range append([]Line{{Text: w.Title, Bold: true}, {}}, w.Lines...) {
		l := lettering{size: size, bold: line.Bold, ink: line.Ink}
		hang := ""
		if i > 0 && isFormula(line.Text) {
			hang = "    "
		}
		for _, text := range p.wrap(l, line.Text, width, hang) {
			rows = append(rows, row{lettering: l, text: text})
		}
	}
	return rows
}

// isFormula tells equations, whose later lines hang, from sentences, which end in a stop.
func isFormula(text string) bool {
	return text != "" && text[len(text)-1] != '.' && text[len(text)-1] != ':'
}

func (w Working) codeRows(p *pen, width vg.Length, onlyCurrent bool) []row {
	var rows []row
	for i, line := range w.Code {
		marked := i+1 == w.Current
		if onlyCurrent && !marked {
			continue
		}
		l := p.plain(Muted)
		if marked {
			l.ink = Foreground
		}
		for _, text := range p.wrap(l, line, width, "    ") {
			rows = append(rows, row{lettering: l, text: text, marked: marked})
		}
	}
	return rows
}

func (p *pen) drawRows(rows []row, left, top vg.Length) {
	for _, r := range rows {
		if r.marked {
			band := box(p.area.Min.X, snap(top-r.height()), p.area.Max.X, snap(top))
			p.fillBox(p.theme.Tint(Accent, 0.2), band)
			band.Max.X = band.Min.X + 0.3*r.size
			p.fillBox(p.theme.Colour(Accent), band)
		}
		p.write(r.lettering, r.text, vg.Point{X: left, Y: top - r.height()/2}, alignLeft)
		top -= r.height()
	}
}
