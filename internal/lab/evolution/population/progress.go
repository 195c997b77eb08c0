package population

import (
	"slices"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/plotting"
)

// heights places scores on an axis.
type heights struct {
	lab.Heights
	axis plotting.Axis
}

func heightsFor(score subject.Score, values []float64) (h heights) {
	values = slices.DeleteFunc(values, func(y float64) bool { return !points.Finite(y) })
	if !score.Maximised {
		h.Heights = lab.Vanishing(values)
	}
	// An axis that ends near 0 takes it in, which gives a low chart a second tick.
	if len(values) > 0 && !h.Logarithmic() && slices.Min(values) < 0.3*slices.Max(values) {
		values = append(values, 0)
	}
	h.axis = h.Axis(values)
	return h
}

// progress has the best and the mean by generation, and the diversity beside them.
func (m *model) progress(at lab.Moment[*run], room plotting.Room) plotting.Figure {
	ruler := lab.RulerOf(m.Outline())
	now, last := ruler.Span(at.Index, at.Step)
	x := plotting.Axis{Max: float64(max(1, last)), Whole: true}
	var curves [3][]plotting.XY
	for which := range curves {
		curves[which] = ruler.Curve(at.Index, which)
	}
	var scores []float64
	for _, p := range slices.Concat(curves[0], curves[1]) {
		scores = append(scores, p.Y)
	}
	add := func(plot *plotting.Plot, h heights, name string, curve []plotting.XY, ink plotting.Ink) {
		const mostDots = 30
		s := lab.Series{Name: name, Points: curve, Stroke: plotting.Stroke{Ink: ink}}
		past := h.Place(s.Until(now))
		plot.Marks = append(plot.Marks, s.Marks(past, "generation", 0.7, last > mostDots && len(past) > 1)...)
	}
	h := heightsFor(m.task.Score, scores)
	left := plotting.Plot{Title: h.Title(m.task.Score.Name) + " by generation", X: x, Y: h.axis, Marks: []plotting.Mark{lab.Present(now)}}
	other := "mean"
	if m.method.Population == 0 {
		other = "latest"
	}
	left.Legend = []plotting.Key{{Text: "best", Ink: plotting.Accent, Line: true}, {Text: other, Ink: plotting.Class(1), Line: true}}
	add(&left, h, other, curves[1], plotting.Class(1))
	add(&left, h, "best so far", curves[0], plotting.Accent)
	if m.method.Population == 0 {
		return plotting.Single(left)
	}
	right := plotting.Plot{Title: "diversity", X: x, Y: plotting.Axis{Max: 1.05, TicksTo: 1}, Marks: []plotting.Mark{lab.Present(now)}}
	add(&right, heights{}, "diversity", curves[2], plotting.Class(2))
	return lab.Pair(room, left, right, 0.66)
}
