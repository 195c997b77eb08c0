package perceptron

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/perceptron"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// Limits of the views that give each sample an inequality.
const (
	mostInequalities = 500
	mostDrawnLines   = 16
	journeySteps     = 20_000
)

func journeyOf(r *perceptron.Run) []perceptron.Unit {
	units := []perceptron.Unit{r.Unit.Clone()}
	for r.Steps < journeySteps/(1+r.Inputs.Dim/8) && r.Step() {
		if r.Updates == len(units) {
			units = append(units, r.Unit.Clone())
		}
	}
	return units
}

// weightAxes are the two weights that weight space shows.
func (m *model) weightAxes() (across, up int) {
	if m.Dim() == 1 {
		return 1, 0
	}
	return 1, 2
}

func (m *model) tooManyInequalities() plotting.Plot {
	return lab.Notice(fmt.Sprintf("Each sample is an inequality. They are shown for up to %d samples, and there are %d.", mostInequalities, m.Len()))
}

// weightSpace shows the path of two weights, and where they get every sample right while the rest stay as they are now.
func (m *model) weightSpace(v view, room plotting.Room) plotting.Plot {
	if m.Len() > mostInequalities {
		return m.tooManyInequalities()
	}
	across, up := m.weightAxes()
	place := func(u perceptron.Unit) plotting.XY {
		return plotting.XY{X: *weightOf(&u, across), Y: *weightOf(&u, up)}
	}
	journey, now := v.task.journey(), place(v.run.Unit)
	var whole []plotting.XY
	for _, unit := range journey {
		whole = append(whole, place(unit))
	}
	path := whole[:min(len(whole), v.run.Updates+1)]
	window := weightWindow(whole, v.run.Unit.Cut()-journey[0].Bias, m.config.LearnBias)
	plot := plotting.Plot{
		Title: m.sliceName(v.run.Unit), Equal: true,
		X: plotting.Axis{Label: weightName(across), Min: window.Min.X, Max: window.Max.X}, Y: plotting.Axis{Label: weightName(up), Min: window.Min.Y, Max: window.Max.Y},
	}
	if m.supervised() {
		m.drawFeasible(&plot, v, newSignposts(window, room, whole))
	}
	plot.Marks = append(plot.Marks,
		plotting.Curve{Points: path, Stroke: plotting.Stroke{Ink: plotting.Accent, Weight: 0.9, Fade: 0.3}},
		plotting.Dots{At: path, Ink: plotting.Accent, Size: 0.6},
		plotting.Dots{
			At: []plotting.XY{now}, Ink: plotting.Accent, Finish: plotting.Knob, Size: 1.4, Ease: easeWeights,
			Grip: plotting.Grip{Kind: weightsGrip, Cursor: plotting.Hand}, Describe: func(int) string { return "drag to start from other weights" },
		})
	return plot
}

// weightWindow holds a journey of weights, and room beyond the threshold. A fixed one puts all that matters on its side of the origin.
func weightWindow(journey []plotting.XY, threshold float64, learnsBias bool) plotting.Window {
	var centre plotting.XY
	if !learnsBias {
		centre = plotting.XY{X: threshold / 2, Y: threshold / 2}
	}
	reach := 1.2 * math.Abs(threshold-centre.X)
	for _, at := range journey {
		reach = max(reach, math.Abs(at.X-centre.X), math.Abs(at.Y-centre.Y))
	}
	// Rounding the reach up keeps the axes still for most of a drag.
	if reach = min(1.2*reach, 1e100); reach < 1e-100 {
		reach = 1
	}
	reach = math.Exp2(math.Ceil(2*math.Log2(reach)) / 2)
	return plotting.Window{Min: plotting.XY{X: -reach, Y: -reach}, Max: plotting.XY{X: reach, Y: reach}}.Shift(centre)
}

func (m *model) sliceName(u perceptron.Unit) string {
	switch {
	case m.Dim() > 2:
		return "Weights, the rest as now"
	case m.Flat() && m.hasBias(u):
		return "Weights, at w₀ = " + short(u.Bias)
	case m.supervised():
		return "" // The axes and the legend say it all, and room is short.
	}
	return "Weights"
}

func (m *model) drawFeasible(plot *plotting.Plot, v view, signs *signposts) {
	across, up := m.weightAxes()
	rest := v.run.Unit.Clone()
	*weightOf(&rest, across), *weightOf(&rest, up) = 0, 0
	var sides []plotting.Boundary
	var lines []plotting.Mark
	possible := v.task.Verdict != perceptron.Inseparable
	for i, target := range v.run.Targets {
		x := v.run.Inputs.At(i)
		inputs, response, sign := append([]float64{1}, x...), rest.Respond(x), math.Copysign(1, target-0.5)
		side := plotting.Boundary{A: sign * inputs[across], B: sign * inputs[up], C: sign * (response.Sum - rest.Cut())}
		if side.A == 0 && side.B == 0 {
			possible = possible && response.Fires == (target == 1)
			continue
		}
		sides = append(sides, side)
		if m.Len() <= mostDrawnLines {
			// A dashed edge does not belong to its side.
			ink := plotting.Class(int(max(sign, 0)))
			side.Stroke = plotting.Stroke{Ink: ink, Weight: 0.8, Dashed: (target == 1) != (rest.Firing == perceptron.AtOrAbove)}
			lines = append(lines, side)
			signs.add(side, number.Tuple(x))
		}
	}
	feasible := region(*plot, sides, plotting.Added, 0.3)
	key := plotting.Key{Text: "feasible region", Ink: plotting.Added, Shape: plotting.Square, Fade: 0.5}
	if possible && hasArea(feasible.Corners, (plot.X.Max-plot.X.Min)/2) {
		plot.Marks = append(plot.Marks, feasible)
	} else {
		key.Text = "no feasible region"
		key.Finish = plotting.Ring
	}
	plot.Marks, plot.Legend = slices.Concat(plot.Marks, lines, signs.marks()), []plotting.Key{key}
}

func hasArea(corners []plotting.XY, reach float64) bool {
	twice := 0.0
	for i, p := range corners {
		q := corners[(i+1)%len(corners)]
		twice += p.X*q.Y - p.Y*q.X
	}
	return math.Abs(twice) > 1e-10*reach*reach
}

// inequalities writes out what each sample asks of the weights, and whether it has it.
func (m *model) inequalities(v view) plotting.Figure {
	if !m.supervised() {
		return plotting.Single(lab.Notice("Hebb's rule has no targets, so the samples ask nothing of the weights."))
	}
	if m.Len() > mostInequalities {
		return plotting.Single(m.tooManyInequalities())
	}
	unit := v.run.Unit
	table := plotting.Table{Header: []string{"x", "t", "needs", "now", "holds"}}
	if v.Steps > 0 {
		table.Current = v.Lead().Last.Sample + 1
	}
	for i, target := range v.run.Targets {
		x := v.run.Inputs.At(i)
		response, sign, holds := unit.Respond(x), " "+m.comparison(target == 1)+" ", "no"
		if response.Fires == (target == 1) {
			holds = "yes"
		}
		sum, cut := number.Apart(response.Sum, unit.Cut())
		table.Rows = append(table.Rows, []string{number.Tuple(x), number.Show(target), m.symbolicSum(unit, x) + sign + number.Show(unit.Cut()), sum + " " + m.comparison(response.Fires) + " " + cut, holds})
	}
	return plotting.Sheet(table)
}

// symbolicSum writes a sample's sum with the weights as unknowns: w₀ + w₁ − 2·w₂.
func (m *model) symbolicSum(unit perceptron.Unit, x []float64) string {
	var terms []string
	for j, factor := range slices.Concat([]float64{1}, x) {
		term := weightName(j)
		if factor == 0 || j == 0 && !m.hasBias(unit) {
			continue
		}
		if math.Abs(factor) != 1 {
			term = number.Show(math.Abs(factor)) + "·" + term
		}
		if factor < 0 {
			term = "−" + term
		}
		terms = append(terms, term)
	}
	if len(terms) == 0 {
		return "0"
	}
	return strings.ReplaceAll(number.Series(len(terms), " + ", func(k int) string { return terms[k] }), "+ −", "− ")
}
