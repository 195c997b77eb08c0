package tsp

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/tsp"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// mostNames is how many cities can all be named before the names bury the tour.
const mostNames = 60

// narrowRoom, in ems, is too little for all but the essentials, as when two runs share a small window.
const narrowRoom = 24

func citySize(b *board) float64 { return 0.8 * plotting.SizeFor(b.Len()) }

func tourStroke(b *board) plotting.Stroke {
	return plotting.Stroke{Ink: plotting.Class(0), Weight: min(1, citySize(b))}
}

func (m *model) Screen(at lab.Moment[*run]) lab.Screen {
	r := at.State
	b := r.board()
	v := r.show(b)
	length, whole := r.length()
	if r.edited {
		v.Notebook = lab.Notebook{Working: plotting.Working{Title: "After the end", Code: v.Code}}
		if own := r.interrupted; own != nil {
			v.Notebook = own.show(own.board()).Notebook
			v.Gap()
		}
		v.Inked(plotting.Accent, "Then the cities changed. The method carries on from what it had, mended to fit.")
		v.explainLength(r.was, length)
		v.added, v.removed = nil, nil
	}
	if r.err != nil {
		v.Inked(plotting.Removed, "Stopped: "+r.err.Error()+".")
	}
	// Tours of the user's belong to the lesson's own cities, not to those before a change.
	if r.era == len(m.changes) {
		m.addRace(b, &v, length, whole)
	}
	return lab.Screen{
		Working: v.Working,
		Lower:   m.lower.Choose(func(room plotting.Room) plotting.Figure { return m.chart(at, v.others).Panel(room) }, lab.StepTable(m, at)),
		Main: func(room plotting.Room) plotting.Figure {
			plot := m.plot(b, v)
			if plot.Title = "No whole tour yet"; whole {
				plot.Title = standing(b, length)
			}
			if room.Width < narrowRoom {
				plot.Title, _, _ = strings.Cut(plot.Title, ", ")
			}
			if v.beside != nil {
				return v.beside(plot, room)
			}
			return plotting.Single(plot)
		},
	}
}

// standing says how far from optimal a length is, or can be at most.
func standing(b *board, length float64) string {
	text := "Best " + number.Show(length)
	over := func(least float64) float64 { return 100 * (length - least) / least }
	switch least, optimum := b.bound.Load(), b.optimum(); {
	case optimum > 0 && length <= optimum:
		return text + ", the published optimum"
	case optimum > 0:
		return fmt.Sprintf("%s, %s%% above the optimum, %s", text, number.ShowDigits(over(optimum), 3), number.Show(optimum))
	case least == nil || *least <= 0:
		return text
	case length <= *least*(1+1e-9):
		return text + ", proved optimal"
	default:
		// A bound stays true only if it is rounded up.
		digit := number.PowerOfTen(over(*least)) / 100
		return fmt.Sprintf("%s, at most %s%% too long", text, number.ShowDigits(digit*math.Ceil(over(*least)/digit-1e-9), 3))
	}
}

func (m *model) chart(at lab.Moment[*run], others [2]string) lab.Chart {
	b, ruler := at.State.m.latest(), lab.RulerOf(m.Outline())
	chart := ruler.Chart(at.Index, at.Step, "Length")
	if chart.Series[0].Name, chart.FromZero = "best", m.method.local(); m.method.local() {
		chart.Series[0].Name = "so far" // It grows while the tour is built.
	}
	for i, name := range others {
		if name != "" {
			chart.Series = append(chart.Series, lab.Series{Name: name, Points: ruler.Curve(at.Index, i+1), Stroke: plotting.Stroke{Ink: plotting.Class(1 + 3*i), Weight: 0.7}})
		}
	}
	level := func(name string, y float64, ink plotting.Ink) {
		chart.Levels = append(chart.Levels, lab.Series{Name: name + " " + number.Show(y), Points: []plotting.XY{{Y: y}}, Stroke: plotting.Stroke{Ink: ink, Weight: 0.7, Dashed: true}})
	}
	if b.optimum() > 0 {
		level("optimum", b.optimum(), plotting.Added)
	} else if least := b.bound.Load(); least != nil {
		level("lower bound", *least, plotting.Added)
	}
	if mine := cityIndices(m.myTour); len(mine) == b.Len() {
		level("my tour", b.TourLength(mine), myInk)
	}
	return chart
}

func (m *model) canvas() plotting.Plot {
	w, metric := m.window(), m.latest().Metric
	meaningless := metric == tsp.Explicit || m.method.evolves()
	plot := plotting.Plot{
		X: plotting.Axis{Min: w.Min.X, Max: w.Max.X, Hidden: meaningless}, Y: plotting.Axis{Min: w.Min.Y, Max: w.Max.Y, Hidden: meaningless},
		Equal: true,
	}
	if metric.OnGlobe() {
		plot.X.Label, plot.Y.Label = "longitude", "latitude"
	}
	if m.editable() || m.drawing {
		plot.Grip = plotting.Grip{Kind: canvasGrip, Cursor: plotting.Crosshair}
	}
	return plot
}

func (m *model) plot(b *board, v view) plotting.Plot {
	places := b.places()
	cities := plotting.Dots{At: places, Size: citySize(b), Describe: func(city int) string {
		return "city " + b.name(city) + " " + number.Tuple([]float64{places[city].X, places[city].Y})
	}}
	if m.editable() || m.drawing {
		cities.Grip = plotting.Grip{Kind: cityGrip, Cursor: plotting.Hand}
	}
	plot := m.canvas()
	plot.Legend = []plotting.Key{{Text: "added", Ink: plotting.Added, Line: true}, {Text: "removed", Ink: plotting.Removed, Line: true, Dashed: true}}
	if m.method.local() || m.method == annealing {
		plot.Legend = append(plot.Legend, plotting.Key{Text: "not taken", Ink: plotting.Muted, Line: true, Dashed: true})
	}
	plot.Legend = append(plot.Legend, v.legend...)
	weight := max(0.5, tourStroke(b).Weight)
	plot.Marks = append(slices.Clip(v.under),
		plotting.Curve{Points: affordable(b.path(v.tour, v.closed), m.window()), Stroke: tourStroke(b)},
		plotting.Segments{Ends: b.ends(v.removed[:min(len(v.removed), mostChanged)]...), Stroke: plotting.Stroke{Ink: plotting.Removed, Weight: 1.3 * weight, Dashed: true}},
		plotting.Segments{Ends: b.ends(v.added[:min(len(v.added), mostChanged)]...), Stroke: plotting.Stroke{Ink: plotting.Added, Weight: 2 * weight}})
	if crowded := 1500; len(places) > crowded {
		cities.Ink, cities.Size = plotting.Muted, 0.25
		plot.Marks = slices.Insert(plot.Marks, 0, plotting.Mark(cities))
	} else {
		plot.Marks = append(plot.Marks, cities)
	}
	if !v.closed && len(v.tour) > 0 {
		plot.Marks = append(plot.Marks, plotting.Dots{At: b.path(v.tour[:1], false), Ink: plotting.Accent, Finish: plotting.Ring, Size: citySize(b) + 1.2})
	}
	plot.Marks = append(plot.Marks, m.cityLabels(b, v)...)
	return plot
}

const mostChanged = 1000

// affordable breaks a tour off once it has covered the map many times over, as
// a random one of many cities does. The rest would take seconds and change nothing.
func affordable(path []plotting.XY, w plotting.Window) []plotting.XY {
	const mostWidths = 600
	left := mostWidths * max(w.Span().X, w.Span().Y)
	for i := 1; i < len(path); i++ {
		if left -= r2.Norm(r2.Sub(path[i], path[i-1])); left < 0 {
			return path[:i]
		}
	}
	return path
}

// cityLabels names the cities that the working speaks of, and then the rest if they are few.
func (m *model) cityLabels(b *board, v view) (labels []plotting.Mark) {
	const mostSpoken = 12
	var named []int
	add := func(city int, ink plotting.Ink) {
		if !slices.Contains(named, city) {
			named, labels = append(named, city), append(labels, plotting.Label{At: b.places()[city], Text: b.name(city), Ink: ink, Bold: ink == plotting.Foreground})
		}
	}
	spoken := slices.Clone(v.spoken)
	for _, e := range v.added {
		spoken = append(spoken, e.From, e.To)
	}
	for i := 0; i < len(spoken) && len(spoken) <= mostSpoken; i++ {
		add(spoken[i], plotting.Foreground)
	}
	for city := 0; m.labels && b.Len() <= mostNames && city < b.Len(); city++ {
		add(city, plotting.Muted)
	}
	return labels
}
