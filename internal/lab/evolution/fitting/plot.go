package fitting

import (
	"fmt"
	"slices"

	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// Predictor fills in a chromosome's answer for some inputs: the target or, for classes, a score for each.
type Predictor func(genes, inputs, answer []float64)

// Plot draws one chromosome's fit. With one input it is a curve among the population's, with two a map, and with more
// the predicted against the actual. Without genes it has only the points.
func (t *Table) Plot(predict Predictor, genes []float64, scene subject.Scene, room plotting.Room) plotting.Plot {
	switch {
	case genes == nil:
		return t.emptyPlot()
	case t.Classes != nil && t.Inputs() == 2:
		return t.regions(predict, genes, room)
	case t.Classes != nil:
		return t.confusion(predict, genes)
	case t.Inputs() == 1:
		return t.curves(predict, genes, scene)
	case t.Inputs() == 2:
		return t.surface(predict, genes, room)
	}
	return t.againstActual(predict, genes)
}

func (t *Table) emptyPlot() plotting.Plot {
	if t.space == nil {
		return plotting.Plot{Bare: true}
	}
	plot := t.space.Canvas()
	plot.Equal = plot.Equal && t.Classes != nil
	return plot
}

// Answer is a chromosome's prediction for a row of the table: a value, or the index of a class.
func (t *Table) Answer(predict Predictor, genes, row []float64) float64 {
	answer := make([]float64, max(1, len(t.Classes)))
	predict(genes, row[:t.Inputs()], answer)
	if t.Classes == nil {
		return answer[0]
	}
	return float64(slices.Index(answer, slices.Max(answer)))
}

func (t *Table) curves(predict Predictor, genes []float64, scene subject.Scene) plotting.Plot {
	const mostOthers = 12
	plot := t.emptyPlot()
	curve := func(genes []float64, samples int, stroke plotting.Stroke) plotting.Curve {
		line, x, y := make([]plotting.XY, samples+1), []float64{0}, []float64{0}
		for i := range line {
			x[0] = t.Box.Min[0] + (t.Box.Max[0]-t.Box.Min[0])*float64(i)/float64(samples)
			predict(genes, x, y)
			line[i] = plotting.XY{X: x[0], Y: y[0]}
		}
		return plotting.Curve{Points: line, Stroke: stroke}
	}
	for _, other := range scene.Population[:min(len(scene.Population), mostOthers)] {
		plot.Marks = append(plot.Marks, curve(other.Genes, 80, plotting.Stroke{Ink: plotting.Muted, Weight: 0.4, Fade: 0.7}))
	}
	if focus := scene.Focus.Genes; focus != nil && !slices.Equal(focus, genes) {
		made := curve(focus, 160, plotting.Stroke{Ink: plotting.Removed, Weight: 0.8, Dashed: true})
		made.Name = "what this step made"
		plot.Marks = append(plot.Marks, made)
	}
	fit, dots := curve(genes, 240, plotting.Stroke{Ink: plotting.Accent, Weight: 1.5}), t.space.Dots(t.settings.tool)
	fit.Ease, dots.Ink, dots.Size = 1, plotting.Foreground, 0.7*dots.Size
	plot.Marks = append(plot.Marks, dots, fit)
	plot.Legend = []plotting.Key{{Text: "this step", Ink: plotting.Removed, Line: true, Dashed: true}, {Text: "others", Ink: plotting.Muted, Line: true}}
	return plot
}

func (t *Table) regions(predict Predictor, genes []float64, room plotting.Room) plotting.Plot {
	plot, dots := t.space.Canvas(), t.space.Dots(t.settings.tool)
	dots.Class, plot.Legend = t.space.Classes()
	side := fieldSide(room)
	plot.Marks = []plotting.Mark{plotting.Shading{Classes: len(t.Classes), Samples: side * side, Score: func(at plotting.XY, scores []float64) {
		predict(genes, []float64{at.X, at.Y}, scores)
	}}, dots}
	return plot
}

func fieldSide(room plotting.Room) int {
	if room.Hurry {
		return 30
	}
	return 60
}

// surface colours each point by its target on the scale of the fit, so that a point stands out only where the fit is wrong.
func (t *Table) surface(predict Predictor, genes []float64, room plotting.Room) plotting.Plot {
	side, x, y := fieldSide(room), t.axis(0), t.axis(1)
	field := plotting.Field{
		Columns: side, Rows: side, Values: make([]float64, side*side), Scale: plotting.ColourScale{Min: t.Box.Min[2], Max: t.Box.Max[2]},
		Bounds: plotting.Window{Min: plotting.XY{X: x.Min, Y: y.Min}, Max: plotting.XY{X: x.Max, Y: y.Max}},
	}
	for cell := range field.Values {
		across, up := (float64(cell%side)+0.5)/float64(side), (float64(cell/side)+0.5)/float64(side)
		predict(genes, []float64{x.Min + across*(x.Max-x.Min), y.Min + up*(y.Max-y.Min)}, field.Values[cell:cell+1])
	}
	dots := t.dots(predict, genes, func(row []float64) plotting.XY { return plotting.XY{X: row[0], Y: row[1]} })
	rims := plotting.Dots{At: dots.At, Ink: plotting.Paper, Size: 1.3 * dots.Size}
	for i := range dots.At {
		dots.Colours = append(dots.Colours, field.Scale.At(t.Used.At(i)[2]))
	}
	return plotting.Plot{X: x, Y: y, Scale: &field.Scale, Marks: []plotting.Mark{field, rims, dots}}
}

func (t *Table) againstActual(predict Predictor, genes []float64) plotting.Plot {
	actual := t.axis(t.Inputs())
	predicted := actual
	actual.Label, predicted.Label = "actual "+actual.Label, "predicted"
	// A prediction off the scale is drawn at its edge, so that it is not missed.
	dots := t.dots(predict, genes, func(row []float64) plotting.XY {
		return plotting.XY{X: row[t.Inputs()], Y: min(max(t.Answer(predict, genes, row), actual.Min), actual.Max)}
	})
	dots.Ink, dots.Ease = plotting.Accent, 1
	perfect := plotting.Curve{
		Points: []plotting.XY{{X: actual.Min, Y: actual.Min}, {X: actual.Max, Y: actual.Max}},
		Stroke: plotting.Stroke{Ink: plotting.Muted, Dashed: true, Weight: 0.7}, Name: "a perfect fit",
	}
	return plotting.Plot{X: actual, Y: predicted, Marks: []plotting.Mark{perfect, dots}}
}

func (t *Table) confusion(predict Predictor, genes []float64) plotting.Plot {
	counts := points.New(len(t.Classes), len(t.Classes))
	for i := range t.Used.Len() {
		row := t.Used.At(i)
		counts.At(int(row[t.Inputs()]))[int(t.Answer(predict, genes, row))]++
	}
	grid := plotting.Grid{Corner: plotting.Tile{Text: "is ↓ called →"}, Columns: plotting.Tiles(t.Classes...), Rows: plotting.Tiles(t.Classes...)}
	for actual, row := range counts.Rows() {
		tiles := make([]plotting.Tile, len(row))
		for called, count := range row {
			tiles[called] = plotting.Tile{Text: number.Show(count), Ink: plotting.Removed, Shade: 0.6 * count / slices.Max(counts.Values)}
		}
		tiles[actual].Ink = plotting.Added
		grid.Cells = append(grid.Cells, tiles)
	}
	return plotting.Plot{Bare: true, Marks: []plotting.Mark{grid}}
}

func (t *Table) axis(column int) plotting.Axis {
	low, high := t.Box.Min[column], t.Box.Max[column]
	w := lab.Frame(nil).Around([]plotting.XY{{X: low}, {X: high}})
	return plotting.Axis{Label: t.Names[column], Min: w.Min.X, Max: w.Max.X}
}

func (t *Table) dots(predict Predictor, genes []float64, place func(row []float64) plotting.XY) plotting.Dots {
	const most = 3000
	at := make([]plotting.XY, min(t.Used.Len(), most))
	for i := range at {
		at[i] = place(t.Used.At(i))
	}
	return plotting.Dots{At: at, Size: 0.65 * plotting.SizeFor(len(at)), Describe: func(i int) string {
		row := t.Used.At(i)
		return fmt.Sprintf("%s: %s is %s, predicted %s", number.Tuple(row[:t.Inputs()]), t.Names[t.Inputs()], number.Show(row[t.Inputs()]), number.Show(t.Answer(predict, genes, row)))
	}}
}
