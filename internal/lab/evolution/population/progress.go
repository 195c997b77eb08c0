package population

import (
	"cmp"
	"math"
	"slices"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// heights places scores on an axis. Scores that fall towards 0 through many powers of ten are placed by their logarithm.
type heights struct {
	// floor, if above 0, is the score that stands in for any less.
	floor float64
	// cut is set if there are such.
	cut  bool
	axis plotting.Axis
}

func heightsFor(score subject.Score, values []float64) heights {
	const manyPowers, finest = 1e4, 1e-12
	low, high, leastPositive := math.Inf(1), math.Inf(-1), math.Inf(1)
	for _, y := range values {
		if points.Finite(y) {
			low, high = min(low, y), max(high, y)
		}
		if y > 0 {
			leastPositive = min(leastPositive, y)
		}
	}
	var h heights
	if low > high {
		low, high = 0, 1
	}
	if floor := max(leastPositive, finest*high); !score.Maximised && low >= 0 && high > manyPowers*floor {
		h.floor, h.cut = floor, low < floor
	}
	low, high = h.of(low), h.of(high)
	margin := cmp.Or(0.07*(high-low), 0.1*math.Abs(high), 1)
	h.axis = plotting.Axis{Min: low - margin, Max: high + margin, Whole: h.floor > 0}
	return h
}

func (h heights) of(score float64) float64 {
	if h.floor > 0 {
		return math.Log10(max(score, h.floor))
	}
	return score
}

// title names what the axis shows.
func (h heights) title(name string) string {
	switch {
	case h.cut:
		return "log₁₀ " + name + " (cut off at " + number.ShowDigits(h.of(0), 2) + ")"
	case h.floor > 0:
		return "log₁₀ " + name
	}
	return name
}

func (h heights) place(points []plotting.XY) []plotting.XY {
	placed := slices.Clone(points)
	for i := range placed {
		placed[i].Y = h.of(placed[i].Y)
	}
	return placed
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
		past := h.place(s.Until(now))
		plot.Marks = append(plot.Marks, s.Marks(past, "generation", 0.7, last > mostDots && len(past) > 1)...)
	}
	h := heightsFor(m.task.Score, scores)
	left := plotting.Plot{Title: h.title(m.task.Score.Name) + " by generation", X: x, Y: h.axis, Marks: []plotting.Mark{lab.Present(now)}}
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
