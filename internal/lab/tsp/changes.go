package tsp

import (
	"encoding/json"
	"errors"
	"slices"

	"aiviz/algo/tsp"
	"aiviz/internal/lab"
	"aiviz/internal/setting"
	"aiviz/plotting"
)

const changesKey = "changes"

// change is an edit of the cities that a run took live. The lesson holds the
// latest cities, so a change records what was there before it.
type change struct {
	Step int `json:"step"`
	// Kind is moved, added or removed. City counts from 1.
	Kind string     `json:"kind"`
	City int        `json:"city"`
	Was  [2]float64 `json:"was,omitzero"`
	Name string     `json:"name,omitempty"`
}

const moved, added, removed = "moved", "added", "removed"

func changesText(changes []change) string {
	if len(changes) == 0 {
		return "[]"
	}
	text, _ := json.Marshal(changes) // Its numbers are finite.
	return string(text)
}

func changesField(changes *[]change) setting.Field {
	return setting.Custom(changes, changesKey, nil, changesText, func(text string) (all []change, err error) {
		err = json.Unmarshal([]byte(text), &all)
		return all, err
	}).Doc("Changes", "The edits of the cities that were made during the run.").In(setting.Hidden).OnlyView()
}

// undo returns the cities as they were before the change.
func (c change) undo(p *tsp.Problem) (*tsp.Problem, error) {
	before, i := *p, c.City-1
	before.Coords, before.CityNames = slices.Clone(p.Coords), slices.Clone(p.CityNames)
	switch was := (tsp.Point{X: c.Was[0], Y: c.Was[1]}); {
	case i < 0 || i > len(p.Coords) || i == len(p.Coords) && c.Kind != removed:
		return nil, errors.New("there is no such city")
	case c.Kind == moved:
		before.Coords[i] = was
	case c.Kind == added && i == len(p.Coords)-1:
		before.Coords, before.CityNames = before.Coords[:i], before.CityNames[:min(i, len(before.CityNames))]
	case c.Kind == removed:
		if before.Coords = slices.Insert(before.Coords, i, was); len(p.CityNames) > 0 {
			before.CityNames = slices.Insert(before.CityNames, i, c.Name)
		}
	default:
		return nil, errors.New("a city can be moved, added at the end, or removed")
	}
	return &before, before.Validate()
}

// boardsOf undoes the changes one by one, and returns the cities from first to latest.
func boardsOf(latest *tsp.Problem, changes []change) ([]*board, error) {
	boards := []*board{newBoard(latest)}
	for i, c := range slices.Backward(changes) {
		before, err := c.undo(boards[len(boards)-1].Problem)
		if err == nil && (c.Step < 1 || i > 0 && changes[i-1].Step > c.Step) {
			err = errors.New("its step is out of order")
		}
		if err != nil {
			return nil, lab.Refuse(changesKey, "change %d: %w", i+1, err)
		}
		boards = append(boards, newBoard(before))
	}
	slices.Reverse(boards)
	return boards, nil
}

// mend fits a tour to the cities after the change. A new city goes where it adds least.
func (c change) mend(tour []int, after *tsp.Problem) []int {
	city := c.City - 1
	switch c.Kind {
	case removed:
		return withoutCity(tour, city)
	case added:
		detour := func(i int) float64 {
			from, to := tour[i], tour[(i+1)%len(tour)]
			return after.Distance(from, city) + after.Distance(city, to) - after.Distance(from, to)
		}
		best := 0
		for i := range tour {
			if detour(i) < detour(best) {
				best = i
			}
		}
		return slices.Insert(slices.Clone(tour), best+1, city)
	}
	return tour
}

// withoutCity also renumbers the cities after it.
func withoutCity(tour []int, city int) (rest []int) {
	for _, each := range tour {
		if each > city {
			rest = append(rest, each-1)
		} else if each < city {
			rest = append(rest, each)
		}
	}
	return rest
}

// startIn is the start city's number after some of the changes. The setting numbers the cities as they are at first.
func (m *model) startIn(era int) int {
	start := m.start
	for _, c := range m.changes[:era] {
		if c.Kind == removed && c.City < start {
			start--
		}
	}
	return max(1, min(start, m.boards[era].Len()))
}

func (m *model) formerPlaces() (places []plotting.XY) {
	for _, c := range m.changes {
		if c.Kind != added {
			places = append(places, plotting.XY{X: c.Was[0], Y: c.Was[1]})
		}
	}
	return places
}
