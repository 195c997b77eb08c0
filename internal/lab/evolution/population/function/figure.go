package function

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/evolve"
	"aiviz/internal/lab/evolution/subject"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// The names of the marks that glide. A method's own start at 20.
const (
	easePopulation plotting.Ease = iota + 1
	easeBest
	easeTouched
	easeProfiles
)

func (f *function) Draw(scene subject.Scene, room plotting.Room) plotting.Figure {
	if len(f.Loci) > 2 {
		return plotting.Single(f.profiles(scene))
	}
	plot := f.ground()
	if scene.Round && len(f.Loci) == 2 && f.Loci[0].Width() == f.Loci[1].Width() {
		plot.Equal, plot.Tight = true, true
	}
	placeOf := func(one subject.Individual) plotting.XY { return f.place(f.decode(one.Genes), one.Cost) }
	places := func(all []subject.Individual) (at []plotting.XY) {
		for _, one := range all {
			at = append(at, placeOf(one))
		}
		return at
	}
	everyone := places(scene.Population)
	dots := plotting.Dots{
		At: everyone, Class: scene.Islands, Ink: plotting.Class(0), Finish: plotting.Badge, Size: min(1, 1.4*plotting.SizeFor(10*len(everyone))), Ease: easePopulation,
		Describe: func(i int) string { return fmt.Sprintf("no. %d: %s", i+1, f.describe(scene.Population[i])) },
	}
	if len(f.Loci) == 2 && scene.Islands == nil {
		dots.Ink, dots.Finish = plotting.Foreground, plotting.Knob
	}
	if scene.AtStart {
		dots.Grip, plot.Grip = plotting.Grip{Kind: gripIndividual, Cursor: plotting.Hand}, plotting.Grip{Kind: gripGround, Cursor: plotting.Crosshair}
	}
	touched := plotting.Dots{Ink: plotting.Removed, Finish: plotting.Ring, Size: 2, Ease: easeTouched}
	for _, i := range scene.Touched {
		touched.At = append(touched.At, everyone[i])
	}
	best := plotting.Dots{
		At: []plotting.XY{placeOf(scene.Best)}, Ink: plotting.Added, Shape: plotting.Star, Finish: plotting.Badge, Size: 1.7, Ease: easeBest,
		Describe: func(int) string { return "best so far: " + f.describe(scene.Best) },
	}
	trials := plotting.Dots{
		At: places(scene.Trials), Ink: plotting.Removed, Shape: plotting.Diamond, Finish: plotting.Badge,
		Describe: func(i int) string { return f.describe(scene.Trials[i]) },
	}
	if scene.Over != nil {
		plot.Marks = scene.Over(func(genes []float64) plotting.XY {
			point := f.decode(genes)
			return f.place(point, f.Cost(point))
		})
	}
	plot.Marks = append(plot.Marks, touched, dots, trials, best)
	// The legend keeps to one line, or the plot would change its size from step to step.
	plot.Legend = []plotting.Key{{Text: "best", Ink: best.Ink, Shape: best.Shape}}
	width := 5.0
	for _, key := range slices.Backward(scene.Legend) {
		if with := width + 2.6 + 0.55*float64(len(key.Text)); with < room.Width-4 {
			plot.Legend, width = append(plot.Legend, key), with
		}
	}
	return plotting.Single(plot)
}

func (f *function) describe(one subject.Individual) string {
	return "at " + number.Tuple(f.decode(one.Genes)) + ", " + f.score.Name + " " + f.score.Show(one.Cost)
}

// place is where a point is drawn. On a curve that is at the height of its cost, which a Baldwinian search lifts off it.
func (f *function) place(point []float64, cost float64) plotting.XY {
	if len(point) == 2 {
		return plotting.XY{X: point[0], Y: point[1]}
	}
	y, height := f.ground().Y, f.score.Of(cost)
	if math.IsNaN(height) {
		height = f.score.Of(math.Inf(1))
	}
	return plotting.XY{X: point[0], Y: max(y.Min, min(y.Max, height))}
}

func padded(label string, low, high, share float64) plotting.Axis {
	margin := share * (high - low)
	if margin == 0 {
		margin = max(1, share*math.Abs(high))
	}
	return plotting.Axis{Label: label, Min: low - margin, Max: high + margin}
}

// middle is the centre of one of some equal cells of a range.
func middle(l evolve.Locus, cell, cells int) float64 {
	return l.Min + l.Width()*(float64(cell)+0.5)/float64(cells)
}

func (f *function) curve() plotting.Plot {
	const samples, outliers = 600, 6
	x := f.Loci[0]
	var points []plotting.XY
	var heights []float64
	for i := range samples + 1 {
		p := plotting.XY{X: x.Clamp(x.Min + x.Width()*float64(i)/samples)}
		if p.Y = f.score.Of(f.Cost([]float64{p.X})); math.Abs(p.Y) <= evolve.MaxBound {
			heights = append(heights, p.Y)
		} else {
			p.Y = math.NaN()
		}
		points = append(points, p)
	}
	low, high := 0.0, 0.0
	if slices.Sort(heights); len(heights) > 2*outliers {
		// A pole must not flatten all the rest.
		inner, outer := heights[outliers], heights[len(heights)-1-outliers]
		low, high = max(heights[0], inner-2*(outer-inner)), min(heights[len(heights)-1], outer+2*(outer-inner))
	}
	return plotting.Plot{
		Title: f.goal(), X: padded("x", x.Min, x.Max, 0.02), Y: padded(f.score.Name, low, high, 0.08),
		Backdrop: &plotting.Layer{Marks: []plotting.Mark{plotting.Curve{Points: points, Stroke: plotting.Stroke{Ink: plotting.Muted}}}},
	}
}

func (f *function) heatMap() plotting.Plot {
	const side = 140
	x, y := f.Loci[0], f.Loci[1]
	costs, point := make([]float64, side*side), make([]float64, 2)
	for i := range costs {
		point[0], point[1] = middle(x, i%side, side), middle(y, i/side, side)
		costs[i] = f.Cost(point)
	}
	field := plotting.Field{
		Columns: side, Rows: side, Values: brightness(costs), Scale: plotting.ColourScale{Max: 1},
		Bounds: plotting.Window{Min: plotting.XY{X: x.Min, Y: y.Min}, Max: plotting.XY{X: x.Max, Y: y.Max}},
	}
	return plotting.Plot{
		Title: f.goal(), X: padded("x", x.Min, x.Max, 0.02), Y: padded("y", y.Min, y.Max, 0.02),
		Backdrop: &plotting.Layer{Marks: []plotting.Mark{field, plotting.Wash{Ink: plotting.Paper, Opacity: 0.25}}},
	}
}

// brightness is 1 for the lowest cost and 0 for the highest. It goes half by rank, which shows the
// floor of a steep valley, and half by size, which shows which peak is highest. NaN stays NaN.
func brightness(costs []float64) []float64 {
	sorted := slices.DeleteFunc(slices.Clone(costs), func(cost float64) bool { return !(math.Abs(cost) <= evolve.MaxBound) })
	slices.Sort(sorted)
	values := make([]float64, len(costs))
	for i, cost := range costs {
		rank, _ := slices.BinarySearch(sorted, cost)
		if values[i] = math.NaN(); len(sorted) > 0 && !math.IsNaN(cost) {
			low, high := sorted[0], sorted[len(sorted)-1]
			values[i] = 1 - float64(rank)/float64(len(sorted))/2 - max(0, min(1, (cost-low)/max(high-low, math.SmallestNonzeroFloat64)))/2
		}
	}
	return values
}

// profiles draws each individual as a line across the variables. Behind each variable lies the
// landscape as it would be if that one alone of the best individual's were changed.
func (f *function) profiles(scene subject.Scene) plotting.Plot {
	const cells, mostLines, mostNamed = 120, 60, 20
	n, bounds, best := len(f.Loci), f.Loci[0], f.decode(scene.Best.Genes)
	costs, point := make([]float64, n*cells), slices.Clone(best)
	for i := range costs {
		point[i%n] = middle(bounds, i/n, cells)
		costs[i], point[i%n] = f.Cost(point), best[i%n]
	}
	plot := plotting.Plot{
		Title: f.goal(), X: plotting.Axis{Label: "variable", Min: 0.5, Max: float64(n) + 0.5, Whole: true}, Y: padded("", bounds.Min, bounds.Max, 0.02),
		Legend: []plotting.Key{{Text: "best", Ink: plotting.Foreground, Line: true}, {Text: "this step", Ink: plotting.Removed, Line: true}},
		Marks: []plotting.Mark{plotting.Field{
			Columns: n, Rows: cells, Values: brightness(costs), Scale: plotting.ColourScale{Max: 1},
			Bounds: plotting.Window{Min: plotting.XY{X: 0.5, Y: bounds.Min}, Max: plotting.XY{X: float64(n) + 0.5, Y: bounds.Max}},
		}, plotting.Wash{Ink: plotting.Paper, Opacity: 0.45}},
	}
	line := func(name string, one subject.Individual, stroke plotting.Stroke, ease plotting.Ease) []plotting.XY {
		curve := plotting.Curve{Stroke: stroke, Name: name + f.score.Show(one.Cost), Ease: ease}
		for i, x := range f.decode(one.Genes) {
			curve.Points = append(curve.Points, plotting.XY{X: float64(i + 1), Y: x})
		}
		plot.Marks = append(plot.Marks, curve)
		return curve.Points
	}
	for i, one := range scene.Population {
		stroke, touched := plotting.Stroke{Ink: plotting.Accent, Weight: 0.6, Fade: 0.3}, slices.Contains(scene.Touched, i)
		if scene.Islands != nil {
			stroke.Ink = plotting.Class(int(scene.Islands[i]))
		}
		if touched {
			stroke = plotting.Stroke{Ink: plotting.Removed}
		}
		if touched || i%(1+len(scene.Population)/mostLines) == 0 {
			line(fmt.Sprintf("no. %d: ", i+1), one, stroke, easeProfiles+plotting.Ease(i))
		}
	}
	for _, trial := range scene.Trials[:min(len(scene.Trials), mostLines)] {
		line("trial: ", trial, plotting.Stroke{Ink: plotting.Removed, Weight: 0.6, Dashed: true}, 0)
	}
	corners := line("best so far: ", scene.Best, plotting.Stroke{Weight: 1.2}, easeBest)
	if n <= mostNamed {
		plot.Marks = append(plot.Marks, plotting.Dots{At: corners, Finish: plotting.Knob, Size: 0.8, Ease: easePopulation, Describe: func(i int) string {
			return f.variable(i) + " = " + number.Show(best[i])
		}})
	}
	return plot
}
