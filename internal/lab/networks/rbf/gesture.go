package rbf

import (
	"math"
	"slices"
	"strconv"

	"aiviz/algo/rbf"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/number"
	"aiviz/internal/setting"
)

const (
	centreGrip = scatter.FirstFreeGrip + iota
	widthGrip
)

// Gesture pins all the units where they are when one is touched, so that only that one changes.
func (m *model) Gesture(r *rbf.Run, g lab.Gesture) lab.Edit {
	if g.Grip.Kind != centreGrip && g.Grip.Kind != widthGrip {
		return m.paint(g)
	}
	centres, widths, j := r.Centres.Clone().Rows(), slices.Clone(r.Widths), g.Grip.Of
	switch {
	case g.Secondary && len(widths) > 1:
		centres, widths = slices.Delete(centres, j, j+1), slices.Delete(widths, j, j+1)
	case g.Secondary || !g.Moved():
		return lab.Edit{}
	case g.Grip.Kind == widthGrip:
		// The handle stays clear of the centre's, so that both can be taken again.
		const leastPixels = 4
		pixel := math.Abs(g.Pixel.X)
		widths[j] = number.Snap(max(widths[j]+float64(1-2*g.Index)*g.Offset().X, leastPixels*pixel), leastPixels*pixel)
	case m.task == curve:
		centres[j] = []float64{g.Target().X}
	default:
		centres[j] = m.Moved(centres[j], g.Target())
	}
	l := m.Framed()
	l.Data = m.lesson.Data
	return lab.Restart(l.With("units", strconv.Itoa(len(widths))).With("centres", setting.RowsText(centres)).With("widths", number.List(widths)))
}

// paints reports whether a place in the figure is a whole row of the data.
func (m *model) paints() bool { return m.Flat() && m.task != surface }

func (m *model) paint(g lab.Gesture) lab.Edit {
	if !m.paints() {
		return lab.Edit{}
	}
	class := ""
	if m.task == classes {
		class = m.Data.Classes[m.paintedClass()]
	}
	return m.export.Follow(m.Data, m.Paint(g, m.tool, class))
}
