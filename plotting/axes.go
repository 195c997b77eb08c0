package plotting

import (
	"math"

	"gonum.org/v1/plot/vg"

	"aiviz/internal/number"
)

type tick struct {
	value float64
	label string
}

// ticks chooses the densest round steps whose labels keep clear of each other.
func (p *pen) ticks(axis Axis, lo, hi float64, room vg.Length, horizontal bool) []tick {
	if axis.Hidden {
		return nil
	}
	perUnit := float64(room) / (hi - lo)
	least := float64(2*p.em()) / perUnit
	if horizontal {
		least *= 2
	} else if room > 16*p.em() {
		least *= 1.8
	}
	if axis.TicksTo != 0 && axis.TicksTo > lo && axis.TicksTo < hi {
		hi = axis.TicksTo
	}
	if axis.Whole {
		least = max(least, 1)
	}
	if !(least > 0) || math.IsInf(least, 0) {
		return nil
	}
	for step := roundStep(least); ; step = roundStep(1.5 * step) {
		ticks := ticksEvery(step, lo, hi)
		if !horizontal || len(ticks) < 2 || float64(p.widestTick(ticks)+p.em()) <= step*perUnit {
			return ticks
		}
	}
}

// roundStep is the smallest of 1, 2 or 5 times a power of ten that is at least x.
func roundStep(x float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, multiple := range [...]float64{1, 2, 5} {
		if multiple*power >= x*(1-1e-9) {
			return multiple * power
		}
	}
	return 10 * power
}

func ticksEvery(step, lo, hi float64) []tick {
	digits := min(15, 2+max(0, int(math.Log10(max(-lo, hi)/step))))
	var ticks []tick
	for i := math.Ceil(lo/step - 1e-9); i <= hi/step+1e-9 && len(ticks) < 200; i++ {
		ticks = append(ticks, tick{value: i * step, label: number.ShowDigits(i*step, digits)})
	}
	return ticks
}

func (p *pen) widestTick(ticks []tick) vg.Length {
	var widest vg.Length
	for _, t := range ticks {
		widest = max(widest, p.width(p.plain(Muted), t.label))
	}
	return widest
}

// axes draws a plot's grid, frame, ticks and axis labels.
type axes struct{ *placed }

func (a axes) draw(p *pen) {
	if a.Bare {
		return
	}
	area, text := p.area, p.plain(Muted)
	grid := Stroke{Ink: Faint, Weight: 0.4}
	hairline := func(x vg.Length) vg.Length { return snap(x-0.5) + 0.5 }
	for _, t := range a.xTicks {
		x := hairline(p.point(XY{X: t.value}).X)
		p.line(grid, vg.Point{X: x, Y: area.Min.Y}, vg.Point{X: x, Y: area.Max.Y})
		label := boxAbout(vg.Point{X: x, Y: area.Min.Y - 0.6*text.height()}, p.width(text, t.label), text.size)
		p.write(text, t.label, centreOf(nudge(label, a.cell)), alignCentre)
	}
	for _, t := range a.yTicks {
		y := hairline(p.point(XY{Y: t.value}).Y)
		p.line(grid, vg.Point{X: area.Min.X, Y: y}, vg.Point{X: area.Max.X, Y: y})
		p.write(text, t.label, vg.Point{X: area.Min.X - 0.45*text.size, Y: y}, alignRight)
	}
	p.strokeBox(Stroke{Ink: Muted, Weight: 0.4, Fade: 0.5}, grow(area, 0.5))

	text.ink = Foreground
	centre := centreOf(area)
	p.write(text, p.shorten(text, a.X.Label, area.Size().X), vg.Point{X: centre.X, Y: a.cell.Min.Y + 0.65*text.height()}, alignCentre)
	if a.Y.Label != "" {
		p.canvas.Push()
		p.canvas.Translate(vg.Point{X: a.cell.Min.X + 0.65*text.height(), Y: centre.Y})
		p.canvas.Rotate(math.Pi / 2)
		p.write(text, p.shorten(text, a.Y.Label, a.cell.Size().Y-text.size), vg.Point{}, alignCentre)
		p.canvas.Pop()
	}
}
