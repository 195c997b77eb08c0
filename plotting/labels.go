package plotting

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Label is text beside a point. It moves out of the way of earlier labels and
// of markers, and is left out when there is no room.
type Label struct {
	At   XY
	Text string
	// Brief, if set, stands in for a Text that finds no room.
	Brief string
	Ink   Ink
	Bold  bool
	// Beside tries the sides before the top.
	Beside bool
	// Toward, if set, is the direction to try first, such as one that no line takes.
	Toward XY
	// Side, if set, is a line whose positive side holds the whole label, if there is room even some way off.
	Side Boundary
	Ease Ease
}

type placedLabel struct {
	Label
	anchor vg.Point
}

func (l Label) draw(p *pen) {
	if anchor := p.point(l.At); p.shows(anchor) && l.Text != "" {
		p.labels = append(p.labels, placedLabel{Label: l, anchor: anchor})
	}
}

func (p *pen) drawLabels() {
	for _, l := range p.labels {
		if !p.drawLabel(l, l.Text) && l.Brief != "" {
			p.drawLabel(l, l.Brief)
		}
	}
}

func (p *pen) drawLabel(l placedLabel, words string) (fitted bool) {
	text := lettering{size: p.em(), bold: l.Bold, ink: l.Ink}
	shown := p.shorten(text, words, p.area.Size().X-0.4*text.size)
	place, ok := p.freePlace(l, p.width(text, shown)+0.3*text.size, 1.15*text.size)
	if ok {
		p.taken = append(p.taken, place)
		p.fillBox(p.theme.translucent(Paper, 0.85), place)
		p.write(text, shown, centreOf(place), alignCentre)
	}
	return ok
}

func (p *pen) freePlace(l placedLabel, width, height vg.Length) (vg.Rectangle, bool) {
	directions := []vg.Point{{Y: 1}, {X: 1}, {X: -1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}
	if l.Beside {
		directions[0], directions[1], directions[2] = directions[1], directions[2], directions[0]
	}
	if l.Toward != (XY{}) {
		wanted := vg.Point{X: vg.Length(l.Toward.X * p.scale.X), Y: vg.Length(l.Toward.Y * p.scale.Y)}
		slices.SortStableFunc(directions, func(a, b vg.Point) int { return cmp.Compare(b.Dot(wanted)/length(b), a.Dot(wanted)/length(a)) })
	}
	marker := vg.Length(p.theme.Marker)
	gaps := []vg.Length{1.9 * marker, 3.4 * marker, 2*marker + height}
	if l.Side != (Boundary{}) {
		gaps = append(gaps, 2*marker+2*height, 2*marker+3*height, 2*marker+4*height)
	}
	var astride []vg.Rectangle
	for _, gap := range gaps {
		for _, d := range directions {
			centre := l.anchor.Add(vg.Point{X: d.X * (gap + width/2), Y: d.Y * (gap + height/2)})
			place := nudge(boxAbout(centre, width, height), p.area)
			if overlapsAny(p.taken, place) {
				continue
			}
			if p.onPositiveSide(l.Side, grow(place, marker/2)) {
				return place, true
			}
			astride = append(astride, place)
		}
	}
	if len(astride) == 0 {
		return vg.Rectangle{}, false
	}
	return astride[0], true
}

func (p *pen) onPositiveSide(b Boundary, place vg.Rectangle) bool {
	corners := Window{Min: p.data(place.Min), Max: p.data(place.Max)}.Corners()
	return !slices.ContainsFunc(corners, func(corner XY) bool { return halfPlane{b.A, b.B, b.C}.at(corner) < 0 })
}
