package roads

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/tsp/roads"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// view is one step, as the panels need it.
type view struct {
	*model
	run *roads.Run
	// shown is the route on the map, with its legs.
	shown roads.Bacterium
	legs  []roads.Leg
}

var (
	routeInk = plotting.Class(0)
	waitInk  = plotting.Class(2)
	rushInk  = plotting.Removed
)

func (m *model) Screen(at lab.Moment[*roads.Run]) lab.Screen {
	v := &view{model: m, run: at.State, shown: at.State.Best}
	if m.followStep {
		v.shown = at.State.Last.After
	}
	v.legs = v.run.Timetable(v.shown)
	chart := func(room plotting.Room) plotting.Figure {
		return lab.Pair(room, v.chart(mapShare*room.Width), lab.Progress(at, m.Outline().Measure, false)(room).Plots[0], mapShare)
	}
	lower := [...]lab.Panel{belowChart: chart, belowTimetable: v.timetable, belowRoad: v.roadCost, belowSteps: lab.StepTable(m, at)}
	return lab.Screen{Main: v.main, Lower: lower[m.below], Working: v.working()}
}

const mapShare = 0.68

func (v *view) main(room plotting.Room) plotting.Figure {
	const stripHeight, totalWidth = 1.45, 11.5
	// Two runs in a small window have no room for strips.
	if room.Width < 2*totalWidth {
		return lab.Stack(v.mapPlot(v.legs, room.Width), v.totalPlot(), 0.64)
	}
	split := max(0.5, min(mapShare, 1-totalWidth/room.Width))
	strips, route, total := v.strips(room.Width), v.mapPlot(v.legs, split*room.Width), v.totalPlot()
	bottom := 1 - min(0.34, (0.5+stripHeight*float64(strips.Slots))/room.Height)
	route.Cell, total.Cell = plotting.Cell{Right: split, Bottom: bottom}, plotting.Cell{Left: split, Right: 1, Bottom: bottom}
	return plotting.Figure{Plots: []plotting.Plot{route, total, {Cell: plotting.Cell{Top: bottom, Right: 1, Bottom: 1}, Bare: true, Marks: []plotting.Mark{strips}}}}
}

func (m *model) mapPlot(legs []roads.Leg, width float64) plotting.Plot {
	p, w := &m.problem, m.window
	plot := plotting.Plot{
		X: plotting.Axis{Min: w.Min.X, Max: w.Max.X, Hidden: true}, Y: plotting.Axis{Min: w.Min.Y, Max: w.Max.Y, Hidden: true},
		Equal: true, Grip: plotting.Grip{Kind: mapGrip, Cursor: plotting.Crosshair},
		Legend: []plotting.Key{
			{Text: "route", Ink: routeInk, Line: true}, {Text: "slowed", Ink: rushInk, Line: true},
			{Text: "wait", Ink: waitInk, Shape: plotting.Square, Finish: plotting.Ring}, {Text: "home", Ink: plotting.Accent, Finish: plotting.Ring},
		},
	}
	if p.Towns == 0 {
		return plot
	}
	var middles []plotting.XY
	for i, road := range p.Roads {
		ends := []plotting.XY{m.places[road.From], m.places[road.To]}
		stroke := plotting.Stroke{Ink: plotting.Muted, Weight: 0.6 + 0.8*road.Traffic, Fade: 0.55}
		if i == m.chosen && m.below == belowRoad {
			stroke = plotting.Stroke{Ink: plotting.Accent, Weight: 2.5, Fade: 0.3}
		}
		plot.Marks, middles = append(plot.Marks, plotting.Segments{Ends: ends, Stroke: stroke}), append(middles, between(ends[0], ends[1], 0.5))
	}
	plot.Marks = append(plot.Marks, m.routeMarks(legs)...)

	visits, waits := make([]int, p.Towns), make([]float64, p.Towns)
	for _, leg := range legs {
		visits[leg.From]++
		waits[leg.From] += leg.Wait
	}
	// On a crowded map the square alone marks a wait, and the pointer tells its length.
	const emsForWait = 6.5
	roomy := width >= emsForWait*math.Sqrt(float64(p.Towns))
	wait := func(town int) string {
		if waits[town] == 0 {
			return ""
		}
		return ", wait " + number.Show(waits[town])
	}
	var labels []plotting.Mark
	var waited []plotting.XY
	for town, text := range m.names {
		if visits[town] > 1 {
			text += fmt.Sprintf("×%d", visits[town])
		}
		if waits[town] > 0 {
			waited = append(waited, m.places[town])
		}
		if roomy {
			text += wait(town)
		}
		labels = append(labels, plotting.Label{At: m.places[town], Text: text, Brief: m.names[town], Bold: true, Toward: m.clearSide(town)})
	}
	plot.Marks = append(plot.Marks,
		plotting.Dots{
			At: middles, Ink: plotting.Muted, Shape: plotting.Diamond, Finish: plotting.Knob, Size: 0.6, Grip: plotting.Grip{Kind: roadGrip, Cursor: plotting.Hand},
			Describe: func(i int) string {
				return fmt.Sprintf("road %s: %s minutes, traffic %s", m.nameOf(p.Roads[i]), fuzzy(p.Roads[i].Minutes), number.Show(p.Roads[i].Traffic))
			},
		},
		plotting.Dots{At: waited, Ink: waitInk, Shape: plotting.Square, Finish: plotting.Ring, Size: 2.2},
		plotting.Dots{At: m.places[p.Home : p.Home+1], Ink: plotting.Accent, Finish: plotting.Ring, Size: 1.8},
		plotting.Dots{At: m.places, Grip: plotting.Grip{Kind: townGrip, Cursor: plotting.Hand}, Describe: func(town int) string { return "town " + m.names[town] + wait(town) }},
	)
	plot.Marks = append(plot.Marks, labels...)
	return plot
}

// clearSide is the middle of the widest angle between a town's roads.
func (m *model) clearSide(town int) plotting.XY {
	var angles []float64
	for _, road := range m.problem.Roads {
		if road.From == town || road.To == town {
			way := r2.Sub(m.places[road.From+road.To-town], m.places[town])
			angles = append(angles, math.Atan2(way.Y, way.X))
		}
	}
	if len(angles) == 0 {
		return plotting.XY{}
	}
	slices.Sort(angles)
	angles = append(angles, angles[0]+2*math.Pi)
	widest := 0
	for i := range len(angles) - 1 {
		if angles[i+1]-angles[i] > angles[widest+1]-angles[widest] {
			widest = i
		}
	}
	sin, cos := math.Sincos((angles[widest] + angles[widest+1]) / 2)
	return plotting.XY{X: cos, Y: sin}
}

func between(a, b plotting.XY, share float64) plotting.XY {
	return r2.Add(a, r2.Scale(share, r2.Sub(b, a)))
}

// routeMarks keep each leg to the right of its road, and further out each time that it is driven again.
func (m *model) routeMarks(legs []roads.Leg) (marks []plotting.Mark) {
	lane, driven := 0.011*r2.Norm(m.window.Span()), map[[2]int]float64{}
	for _, leg := range legs {
		from, to := m.places[leg.From], m.places[leg.To]
		if from == to {
			continue
		}
		driven[[2]int{leg.From, leg.To}]++
		along := r2.Unit(r2.Sub(to, from))
		aside := r2.Scale(lane*driven[[2]int{leg.From, leg.To}], plotting.XY{X: along.Y, Y: -along.X})
		beside := func(share float64) plotting.XY { return r2.Add(between(from, to, share), aside) }
		stroke := plotting.Stroke{Ink: legInk(leg)}
		marks = append(marks, plotting.Curve{Points: []plotting.XY{from, beside(0.15), beside(0.85), to}, Stroke: stroke, Name: m.legText(leg)},
			plotting.Segments{Ends: []plotting.XY{beside(0.15), beside(0.78)}, Stroke: stroke, Arrows: true})
	}
	return marks
}

func legInk(leg roads.Leg) plotting.Ink {
	if noticeable := 1.1; leg.Slowdown >= noticeable {
		return rushInk
	}
	return routeInk
}

func outline(t roads.Triangle) []plotting.XY {
	return []plotting.XY{{X: t.Low}, {X: t.Mode, Y: 1}, {X: t.High}}
}

// reach is the length of an axis that holds so many minutes. A random route takes several times as
// long as a good one, so no one length suits a whole run; this changes seldom, by large steps.
func reach(minutes float64) float64 {
	length := 66.0
	for length < minutes {
		length *= 1.5
	}
	return length
}

func (v *view) totalPlot() plotting.Plot {
	total, rank, end := v.shown.Total, v.shown.Rank, reach(v.shown.Total.High)
	return plotting.Plot{
		Title: "Fuzzy total",
		X:     plotting.Axis{Min: min(end/4, total.Low), Max: end},
		Y:     plotting.Axis{Max: 1.3, TicksTo: 1, Whole: true},
		Marks: []plotting.Mark{
			plotting.Curve{Points: outline(total), Stroke: plotting.Stroke{Ink: routeInk}, Fill: 0.25, Name: fuzzy(total), Ease: 1},
			plotting.Segments{Ends: []plotting.XY{{X: rank}, {X: rank, Y: 1.1}}, Stroke: plotting.Stroke{Ink: plotting.Accent}, Ease: 2},
			plotting.Label{At: plotting.XY{X: rank, Y: 1.1}, Text: "rank " + number.Show(rank), Ink: plotting.Accent, Bold: true, Ease: 3},
		},
	}
}
