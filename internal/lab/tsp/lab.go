// Package tsp is the TSP tab: a construction, then an improvement, on cities that can be edited as it runs.
package tsp

import (
	"errors"
	"slices"
	"strconv"
	"sync"

	"aiviz/algo/tsp/ants"
	"aiviz/algo/tsp/escape"
	"aiviz/algo/tsp/exact"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

type model struct {
	settings
	lesson lesson.Lesson
	// boards has the cities as they are at first, and after each change. The last are the lesson's.
	boards []*board
	window func() plotting.Window
}

func open(l lesson.Lesson) (lab.Experiment, error) {
	m := &model{}
	var err error
	if m.lesson, err = l.Load(m.fields()); err != nil {
		return nil, err
	}
	if l.Cities == nil {
		return nil, errors.New("the lesson has no [cities] table")
	}
	if m.boards, err = boardsOf(l.Cities, m.changes); err != nil {
		return nil, err
	}
	m.window = sync.OnceValue(func() plotting.Window { return lab.Widen(m.frame.Around(m.latest().places()), m.formerPlaces()) })
	if l.Cities.Len() == 0 {
		return lab.Blank(m, m.canvas(), "Click to add cities, or open a TSPLIB file.", func(g lab.Gesture) lab.Edit { return m.editCities(len(m.changes), g) }), nil
	}
	if err := m.check(); err != nil {
		return nil, err
	}
	return lab.Bind[*run](m), nil
}

func (m *model) latest() *board { return m.boards[len(m.boards)-1] }

func (m *model) check() error {
	p := m.latest().Problem
	if m.start > m.boards[0].Len() {
		return lab.Refuse("start", "there are only %d cities", m.boards[0].Len())
	}
	most := map[method]int{annealing: escape.MaxAnnealCities, tabuSearch: escape.MaxTabuCities, antColony: ants.MaxCities, exactly: exact.MaxCities}[m.method]
	for _, b := range m.boards {
		if most > 0 && b.Len() > most {
			return lab.Refuse("method", "it is limited to %d cities, and there are %d", most, b.Len())
		}
	}
	if len(p.FixedEdges) > 0 && (m.method == antColony || m.method.evolves()) {
		return lab.Refuse("method", "it cannot keep to this problem's fixed edges; lk can")
	}
	return m.checkTours()
}

func (m *model) Lesson() lesson.Lesson { return m.lesson }

func (m *model) Outline() lab.Outline {
	n := m.latest().Len()
	o := lab.Outline{
		Grains: []string{"step", "phase"}, Speed: max(1.4, float64(n)/12), Measure: "Length", Columns: []string{"action", "removed", "added", "change", "length"},
		Hint: "This problem's distances or fixed edges do not follow from the picture, so its cities stay put.",
	}
	switch {
	case m.drawing:
		o.Hint = "Click or drag through the cities in turn. The right button takes your tour back to a city."
	case m.editable():
		o.Hint = "Click to add a city, drag to move one, also as it runs; the right button removes one."
	}
	switch {
	case m.method == annealing:
		o.Grains, o.Speed = []string{"try", "temperature"}, float64(150*n)
	case m.method == linKernighan && m.construction == 0:
		o.Speed = min(o.Speed, 60)
	case m.method == antColony:
		o.Grains, o.Speed = []string{"ant", "round"}, 30
	case m.method.evolves():
		o.Grains, o.Speed = []string{"step", "individual", "operator", "generation"}, 1.4
		o.Aligned = true
		if _, builds := m.builds(); n > wholeStrips && !builds {
			o.Grain, o.Speed = 3, 4
		}
	}
	return o
}

func (m *model) Controls() lab.Controls {
	controls := lab.ControlsOf(m.lesson, new(settings).fields())
	for other := range firstConstruction {
		controls.Hide(slices.DeleteFunc(keysOf(other), func(key string) bool { return slices.Contains(keysOf(m.method), key) })...)
	}
	if _, builds := m.builds(); !builds {
		controls.Hide("start")
		controls.At("construction").Place = setting.More
	}
	if m.method >= exactly {
		controls.Hide("construction")
	}
	if m.latest().Len() > mostNames {
		controls.Hide("names")
	}
	controls = append(controls, m.raceControls()...)
	controls = append(controls, lab.Button("scatter", "Random cities", m.scattered), lab.Button("clear", "Clear cities", m.cleared), lab.Seed(m.lesson))
	// Another run would not pass through the steps at which the cities were changed. Compared runs take them alike.
	for i, c := range controls {
		if !c.View && c.Reach == lab.Unchanged && c.Key != changesKey && (!m.lesson.Compare.Split || c.Kind == setting.Action) {
			controls[i].Then(func(l lesson.Lesson) lesson.Lesson {
				if c.Key != "start" && c.Kind != setting.Action {
					l = l.With("start", strconv.Itoa(m.startIn(len(m.changes))))
				}
				return l.Without(changesKey)
			})
		}
	}
	return controls
}
