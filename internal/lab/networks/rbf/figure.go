package rbf

import (
	"fmt"
	"slices"

	"aiviz/algo/rbf"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

func (m *model) figure(r *rbf.Run) lab.Panel {
	return func(room plotting.Room) plotting.Figure {
		if m.task == curve {
			return plotting.Single(m.curvePlot(r))
		}
		return plotting.Single(m.planePlot(r, room))
	}
}

// curvePlot draws each weighted bump on the bias, under their sum, and the units' handles in lanes along the bottom.
func (m *model) curvePlot(r *rbf.Run) plotting.Plot {
	const lanes, laneShare = 3, 0.05
	plot := m.Canvas()
	plot.Equal = false
	margin := 0.02 * (plot.X.Max - plot.X.Min)
	plot.X.Min, plot.X.Max = min(plot.X.Min, slices.Min(r.Centres.Values)-margin), max(plot.X.Max, slices.Max(r.Centres.Values)+margin)
	// The sum starts at y = 0, which is shown unless that would flatten the data.
	if span := plot.Y.Max - plot.Y.Min; plot.Y.Min < 2*span && plot.Y.Max > -2*span {
		plot.Y.Min, plot.Y.Max = min(plot.Y.Min, 0), max(plot.Y.Max, 0)
	}
	floor, lane := plot.Y.Min, laneShare*(plot.Y.Max-plot.Y.Min)
	plot.Y.Min -= (lanes + 0.7) * lane

	weights := r.Weights.At(0)
	sum, bumps := sampleCurves(r, plot.X)
	plot.Marks = append(plot.Marks, plotting.Guide{At: weights[0], Horizontal: true, Name: "bias w₀ = " + number.Show(weights[0]), Stroke: plotting.Stroke{Ink: plotting.Muted, Dashed: true, Weight: 0.6}})
	for j, bump := range bumps {
		if len(bump) == 0 || weights[j+1] == 0 {
			continue
		}
		feet := []plotting.XY{{X: bump[len(bump)-1].X, Y: weights[0]}, {X: bump[0].X, Y: weights[0]}}
		plot.Marks = append(plot.Marks,
			plotting.Polygon{Corners: slices.Concat(bump, feet), Stroke: plotting.Stroke{Ink: plotting.Class(j), Fade: 1}, Fill: 0.1},
			plotting.Curve{Points: bump, Stroke: plotting.Stroke{Ink: plotting.Class(j), Weight: 0.6}, Name: describe(r, j)})
	}
	plot.Marks = append(plot.Marks, m.Dots(m.tool), plotting.Curve{Points: sum, Stroke: plotting.Stroke{Weight: 1.4}, Name: "the sum y"})
	if r.Epoch > 0 {
		at := m.XY()[r.Sample]
		plot.Marks = append(plot.Marks, plotting.Segments{Ends: []plotting.XY{at, {X: at.X, Y: r.Outputs[0]}}, Stroke: plotting.Stroke{Ink: plotting.Removed}}, ring(at))
	}
	for j, width := range r.Widths {
		at, ink := plotting.XY{X: r.Centres.Values[j], Y: floor - float64(1+j%lanes)*lane}, plotting.Class(j)
		plot.Marks = append(plot.Marks, plotting.Segments{Ends: sides(at, width), Stroke: plotting.Stroke{Ink: ink, Weight: 0.7}})
		plot.Marks = append(plot.Marks, handles(r, j, at, ink)...)
	}
	plot.Legend = []plotting.Key{{Text: "sum y", Line: true}, {Text: "bumps w·φ, on the bias", Line: true, Ink: plotting.Class(0)}, {Text: "bias", Line: true, Dashed: true, Ink: plotting.Muted}}
	return plot
}

// sampleCurves samples evenly, and also across each unit, so that a narrow one keeps its peak.
func sampleCurves(r *rbf.Run, axis plotting.Axis) (sum []plotting.XY, bumps [][]plotting.XY) {
	const even, acrossUnit, reach = 240, 12, 4.0
	gap := (axis.Max - axis.Min) / even
	var xs []float64
	for i := range even + 1 {
		xs = append(xs, axis.Min+float64(i)*gap)
	}
	for j, width := range r.Widths {
		for i := -acrossUnit; i <= acrossUnit && width < 3*gap; i++ {
			xs = append(xs, r.Centres.Values[j]+float64(i)/acrossUnit*reach*width)
		}
	}
	slices.Sort(xs)
	bumps = make([][]plotting.XY, r.Len())
	y, activity := make([]float64, 1), make([]float64, r.Len()+1)
	for i, x := range xs {
		r.Predict(y, activity, xs[i:i+1])
		sum = append(sum, plotting.XY{X: x, Y: y[0]})
		for j, w := range r.Weights.At(0)[1:] {
			if activity[j+1] > 1e-9 {
				bumps[j] = append(bumps[j], plotting.XY{X: x, Y: r.Weights.Values[0] + w*activity[j+1]})
			}
		}
	}
	return sum, bumps
}

func ring(at plotting.XY) plotting.Dots {
	return plotting.Dots{At: []plotting.XY{at}, Ink: plotting.Removed, Finish: plotting.Ring, Size: 2}
}

// sides are the places one width to the right and to the left.
func sides(at plotting.XY, width float64) []plotting.XY {
	return []plotting.XY{{X: at.X + width, Y: at.Y}, {X: at.X - width, Y: at.Y}}
}

func handles(r *rbf.Run, j int, at plotting.XY, ink plotting.Ink) []plotting.Mark {
	text := describe(r, j)
	name := func(int) string { return text }
	return []plotting.Mark{
		plotting.Dots{At: sides(at, r.Widths[j]), Ink: ink, Shape: plotting.Diamond, Finish: plotting.Knob, Describe: name, Grip: plotting.Grip{Kind: widthGrip, Of: j, Cursor: plotting.Sideways}},
		plotting.Dots{At: []plotting.XY{at}, Ink: ink, Finish: plotting.Knob, Size: 1.5, Describe: name, Grip: plotting.Grip{Kind: centreGrip, Of: j, Cursor: plotting.Hand}},
	}
}

func describe(r *rbf.Run, j int) string {
	weights := make([]float64, r.Targets.Dim)
	for k := range weights {
		weights[k] = r.Weights.At(k)[j+1]
	}
	return fmt.Sprintf("unit %d: c = %s, σ = %s, w = %s", j+1, vector(r.Centres.At(j)), number.Show(r.Widths[j]), vector(weights))
}

func vector(v []float64) string {
	if len(v) == 1 {
		return number.Show(v[0])
	}
	return number.Tuple(v)
}
