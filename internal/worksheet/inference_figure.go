package worksheet

import (
	"slices"

	"aiviz/algo/fuzzy"
	"aiviz/plotting"
)

const setsHeight = 100.0

func polyline(outline []fuzzy.Point) []plotting.XY {
	return each(outline, func(p fuzzy.Point) plotting.XY { return plotting.XY(p) })
}

// setsPlot draws a variable's sets, each named at its top.
func setsPlot(v fuzzy.Variable, fade float64) plotting.Plot {
	plot := plotting.Plot{X: plotting.Axis{Label: v.Name, Min: v.Min, Max: v.Max}, Y: plotting.Axis{Max: 1.35, TicksTo: 1}}
	for i, t := range v.Terms {
		if t.Shape.IsSet() {
			plot.Marks = append(plot.Marks,
				plotting.Curve{Points: polyline(t.Outline(v.Min, v.Max)), Stroke: plotting.Stroke{Ink: plotting.Class(i), Fade: fade}},
				plotting.Label{At: plotting.XY{X: fuzzy.Output{Variable: v}.Peak(t), Y: 1}, Text: t.Name, Ink: plotting.Class(i)})
		}
	}
	return plot
}

func guide(x float64) plotting.Mark {
	return plotting.Guide{At: x, Stroke: plotting.Stroke{Dashed: true, Weight: 0.7}}
}

// figure shows each input among its sets, and the output's sets to draw on.
func (n *inference) figure() figure {
	var plots []plotting.Plot
	for i, v := range n.system.Inputs {
		plot := setsPlot(v, 0)
		plot.Marks = append(plot.Marks, guide(n.Inputs[i]))
		plots = append(plots, plot)
	}
	if plot := setsPlot(n.output.Variable, 0); len(plot.Marks) > 0 {
		plots = append(plots, plot)
	}
	const mostTermsAbreast = 5
	columns := min(2, len(plots))
	if slices.ContainsFunc(n.system.Variables(), func(v *fuzzy.Variable) bool { return len(v.Terms) > mostTermsAbreast }) {
		columns = 1
	}
	rows := (len(plots) + columns - 1) / columns
	for i := range plots {
		across, down := float64(columns), float64(rows)
		left, top := float64(i%columns), float64(i/columns)
		plots[i].Cell = plotting.Cell{Left: left / across, Top: top / down, Right: (left + 1) / across, Bottom: (top + 1) / down}
		if i == len(plots)-1 {
			plots[i].Cell.Right = 1
		}
	}
	return figure{Figure: plotting.Figure{Plots: plots}, height: setsHeight * float64(rows)}
}

// outcome shows what the rules conclude, and the answer.
func (n *inference) outcome() figure {
	plot, look := setsPlot(n.output.Variable, 0.6), plotting.Stroke{Ink: plotting.Accent}
	for _, im := range n.result.Implied {
		if n.output.Defuzzifier.Weighted() {
			top := plotting.XY{X: im.Value, Y: im.Strength}
			plot.Marks = append(plot.Marks, plotting.Segments{Ends: []plotting.XY{{X: im.Value}, top}, Stroke: look}, plotting.Dots{At: []plotting.XY{top}, Ink: look.Ink})
			plot.X.Min, plot.X.Max = min(plot.X.Min, im.Value), max(plot.X.Max, im.Value)
		} else if n.output.Defuzzifier == fuzzy.CentreOfSums {
			plot.Marks = append(plot.Marks, plotting.Curve{Points: polyline(im.Outline()), Stroke: look, Fill: 0.2})
		}
	}
	if !n.output.Defuzzifier.Weighted() && n.output.Defuzzifier != fuzzy.CentreOfSums {
		plot.Marks = append(plot.Marks, plotting.Curve{Points: polyline(n.result.Aggregate), Stroke: look, Fill: 0.2})
		plot.Y.Max = max(plot.Y.Max, 1.1*n.result.Height)
	}
	plot.X.Min, plot.X.Max = min(plot.X.Min, n.result.Value), max(plot.X.Max, n.result.Value)
	plot.Marks = append(plot.Marks, guide(n.result.Value))
	return figure{Figure: plotting.Single(plot), height: 1.15 * setsHeight}
}
