package rbf

import (
	"image/color"
	"math"
	"slices"

	"aiviz/algo/rbf"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// planePlot draws the network's answers over the plane, and each unit as a circle of radius σ.
func (m *model) planePlot(r *rbf.Run, room plotting.Room) plotting.Plot {
	centres := m.Project(r.Centres)
	plot, dots := m.Canvas(centres...), m.Dots(m.tool)
	plot.Tight = true
	field := plotting.Field{Bounds: plotting.Window{Min: plotting.XY{X: plot.X.Min, Y: plot.Y.Min}, Max: plotting.XY{X: plot.X.Max, Y: plot.Y.Max}}}
	if m.task == classes {
		dots.Class, plot.Legend = m.Classes()
		theme := plotting.Light()
		m.sweep(r, &field, room, func(outputs []float64) {
			class, lead := m.classOf(outputs)
			field.Colours = append(field.Colours, translucent(theme.Colour(plotting.Class(class)), min(0.12+0.3*lead, 20*lead, 0.42)))
		})
	} else {
		field.Scale = plotting.ColourScale{Min: slices.Min(r.Targets.Values), Max: slices.Max(r.Targets.Values)}
		m.sweep(r, &field, room, func(outputs []float64) { field.Values = append(field.Values, outputs[0]) })
		plot.Title, plot.Scale, plot.Grip = "Fitted "+m.outputNames(r)[0], &field.Scale, plotting.Grip{}
		dots.Ink, dots.Size, dots.Grip = plotting.Paper, dots.Size/2, plotting.Grip{}
		dots.Describe = func(i int) string { return m.Describe(i) + ", target " + number.Show(r.Targets.Values[i]) }
	}
	plot.Marks = append(plot.Marks, field, dots)
	for j, at := range centres {
		plot.Marks = append(plot.Marks, plotting.Curve{Points: lab.Circle(at, r.Widths[j], 64), Stroke: plotting.Stroke{Weight: 0.5, Fade: 0.45}})
	}
	for j, at := range centres {
		plot.Marks = append(plot.Marks, handles(r, j, at, plotting.Foreground)...)
		plot.Marks = append(plot.Marks, plotting.Label{At: at, Text: "c" + number.Subscript(j+1), Bold: true})
	}
	if r.Epoch > 0 {
		plot.Marks = append(plot.Marks, ring(m.XY()[r.Sample]))
	}
	return plot
}

func translucent(c color.NRGBA, opacity float64) color.NRGBA {
	c.A = uint8(255 * opacity)
	return c
}

// sweep sizes a field to what a frame can afford, and visits the outputs at each of its cells.
func (m *model) sweep(r *rbf.Run, field *plotting.Field, room plotting.Room, visit func(outputs []float64)) {
	budget := 2.5e6
	if room.Hurry {
		budget /= 3
	}
	side := min(max(int(math.Sqrt(budget/float64(r.Len()*(12+r.Inputs.Dim+r.Targets.Dim)))), 16), 160)
	field.Columns, field.Rows = side, side
	origin, across, up := m.Basis()
	x, outputs, activity := make([]float64, len(origin)), make([]float64, r.Targets.Dim), make([]float64, r.Len()+1)
	for cell := range side * side {
		u := field.Bounds.Min.X + (float64(cell%side)+0.5)/float64(side)*field.Bounds.Span().X
		v := field.Bounds.Min.Y + (float64(cell/side)+0.5)/float64(side)*field.Bounds.Span().Y
		for j := range x {
			x[j] = origin[j] + u*across[j] + v*up[j]
		}
		r.Predict(outputs, activity, x)
		visit(outputs)
	}
}
