package layers

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) Screen(at lab.Moment[*lab.Walk]) lab.Screen {
	step := at.State.At
	return lab.Screen{
		Main: func(room plotting.Room) plotting.Figure {
			// In a square room, the plane is larger beside a shallow network than above it.
			shape, share := room, 0.58
			if m.depth < 3 && room.Width > 0.9*room.Height && room.Width < 1.3*room.Height {
				shape.Width, share = 1.3*room.Height, 0.62
			}
			_, cell := lab.Halves(shape, share)
			return lab.Pair(shape, m.plane(step), m.diagram(step, lab.RoomIn(room, cell)), share)
		},
		Lower:   func(plotting.Room) plotting.Figure { return m.tables(step) },
		Working: m.working(step),
	}
}

// shown are the units whose regions are shaded: the step's own or, in the overview, the last layer.
func (m *model) shown(step int) []unit {
	if step > 0 {
		return m.units[step-1 : step]
	}
	return m.layer(m.depth - 1)
}

func (m *model) ink(u unit) plotting.Ink {
	if u.layer == 0 {
		return plotting.Class(u.index)
	}
	return plotting.Accent
}

func (m *model) plane(step int) plotting.Plot {
	shown := m.shown(step)
	plot := plotting.Plot{
		Title: "Shaded where " + m.name(shown[0]) + " fires", Equal: true, Tight: true, Fixed: true, Grip: plotting.Grip{Kind: planeGrip, Cursor: plotting.Crosshair},
		X: plotting.Axis{Label: "x₁", Min: m.window.Min.X, Max: m.window.Max.X}, Y: plotting.Axis{Label: "x₂", Min: m.window.Min.Y, Max: m.window.Max.Y},
	}
	if len(shown) > 1 {
		plot.Title = "Each unit fires on one side"
	}
	for _, cell := range cells(m.window, m.lines) {
		answer := m.respond(cell.middle())
		for _, u := range shown {
			if answer.output(u) == 1 {
				plot.Marks = append(plot.Marks, plotting.Polygon{Corners: cell, Fill: 0.3 / float64(min(len(shown), 3)), Stroke: plotting.Stroke{Ink: m.ink(u), Fade: 1}})
			}
		}
	}
	for i, l := range m.lines {
		stroke := plotting.Stroke{Ink: plotting.Class(i)}
		if m.fromCorners && (step == 0 || m.units[step-1] != unit{0, i}) {
			stroke.Weight, stroke.Fade, stroke.Dashed = 0.5, 0.4, true
		}
		plot.Marks = append(plot.Marks, plotting.Boundary{A: l[1], B: l[2], C: l[0], Stroke: stroke})
	}
	handles, labels := m.lineHandles()
	if m.fromCorners {
		handles, labels = m.polygonHandles()
	}
	probe := plotting.Dots{
		At: []plotting.XY{m.probe}, Shape: plotting.Diamond, Finish: plotting.Badge, Size: 1.5, Grip: plotting.Grip{Kind: probeGrip, Cursor: plotting.Hand},
		Describe: func(int) string { return "the input " + number.Tuple(m.probeValue) },
	}
	plot.Marks = slices.Concat(plot.Marks, m.gateMarks(), []plotting.Mark{probe}, handles, labels)
	return plot
}

func knobs(grip plotting.Grip, ink plotting.Ink, shape plotting.Shape, help string, at ...plotting.XY) plotting.Mark {
	grip.Cursor = plotting.Hand
	return plotting.Dots{At: at, Ink: ink, Shape: shape, Finish: plotting.Knob, Size: 1.2, Grip: grip, Describe: func(int) string { return help }}
}

// arrow points from a place on a line to its firing side.
func (m *model) arrow(i int, from plotting.XY) plotting.Mark {
	tip := r2.Add(from, r2.Scale(0.07*m.window.Span().X, r2.Unit(m.lines[i].normal())))
	return plotting.Segments{Ends: []plotting.XY{from, tip}, Arrows: true, Stroke: plotting.Stroke{Ink: plotting.Class(i), Weight: 0.7}}
}

// label keeps off a line's arrow, by lying on its other side.
func (m *model) label(u unit, at plotting.XY) plotting.Mark {
	label := plotting.Label{At: at, Text: m.name(u), Ink: m.ink(u), Bold: true}
	if u.layer == 0 {
		label.Toward = r2.Scale(-1, m.lines[u.index].normal())
	}
	return label
}

func (m *model) lineHandles() (marks, labels []plotting.Mark) {
	for i, l := range m.lines {
		pivot, arm, inView := m.handles(l)
		if inView {
			marks = append(marks, m.arrow(i, pivot), knobs(plotting.Grip{Kind: turnGrip, Of: i}, plotting.Class(i), plotting.Circle, "drag to turn the line", arm))
			labels = append(labels, m.label(unit{0, i}, arm))
		} else {
			labels = append(labels, plotting.Label{At: pivot, Text: "drag " + m.name(unit{0, i}) + "'s line here", Ink: plotting.Muted})
		}
		marks = append(marks, knobs(plotting.Grip{Kind: shiftGrip, Of: i}, plotting.Class(i), plotting.Square, "drag to shift the line", pivot))
	}
	return marks, labels
}

func (m *model) polygonHandles() (marks, labels []plotting.Mark) {
	for i, piece := range m.pieces {
		marks = append(marks, plotting.Polygon{Corners: piece.corners, Stroke: plotting.Stroke{Ink: plotting.Accent, Weight: 0.6}})
		labels = append(labels, m.label(unit{1, i}, piece.corners.middle()))
	}
	middles := make([]plotting.XY, len(m.corners))
	for i := range m.corners {
		a, b := m.corners.side(i)
		middles[i] = polygon{a, b}.middle()
		marks = append(marks, plotting.Segments{Ends: []plotting.XY{a, b}, Stroke: plotting.Stroke{Ink: plotting.Class(i), Weight: 1.3}}, m.arrow(i, middles[i]))
		labels = append(labels, m.label(unit{0, i}, middles[i]))
	}
	return append(marks,
		knobs(plotting.Grip{Kind: sideGrip}, plotting.Muted, plotting.Square, "drag to shift the side; the right button splits it", middles...),
		knobs(plotting.Grip{Kind: cornerGrip}, plotting.Foreground, plotting.Circle, "drag the corner; the right button removes it", m.corners...),
	), labels
}

func (m *model) gateMarks() (marks []plotting.Mark) {
	for i, at := range m.gateInputs() {
		dot := plotting.Dots{At: []plotting.XY{at}, Finish: plotting.Knob, Size: 1.3, Grip: plotting.Grip{Kind: gateGrip, Cursor: plotting.Hand}}
		if m.wanted(i) == 1 {
			dot.Finish = plotting.Solid
		}
		marks = append(marks, dot, plotting.Label{At: at, Text: "wants " + number.Show(m.wanted(i))})
	}
	return marks
}
