// Package tsp is the TSP tab: nearest neighbour a city a step, then 2-opt a move a step.
package tsp

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"aiviz/algo/tsp"
	"aiviz/internal/lab"
	"aiviz/internal/lab/tsp/roads"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

// Lab describes the tab.
func Lab() lab.Lab {
	return lab.Lab{
		Tab: "tsp", Title: "TSP", Preset: "tsp-scattered-towns",
		Settings: func() setting.Fields { return new(settings).fields() },
		Open:     open, FromTable: fromTable, Suits: namesPlaces,
	}
}

type settings struct {
	options tsp.Options
	start   int
	labels  bool
	lower   lab.Lower
	frame   lab.Frame
}

func (s *settings) fields() setting.Fields {
	return setting.Fields{
		setting.OneOf(&s.options.Improvement, "method", setting.Named("2opt", tsp.TwoOpt), setting.Named("nearest", tsp.NoImprovement)).
			Doc("Method", "Nearest neighbour followed by 2-opt, or nearest neighbour alone."),
		setting.OneOf(&s.options.Search, "move", setting.Named("auto", tsp.AutoSearch), setting.Named("best", tsp.BestMove), setting.Named("first", tsp.FirstMove)).
			Doc("Move", fmt.Sprintf("Make the best move in the whole tour, or the first found. auto is best up to %d cities.", tsp.AutoBestMoveCities)),
		setting.Integer(&s.start, "start", 1, 1, tsp.MaxCities).Doc("Start city", "The number of the city that the tour starts from."),
		setting.Flag(&s.labels, "names", true).Doc("Name the cities", "").OnlyView(),
		s.lower.Field(lab.LowerCurve),
		s.frame.Field(),
	}
}

type model struct {
	settings
	lesson  lesson.Lesson
	problem *tsp.Problem
	// places waits until it is needed, as a problem without coordinates has to be laid out.
	places func() []plotting.XY
	window func() plotting.Window
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	if roads.Claims(l) {
		return roads.Open(l)
	}
	m := &model{problem: l.Cities}
	var err error
	if m.lesson, err = l.Load(m.fields()); err != nil {
		return nil, err
	}
	if m.problem == nil {
		return nil, errors.New("the lesson has no [cities] table")
	}
	m.places = sync.OnceValue(m.layOut)
	m.window = sync.OnceValue(func() plotting.Window { return m.frame.Around(m.places()) })
	if m.problem.Len() == 0 {
		return lab.Blank(m, m.canvas(), "Click to add cities, or open a TSPLIB file.", m.edit), nil
	}
	if m.start > m.problem.Len() {
		return nil, &setting.Error{Key: "start", Err: fmt.Errorf("there are only %d cities", m.problem.Len())}
	}
	m.options.Start = m.start - 1
	return lab.Bind[*tsp.Run](m), nil
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) Outline() lab.Outline {
	hint := "This problem's distances or fixed edges do not follow from the picture, so its cities stay put."
	if m.editable() {
		hint = "Click to add a city, drag to move one; the right button removes one."
	}
	return lab.Outline{
		Grains: []string{"step", "phase"}, Speed: max(1.4, float64(m.problem.Len())/12), Hint: hint,
		Columns: []string{"action", "removed", "added", "change", "length"},
	}
}

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	if m.options.Improvement == tsp.NoImprovement {
		controls.Hide("move")
	}
	if m.problem.Len() > mostNames {
		controls.Hide("names")
	}
	return append(controls, lab.Button("scatter", "Random cities", m.scattered), lab.Button("clear", "Clear cities", m.cleared))
}

func (m *model) Start(context.Context) (*tsp.Run, error) { return tsp.NewRun(m.problem, m.options) }

func (m *model) Completes(r *tsp.Run) int {
	if r.Last.Action == tsp.Close {
		return 1
	}
	return 0
}

func (m *model) Measure(r *tsp.Run) (float64, bool) { return r.Length, true }

func (m *model) name(city int) string {
	if len(m.problem.CityNames) > 0 {
		return m.problem.CityNames[city]
	}
	return strconv.Itoa(city + 1)
}

// lettered cities can be written side by side, as in the edge AB.
func (m *model) lettered(cities ...int) bool {
	for _, city := range cities {
		if name := m.name(city); len(name) != 1 || name[0] < 'A' {
			return false
		}
	}
	return true
}

func (m *model) route(cities ...int) string {
	names := make([]string, len(cities))
	for i, city := range cities {
		names[i] = m.name(city)
	}
	if m.lettered(cities...) {
		return strings.Join(names, "")
	}
	return strings.Join(names, "–")
}

func (m *model) edgeNames(edges ...tsp.Edge) []string {
	names := make([]string, len(edges))
	for i, e := range edges {
		names[i] = m.route(e.From, e.To)
	}
	return names
}

func (m *model) Row(r *tsp.Run) []lab.Cell {
	last := r.Last
	action, removed, added := "visit", []string(nil), m.edgeNames(last.Edge)
	change := last.Edge.Length
	switch last.Action {
	case tsp.Close:
		action = "close"
	case tsp.Exchange:
		action, removed, added = "2-opt", m.edgeNames(last.Move.Removed[:]...), m.edgeNames(last.Move.Added[:]...)
		change = -last.Move.Gain
	case tsp.FindNoMove:
		action, added, change = "no move", nil, 0
	case tsp.Begin, tsp.Visit, tsp.FollowFixed:
	}
	return []lab.Cell{lab.Str(action), lab.Str(strings.Join(removed, ", ")), lab.Str(strings.Join(added, ", ")), lab.Num(change), lab.Num(r.Length)}
}

// Reached lets a run be cut short as soon as it has a whole tour that is short enough.
func (m *model) Reached(r *tsp.Run) (float64, bool) { return r.Length, r.Closed() }

func (m *model) Result(r *tsp.Run) []lab.Fact {
	return append(TourFacts(m.problem, r.Tour()), lab.NumberFact("nearest_neighbour_length", r.ConstructedLength), lab.NumberFact("moves", r.Moves))
}

// TourFacts measures a tour, and lists its cities as files number them.
func TourFacts(problem *tsp.Problem, tour []int) []lab.Fact {
	ids := make([]int, len(tour))
	for i, city := range tour {
		ids[i] = city + 1
	}
	return []lab.Fact{
		lab.NumberFact("cities", problem.Len()), lab.NumberFact("length", problem.TourLength(tour)),
		lab.DataFact("tour", ids).Reading(strings.Trim(fmt.Sprint(ids), "[]")),
	}
}
