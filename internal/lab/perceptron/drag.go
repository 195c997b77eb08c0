package perceptron

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab"
	"aiviz/internal/lab/scatter"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const (
	shiftGrip = scatter.FirstFreeGrip + iota
	turnGrip
	weightsGrip
)

// handles are where a line can be taken hold of.
type handles struct {
	// pivot is about the line's nearest point to the middle of the window, and arm leads from it along the line.
	pivot, arm plotting.XY
	normal     plotting.XY
	// adrift is set when there is no line in the window. The pivot then waits in the middle.
	adrift bool
}

func (m *model) handlesOf(unit perceptron.Unit) handles {
	window, line := windowOf(m.Plot()), m.line(unit, plotting.Stroke{})
	centre, span := centreOf(window), window.Span()
	stretch := func(p plotting.XY) plotting.XY { return plotting.XY{X: p.X * span.X, Y: p.Y * span.Y} }
	h := handles{pivot: centre, normal: plotting.XY{X: line.A, Y: line.B}, adrift: true}
	if h.normal == (plotting.XY{}) {
		h.normal.X = 1
		return h
	}
	// Measured in windows, this holds however unequal the axes are.
	across := r2.Unit(stretch(h.normal))
	step := r2.Scale(-(r2.Dot(h.normal, centre)+line.C)/r2.Norm(stretch(h.normal)), across)
	if pivot := r2.Add(centre, stretch(step)); window.Contains(pivot) {
		h.pivot, h.adrift = pivot, false
	}
	h.arm = stretch(r2.Scale(0.27, plotting.XY{X: -across.Y, Y: across.X}))
	if !h.adrift && m.Dim() > 1 {
		h.pivot = m.offSamples(h, window)
	}
	return h
}

// offSamples slides the pivot along the line until no handle hides a sample. In a crowd, that is neither possible nor needed.
func (m *model) offSamples(h handles, window plotting.Window) plotting.XY {
	const mostSamples, clearance = 30, 0.085
	span := window.Span()
	hides := func(handle plotting.XY) bool {
		return slices.ContainsFunc(m.XY(), func(at plotting.XY) bool {
			return math.Hypot((at.X-handle.X)/span.X, (at.Y-handle.Y)/span.Y) < clearance
		})
	}
	for _, arms := range [...]float64{0, 0.2, -0.2, 0.35, -0.35, 0.5, -0.5} {
		pivot := r2.Add(h.pivot, r2.Scale(arms, h.arm))
		if m.Len() <= mostSamples && window.Contains(pivot) && !hides(pivot) && !hides(r2.Add(pivot, h.arm)) && !hides(r2.Sub(pivot, h.arm)) {
			return pivot
		}
	}
	return h.pivot
}

func (m *model) drawHandles(plot *plotting.Plot, unit perceptron.Unit) {
	h, ink := m.handlesOf(unit), m.lineInk()
	knobs := func(kind int, shape plotting.Shape, ease plotting.Ease, help string, at ...plotting.XY) {
		plot.Marks = append(plot.Marks, plotting.Dots{
			At: at, Ink: ink, Shape: shape, Finish: plotting.Knob, Size: 1.4, Ease: ease,
			Grip: plotting.Grip{Kind: kind, Cursor: plotting.Hand}, Describe: func(int) string { return help },
		})
	}
	if h.adrift {
		knobs(shiftGrip, plotting.Square, 0, "drag to bring the line here", h.pivot)
		text := "drag the line here"
		if h.arm == (plotting.XY{}) {
			text = "no line: drag one in"
		}
		plot.Marks = append(plot.Marks, plotting.Label{At: h.pivot, Text: text, Ink: plotting.Muted})
		return
	}
	// Only the direction of w is drawn: its length is in other units than the data.
	span, way := windowOf(*plot).Span(), r2.Unit(h.normal)
	tip := r2.Add(h.pivot, r2.Scale(0.2/math.Hypot(way.X/span.X, way.Y/span.Y), way))
	plot.Marks = append(plot.Marks, plotting.Segments{Ends: []plotting.XY{h.pivot, tip}, Stroke: plotting.Stroke{Ink: ink, Weight: 1.1}, Arrows: true, Ease: easeArrow})
	knobs(shiftGrip, plotting.Square, easeShift, "drag to shift the line", h.pivot)
	if m.Dim() > 1 {
		knobs(turnGrip, plotting.Circle, easeTurn, "drag to turn the line", r2.Add(h.pivot, h.arm), r2.Sub(h.pivot, h.arm))
	}
	plot.Marks = append(plot.Marks, plotting.Label{At: tip, Text: "w", Ink: ink, Bold: true, Toward: way, Ease: easeArrowName})
}

func (m *model) paint(g lab.Gesture) lab.Edit {
	class := ""
	if m.added >= 0 {
		class = m.Data.Classes[m.added]
	}
	return m.export.Follow(m.Data, m.Paint(g, scatter.Pen, class))
}

// Gesture starts the run afresh from weights that were dragged, or with points that were painted.
func (m *model) Gesture(s *state, g lab.Gesture) lab.Edit {
	if g.Grip.Kind < scatter.FirstFreeGrip {
		return m.paint(g)
	}
	if g.Secondary || !g.Moved() {
		return lab.Edit{}
	}
	unit := s.Runs[m.watchedUnit()].Unit.Clone()
	h := m.handlesOf(unit)
	to := r2.Add(g.Anchor, g.Offset())
	switch g.Grip.Kind {
	case weightsGrip:
		across, up := m.weightAxes()
		*weightOf(&unit, across), *weightOf(&unit, up) = g.Target().X, g.Target().Y
	case shiftGrip:
		m.place(&unit, h.normal, to, g.Pixel)
	case turnGrip:
		arm := r2.Scale(float64(1-2*g.Index), r2.Sub(to, h.pivot))
		if arm == (plotting.XY{}) {
			return lab.Edit{}
		}
		m.place(&unit, r2.Scale(r2.Norm(h.normal), r2.Unit(plotting.XY{X: arm.Y, Y: -arm.X})), h.pivot, g.Pixel)
	}
	return lab.Restart(m.startingAt(m.lesson, unit))
}

// place gives the unit's line a normal, and puts it through a point. The numbers
// are rounded as far as leaves the line within a pixel or two of there.
func (m *model) place(unit *perceptron.Unit, normal, through, pixel plotting.XY) {
	origin, across, up := m.Basis()
	point := make([]float64, m.Dim())
	floats.AddScaledTo(point, origin, through.X, across)
	floats.AddScaled(point, through.Y, up)
	if old := m.line(*unit, plotting.Stroke{}); old.A != normal.X || old.B != normal.Y {
		floats.AddScaled(unit.Weights, normal.X-old.A, across)
		floats.AddScaled(unit.Weights, normal.Y-old.B, up)
	}
	perPixel := math.Hypot(normal.X*pixel.X, normal.Y*pixel.Y)
	round := func(lever float64) {
		for j, w := range unit.Weights {
			if reach := math.Hypot(across[j]*pixel.X, up[j]*pixel.Y); reach > 0 {
				unit.Weights[j] = number.Snap(w, 4*perPixel/max(100*reach, lever*math.Abs(point[j])))
			}
		}
	}
	// With nothing to learn it, the offset stays, and the weights stretch to reach the point if they can.
	scale := (unit.Cut() - unit.Bias) / floats.Dot(unit.Weights, point)
	if !m.config.LearnBias && scale > 0.02 && scale < 50 {
		floats.Scale(scale, unit.Weights)
		perPixel *= scale
		round(1)
		return
	}
	round(0)
	sum := floats.Dot(unit.Weights, point)
	if m.config.LearnBias || m.perClass {
		unit.Bias = number.Snap(unit.Cut()-sum, 4*perPixel)
	} else {
		unit.Threshold = number.Snap(sum+unit.Bias-unit.Activation.Middle(), 4*perPixel)
	}
}
