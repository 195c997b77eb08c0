package mlp

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/neural"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// dataPlot is the data's place in the main figure, after the diagram.
const dataPlot = 1

func (m *model) Screen(at lab.Moment[*state]) lab.Screen {
	// The figures ask the network as they are drawn, by when the run may have moved on.
	s, net := at.State, at.State.Net.Clone()
	main := func(room plotting.Room) plotting.Figure {
		shape, share := m.division(room)
		cell, _ := lab.Halves(shape, share)
		return lab.Pair(shape, m.diagram(s, lab.RoomIn(room, cell)), m.plot(s, net), share)
	}
	loss := m.trainingLoss(net)
	progress := func(room plotting.Room) plotting.Figure { return m.progress(at, net, loss(), room) }
	return lab.Screen{Main: main, Lower: m.lower.Choose(progress, lab.StepTable(m, at)), Working: m.working(s, loss)}
}

// division is the diagram's share of a room, and the shape by which to cut it.
func (m *model) division(room plotting.Room) (shape plotting.Room, share float64) {
	const widthForNumbers = 30
	wide := room.Width >= 1.3*room.Height
	switch {
	case len(m.start.Weights) == 2: // A lone edge needs little room.
		return room, 0.42
	case m.small() && wide:
		return room, min(0.69, max(0.62, widthForNumbers/room.Width))
	case m.small():
		return room, 0.62
	case !m.regression && len(m.hidden) <= 2 && !wide:
		// In a square room, the plane is larger beside a narrow diagram than under it.
		room.Width *= 1.25
		return room, 0.43
	}
	return room, 0.52
}

// affordable is how many places, at most, a frame has the time to ask the network about.
func (m *model) affordable(most int) int { return max(64, min(most, most*250/len(m.start.Weights))) }

func (m *model) drawDots() *plotting.Layer {
	dots := m.Dots(m.tool)
	if m.regression {
		dots.Fade = 0.4 // The curve runs over them.
	} else {
		dots.Class, _ = m.Classes()
	}
	layer := &plotting.Layer{Marks: []plotting.Mark{dots}}
	if test := m.dataset().shownTest; test.Len() > 0 {
		rings := plotting.Dots{Finish: plotting.Ring, Size: dots.Size + 0.45, Fade: 0.45}
		for _, row := range test.rows {
			rings.At = append(rings.At, m.XY()[row])
		}
		layer.Marks = append(layer.Marks, rings)
	}
	return layer
}

func (m *model) plot(s *state, net *neural.Network) plotting.Plot {
	if m.regression && !m.Flat() {
		return m.predictions(net)
	}
	plot := m.Canvas()
	if !m.regression {
		plot.Marks = append(plot.Marks, m.regions(net))
		for c, name := range m.Data.Classes {
			plot.Legend = append(plot.Legend, plotting.ClassKey(c, name))
		}
	}
	// A crowd is drawn once, under everything.
	if crowd := 2000; m.Len() > crowd {
		plot.Backdrop = m.dots()
	} else {
		plot.Marks = append(plot.Marks, m.dots().Marks...)
	}
	if m.regression {
		plot.Marks = append(plot.Marks, m.fitted(net, plot.X))
		plot.Equal, plot.Legend = false, []plotting.Key{{Text: "network", Ink: plotting.Accent, Line: true}}
	}
	if m.dataset().test.Len() > 0 {
		plot.Legend = append(plot.Legend, plotting.Key{Text: "test", Finish: plotting.Ring})
	}
	if s.Stage != neural.Ready && (!s.EpochEnded() || s.Epochs == 1) {
		at := m.XY()[m.dataset().train.rows[s.Sample]]
		plot.Marks = append(plot.Marks, plotting.Dots{At: []plotting.XY{at}, Ink: plotting.Accent, Size: 2.6, Fade: 0.7}, plotting.Label{At: at, Text: "x", Ink: plotting.Accent, Bold: true})
	}
	return plot
}

// inputsAt returns a function that gives the inputs for a place in the data's figure, in one reused slice.
func (m *model) inputsAt() func(plotting.XY) []float64 {
	origin, across, up := m.Basis()
	x := make([]float64, m.Dim())
	return func(at plotting.XY) []float64 {
		for j := range x {
			x[j] = origin[j] + at.X*across[j] + at.Y*up[j]
		}
		return x
	}
}

func (m *model) regions(net *neural.Network) plotting.Shading {
	pass, inputs, middle := net.NewPass(), m.inputsAt(), m.middle()
	return plotting.Shading{Classes: len(m.Data.Classes), Samples: m.affordable(4000), Score: func(at plotting.XY, scores []float64) {
		outputs := net.Forward(pass, inputs(at))
		if copy(scores, outputs); len(outputs) == 1 {
			scores[0], scores[1] = middle-outputs[0], outputs[0]-middle
		}
	}}
}

func (m *model) fitted(net *neural.Network, axis plotting.Axis) plotting.Curve {
	curve, pass := plotting.Curve{Stroke: plotting.Stroke{Ink: plotting.Accent, Weight: 1.4}}, net.NewPass()
	for _, x := range floats.Span(make([]float64, m.affordable(400)), axis.Min, axis.Max) {
		curve.Points = append(curve.Points, plotting.XY{X: x, Y: net.Forward(pass, []float64{x})[0]})
	}
	return curve
}

// predictions plots outputs against targets, for a fit that has too many inputs to draw.
func (m *model) predictions(net *neural.Network) plotting.Plot {
	d, last, pass := m.dataset(), m.Dim()-1, net.NewPass()
	window := lab.Frame(nil).Around([]plotting.XY{{X: d.box.Min[last]}, {X: d.box.Max[last]}})
	axis := plotting.Axis{Label: m.Data.Columns[last], Min: window.Min.X, Max: window.Max.X}
	if m.space.Scale != 0 {
		axis.Label += " (scaled)"
	}
	plot := plotting.Plot{X: axis, Y: axis, Marks: []plotting.Mark{plotting.Boundary{A: 1, B: -1, Stroke: plotting.Stroke{Ink: plotting.Muted, Dashed: true}}}}
	plot.Y.Label = "predicted"
	for set, p := range []part{d.shownTrain, d.shownTest} {
		dots := plotting.Dots{Ink: plotting.Class(set), Shape: plotting.ClassShape(set), Size: plotting.SizeFor(d.shownTrain.Len()), Describe: func(i int) string { return m.Describe(p.rows[i]) }}
		for i := range p.rows {
			dots.At = append(dots.At, plotting.XY{X: p.Targets.At(i)[0], Y: net.Forward(pass, p.Inputs.At(i))[0]})
		}
		if p.Len() > 0 {
			plot.Marks, plot.Legend = append(plot.Marks, dots), append(plot.Legend, plotting.ClassKey(set, [...]string{"training", "test"}[set]))
		}
	}
	return plot
}

// progress is the losses by epoch, beside the confusion matrix.
func (m *model) progress(at lab.Moment[*state], net *neural.Network, loss float64, room plotting.Room) plotting.Figure {
	d, chart, perEpoch := m.dataset(), lab.ChartOf(at, "Mean loss"), m.stepsInEpoch()
	chart.Unit, chart.FromZero, chart.Series, chart.Step, chart.Steps = "epoch", true, nil, at.Step/perEpoch, (chart.Steps+perEpoch-1)/perEpoch
	if at.State.Ending != neural.Running {
		chart.Step = chart.Steps // A run can end inside an epoch.
	}
	var legend []plotting.Key
	for set, p := range []part{d.shownTrain, d.shownTest} {
		if p.Len() == 0 {
			continue
		}
		curve := lab.Series{
			Name: [...]string{"training", "test"}[set], Points: lab.CurveOf(at.Index, set),
			Stroke: [...]plotting.Stroke{{Ink: plotting.Accent}, {Ink: plotting.Removed, Dashed: true}}[set],
		}
		for i := range curve.Points {
			curve.Points[i].X /= float64(perEpoch)
		}
		if set > 0 {
			loss = m.loss(net, p)
		}
		key := curve.Key()
		// Spaces as wide as digits keep the legend's lines, and so the plot's size, the same as the loss changes.
		const longest = 7
		value := brief(loss)
		key.Text += " " + value + strings.Repeat("\u2007", max(0, longest-utf8.RuneCountInString(value)))
		chart.Series, legend = append(chart.Series, curve), append(legend, key)
	}
	plot := chart.Panel(room).Plots[0]
	if plot.Legend = legend; max(d.train.Len(), d.test.Len()) > m.mostScored() {
		plot.Title += fmt.Sprintf(", on %d points at most", m.mostScored())
	}
	if m.regression {
		return plotting.Single(plot)
	}
	title, matrix := m.matrix(net)
	left := 1 - min(0.5, (10+3.5*float64(len(m.Data.Classes)))/room.Width)
	plot.Cell = plotting.Cell{Right: left, Bottom: 1}
	return plotting.Figure{Plots: []plotting.Plot{plot, {Cell: plotting.Cell{Left: left, Right: 1, Bottom: 1}, Title: title, Bare: true, Marks: []plotting.Mark{matrix}}}}
}

// matrix is the confusion matrix of the test points, if there are any.
func (m *model) matrix(net *neural.Network) (title string, grid plotting.Grid) {
	name, p := "Test", m.dataset().shownTest
	if p.Len() == 0 {
		name, p = "Training", m.dataset().shownTrain
	}
	counts, right := m.confusion(net, p)
	grid = plotting.Grid{Corner: plotting.Tile{Text: "is\\says"}, Columns: plotting.Tiles(m.Data.Classes...), Rows: plotting.Tiles(m.Data.Classes...)}
	most := max(1, slices.Max(slices.Concat(counts...)))
	for own, row := range counts {
		tiles := make([]plotting.Tile, len(row))
		for said, count := range row {
			if tiles[said] = (plotting.Tile{Text: strconv.Itoa(count), Ink: plotting.Removed, Shade: 0.5 * float64(count) / float64(most)}); said == own {
				tiles[said].Ink = plotting.Added
			}
		}
		grid.Cells = append(grid.Cells, tiles)
	}
	return fmt.Sprintf("%s: %d of %d right", name, right, p.Len()), grid
}

func amount(x float64, digits int) string {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return "too large"
	}
	return number.ShowDigits(x, digits)
}
