package plotting

import "gonum.org/v1/plot/vg"

// Caption is wrapped text in the middle of a plot.
type Caption struct {
	Text string
	Ink  Ink
	Bold bool
	// Left starts the lines at the plot's left edge instead of centring them.
	Left bool
}

func (c Caption) draw(p *pen) {
	text := lettering{size: p.em(), bold: c.Bold, ink: c.Ink}
	width, step := p.area.Size().X-text.size/2, 1.25*text.size
	lines := p.wrap(text, c.Text, width, "")
	if fit := max(1, int(p.area.Size().Y/step)); len(lines) > fit {
		lines[fit-1] = p.shorten(text, lines[fit-1]+" "+lines[fit], width)
		lines = lines[:fit]
	}
	at, align := centreOf(p.area), vg.Length(alignCentre)
	if c.Left {
		at.X, align = p.area.Min.X+text.size/2, alignLeft
	}
	at.Y += step * vg.Length(len(lines)-1) / 2
	for _, line := range lines {
		p.write(text, line, at, align)
		at.Y -= step
	}
}
