package roads

import (
	"fmt"
	"math"
	"slices"

	"aiviz/algo/tsp/roads"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// chart draws the timetable: the trip's likeliest times climb a leg at a time, in a fan from the earliest to the latest.
func (v *view) chart(width float64) plotting.Plot {
	p := &v.problem
	driving, waiting := roads.Spent(v.legs)
	end := p.Depart + reach(driving.High+waiting)
	margin, top := 0.03*(end-p.Depart), float64(max(len(v.legs), 1))
	plot := plotting.Plot{
		Title: "Timetable; rush hours in red",
		X:     plotting.Axis{Min: (p.Depart - margin) / 60, Max: (end + margin) / 60, Whole: true}, Y: plotting.Axis{Min: -0.15 * top, Max: 1.3 * top, Hidden: true},
	}
	const mostDays = 14
	for day := 0.0; day < min(end, mostDays*roads.Day); day += roads.Day {
		for _, r := range p.Rushes {
			at := func(time, y float64) plotting.XY { return plotting.XY{X: (day + time) / 60, Y: y} }
			plot.Marks = append(plot.Marks, plotting.Polygon{
				Corners: []plotting.XY{at(r.Begin, plot.Y.Min), at(r.Peak, plot.Y.Max), at(r.End, plot.Y.Min)}, Stroke: plotting.Stroke{Ink: rushInk, Fade: 1}, Fill: 0.1,
			})
		}
	}
	start := plotting.XY{X: p.Depart / 60}
	early, likely, late := []plotting.XY{start}, []plotting.XY{start}, []plotting.XY{start}
	labels := []plotting.Mark{plotting.Label{At: start, Text: v.names[p.Home]}}
	var lines []plotting.Mark
	// Names that cannot all stand by their stops would wander, and mislead. Then only those of the waits are written.
	const emsForStop = 1.1
	roomy := width >= emsForStop*top
	for i, leg := range v.legs {
		at := func(time float64, legs int) plotting.XY { return plotting.XY{X: time / 60, Y: float64(i + legs)} }
		leave, arrive := at(leg.Leave.Mode, 0), at(leg.Arrive.Mode, 1)
		early, late = append(early, at(leg.Leave.Low, 0), at(leg.Arrive.Low, 1)), append(late, at(leg.Leave.High, 0), at(leg.Arrive.High, 1))
		if leg.Wait > 0 {
			lines = append(lines, plotting.Curve{Points: []plotting.XY{likely[i], leave}, Stroke: plotting.Stroke{Ink: waitInk, Weight: 2.5}, Name: v.legText(leg)})
			if !roomy && i > 0 {
				labels = append(labels, plotting.Label{At: likely[i], Text: v.names[leg.From]})
			}
		}
		lines = append(lines, plotting.Curve{Points: []plotting.XY{leave, arrive}, Stroke: plotting.Stroke{Ink: legInk(leg)}, Name: v.legText(leg)})
		if likely = append(likely, arrive); roomy || i == len(v.legs)-1 {
			labels = append(labels, plotting.Label{At: arrive, Text: v.names[leg.To]})
		}
	}
	slices.Reverse(late)
	fan := plotting.Polygon{Corners: slices.Concat(early, late), Stroke: plotting.Stroke{Ink: routeInk, Fade: 1}, Fill: 0.18}
	plot.Marks = slices.Concat(plot.Marks, []plotting.Mark{fan}, lines, []plotting.Mark{plotting.Dots{At: likely, Size: 0.6}}, labels)
	return plot
}

func (v *view) timetable(plotting.Room) plotting.Figure {
	table := plotting.Table{Header: []string{"road", "wait", "leave", "slowdown", "minutes", "arrive"}}
	for _, leg := range v.legs {
		table.Rows = append(table.Rows, []string{
			v.names[leg.From] + " → " + v.names[leg.To], number.Show(leg.Wait), clock(leg.Leave.Mode), number.ShowDigits(leg.Slowdown, 3), roughly(leg.Cost), arrival(leg),
		})
	}
	return plotting.Sheet(table)
}

// roadCost plots the chosen road's three numbers by the time of departure.
func (v *view) roadCost(plotting.Room) plotting.Figure {
	p := &v.problem
	if len(p.Roads) == 0 {
		return plotting.Sheet(plotting.Caption{Text: "The map has no roads yet.", Ink: plotting.Muted})
	}
	road := p.Roads[v.chosen]
	var low, mode, high []plotting.XY
	top := 0.0
	for minute := range roads.Day + 1 {
		cost, x := road.Minutes.Times(p.Slowdown(road, float64(minute))), float64(minute)/60
		low, mode, high = append(low, plotting.XY{X: x, Y: cost.Low}), append(mode, plotting.XY{X: x, Y: cost.Mode}), append(high, plotting.XY{X: x, Y: cost.High})
		top = max(top, cost.High)
	}
	slices.Reverse(high)
	// The three numbers' handles stand apart before midnight, where no rush hour can hide them.
	minutes := []plotting.XY{{X: -2.1, Y: road.Minutes.Low}, {X: -1.4, Y: road.Minutes.Mode}, {X: -0.7, Y: road.Minutes.High}}
	var stems, driven []plotting.XY
	for _, at := range minutes {
		stems = append(stems, at, plotting.XY{Y: at.Y})
	}
	for _, leg := range v.legs {
		if leg.Road == v.chosen {
			driven = append(driven, plotting.XY{X: math.Mod(leg.Leave.Mode, roads.Day) / 60, Y: leg.Cost.Mode})
		}
	}
	marks := []plotting.Mark{
		plotting.Polygon{Corners: slices.Concat(low, high), Stroke: plotting.Stroke{Ink: routeInk, Weight: 0.4}, Fill: 0.18},
		plotting.Curve{Points: mode, Stroke: plotting.Stroke{Ink: routeInk}},
		plotting.Segments{Ends: stems, Stroke: plotting.Stroke{Ink: routeInk, Weight: 0.4}},
		plotting.Dots{At: driven, Size: 0.7, Describe: func(i int) string { return "the route leaves at " + clock(60*driven[i].X) }},
		plotting.Dots{
			At: minutes, Ink: routeInk, Finish: plotting.Knob, Grip: plotting.Grip{Kind: minutesGrip, Cursor: plotting.UpDown},
			Describe: func(i int) string {
				return []string{"least", "likeliest", "greatest"}[i] + " " + number.Show(minutes[i].Y)
			},
		},
	}
	for i, r := range p.Rushes {
		calm, times := road.Minutes.Mode, []float64{r.Begin, r.Peak, r.End}
		marks = append(marks, plotting.Dots{
			At:  []plotting.XY{{X: r.Begin / 60, Y: calm}, {X: r.Peak / 60, Y: calm * (1 + road.Traffic*(r.Factor-1))}, {X: r.End / 60, Y: calm}},
			Ink: rushInk, Finish: plotting.Knob, Grip: plotting.Grip{Kind: rushGrip, Of: i, Cursor: plotting.Hand},
			Describe: func(k int) string {
				return fmt.Sprintf("rush hour ×%s %s at %s", number.Show(r.Factor), []string{"begins", "peaks", "ends"}[k], clock(times[k]))
			},
		})
	}
	return plotting.Single(plotting.Plot{
		Title: v.nameOf(road) + ": minutes by hour of departure; a click adds a rush hour",
		X:     plotting.Axis{Min: -2.7, Max: 24.4, Whole: true}, Y: plotting.Axis{Max: 1.2 * top},
		Marks: marks, Grip: plotting.Grip{Kind: dayGrip, Cursor: plotting.Crosshair},
	})
}
