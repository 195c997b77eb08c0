// Package roads is the TSP tab's realistic problem: a sparse map with fuzzy costs and rush hours,
// solved by the bacterial memetic algorithm.
package roads

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/tsp/roads"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Claims reports whether a lesson is about a road map.
func Claims(l lesson.Lesson) bool {
	return slices.ContainsFunc(l.Settings, func(e setting.Entry) bool { return strings.EqualFold(e.Key, roadsKey) })
}

type model struct {
	settings
	lesson lesson.Lesson
	names  []string
	places []plotting.XY
	window plotting.Window
	// chosen is the road being edited, if there are roads.
	chosen int
}

// Open checks a lesson about a road map. One that is empty or disconnected opens to be edited, and says why it cannot run.
func Open(l lesson.Lesson) (lab.Experiment, error) {
	m := &model{}
	var err error
	if m.lesson, err = l.Load(m.fields()); err != nil {
		return nil, err
	}
	if err := m.readTowns(); err != nil {
		return nil, err
	}
	p := &m.problem
	if err := roads.ValidateRoads(p.Roads, p.Towns); err != nil {
		return nil, &setting.Error{Key: roadsKey, Err: err}
	}
	if p.WaitSteps = int(m.longestWait / p.WaitStep); p.WaitSteps > roads.MaxWaitSteps {
		return nil, lab.Refuse("longest-wait", "%s minutes in steps of %s are past the limit of %d steps",
			number.Show(m.longestWait), number.Show(p.WaitStep), roads.MaxWaitSteps)
	}
	m.options.Seed, m.window = l.Seed, m.frame.Around(m.places)
	m.chosen, _ = setting.IndexOf(m.roadNames(), m.roadName)
	if p.Towns == 0 {
		return m.blank("Click to add towns."), nil
	}
	if m.homeName != "" {
		if p.Home, err = setting.IndexOf(m.names, m.homeName); err != nil {
			return nil, &setting.Error{Key: homeKey, Err: err}
		}
	}
	err = p.Validate()
	if cut, ok := errors.AsType[*roads.DisconnectedError](err); ok {
		request := fmt.Sprintf("The map is disconnected: no roads lead from %s to %s. Build one, or remove the town.", m.names[cut.Home], m.names[cut.Town])
		return m.blank(request), nil
	} else if err != nil {
		return nil, err
	}
	return lab.Bind[*roads.Run](m), nil
}

// blank keeps the map about where a run has it, so that it does not jump from under the hand.
func (m *model) blank(request string) lab.Experiment {
	plot := m.mapPlot(nil, 0)
	plot.Cell = plotting.Cell{Right: mapShare, Bottom: 0.73}
	return lab.Blank(m, plot, request, m.edit)
}

func (m *model) readTowns() error {
	cities := m.lesson.Cities
	switch {
	case cities == nil || len(cities.Matrix)+len(cities.FixedEdges) > 0:
		return errors.New("a road map needs a [cities] table with coords, and with no matrix or fixed edges")
	case cities.Len() > roads.MaxTowns:
		return fmt.Errorf("%d towns are past the limit of %d for a road map", cities.Len(), roads.MaxTowns)
	}
	m.problem.Towns = cities.Len()
	for town, at := range cities.Coords {
		name := strconv.Itoa(town + 1)
		if len(cities.CityNames) > 0 {
			name = cities.CityNames[town]
		}
		if slices.Contains(m.names, name) {
			return fmt.Errorf("two towns are called %q", name)
		}
		m.names, m.places = append(m.names, name), append(m.places, plotting.XY(at))
	}
	return nil
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) Outline() lab.Outline {
	drag := "moves a town"
	if m.builds {
		drag = "to another town builds a road"
	}
	return lab.Outline{
		Grains: []string{"step", "generation"}, Speed: 2, Measure: "Best rank",
		Hint:    "A click adds a town or picks a road; a drag " + drag + "; the right button removes.",
		Columns: []string{"generation", "operator", "bacterium", "stops", "before", "after", "best"},
	}
}

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	if len(m.names) > 0 {
		controls.At(homeKey).Among(m.names, m.problem.Home)
	}
	if len(m.problem.Roads) == 0 {
		controls.Hide(roadKey)
		return append(controls, lab.Seed(m.lesson))
	}
	controls.At(roadKey).Among(m.roadNames(), m.chosen)
	controls.At(roadKey).Then(showingRoad)
	after := 1 + slices.IndexFunc(controls, func(c lab.Control) bool { return c.Key == roadKey })
	return append(slices.Insert(controls, after, m.roadControls()...), lab.Seed(m.lesson))
}

// roadControls edit the chosen road.
func (m *model) roadControls() lab.Controls {
	road := m.problem.Roads[m.chosen]
	edit := func() (lesson.Lesson, error) { return m.withRoad(road), nil }
	minutes := setting.Custom(&road.Minutes, "minutes", road.Minutes, func(t roads.Triangle) string { return number.Spaced(corners(t)) },
		func(text string) (roads.Triangle, error) {
			v, err := number.ParseList(text)
			if err != nil || len(v) != 3 || !slices.IsSorted(v) || v[0] < roads.MinMinutes || v[2] > roads.MaxMinutes {
				return roads.Triangle{}, fmt.Errorf("write the least, likeliest and greatest minutes in that order, from %v to %v", roads.MinMinutes, roads.MaxMinutes)
			}
			return triangleOf(v), nil
		})
	return lab.Controls{
		lab.Editing(minutes.Doc("Its minutes", "The road's least, likeliest and greatest time outside the rush hours."), edit),
		lab.Editing(setting.Number(&road.Traffic, "traffic", road.Traffic, 0, 1).Slide(0, 1, 0.05).
			Doc("Its traffic", "How much the rush hours affect the road: 0 not at all, 1 in full."), edit),
	}.Share()
}

func (m *model) Start(context.Context) (*roads.Run, error) {
	return roads.NewRun(&m.problem, m.options)
}

func (m *model) Completes(r *roads.Run) int {
	if r.Last.Completes {
		return 1
	}
	return 0
}

func (m *model) Measure(r *roads.Run) (float64, bool) { return r.Best.Rank, true }

// Reached lets a run be cut short, as it always has a route.
func (m *model) Reached(r *roads.Run) (float64, bool) { return m.Measure(r) }

func (m *model) Row(r *roads.Run) []lab.Cell {
	last := r.Last
	operator := [...]string{roads.Begin: "start", roads.Mutate: "mutation", roads.Improve: "local search", roads.Infect: "transfer"}[last.Operator]
	return append([]lab.Cell{lab.Num(last.Generation), lab.Str(operator), lab.Num(last.Index + 1), lab.Num(len(last.After.Stops))},
		lab.Nums(last.Before.Rank, last.After.Rank, r.Best.Rank)...)
}

func (m *model) Result(r *roads.Run) []lab.Fact {
	type line struct {
		From   int       `json:"from"`
		To     int       `json:"to"`
		Wait   float64   `json:"wait"`
		Leave  []float64 `json:"leave"`
		Arrive []float64 `json:"arrive"`
	}
	legs := r.Timetable(r.Best)
	route, lines, text := []int{m.problem.Home + 1}, []line{}, ""
	for _, leg := range legs {
		route = append(route, leg.To+1)
		lines = append(lines, line{leg.From + 1, leg.To + 1, leg.Wait, corners(leg.Leave), corners(leg.Arrive)})
		text += "\n" + m.legText(leg)
	}
	_, waiting := roads.Spent(legs)
	total := corners(r.Best.Total)
	return []lab.Fact{
		lab.NumberFact("towns", m.problem.Towns), lab.NumberFact("rank", r.Best.Rank), lab.DataFact("total", total).Reading(lab.ReportVector(total)),
		lab.NumberFact("waiting", waiting), lab.DataFact("route", route).Reading(m.routeText(legs)), lab.DataFact("timetable", lines).Reading(text),
	}
}

func (m *model) roadNames() []string {
	names := make([]string, len(m.problem.Roads))
	for i, road := range m.problem.Roads {
		names[i] = m.nameOf(road)
	}
	return names
}

func (m *model) nameOf(road roads.Road) string { return m.names[road.From] + "–" + m.names[road.To] }
