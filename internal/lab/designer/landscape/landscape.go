// Package landscape draws a fuzzy system's control surface.
package landscape

import (
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"aiviz/algo/fuzzy"
	"aiviz/algo/fuzzy/surface"
	"aiviz/internal/lab"
	"aiviz/internal/lab/designer"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Landscape is one output over one or two inputs. The system must have an input.
type Landscape struct {
	*designer.Design
	Output int
	// Across and Up are inputs. With only one, Up is -1.
	Across, Up int
	sampler    func() *surface.Sampler
	fine       func() heights
	// Conflicts gives each rule one that contradicts it, or -1.
	Conflicts func() []int
}

// heights is a square of samples.
type heights struct {
	side   int
	values []float64
}

const (
	fineSide, meshSide, coarsestSide = 100, 34, 12
	curveSamples                     = 400
	// manyRules is where a fine surface would keep a lecturer waiting.
	manyRules = 2000
)

// New chooses the inputs that the design's settings name.
func New(d *designer.Design, output int) *Landscape {
	names := d.System.Names()[:len(d.System.Inputs)]
	l := &Landscape{Design: d, Output: output, Across: max(0, slices.Index(names, d.Across)), Up: slices.Index(names, d.Up)}
	if l.Up < 0 || l.Up == l.Across {
		l.Up = slices.IndexFunc(names, func(name string) bool { return name != names[l.Across] })
	}
	l.sampler = sync.OnceValue(func() *surface.Sampler { return surface.NewSampler(d.System) })
	l.Conflicts = sync.OnceValue(func() []int { return surface.Conflicts(d.System) })
	l.fine = sync.OnceValue(func() heights {
		if d.System.RuleCount() > manyRules {
			return l.sample(meshSide)
		}
		return l.sample(fineSide)
	})
	return l
}

func (l *Landscape) sample(side int) heights {
	return heights{side, l.sampler().Sample(surface.Slice{Across: l.Across, Up: l.Up, Columns: side, Rows: side, Output: l.Output, Inputs: l.Inputs})}
}

// heights are as fine as a drag can afford, and at rest always the same.
func (l *Landscape) heights(hurry bool) heights {
	if !hurry {
		return l.fine()
	}
	const budget = 3 * time.Millisecond
	began := time.Now()
	coarse := l.sample(coarsestSide)
	side := min(fineSide, int(coarsestSide*math.Sqrt(float64(budget)/float64(time.Since(began)+1))))
	// A few fixed sizes keep the picture from shimmering.
	for _, size := range [...]int{fineSide, 67, meshSide} {
		if side >= size*2/3 {
			return l.sample(size)
		}
	}
	return coarse
}

// Panel draws the surface in the style that the settings ask for.
func (l *Landscape) Panel(room plotting.Room) plotting.Figure {
	if l.Up < 0 || l.SurfaceStyle == designer.Curve {
		return plotting.Single(l.curve(room.Hurry))
	}
	h := l.heights(room.Hurry)
	switch l.SurfaceStyle {
	case designer.HeatMap:
		return plotting.Single(l.heatMap(h))
	case designer.Mesh:
		return plotting.Single(l.mesh(h))
	}
	both := lab.Pair(room, l.heatMap(h), l.mesh(h), 0.5)
	// Beside the mesh, the map stays about square instead of filling a tall room.
	if cell := &both.Plots[0].Cell; cell.Bottom == 1 {
		cell.Top = max(0, 1-0.55*room.Width/room.Height) / 2
		cell.Bottom -= cell.Top
	}
	return both
}

// Flat is the heat map or, with one input, the curve.
func (l *Landscape) Flat(room plotting.Room) plotting.Plot {
	if l.Up < 0 {
		return l.curve(room.Hurry)
	}
	return l.heatMap(l.heights(room.Hurry))
}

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

// Gesture applies a gesture on a surface. A map's or a curve's grip has as Of how many inputs it sets.
func (l *Landscape) Gesture(g lab.Gesture) lab.Edit {
	if g.Grip.Kind == designer.MeshGrip {
		return l.Turned(g)
	}
	inputs, at := slices.Clone(l.Inputs), g.Pointer()
	for axis, input := range []int{l.Across, l.Up}[:g.Grip.Of] {
		inputs[input] = min(max([...]float64{at.X, at.Y}[axis], l.System.Inputs[input].Min), l.System.Inputs[input].Max)
	}
	return lab.Restart(designer.WithInputs(l.Lesson(), inputs))
}

// Controls choose the two inputs, where there is a choice.
func (l *Landscape) Controls(declared *lab.Controls) lab.Controls {
	names := l.System.Names()[:len(l.System.Inputs)]
	if len(names) < 2 {
		return nil
	}
	across, up := declared.Take("across"), declared.Take("up")
	across.Among(names, l.Across)
	up.Among(names, l.Up)
	if len(names) == 2 {
		up.Place, across.Place = setting.Hidden, setting.More
	}
	return lab.Controls{across, up}
}
