package som

import (
	"strconv"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/number"
)

const (
	unitGrip = scatter.FirstFreeGrip + iota
	pointGrip
)

// painting reports whether a click in the data edits it.
func (m *model) painting() bool { return m.Flat() && !m.probing }

func (m *model) hint() string {
	switch {
	case m.beside == distancesView:
		return "Step on, and watch the distances to the units change."
	case m.painting() && (m.beside == weightsView || m.beside == networkView):
		return m.tool.Hint()
	case m.painting():
		return m.tool.Hint() + " Click a cell to mark its samples."
	}
	return "Click a unit to mark its samples, or elsewhere to map a new point; the right button clears."
}

func (m *model) paint(g lab.Gesture) lab.Edit {
	return m.export.Follow(m.Data, m.Paint(g, m.tool, scatter.Painted))
}

func (m *model) Gesture(r *run, g lab.Gesture) lab.Edit {
	l := m.lesson
	switch {
	case g.Grip.Kind != unitGrip && g.Grip.Kind != pointGrip:
		edit := m.paint(g)
		if edit.Change != lab.Unchanged {
			edit.Lesson = m.Pin(edit.Lesson, m.axes(r))
		}
		return edit
	case g.Secondary:
		l = l.Without("unit").Without("point")
	case g.Grip.Kind == pointGrip:
		origin, _, _ := m.Basis()
		point := m.Unscale(points.Set{Dim: m.Dim(), Values: m.Moved(origin, g.Pointer())})
		l = l.With("point", number.List(point.Values))
	case g.Index+1 == m.unit:
		l = l.Without("unit")
	default:
		l = l.With("unit", strconv.Itoa(g.Index+1))
	}
	return lab.Edit{Lesson: l, Change: lab.ViewChanged}
}
