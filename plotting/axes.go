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
	apart := func(step float64, gap vg.Length) bool {
		size := p.em()
		if horizontal {
			size = p.widestTick(ticksEvery(step, lo, hi))
		}
		return float64(size+gap) <= step*perUnit
	}
	step := roundStep(least)
	for horizontal && len(ticksEvery(step, lo, hi)) > 1 && !apart(step, p.em()) {
		step = roundStep(1.5 * step)
	}
	// A short axis is crowded rather than left without a scale to read.
	for len(ticksEvery(step, lo, hi)) < 3 {
		finer := roundStep(0.35 * step)
		if axis.Whole && finer < 1 || !apart(finer, 0.6*p.em()) {
			break
		}
		step = finer
	}
	return ticksEvery(step, lo, hi)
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
		label := boxAbout(vg.Point{X: x, Y: area.Min.Y - 0.6*text.height()}, p.width(text, t.label)+0.4*text.size, text.size)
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
	labels := a.cell.Min.Add(a.slack).Add(vg.Point{X: 0.65 * text.height(), Y: 0.65 * text.height()})
	p.write(text, p.shorten(text, a.X.Label, area.Size().X), vg.Point{X: centre.X, Y: labels.Y}, alignCentre)
	// A lone letter is hard to recognise on its side.
	if p.width(text, a.Y.Label) <= 1.1*text.size {
		p.write(text, a.Y.Label, vg.Point{X: labels.X, Y: centre.Y}, alignCentre)
		return
	}
	shown := p.shorten(text, a.Y.Label, a.cell.Size().Y-text.size/2)
	p.canvas.Push()
	p.canvas.Translate(centreOf(nudge(boxAbout(vg.Point{X: labels.X, Y: centre.Y}, text.size, p.width(text, shown)+text.size/2), a.cell)))
	p.canvas.Rotate(math.Pi / 2)
	p.write(text, shown, vg.Point{}, alignCentre)
	p.canvas.Pop()
}
