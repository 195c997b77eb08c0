package plotting

import "gonum.org/v1/plot/vg"

// heading draws a plot's title, legend and colour scale, which may change with every frame.
type heading struct{ *placed }

func (h heading) draw(p *pen) {
	text := p.plain(Foreground)
	y := p.area.Max.Y + 0.2*text.size + text.height()*(vg.Length(len(h.legend))+0.55)
	left := p.area.Min.X
	if h.Bare {
		left += text.size / 2
	}
	if h.Title != "" {
		room := h.cell.Size().X - 0.6*text.size
		title := p.fitted(lettering{size: text.size, bold: true}, h.Title, room)
		shown := p.shorten(title, h.Title, room)
		x := min(left, h.cell.Max.X-p.width(title, shown)-0.3*text.size)
		p.write(title, shown, vg.Point{X: x, Y: y}, alignLeft)
	}
	for _, row := range h.legend {
		y -= text.height()
		x := min(left, h.cell.Max.X-p.rowWidth(row))
		for _, key := range row {
			p.drawKey(key, vg.Point{X: x + 0.6*text.size, Y: y})
			p.write(text, key.Text, vg.Point{X: x + 1.6*text.size, Y: y}, alignLeft)
			x += p.keyWidth(key)
		}
	}
	for i, name := range h.Categories {
		if at := p.point(XY{X: float64(i)}); at.X >= p.area.Min.X && at.X <= p.area.Max.X {
			p.write(text, p.shorten(text, name, vg.Length(p.scale.X)), vg.Point{X: at.X, Y: p.area.Min.Y - 0.6*text.height()}, alignCentre)
		}
	}
	if h.LegendWidth > 0 {
		h.drawLegendColumn(p)
	}
	if h.Scale != nil {
		p.drawScale(*h.Scale)
	}
}

func (h heading) drawLegendColumn(p *pen) {
	em := p.em()
	top := h.cell.Max.Y - 0.3*em
	// The keys end above the ticks if they can, as the last tick juts out under them.
	step := min(1.5*em, max(1.12*em, (top-p.area.Min.Y)/vg.Length(len(h.Legend))))
	top = min(top, max(p.area.Max.Y, p.area.Min.Y+step*vg.Length(len(h.Legend))))
	at := vg.Point{X: p.area.Max.X + 1.5*em, Y: top - step/2}
	for _, key := range h.Legend {
		if at.Y-step/2 < h.cell.Min.Y-1 {
			return
		}
		text := lettering{size: em, bold: key.Bold}
		p.drawKey(key, at)
		p.write(text, p.shorten(text, key.Text, h.cell.Max.X-at.X-em), at.Add(vg.Point{X: 0.9 * em}), alignLeft)
		at.Y -= step
	}
}

func (p *pen) drawKey(key Key, at vg.Point) {
	if key.Line {
		half := vg.Point{X: 0.6 * p.em()}
		p.line(Stroke{Ink: key.Ink, Dashed: key.Dashed}, at.Sub(half), at.Add(half))
		return
	}
	sample := Dots{Finish: key.Finish, Fade: key.Fade, Size: 0.36 * p.theme.Text / p.theme.Marker}
	p.stampOne(sample.marker(p, key.Ink, key.Shape), at)
}

func (p *pen) keyWidth(key Key) vg.Length { return p.width(p.plain(Foreground), key.Text) + 2.6*p.em() }

func (p *pen) rowWidth(row []Key) (width vg.Length) {
	for _, key := range row {
		width += p.keyWidth(key)
	}
	return width
}

// legendRows flows keys into two rows, or up to four in a tall plot; an ellipsis stands for those that do not fit.
func (p *pen) legendRows(keys []Key, room vg.Point) [][]Key {
	width, most := room.X, min(max(2, int(room.Y/(5*p.plain(Foreground).height()))), 4)
	var rows [][]Key
	for _, key := range keys {
		key.Text = p.shorten(p.plain(Foreground), key.Text, width-3*p.em())
		last := len(rows) - 1
		switch {
		case last >= 0 && p.rowWidth(rows[last])+p.keyWidth(key) <= width:
			rows[last] = append(rows[last], key)
		case len(rows) < most:
			rows = append(rows, []Key{key})
		default:
			rows[last][len(rows[last])-1] = Key{Text: "…", Ink: Paper}
			return rows
		}
	}
	return rows
}
