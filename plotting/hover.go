package plotting

import (
	"image/color"

	"gonum.org/v1/plot/vg"
)

func (p *pen) drawHover(frame *Frame, hover Hit) {
	if !hover.Found {
		return
	}
	at := frame.plots[hover.Plot].point(hover.Anchor)
	if hover.box != (vg.Rectangle{}) {
		at = centreOf(hover.box)
	}
	if hover.Control != "" {
		p.strokeBox(Stroke{Ink: Accent}, hover.box)
	}
	if hover.ring > 0 {
		halo := Circle.marker(hover.ring, color.NRGBA{})
		halo.Edge, halo.EdgeWidth = p.theme.Colour(Accent), p.lineWidth(Stroke{})
		if hover.Grip.Cursor != Crosshair && hover.Grip.Kind != 0 {
			halo.Fill = p.theme.translucent(Accent, 0.25)
		}
		p.stampOne(halo, at)
	}
	if hover.Text == "" {
		return
	}
	text := p.plain(Paper)
	shown := p.shorten(text, hover.Text, frame.sheet.Size().X-text.size)
	tip := boxAbout(at, p.width(text, shown)+text.size, 1.7*text.size)
	lift := hover.ring + 1.3*text.size
	if tip.Max.Y+lift > frame.sheet.Max.Y {
		lift = -lift - text.size
	}
	tip = nudge(tip.Add(vg.Point{Y: lift}), frame.sheet)
	p.fillBox(p.theme.translucent(Foreground, 0.9), tip)
	p.write(text, shown, centreOf(tip), alignCentre)
}
