package roads

import (
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/roads"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const (
	mapGrip = iota + 1
	townGrip
	roadGrip
	// The rest are on the plot of a road's cost.
	dayGrip
	minutesGrip
	rushGrip
)

func (m *model) Gesture(_ *roads.Run, g lab.Gesture) lab.Edit { return m.edit(g) }

func (m *model) edit(g lab.Gesture) lab.Edit {
	switch kind := g.Grip.Kind; {
	case g.Secondary:
		return m.remove(g)
	case kind == mapGrip && m.problem.Towns < roads.MaxTowns:
		return lab.Restart(m.withTownAt(g.Pointer()))
	case kind == roadGrip:
		return lab.Edit{Lesson: showingRoad(m.lesson.With(roadKey, m.nameOf(m.problem.Roads[g.Index]))), Change: lab.ViewChanged}
	case kind == dayGrip:
		return m.addRush(onTheClock(g.Path[len(g.Path)-1].X))
	case !g.Moved():
	case kind == townGrip && m.builds:
		return m.build(g.Index, m.nearest(g.Pointer()))
	case kind == townGrip:
		// The map is only a sketch, so the run is the same and plays on.
		places := slices.Clone(m.places)
		places[g.Index] = g.Target()
		return lab.Edit{Lesson: m.withTowns(m.names, places), Change: lab.LiveChanged}
	case kind == minutesGrip:
		return m.dragMinutes(g)
	case kind == rushGrip:
		return m.dragRush(g)
	}
	return lab.Edit{}
}

func (m *model) remove(g lab.Gesture) lab.Edit {
	switch g.Grip.Kind {
	case townGrip:
		return lab.Restart(m.withoutTown(g.Index))
	case roadGrip:
		return lab.Restart(m.lesson.With(roadsKey, roadsText(without(m.problem.Roads, g.Index))))
	case rushGrip:
		return m.rushing(without(m.problem.Rushes, g.Grip.Of))
	}
	return lab.Edit{}
}

func without[T any](items []T, i int) []T { return slices.Concat(items[:i], items[i+1:]) }

func showingRoad(l lesson.Lesson) lesson.Lesson { return l.With(lab.BelowKey, roadCostName) }

func (m *model) withTowns(names []string, places []plotting.XY) lesson.Lesson {
	l, cities := m.frame.Keep(m.lesson, m.window), *m.lesson.Cities
	cities.CityNames, cities.Coords, cities.Display = names, nil, nil
	cities.Metric = tsp.Euclidean
	for _, at := range places {
		const limit = tsp.MaxMagnitude
		cities.Coords = append(cities.Coords, tsp.Point{X: min(max(at.X, -limit), limit), Y: min(max(at.Y, -limit), limit)})
	}
	l.Cities = &cities
	return l
}

// withTownAt adds a town, and a road from the nearest one so that the map stays connected.
func (m *model) withTownAt(at plotting.XY) lesson.Lesson {
	name := "A"
	for n := 1; slices.Contains(m.names, name); n++ {
		if name = string(rune('A' + n%26)); n >= 26 {
			name += strconv.Itoa(1 + n/26)
		}
	}
	l := m.withTowns(append(slices.Clip(m.names), name), append(slices.Clip(m.places), at))
	if len(m.places) == 0 {
		return l.Without(homeKey)
	}
	return l.With(roadsKey, roadsText(append(slices.Clip(m.problem.Roads), m.newRoad(m.nearest(at), len(m.places), at))))
}

func (m *model) withoutTown(town int) lesson.Lesson {
	renumbered := func(other int) int {
		if other > town {
			return other - 1
		}
		return other
	}
	var kept []roads.Road
	for _, road := range m.problem.Roads {
		if road.From != town && road.To != town {
			road.From, road.To = renumbered(road.From), renumbered(road.To)
			kept = append(kept, road)
		}
	}
	l := m.withTowns(without(m.names, town), without(m.places, town)).With(roadsKey, roadsText(kept))
	if town == m.problem.Home {
		return l.Without(homeKey)
	}
	return l
}

func (m *model) distance(town int, to plotting.XY) float64 {
	return r2.Norm(r2.Sub(to, m.places[town]))
}

func (m *model) nearest(to plotting.XY) (nearest int) {
	for town := range m.places {
		if m.distance(town, to) < m.distance(nearest, to) {
			nearest = town
		}
	}
	return nearest
}

// newRoad is as quick for its length as the map's other roads.
func (m *model) newRoad(from, to int, end plotting.XY) roads.Road {
	minutes, length := 0.0, 0.0
	for _, road := range m.problem.Roads {
		minutes, length = minutes+road.Minutes.Mode, length+m.distance(road.From, m.places[road.To])
	}
	if length == 0 {
		minutes, length = 100, m.window.Span().X
	}
	mode := min(max(1, math.Round(m.distance(from, end)*minutes/length)), roads.MaxMinutes/2)
	return roads.Road{From: from, To: to, Minutes: roads.Triangle{Low: math.Round(0.8 * mode), Mode: mode, High: math.Round(1.4 * mode)}, Traffic: 1}
}

func (m *model) build(from, to int) lab.Edit {
	if from == to || m.problem.RoadBetween(from, to) >= 0 {
		return lab.Edit{}
	}
	road := m.newRoad(from, to, m.places[to])
	return lab.Restart(m.lesson.With(roadsKey, roadsText(append(slices.Clip(m.problem.Roads), road))).With(roadKey, m.nameOf(road)))
}

// withRoad replaces the chosen road.
func (m *model) withRoad(road roads.Road) lesson.Lesson {
	all := slices.Clone(m.problem.Roads)
	all[m.chosen] = road
	return m.lesson.With(roadsKey, roadsText(all))
}

// dragMinutes moves one of the chosen road's three numbers, which pushes the others along.
func (m *model) dragMinutes(g lab.Gesture) lab.Edit {
	road := m.problem.Roads[m.chosen]
	v := corners(road.Minutes)
	v[g.Index] = min(max(number.Snap(g.Anchor.Y+g.Offset().Y, min(1, 8*g.Pixel.Y)), min(1, v[0])), roads.MaxMinutes)
	for i := range v {
		if i < g.Index == (v[i] > v[g.Index]) {
			v[i] = v[g.Index]
		}
	}
	road.Minutes = triangleOf(v)
	return lab.Restart(m.withRoad(road))
}

// clockGrain is the minutes that a dragged time is rounded to.
const clockGrain = 5

func onTheClock(hours float64) float64 { return clockGrain * math.Round(hours*60/clockGrain) }

func (m *model) rushing(rushes []roads.Rush) lab.Edit {
	return lab.Restart(m.lesson.With(rushKey, rushesText(rushes)))
}

func (m *model) addRush(peak float64) lab.Edit {
	const half = 60
	peak = min(max(peak, half), roads.Day-half)
	return m.rushing(append(slices.Clip(m.problem.Rushes), roads.Rush{Begin: peak - half, Peak: peak, End: peak + half, Factor: 2}))
}

// dragRush moves a rush hour's beginning or end or, by its peak, the whole of it and its height.
func (m *model) dragRush(g lab.Gesture) lab.Edit {
	rushes, to := slices.Clone(m.problem.Rushes), r2.Add(g.Anchor, g.Offset())
	r, time := &rushes[g.Grip.Of], onTheClock(to.X)
	switch g.Index {
	case 0:
		r.Begin = max(0, min(time, r.Peak-clockGrain))
	case 2:
		r.End = min(roads.Day, max(time, r.Peak+clockGrain))
	default:
		shift := min(max(time-r.Peak, -r.Begin), roads.Day-r.End)
		r.Begin, r.Peak, r.End = r.Begin+shift, r.Peak+shift, r.End+shift
		if road := m.problem.Roads[m.chosen]; road.Traffic > 0 {
			r.Factor = min(max(number.Snap(1+(to.Y/road.Minutes.Mode-1)/road.Traffic, 0.1), 1), roads.MaxFactor)
		}
	}
	return m.rushing(rushes)
}
