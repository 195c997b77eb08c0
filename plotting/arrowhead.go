package plotting

import "gonum.org/v1/plot/vg"

// Arrowhead stands where a line from From meets the rim of a Node.
type Arrowhead struct {
	From XY
	To   Node
	Stroke
}

func (a Arrowhead) draw(p *pen) {
	centre := p.point(a.To.At)
	back := p.point(a.From).Sub(centre)
	if !(length(back) > 0) {
		return
	}
	back = back.Scale(1 / length(back))
	// A node is all that lies within a radius of a level spine.
	radius := 1.1 * p.em()
	spine := max(0, p.width(lettering{size: p.em(), bold: a.To.Bold}, a.To.Text)/2-0.55*radius)
	tip := back.Scale(radius)
	for length(vg.Point{X: max(0, max(tip.X, -tip.X)-spine), Y: tip.Y}) < radius {
		tip = tip.Add(back)
	}
	if tip = tip.Add(centre); p.shows(tip) {
		p.arrowhead(a.Stroke, tip, back.Scale(p.arrowheadSize(a.Stroke)))
	}
}

func (p *pen) arrowheadSize(s Stroke) vg.Length { return 2.5*p.lineWidth(s) + 0.4*p.em() }

func (p *pen) arrowhead(s Stroke, tip, back vg.Point) {
	side := vg.Point{X: -back.Y, Y: back.X}.Scale(0.45)
	p.fillPoints(p.theme.translucent(s.Ink, 1-s.Fade), []vg.Point{tip, tip.Add(back).Add(side), tip.Add(back).Sub(side)})
}
