package designer

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"aiviz/algo/fuzzy"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// XY turns an outline into a curve's points.
func XY(outline []fuzzy.Point) []plotting.XY {
	xy := make([]plotting.XY, len(outline))
	for i, p := range outline {
		xy[i] = plotting.XY(p)
	}
	return xy
}

// Axes are those of a variable's grades, with headroom above 1 for labels.
func Axes(v fuzzy.Variable, top float64) plotting.Plot {
	return plotting.Plot{X: plotting.Axis{Min: v.Min, Max: v.Max}, Y: plotting.Axis{Min: 0, Max: top, TicksTo: 1}}
}

// TermCurve draws a term of the variable with the given index, inputs first.
func (d *Design) TermCurve(variable, term int) plotting.Curve {
	return plotting.Curve{
		Points: XY(d.Engine.Outline(variable, term)), Stroke: plotting.Stroke{Ink: plotting.Class(term)},
		Name: d.System.Variables()[variable].Terms[term].Name,
	}
}

// Stem is an upright line with a dot on top: a singleton.
func Stem(x, height float64, ink plotting.Ink, name string) []plotting.Mark {
	top := plotting.XY{X: x, Y: height}
	return []plotting.Mark{
		plotting.Segments{Ends: []plotting.XY{{X: x}, top}, Stroke: plotting.Stroke{Ink: ink, Weight: 1.4}},
		plotting.Dots{At: []plotting.XY{top}, Ink: ink, Size: 1.2, Describe: func(int) string {
			return fmt.Sprintf("%s: %s with strength %s", name, number.Show(x), number.Show(height))
		}},
	}
}

// Reveal is how much of an output's inference a plot shows.
type Reveal struct {
	Implied, Aggregate, Legend bool
	// Pending, if set, tells the rules whose implied sets are still to come.
	Pending func(rule int) bool
	// Narrow shortens the legend.
	Narrow bool
	// Methods are the defuzzifiers to mark. Focus, if among them, is stressed.
	Methods []fuzzy.Defuzzifier
	Focus   fuzzy.Defuzzifier
	// Shown, if not 0, leaves out the methods after that many.
	Shown int
}

// OutputAxis is an output's range, widened to hold the values that its rules conclude.
func (d *Design) OutputAxis(o int) plotting.Axis {
	output, result := d.System.Outputs[o], d.Inferred.Outputs[o]
	axis := plotting.Axis{Min: output.Min, Max: output.Max}
	margin := 0.03 * (axis.Max - axis.Min)
	for _, w := range append(slices.Clip(result.Weights), fuzzy.Weight{Value: result.Value}) {
		if output.Defuzzifier.Weighted() && !math.IsNaN(w.Value) && (w.Value < output.Min || w.Value > output.Max) {
			axis.Min, axis.Max = min(axis.Min, w.Value-margin), max(axis.Max, w.Value+margin)
		}
	}
	return axis
}

// ResultPlot shows what the rules conclude about an output, and the value that comes of it.
func (d *Design) ResultPlot(o int, show Reveal) plotting.Plot {
	const mostImplied = 60
	output, result := d.System.Outputs[o], d.Inferred.Outputs[o]
	plot := Axes(output.Variable, 1.08*max(1, result.Height))
	plot.X, plot.Title = d.OutputAxis(o), output.Name
	if show.Legend {
		plot.LegendWidth = 16.5
	}
	if result.Height > 1 {
		plot.Y.TicksTo = 0
	}
	for _, implied := range result.Implied[:min(mostImplied, len(result.Implied))] {
		ink, name := plotting.Class(implied.Term), fmt.Sprintf("rule %d, %s", implied.Rule+1, output.Terms[implied.Term].Name)
		switch {
		case !show.Implied || show.Pending != nil && show.Pending(implied.Rule):
		case output.Defuzzifier.Weighted():
			plot.Marks = append(plot.Marks, Stem(implied.Value, implied.Strength, ink, name)...)
		default:
			plot.Marks = append(plot.Marks, plotting.Curve{Points: XY(implied.Outline()), Stroke: plotting.Stroke{Ink: ink, Weight: 0.6}, Fill: 0.22, Name: name})
		}
	}
	if show.Aggregate && !output.Defuzzifier.Weighted() {
		plot.Marks = append(plot.Marks, plotting.Curve{Points: XY(result.Aggregate), Stroke: plotting.Stroke{Weight: 1.2}, Fill: 0.05, Name: "aggregate"})
	}
	if len(show.Methods) == 0 {
		return plot
	}
	plot.Title += " = " + number.Show(result.Value)
	if result.Source != fuzzy.FromRules {
		plot.Marks = append(plot.Marks, plotting.Caption{Text: d.WhyNoRule(o), Ink: plotting.Removed, Bold: true})
		return plot
	}
	markMethods(&plot, result, show)
	return plot
}

// markMethods gives each defuzzifier's answer a shape and a height of its own, so that equal ones can be told apart.
func markMethods(plot *plotting.Plot, result fuzzy.Result, show Reveal) {
	var flags []plotting.Mark
	for i, method := range show.Methods {
		x := result.By[method]
		if math.IsNaN(x) || show.Shown > 0 && i >= show.Shown {
			continue
		}
		at := plotting.XY{X: x, Y: plot.Y.Max * (0.93 - 0.14*float64(i))}
		stroke, size := plotting.Stroke{Weight: 0.5, Dashed: true}, 1.1
		focus := method == show.Focus
		if focus {
			stroke, size = plotting.Stroke{Ink: plotting.Accent, Weight: 1.4}, 1.5
		}
		text := number.Show(x) + " " + MethodName(method)
		plot.Marks = append(plot.Marks, plotting.Segments{Ends: []plotting.XY{{X: x}, at}, Stroke: stroke})
		flags = append(flags, plotting.Dots{At: []plotting.XY{at}, Ink: stroke.Ink, Shape: plotting.ClassShape(i), Size: size, Describe: func(int) string { return text }})
		if plot.LegendWidth > 0 {
			plot.Legend = append(plot.Legend, plotting.Key{Text: number.Show(x) + " " + show.name(method), Ink: stroke.Ink, Shape: plotting.ClassShape(i), Bold: focus})
		}
	}
	plot.Marks = append(plot.Marks, flags...)
}

func (show Reveal) name(method fuzzy.Defuzzifier) string {
	if !show.Narrow {
		return MethodName(method)
	}
	return strings.NewReplacer("weighted ", "", "centre of sums", "by sums", "smallest", "first", "largest", "last", "centre", "mid", "of maxima", "max.").
		Replace(MethodName(method))
}

// MethodName is a defuzzifier's name in words.
func MethodName(method fuzzy.Defuzzifier) string {
	return strings.ReplaceAll(method.String(), "-", " ")
}

// WhyNoRule explains an output whose value did not come from the rules.
func (d *Design) WhyNoRule(o int) string {
	name, result := d.System.Outputs[o].Name, d.Inferred.Outputs[o]
	switch {
	case result.Source == fuzzy.FromDefault:
		return fmt.Sprintf("No rule fires here, so %s takes its default, %s.", name, number.Show(result.Value))
	case result.Source == fuzzy.NotFinite:
		return "A formula has no finite value here, so " + name + " is undefined."
	case len(d.Inferred.Rules) == 0:
		return "There are no rules yet, so " + name + " is undefined."
	case len(result.Implied) > 0:
		return "The sets that fire have no area in the range, so " + name + " is undefined."
	}
	return "No rule fires here, so " + name + " is undefined: the rule base has a gap."
}
