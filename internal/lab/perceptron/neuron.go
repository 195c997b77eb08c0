package perceptron

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/perceptron"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const mostDrawnInputs = 4

// short writes a number in the little room that a diagram has.
func short(x float64) string {
	if math.Abs(x) >= 1e5 {
		return strings.NewReplacer("-", "−", "+0", "", "+", "").Replace(fmt.Sprintf("%.1e", x))
	}
	return number.ShowDigits(x, 3)
}

// neuron is the watched unit with its present weights, and the last sample passing through them.
func (m *model) neuron(v view) plotting.Plot {
	unit, first := v.run.Unit, 1
	if m.hasBias(unit) {
		first = 0
	}
	drawn := min(m.Dim(), mostDrawnInputs)
	rows := drawn + 1 - first
	if drawn < m.Dim() {
		rows++
	}
	height := func(row int) float64 {
		return 0.5 + (float64(rows-1)/2-float64(row))*min(0.3, 0.84/float64(max(rows-1, 1)))
	}
	body, output := plotting.XY{X: 0.8, Y: 0.68}, plotting.XY{X: 0.8, Y: 0.15}
	sum, y, x := "Σ", "y", []float64(nil)
	shade := 0.0
	if v.Steps > 0 {
		x = v.run.Inputs.At(v.Lead().Last.Sample)
		response := unit.Respond(x)
		sum, y, shade = "v = "+short(response.Sum), "y = "+short(response.Output), 0.35*max(response.Output, 0)
	}
	weights := withBias(unit)[:drawn+1]
	strongest := max(slices.Max(weights), -slices.Min(weights), math.SmallestNonzeroFloat64)
	var wires, nodes []plotting.Mark
	for j := first; j <= drawn; j++ {
		input, label := plotting.XY{X: 0.115, Y: height(j - first)}, "1"
		if j > 0 && x != nil {
			label = short(x[j-1])
		} else if j > 0 {
			label = "x" + number.Subscript(j)
		}
		stroke := plotting.Stroke{Ink: plotting.Accent, Weight: 0.4 + 1.6*math.Abs(weights[j])/strongest}
		if weights[j] < 0 {
			stroke.Ink, stroke.Dashed = plotting.Removed, true
		}
		bend := plotting.XY{X: 0.56, Y: input.Y}
		wires = append(wires, plotting.Curve{Points: []plotting.XY{input, bend, body}, Stroke: stroke})
		nodes = append(nodes, plotting.Node{At: input, Text: label, Ink: plotting.Muted}, plotting.Node{
			At: plotting.XY{X: 0.4, Y: input.Y}, Text: weightName(j) + " " + short(weights[j]), Ink: stroke.Ink, Shade: 0.1, Bare: true, Bold: true, Control: weightKey(j),
		})
	}
	if drawn < m.Dim() {
		nodes = append(nodes, plotting.Node{At: plotting.XY{X: 0.25, Y: height(rows - 1)}, Text: fmt.Sprintf("… and %d more", m.Dim()-drawn), Ink: plotting.Muted, Bare: true})
	}
	wires = append(wires, plotting.Segments{Ends: []plotting.XY{body, output}, Stroke: plotting.Stroke{Ink: plotting.Muted}})
	nodes = append(nodes, plotting.Node{At: body, Text: sum}, plotting.Node{At: output, Text: y, Ink: plotting.Accent, Shade: shade, Bold: true},
		plotting.Node{At: plotting.XY{X: body.X, Y: 0.42}, Text: "θ " + short(unit.Threshold), Shade: 0.08, Bare: true, Bold: true, Control: "threshold"})
	title := "Click a weight to set it"
	if v.Took(v.run) && v.run.Last.Signal != 0 {
		title = "After the update"
	} else if v.Steps > 0 {
		title = "No update"
	}
	return plotting.Plot{Title: title, Bare: true, X: plotting.Axis{Max: 1}, Y: plotting.Axis{Max: 1}, Marks: append(wires, nodes...)}
}

// activation plots the output against the sum, and marks the last step's.
func (m *model) activation(v view) plotting.Plot {
	unit := v.run.Unit
	f, cut := unit.Activation, unit.Cut()
	reach := 2.0
	switch f.Shape {
	case perceptron.Linear:
		reach = f.To - f.From
	case perceptron.Logistic, perceptron.Tanh:
		reach = 5 * number.PowerOfTen(4/f.Slope)
	}
	reach = max(reach, 1e-9*math.Abs(cut))
	curve := plotting.Curve{Stroke: plotting.Stroke{Ink: plotting.Accent}}
	const half = 100
	for k := -half; k <= half; k++ {
		away := reach * float64(k) / half
		if k == 0 {
			curve.Points = append(curve.Points, plotting.XY{X: cut, Y: f.At(f.Middle(), false)})
		}
		curve.Points = append(curve.Points, plotting.XY{X: cut + away, Y: f.At(f.Middle()+away, k >= 0)})
	}
	plot := plotting.Plot{
		Title: "y by v: " + shapeNames()[f.Shape], Fixed: true, Marks: []plotting.Mark{curve},
		X: plotting.Axis{Min: cut - reach, Max: cut + reach}, Y: plotting.Axis{Min: f.Low() - 0.2, Max: 1.2, Whole: true},
	}
	var labels []plotting.Mark
	// A sum beyond the axis is marked at its end, and then its name says how far beyond.
	mark := func(name string, r perceptron.Response, finish plotting.Finish) {
		at := plotting.XY{X: min(max(r.Sum, cut-reach), cut+reach), Y: r.Output}
		if at.X != r.Sum {
			name += ": " + short(r.Sum)
		}
		// The curve leaves the upper left and the lower right empty.
		toward := plotting.XY{X: -reach, Y: 1}
		if r.Fires {
			toward = r2.Scale(-1, toward)
		}
		plot.Marks = append(plot.Marks, plotting.Dots{At: []plotting.XY{at}, Ink: plotting.Accent, Finish: finish, Size: 1.2})
		labels = append(labels, plotting.Label{At: at, Text: name, Toward: toward})
	}
	if last := v.run.Last; v.Took(v.run) && last.Signal == 0 {
		mark("v", last.Response, plotting.Badge)
	} else if v.Took(v.run) {
		mark("before", last.Response, plotting.Ring)
		mark("after", unit.Respond(v.run.Inputs.At(last.Sample)), plotting.Badge)
	}
	plot.Marks = append(plot.Marks, labels...)
	return plot
}
