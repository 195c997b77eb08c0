package landscape

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/surface"
	"aiviz/internal/lab/designer"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func axisOf(v fuzzy.Variable) plotting.Axis {
	return plotting.Axis{Label: v.Name, Min: v.Min, Max: v.Max}
}

// outputAxis is the output's range, which a Sugeno output may leave.
func (l *Landscape) outputAxis(values []float64) plotting.Axis {
	axis := axisOf(l.System.Outputs[l.Output].Variable)
	for _, y := range values {
		if y < axis.Min || y > axis.Max {
			axis.Min, axis.Max = min(axis.Min, y), max(axis.Max, y)
		}
	}
	return axis
}

func (l *Landscape) value() float64 {
	if result := l.Inferred.Outputs[l.Output]; result.Source == fuzzy.FromRules {
		return result.Value
	}
	return math.NaN()
}

func (l *Landscape) title() string {
	return l.System.Outputs[l.Output].Name + " = " + number.Show(l.Inferred.Outputs[l.Output].Value)
}

func gapKey() plotting.Key {
	return plotting.Key{Text: "no rule fires", Ink: plotting.Removed, Shape: plotting.Square, Fade: 0.7}
}

func (l *Landscape) curve(hurry bool) plotting.Plot {
	input, samples := l.System.Inputs[l.Across], curveSamples
	if hurry && l.System.RuleCount() > manyRules {
		samples = meshSide
	}
	values := l.sampler().Sample(surface.Slice{Across: l.Across, Columns: samples, Rows: 1, Output: l.Output, Inputs: l.Inputs})
	plot := plotting.Plot{Title: l.title(), X: axisOf(input), Y: l.outputAxis(values), Grip: plotting.Grip{Kind: designer.SurfaceGrip, Of: 1, Cursor: plotting.Sideways}}
	plot.Y.Label = ""
	points := make([]plotting.XY, samples)
	for i, y := range values {
		points[i] = plotting.XY{X: surface.Place(input, i, samples), Y: y}
	}
	for i := 0; i < samples; i++ {
		if first := i; math.IsNaN(values[i]) {
			for i+1 < samples && math.IsNaN(values[i+1]) {
				i++
			}
			half := (input.Max - input.Min) / float64(samples-1) / 2
			plot.Marks = append(plot.Marks, plotting.Band{From: points[first].X - half, To: points[i].X + half, Ink: plotting.Removed, Opacity: 0.3})
			plot.Legend = []plotting.Key{gapKey()}
		}
	}
	here := plotting.XY{X: l.Inferred.Inputs[l.Across], Y: l.value()}
	plot.Marks = append(plot.Marks,
		plotting.Guide{At: here.X, Stroke: plotting.Stroke{Ink: plotting.Accent, Weight: 0.7}},
		plotting.Curve{Points: points, Stroke: plotting.Stroke{Weight: 1.3}, Name: l.System.Outputs[l.Output].Name},
		l.knob(here, plot.Grip))
	l.markConflicts(&plot)
	return plot
}

func (l *Landscape) knob(at plotting.XY, grip plotting.Grip) plotting.Dots {
	grip.Cursor = plotting.Hand
	return plotting.Dots{At: []plotting.XY{at}, Ink: plotting.Accent, Finish: plotting.Knob, Size: 1.6, Grip: grip, Describe: func(int) string { return l.title() }}
}

func (l *Landscape) heatMap(h heights) plotting.Plot {
	across, up, z := l.System.Inputs[l.Across], l.System.Inputs[l.Up], l.outputAxis(h.values)
	scale := plotting.ColourScale{Min: z.Min, Max: z.Max}
	plot := plotting.Plot{Title: l.title(), X: axisOf(across), Y: axisOf(up), Scale: &scale, Grip: plotting.Grip{Kind: designer.SurfaceGrip, Of: 2, Cursor: plotting.Crosshair}}
	if slices.ContainsFunc(h.values, math.IsNaN) {
		plot.Marks, plot.Legend = []plotting.Mark{plotting.Wash{Ink: plotting.Removed, Opacity: 0.3}}, []plotting.Key{gapKey()}
	}
	plot.Marks = append(plot.Marks, plotting.Field{
		Columns: h.side, Rows: h.side, Values: h.values, Scale: scale,
		Bounds: plotting.Window{Min: plotting.XY{X: across.Min, Y: up.Min}, Max: plotting.XY{X: across.Max, Y: up.Max}},
		Describe: func(i int) string {
			at := []float64{surface.Place(across, i%h.side, h.side), surface.Place(up, i/h.side, h.side)}
			return fmt.Sprintf("%s %s at %s", z.Label, number.Show(h.values[i]), number.Tuple(at))
		},
	})
	l.markConflicts(&plot)
	plot.Marks = append(plot.Marks, l.knob(plotting.XY{X: l.Inferred.Inputs[l.Across], Y: l.Inferred.Inputs[l.Up]}, plot.Grip))
	return plot
}

func (l *Landscape) mesh(h heights) plotting.Plot {
	stride := max(1, (h.side-1)/(meshSide-1))
	m := plotting.Mesh{
		Columns: (h.side-1)/stride + 1, X: axisOf(l.System.Inputs[l.Across]), Y: axisOf(l.System.Inputs[l.Up]), Z: l.outputAxis(h.values),
		Turn: l.Turn, Tilt: l.Tilt, Pin: &[3]float64{l.Inferred.Inputs[l.Across], l.Inferred.Inputs[l.Up], l.value()},
	}
	m.Rows = m.Columns
	for i := range m.Rows * m.Columns {
		m.Values = append(m.Values, h.values[stride*(i/m.Columns*h.side+i%m.Columns)])
	}
	return plotting.Plot{Bare: true, Marks: []plotting.Mark{m}, Grip: plotting.Grip{Kind: designer.MeshGrip, Cursor: plotting.Hand}}
}

// markConflicts puts a cross where each contradicted rule is at its strongest.
func (l *Landscape) markConflicts(plot *plotting.Plot) {
	const most = 200
	var places []plotting.XY
	var texts []string
	for rule, other := range l.Conflicts() {
		if other < 0 || len(places) == most {
			continue
		}
		at := plotting.XY{X: l.peakOf(rule, l.Across), Y: (plot.Y.Min + plot.Y.Max) / 2}
		if plot.Scale != nil {
			at.Y = l.peakOf(rule, l.Up)
		}
		places, texts = append(places, at), append(texts, fmt.Sprintf("rules %d and %d contradict each other", min(rule, other)+1, max(rule, other)+1))
	}
	if len(places) > 0 {
		plot.Marks = append(plot.Marks, plotting.Dots{
			At: places, Ink: plotting.Removed, Shape: plotting.Star, Finish: plotting.Badge, Size: 2.2, Describe: func(i int) string { return texts[i] },
		})
		plot.Legend = append(plot.Legend, plotting.Key{Text: "rules contradict", Ink: plotting.Removed, Shape: plotting.Star})
	}
}

// peakOf is where an input best suits a rule, or its present value if the rule does not mention it.
func (l *Landscape) peakOf(rule, input int) float64 {
	v, x, condition := l.System.Inputs[input], l.Inferred.Inputs[input], l.Rule(rule).If
	condition.Walk(func(c *fuzzy.Condition) {
		if term := v.TermIndex(c.Term); c.Op == fuzzy.Is && c.Variable == v.Name && term >= 0 {
			x = fuzzy.Output{Variable: v}.Peak(v.Terms[term], c.Hedges...)
		}
	})
	return x
}
