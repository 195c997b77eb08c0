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
	p := m.problem
	return p.Metric != tsp.Explicit && p.Metric != tsp.Geo && len(p.Display) == 0 && len(p.FixedEdges) == 0
}

func (m *model) Gesture(_ *tsp.Run, g lab.Gesture) lab.Edit { return m.edit(g) }

func (m *model) edit(g lab.Gesture) lab.Edit {
	l, p := m.frame.Keep(m.lesson, m.window()), *m.problem
	p.Coords, p.CityNames = slices.Clone(p.Coords), slices.Clone(p.CityNames)
	switch {
	case g.Grip.Kind == cityGrip && g.Secondary:
		p.Coords = slices.Delete(p.Coords, g.Index, g.Index+1)
		if len(p.CityNames) > 0 {
			p.CityNames = slices.Delete(p.CityNames, g.Index, g.Index+1)
		}
		if g.Index < m.start {
			l = l.With("start", strconv.Itoa(max(1, m.start-1)))
		}
	case g.Grip.Kind == cityGrip && g.Moved():
		p.Coords[g.Index] = m.onMap(g.Target())
	case g.Grip.Kind == canvasGrip && !g.Secondary && p.Len() < tsp.MaxCities:
		if len(p.CityNames) > 0 || p.Len() == 0 {
			p.CityNames = append(p.CityNames, freeName(p.CityNames))
		}
		p.Coords = append(p.Coords, m.onMap(g.Pointer()))
	default:
		return lab.Edit{}
	}
	l.Cities = &p
	return lab.Restart(l)
}

func (m *model) onMap(at plotting.XY) tsp.Point {
	limit := tsp.Point{X: tsp.MaxMagnitude, Y: tsp.MaxMagnitude}
	if m.problem.Metric.OnGlobe() {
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
	l := m.lesson.Without("start").With("frame", "[0, 100, 0, 60]")
	l.Cities = &tsp.Problem{}
	return l, nil
}

// scattered replaces the cities with as many at random.
func (m *model) scattered() (lesson.Lesson, error) {
	const fewest = 12
	l, _ := m.cleared()
	l = l.Reseeded()
	random := rand.New(rand.NewPCG(l.Seed, 0))
	count := max(fewest, m.problem.Len())
	grain := 20 / float64(count)
	for range count {
		l.Cities.Coords = append(l.Cities.Coords, tsp.Point{X: number.Snap(3+94*random.Float64(), grain), Y: number.Snap(3+54*random.Float64(), grain)})
	}
	return l, nil
}
