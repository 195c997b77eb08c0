package layers

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

const (
	planeGrip = iota + 1
	probeGrip
	gateGrip
	cornerGrip
	sideGrip
	shiftGrip
	turnGrip
)

func (m *model) Gesture(_ *lab.Walk, g lab.Gesture) lab.Edit {
	kind := g.Grip.Kind
	switch {
	case g.Secondary && kind == cornerGrip && len(m.corners) > 3:
		return m.reshaped(slices.Delete(slices.Clone(m.corners), g.Index, g.Index+1))
	case g.Secondary && kind == sideGrip && len(m.corners) < mostCorners:
		return m.reshaped(slices.Insert(slices.Clone(m.corners), g.Index+1, g.Target()))
	case g.Secondary:
		return lab.Edit{}
	case kind == gateGrip && !g.Moved():
		return m.probing(g.Anchor)
	case kind == planeGrip || kind == gateGrip:
		return m.probing(g.Pointer())
	case !g.Moved():
		return lab.Edit{}
	}
	corners := slices.Clone(m.corners)
	switch kind {
	case probeGrip:
		return m.probing(g.Target())
	case cornerGrip:
		corners[g.Index] = g.Target()
		return m.reshaped(corners)
	case sideGrip:
		by := g.Round(g.Offset())
		for _, i := range []int{g.Index, (g.Index + 1) % len(corners)} {
			corners[i] = plotting.XY{X: number.Sum(corners[i].X, by.X), Y: number.Sum(corners[i].Y, by.Y)}
		}
		return m.reshaped(corners)
	case shiftGrip:
		return lab.Restart(m.withLine(g.Grip.Of, facing(m.lines[g.Grip.Of].normal(), g.Target(), 8*g.Pixel.X)))
	case turnGrip:
		return m.turned(g)
	}
	return lab.Edit{}
}

// turned swings a line about its pivot, and keeps the length of its weights.
func (m *model) turned(g lab.Gesture) lab.Edit {
	l := m.lines[g.Grip.Of]
	pivot, _, _ := m.handles(l)
	along, length := r2.Sub(g.Target(), pivot), r2.Norm(l.normal())
	if along == (plotting.XY{}) {
		return lab.Edit{}
	}
	along = r2.Scale(length, r2.Unit(along))
	normal := plotting.XY{X: number.Snap(-along.Y, length/20), Y: number.Snap(along.X, length/20)}
	return lab.Restart(m.withLine(g.Grip.Of, facing(normal, pivot, 8*g.Pixel.X)))
}

// facing is the line with given weights that passes within a grain of a point.
func facing(normal, at plotting.XY, grain float64) line {
	if normal == (plotting.XY{}) {
		normal.X = 1
	}
	return line{number.Snap(-r2.Dot(normal, at), grain*r2.Norm(normal)) + 0, normal.X + 0, normal.Y + 0}
}

// handles are on a line's stretch across the window. Without one, the pivot waits in the middle.
func (m *model) handles(l line) (pivot, arm plotting.XY, inView bool) {
	if !box(m.window).cutBy(l) {
		return m.centre(), plotting.XY{}, false
	}
	ends := slices.DeleteFunc(box(m.window).clip(l), func(p plotting.XY) bool { return l.distance(p) > hair })
	if len(ends) < 2 {
		return m.centre(), plotting.XY{}, false
	}
	along := r2.Sub(ends[1], ends[0])
	if r2.Cross(along, l.normal()) < 0 {
		along = r2.Scale(-1, along)
	}
	pivot = ends.middle()
	return pivot, r2.Add(pivot, r2.Scale(0.38, along)), true
}

func (m *model) withList(key string, values ...float64) lesson.Lesson {
	return m.lesson.With(key, number.List(values))
}

func (m *model) probing(at plotting.XY) lab.Edit { return lab.Restart(m.withList("input", at.X, at.Y)) }

func (m *model) reshaped(corners polygon) lab.Edit {
	rows := make([][]float64, len(corners))
	for i, corner := range corners {
		rows[i] = []float64{corner.X, corner.Y}
	}
	return lab.Restart(m.lesson.With("corners", setting.RowsText(rows)))
}

func (m *model) withLines(lines []line) lesson.Lesson {
	return m.lesson.With("lines", setting.RowsText(rowsOf(lines)))
}

func (m *model) withLine(i int, l line) lesson.Lesson {
	lines := slices.Clone(m.lines)
	lines[i] = l
	return m.withLines(lines)
}
