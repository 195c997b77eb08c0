package tsp

import (
	"slices"

	"aiviz/algo/tsp"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

// mostNames is how many cities can all be named before the names bury the tour.
const mostNames = 60

// shownChoices is how many of the nearest open cities a step compares.
const shownChoices = 3

func (m *model) layOut() []plotting.XY {
	if m.problem.Len() == 0 {
		return nil
	}
	positions := m.problem.Positions()
	places := make([]plotting.XY, len(positions))
	for i, p := range positions {
		places[i] = plotting.XY(p)
	}
	return places
}

func (m *model) Screen(at lab.Moment[*tsp.Run]) lab.Screen {
	choices := at.State.Choices(shownChoices)
	return lab.Screen{
		Main:    func(plotting.Room) plotting.Figure { return plotting.Single(m.plot(at.State, choices)) },
		Lower:   m.lower.Choose(lab.Progress(at, "Length", true), lab.StepTable(m, at)),
		Working: m.working(at.State, choices),
	}
}

func (m *model) canvas() plotting.Plot {
	w := m.window()
	meaningless := m.problem.Metric == tsp.Explicit
	plot := plotting.Plot{
		X: plotting.Axis{Min: w.Min.X, Max: w.Max.X, Hidden: meaningless}, Y: plotting.Axis{Min: w.Min.Y, Max: w.Max.Y, Hidden: meaningless},
		Equal: true,
	}
	if m.problem.Metric.OnGlobe() {
		plot.X.Label, plot.Y.Label = "longitude", "latitude"
	}
	if m.editable() {
		plot.Grip = plotting.Grip{Kind: canvasGrip, Cursor: plotting.Crosshair}
	}
	return plot
}

func (m *model) ends(edges ...tsp.Edge) []plotting.XY {
	var ends []plotting.XY
	for _, e := range edges {
		ends = append(ends, m.places()[e.From], m.places()[e.To])
	}
	return ends
}

func (m *model) plot(r *tsp.Run, choices []tsp.Edge) plotting.Plot {
	places, size := m.places(), 0.8*plotting.SizeFor(m.problem.Len())
	tour := r.Tour()
	if r.Closed() {
		tour = append(tour, tour[0])
	}
	path := make([]plotting.XY, len(tour))
	for i, city := range tour {
		path[i] = places[city]
	}
	cities := plotting.Dots{At: places, Size: size, Describe: func(city int) string {
		return "city " + m.name(city) + " " + number.Tuple([]float64{places[city].X, places[city].Y})
	}}
	if m.editable() {
		cities.Grip = plotting.Grip{Kind: cityGrip, Cursor: plotting.Hand}
	}

	var added, removed []tsp.Edge
	switch last := r.Last; last.Action {
	case tsp.Visit, tsp.FollowFixed, tsp.Close:
		added = []tsp.Edge{last.Edge}
	case tsp.Exchange:
		added, removed = last.Move.Added[:], last.Move.Removed[:]
	case tsp.Begin, tsp.FindNoMove:
	}
	plot := m.canvas()
	plot.Legend = []plotting.Key{
		{Text: "tour", Ink: plotting.Class(0), Line: true}, {Text: "added", Ink: plotting.Added, Line: true},
		{Text: "removed", Ink: plotting.Removed, Line: true, Dashed: true}, {Text: "start", Ink: plotting.Accent, Finish: plotting.Ring},
	}
	plot.Marks = []plotting.Mark{
		plotting.Segments{Ends: m.ends(choices[min(1, len(choices)):]...), Stroke: plotting.Stroke{Ink: plotting.Muted, Weight: 0.6, Dashed: true}},
		plotting.Curve{Points: path, Stroke: plotting.Stroke{Ink: plotting.Class(0), Weight: min(1, size)}},
		plotting.Segments{Ends: m.ends(removed...), Stroke: plotting.Stroke{Ink: plotting.Removed, Weight: 1.4, Dashed: true}},
		plotting.Segments{Ends: m.ends(added...), Stroke: plotting.Stroke{Ink: plotting.Added, Weight: 2.1}},
		plotting.Dots{At: path[:1], Ink: plotting.Accent, Finish: plotting.Ring, Size: size + 1.2},
	}
	if crowded := 1500; len(places) > crowded {
		cities.Ink, cities.Size = plotting.Muted, 0.25
		plot.Marks = slices.Insert(plot.Marks, 0, plotting.Mark(cities))
	} else {
		plot.Marks = append(plot.Marks, cities)
	}
	plot.Marks = append(plot.Marks, m.cityLabels(slices.Concat(added, choices))...)
	return plot
}

// cityLabels names the cities that the working speaks of, and then the rest if they are few.
func (m *model) cityLabels(spoken []tsp.Edge) []plotting.Mark {
	var named []int
	var labels []plotting.Mark
	add := func(city int, bold bool) {
		if !slices.Contains(named, city) {
			named = append(named, city)
			label := plotting.Label{At: m.places()[city], Text: m.name(city), Bold: bold}
			if !bold {
				label.Ink = plotting.Muted
			}
			labels = append(labels, label)
		}
	}
	for _, e := range spoken {
		add(e.From, true)
		add(e.To, true)
	}
	for city := 0; m.labels && m.problem.Len() <= mostNames && city < m.problem.Len(); city++ {
		add(city, false)
	}
	return labels
}
