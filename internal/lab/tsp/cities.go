package tsp

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"aiviz/algo/tsp"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const (
	canvasGrip = iota + 1
	cityGrip
)

// editable problems have distances that follow from where the cities are drawn.
func (m *model) editable() bool {
	p := m.latest()
	return p.Metric != tsp.Explicit && p.Metric != tsp.Geo && len(p.Display) == 0 && len(p.FixedEdges) == 0
}

// mostLive is the size up to which a run can be replayed for every move of a drag.
const mostLive = 2000

func (m *model) Gesture(pressed *run, g lab.Gesture) lab.Edit {
	if m.drawing {
		return m.drawTour(g)
	}
	b := pressed.board()
	edit := m.editCities(pressed.era, g)
	if edit.Change == lab.Unchanged {
		return edit
	}
	if edit.Lesson = edit.Lesson.Without(changesKey); g.Now == 0 || b.Len() > mostLive || edit.Lesson.Cities.Len() == 0 {
		return edit
	}
	// The edit is taken live. It replaces whatever was recorded for later steps.
	changes := slices.Clip(m.changes[:pressed.era])
	c := change{Step: max(1, pressed.steps), Kind: added, City: b.Len() + 1}
	if g.Grip.Kind == cityGrip {
		c.Kind, c.City, c.Was = moved, g.Index+1, [2]float64{b.Coords[g.Index].X, b.Coords[g.Index].Y}
	}
	if g.Secondary {
		if c.Kind = removed; len(b.CityNames) > 0 {
			c.Name = b.CityNames[g.Index]
		}
	}
	changes = append(changes, c)
	var latest settings
	if latest.fields().Load(g.Latest.Settings) == nil && g.Now > c.Step && !g.Secondary && continues(latest.changes, changes) {
		// The run has played on under the drag, so this is one more move of the same city.
		changes = latest.changes
		if at := g.Latest.Cities.Coords[c.City-1]; changes[len(changes)-1].Step < g.Now {
			changes = append(changes, change{Step: g.Now, Kind: moved, City: c.City, Was: [2]float64{at.X, at.Y}})
		}
	} else {
		changes[len(changes)-1].Step = max(c.Step, g.Now)
	}
	return lab.Edit{Lesson: edit.Lesson.With("start", strconv.Itoa(m.start)).With(changesKey, changesText(changes)), Change: lab.LiveChanged}
}

// continues reports whether the recorded changes are those up to a drag's first, and then only that drag's.
func continues(recorded, upToFirst []change) bool {
	n := len(upToFirst)
	if len(recorded) < n || !slices.Equal(recorded[:n-1], upToFirst[:n-1]) {
		return false
	}
	first := upToFirst[n-1]
	return recorded[n-1].Kind == first.Kind && recorded[n-1].Was == first.Was &&
		!slices.ContainsFunc(recorded[n-1:], func(c change) bool { return c.City != first.City || c.Kind == removed })
}

// editCities applies a gesture to the cities as they are after some of the changes.
func (m *model) editCities(era int, g lab.Gesture) lab.Edit {
	b, start := m.boards[era], m.startIn(era)
	l, p := m.frame.Keep(m.lesson, m.window()).With("start", strconv.Itoa(start)), *b.Problem
	p.Coords, p.CityNames = slices.Clone(p.Coords), slices.Clone(p.CityNames)
	if b.Len() != m.latest().Len() {
		l = l.Without(myTourKey).Without(knownTourKey)
	}
	switch {
	case g.Grip.Kind == cityGrip && g.Secondary:
		p.Coords = slices.Delete(p.Coords, g.Index, g.Index+1)
		if len(p.CityNames) > 0 {
			p.CityNames = slices.Delete(p.CityNames, g.Index, g.Index+1)
		}
		if g.Index+1 < start || start > p.Len() {
			l = l.With("start", strconv.Itoa(max(1, start-1)))
		}
		if l = l.Without(knownTourKey); b.Len() == m.latest().Len() {
			l = withCities(l, myTourKey, withoutCity(cityIndices(m.myTour), g.Index))
		}
	case g.Grip.Kind == cityGrip && g.Moved():
		p.Coords[g.Index] = m.onMap(g.Target())
	case g.Grip.Kind == canvasGrip && !g.Secondary && p.Len() < tsp.MaxCities:
		if len(p.CityNames) > 0 || p.Len() == 0 {
			p.CityNames = append(p.CityNames, freeName(p.CityNames))
		}
		l, p.Coords = l.Without(knownTourKey), append(p.Coords, m.onMap(g.Pointer()))
	default:
		return lab.Edit{}
	}
	l.Cities = &p
	return lab.Restart(l)
}

func (m *model) onMap(at plotting.XY) tsp.Point {
	limit := tsp.Point{X: tsp.MaxMagnitude, Y: tsp.MaxMagnitude}
	if m.latest().Metric.OnGlobe() {
		limit = tsp.Point{X: 180, Y: 90}
	}
	return tsp.Point{X: min(max(at.X, -limit.X), limit.X), Y: min(max(at.Y, -limit.Y), limit.Y)}
}

// freeName is the first unused letter, or else a number.
func freeName(taken []string) string {
	for letter := range strings.SplitSeq("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "") {
		if !slices.Contains(taken, letter) {
			return letter
		}
	}
	for n := len(taken) + 1; ; n++ {
		if name := strconv.Itoa(n); !slices.Contains(taken, name) {
			return name
		}
	}
}

func (m *model) cleared() (lesson.Lesson, error) {
	l := m.lesson.Without("start").Without(myTourKey).Without(knownTourKey).Without("tool").With("frame", "[0, 100, 0, 64]")
	l.Cities = &tsp.Problem{}
	return l, nil
}

// scattered replaces the cities with as many at random.
func (m *model) scattered() (lesson.Lesson, error) {
	const fewest = 12
	l, _ := m.cleared()
	l = l.Reseeded()
	random := rand.New(rand.NewPCG(l.Seed, 0))
	count := max(fewest, m.latest().Len())
	grain := 20 / float64(count)
	for range count {
		l.Cities.Coords = append(l.Cities.Coords, tsp.Point{X: number.Snap(3+94*random.Float64(), grain), Y: number.Snap(3+54*random.Float64(), grain)})
	}
	return l, nil
}
