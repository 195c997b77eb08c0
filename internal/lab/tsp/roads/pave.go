package roads

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"aiviz/algo/tsp"
	"aiviz/internal/lesson"
	"aiviz/plotting"
)

// Paved joins a lesson's cities by roads. Cities that cannot be a road map give way to an empty one.
func Paved(l lesson.Lesson) lesson.Lesson {
	m := &model{lesson: l.With(rushKey, "7:00 8:00 9:00 2")}
	if !l.Cities.Metric.OnGlobe() && m.readTowns() == nil {
		m.window = m.frame.Around(m.places)
		for to, end := range m.places {
			for from := range to {
				if m.neighbours(from, to) {
					m.problem.Roads = append(m.problem.Roads, m.newRoad(from, to, end))
				}
			}
		}
		paved := m.withTowns(m.names, m.places).With(roadsKey, roadsText(m.problem.Roads))
		if _, err := Open(paved); err == nil {
			return paved
		}
	}
	m.lesson.Cities = &tsp.Problem{}
	return m.lesson
}

// neighbours have no town inside the circle across which they face each other. Such roads connect any towns.
func (m *model) neighbours(a, b int) bool {
	return !slices.ContainsFunc(m.places, func(other plotting.XY) bool {
		return r2.Dot(r2.Sub(m.places[a], other), r2.Sub(m.places[b], other)) < 0
	})
}
