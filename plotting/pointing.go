package plotting

import (
	"image/color"

	"gonum.org/v1/plot/vg"
)

// Scribble is a line drawn over a figure by hand. It is in one plot's data
// coordinates, so it stays on what it marks in a window of another size.
type Scribble struct {
	Plot int
	Path []XY
}

func (p *pen) drawPointing(frame *Frame, view View) {
	for _, s := range view.Scribbles {
		if frame.Has(s.Plot) {
			p.mapping = frame.plots[s.Plot].mapping
			p.path.Move(p.point(s.Path[0]))
			for _, at := range s.Path[1:] {
				p.path.Line(p.point(at))
			}
			p.stroke(Stroke{Ink: Removed, Weight: 1.6})
		}
	}
	spot := view.Spotlight
	if len(spot.Path) == 0 || !frame.Has(spot.Plot) {
		return
	}
	// The circle winds against the sheet, which leaves it out of the fill.
	hole := Circle.outline(frame.sheet.Size().Y / 7)
	sheet := frame.sheet
	p.path = outlinePath(p.path, []vg.Point{sheet.Min, {X: sheet.Max.X}, sheet.Max, {Y: sheet.Max.Y}}, vg.Point{})
	p.path = outlinePath(p.path, hole, frame.plots[spot.Plot].point(spot.Path[0]))
	p.canvas.SetColor(color.NRGBA{A: 150})
	p.canvas.Fill(p.path)
	p.path = p.path[:0]
}
