package plotting

import "gonum.org/v1/plot/vg"

// ScrollBar shows that a figure pages its content: Shown items of Total, from First.
type ScrollBar struct{ First, Shown, Total int }

func (s ScrollBar) draw(p *pen) { p.drawScrollBar(s.First, s.Shown, s.Total) }

func (p *pen) drawScrollBar(first, shown, total int) {
	if shown >= total {
		return
	}
	track := box(p.area.Max.X-0.35*p.em(), p.area.Min.Y, p.area.Max.X-0.05*p.em(), p.area.Max.Y)
	height := max(p.em(), track.Size().Y*vg.Length(shown)/vg.Length(total))
	top := track.Max.Y - (track.Size().Y-height)*vg.Length(first)/vg.Length(total-shown)
	p.fillBox(p.theme.Colour(Faint), track)
	p.fillBox(p.theme.Colour(Muted), box(track.Min.X, top-height, track.Max.X, top))
}
