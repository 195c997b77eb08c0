package plotting

import "gonum.org/v1/plot/vg"

// placed is a plot with its place on the canvas.
type placed struct {
	Plot
	mapping
	cell           vg.Rectangle
	asked          Window
	xTicks, yTicks []tick
	legend         [][]Key
	// slack is what a Tight plot leaves unused to its left and below it.
	slack vg.Point
}

// place gives each plot its data area, window and ticks.
func (p *pen) place(f Figure, sheet vg.Rectangle, view View) []placed {
	plots := make([]placed, len(f.Plots))
	for i, each := range f.Plots {
		window, zoomed := view.Windows[i]
		if !zoomed {
			window = Window{Min: XY{X: each.X.Min, Y: each.Y.Min}, Max: XY{X: each.X.Max, Y: each.Y.Max}}
		}
		plots[i] = p.placePlot(each, each.Cell.on(sheet), window.sane())
	}
	return plots
}

func (c Cell) on(sheet vg.Rectangle) vg.Rectangle {
	if c == (Cell{}) {
		return sheet
	}
	size := sheet.Size()
	return box(
		sheet.Min.X+size.X*vg.Length(c.Left), sheet.Max.Y-size.Y*vg.Length(c.Bottom),
		sheet.Min.X+size.X*vg.Length(c.Right), sheet.Max.Y-size.Y*vg.Length(c.Top))
}

func (p *pen) placePlot(each Plot, cell vg.Rectangle, window Window) placed {
	em, line := p.em(), p.plain(Muted).height()
	out := placed{Plot: each, cell: cell, asked: window}
	area := cell
	if !each.Bare {
		area = box(cell.Min.X+0.9*em, cell.Min.Y+0.3*em, cell.Max.X-0.9*em, cell.Max.Y-0.3*em)
	} else if each.Title != "" || len(each.Legend) > 0 && each.LegendWidth == 0 {
		area.Max.Y -= 0.3 * em
	}
	if each.LegendWidth > 0 {
		area.Max.X -= min(vg.Length(each.LegendWidth)*em, 0.47*area.Size().X)
	} else {
		out.legend = p.legendRows(each.Legend, area.Size())
	}
	area.Max.Y -= line * vg.Length(len(out.legend))
	if each.Title != "" {
		area.Max.Y -= 1.15 * line
	}
	if each.X.Label != "" {
		area.Min.Y += line
	}
	if each.Y.Label != "" {
		area.Min.X += line - 0.5*em
	}
	if each.Scale != nil {
		area.Max.X -= p.scaleWidth(*each.Scale)
	}
	if !each.Bare && !each.X.Hidden || len(each.Categories) > 0 {
		area.Min.Y += line
	}
	if !each.Bare && !each.Y.Hidden {
		area.Max.Y -= 0.3 * em
		// The margin must not depend on the window, which depends on it through Equal.
		area.Min.X += max(2*em, p.widestTick(p.ticks(each.Y, window.Min.Y, window.Max.Y, area.Size().Y, false))+0.3*em)
	}
	area = box(snap(area.Min.X), snap(area.Min.Y), snap(max(area.Max.X, area.Min.X+1)), snap(max(area.Max.Y, area.Min.Y+1)))
	if each.Equal {
		corner := area.Min
		area, window = equalise(area, window, each.Tight)
		out.slack = area.Min.Sub(corner)
	}
	out.mapping = newMapping(area, window)
	if !each.Bare {
		out.xTicks = p.ticks(each.X, window.Min.X, window.Max.X, area.Size().X, true)
		out.yTicks = p.ticks(each.Y, window.Min.Y, window.Max.Y, area.Size().Y, false)
	}
	return out
}

func equalise(area vg.Rectangle, window Window, tight bool) (vg.Rectangle, Window) {
	size, span := area.Size(), window.Span()
	unit := max(span.X/float64(size.X), span.Y/float64(size.Y))
	if tight {
		return boxAbout(centreOf(area), max(1, vg.Length(span.X/unit)), max(1, vg.Length(span.Y/unit))), window
	}
	centre := lerp(window.Min, window.Max, 0.5)
	half := XY{X: unit * float64(size.X) / 2, Y: unit * float64(size.Y) / 2}
	return area, Window{Min: XY{X: -half.X, Y: -half.Y}, Max: half}.Shift(centre).sane()
}
