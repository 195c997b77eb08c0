package treeview

import (
	"sync"

	"aiviz/internal/lab"
	"aiviz/plotting"
)

// Sizes in ems.
const (
	rim                       = 0.5
	titleHeight, legendHeight = 1.65, 1.4
	longestEdge               = 3.2
	longestFillingEdge        = 9
	widestStretch             = 1.8
)

// gauges keep the widths of words from frame to frame.
var gauges = sync.Pool{New: func() any { return new(plotting.Gauge) }}

// Plot draws the tree in a cell of a figure. The room is the whole figure's, as
// the panel got it, and the zero Cell is all of it.
func (t Tree[N]) Plot(room plotting.Room, cell plotting.Cell) plotting.Plot {
	gauge := gauges.Get().(*plotting.Gauge)
	defer gauges.Put(gauge)
	area, margin := t.area(room, cell, gauge), 0.0
	if t.Levels != nil {
		margin = rim + max(gauge.Width(plotting.Line{Text: t.Levels(0)}), gauge.Width(plotting.Line{Text: t.Levels(1)}), gauge.Width(plotting.Line{Text: t.Levels(max(1, len(t.Path)-1))}))
	}
	a := &arranger{sample: t.Sample, gauge: gauge, room: plotting.XY{X: max(1, area.X-margin-2*rim), Y: max(1, area.Y-2*rim)}}
	whole := t.fit(a)
	out := a.arrange()

	// A data unit is an em of the layout, which the axes stretch to the room.
	across := min(a.room.X/out.Width, widestStretch)
	down := min(a.room.Y/out.height, max(1, min(across, 1.3)))
	if edges := float64(out.Levels - 1); edges > 0 {
		longest := longestEdge
		if t.Fills && whole {
			longest = longestFillingEdge
		}
		extra := min((a.room.Y/down-out.height)/edges, longest-edgeHeight)
		for i := range out.rows[1:] {
			out.rows[i+1].above += extra
		}
	}
	mark, focus := a.mark(out, t.Levels, whole)
	mark.Margin, mark.Grows = margin, whole && a.leaves > plotting.TextOnly
	left := out.Width/2 - (margin+rim+a.room.X/2)/across
	return plotting.Plot{
		Cell: cell, Bare: true, Roams: true, Title: t.Title, Legend: t.Legend, Focus: focus, Marks: []plotting.Mark{mark},
		X: plotting.Axis{Min: left, Max: left + area.X/across}, Y: plotting.Axis{Min: (rim - area.Y) / down, Max: rim / down},
	}
}

// area is what the title and the legend leave of the cell.
func (t Tree[N]) area(room plotting.Room, cell plotting.Cell, gauge *plotting.Gauge) plotting.XY {
	area := plotting.XY{X: room.Width, Y: room.Height}
	if cell != (plotting.Cell{}) {
		area = plotting.XY{X: room.Width * (cell.Right - cell.Left), Y: room.Height * (cell.Bottom - cell.Top)}
	}
	if t.Title != "" {
		area.Y -= titleHeight
	}
	keys := 0.0
	for _, key := range t.Legend {
		keys += gauge.Width(plotting.Line{Text: key.Text}) + 2.6
	}
	if keys > 0 {
		area.Y -= legendHeight
	}
	if keys > 0 && t.Title == "" {
		area.Y -= titleHeight - legendHeight // The heading keeps off the top edge.
	}
	if keys > area.X {
		area.Y -= legendHeight
	}
	return plotting.XY{X: max(1, area.X), Y: max(1, area.Y)}
}

// fit chooses what to show, and reports whether that is the whole tree.
func (t Tree[N]) fit(a *arranger) (whole bool) {
	r := reader[N]{Tree: t, siblings: max(8, int(a.room.X)), levels: len(t.Path)}
	if a.root = r.root(); a.fitWhole(wholeStyles) || t.Terse && a.fitWhole(terseStyles) {
		return true
	}
	r.siblings, r.levels = max(8, int(a.room.X/2)), t.levelsThatFit(a)
	a.root = r.root()
	// Fitting may come upon nodes that the user unfolded, which then have the first claim on the room.
	for pins := -1; pins != r.pins; {
		pins = r.pins
		a.fitAround()
	}
	return false
}

// levelsThatFit is how many nodes of the path can be read, with the children of the last below them.
func (t Tree[N]) levelsThatFit(a *arranger) int {
	if len(t.Path) == 0 {
		return 0
	}
	last := place{node: &node{look: t.Look(t.Path[len(t.Path)-1]), detail: plotting.InFull}}
	level := a.above(last) + max(a.measure(&last.look, plotting.InFull, false).Y, a.measure(&t.Sample, plotting.InFull, false).Y)
	return max(4, int((a.room.Y-stubHeight)/level))
}

// Beside puts another plot, which gets the given share, to the left of the tree or, in a tall room, above it.
func (t Tree[N]) Beside(room plotting.Room, other plotting.Plot, share float64) plotting.Figure {
	figure := lab.Pair(room, other, plotting.Plot{}, share)
	figure.Plots[1] = t.Plot(room, figure.Plots[1].Cell)
	return figure
}
