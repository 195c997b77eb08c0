package tsp

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"aiviz/algo/tsp/exact"
	"aiviz/algo/tsp/tsplib"
	"aiviz/internal/lab"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
	"aiviz/plotting"
)

const myTourKey, knownTourKey = "my-tour", "known-tour"

const knownInk = plotting.Accent

var myInk = plotting.Class(3)

func cityIndices(ids []float64) []int {
	cities := make([]int, len(ids))
	for i, id := range ids {
		cities[i] = int(id) - 1
	}
	return cities
}

func withCities(l lesson.Lesson, key string, cities []int) lesson.Lesson {
	ids := make([]float64, len(cities))
	for i, city := range cities {
		ids[i] = float64(city + 1)
	}
	return l.With(key, number.List(ids))
}

// Overlay returns a lesson with the tour in a .tour file laid over its cities.
func Overlay(l lesson.Lesson, text string) (lesson.Lesson, error) {
	tour, err := tsplib.ParseTour(text, l.Cities.Len())
	return withCities(l, knownTourKey, tour), err
}

func (m *model) checkTours() error {
	n := m.latest().Len()
	check := func(key string, ids []float64, whole bool) error {
		seen := make([]bool, n)
		for _, id := range ids {
			if id != math.Trunc(id) || id < 1 || id > float64(n) || seen[int(id)-1] {
				return lab.Refuse(key, "%v is no city from 1 to %d, or stands twice", id, n)
			}
			seen[int(id)-1] = true
		}
		if whole && len(ids) > 0 && len(ids) != n {
			return lab.Refuse(key, "it has %d cities, and the problem %d", len(ids), n)
		}
		return nil
	}
	return cmp.Or(check(myTourKey, m.myTour, false), check(knownTourKey, m.known, true))
}

func (m *model) raceControls() (controls lab.Controls) {
	// quickExact is the size that the exact solver manages within a click.
	const quickExact = 17
	live := func(key, label string, edit func() (lesson.Lesson, error)) {
		button := lab.Button(key, label, edit)
		button.Reach = lab.LiveChanged
		controls = append(controls, button)
	}
	if len(m.myTour) > 0 {
		live("forget-mine", "Clear my tour", func() (lesson.Lesson, error) { return m.lesson.Without(myTourKey), nil })
	}
	if p := m.latest().Problem; len(m.known) > 0 {
		live("forget-known", "Remove the overlay", func() (lesson.Lesson, error) { return m.lesson.Without(knownTourKey), nil })
	} else if p.Len() > 3 && p.Len() <= quickExact {
		live("optimum", "Overlay the optimal tour", func() (lesson.Lesson, error) {
			tour, _, err := exact.Solve(context.Background(), p)
			return withCities(m.lesson, knownTourKey, tour), err
		})
	}
	return controls
}

// drawTour adds the cities that the pointer passes to the user's tour.
func (m *model) drawTour(g lab.Gesture) lab.Edit {
	const reach = 11 // pixels
	tour, places := cityIndices(m.myTour), m.latest().places()
	for _, at := range g.Along(reach / 3) {
		nearest := -1
		for city, place := range places {
			if d := g.Pixels(at, place); d <= reach && (nearest < 0 || d < g.Pixels(at, places[nearest])) {
				nearest = city
			}
		}
		switch i := slices.Index(tour, nearest); {
		case g.Secondary && i >= 0:
			tour = tour[:i]
		case !g.Secondary && nearest >= 0 && i < 0:
			tour = append(tour, nearest)
		}
	}
	if len(tour) == len(m.myTour) && !g.Moved() {
		return lab.Edit{}
	}
	return lab.Edit{Lesson: withCities(m.lesson, myTourKey, tour), Change: lab.LiveChanged}
}

// addRace adds the user's tour and the known one to a view.
func (m *model) addRace(b *board, v *view, length float64, whole bool) {
	if known := cityIndices(m.known); len(known) > 0 {
		v.Gap()
		v.Inked(knownInk, "known tour: "+number.Show(b.TourLength(known)))
		v.under = append(v.under, plotting.Curve{Points: b.path(known, true), Stroke: plotting.Stroke{Ink: knownInk, Weight: 2.5 * tourStroke(b).Weight, Fade: 0.8}})
		v.legend = append(v.legend, plotting.Key{Text: "only in the known tour", Ink: knownInk, Line: true})
		if v.closed && len(v.tour) == b.Len() {
			differing := b.lacking(known, v.tour)
			v.Inked(knownInk, number.Count(len(differing), "edge differs.", "edges differ."))
			v.under = append(v.under, plotting.Segments{Ends: b.ends(differing...), Stroke: plotting.Stroke{Ink: knownInk, Weight: 1.6 * tourStroke(b).Weight}})
		}
	}
	mine := cityIndices(m.myTour)
	if len(mine) == 0 {
		return
	}
	finished := len(mine) == b.Len()
	v.under = append(v.under,
		plotting.Curve{Points: b.path(mine, finished), Stroke: plotting.Stroke{Ink: myInk, Weight: 2.6, Fade: 0.45}},
		plotting.Dots{At: b.path(mine[len(mine)-1:], false), Ink: myInk, Size: citySize(b) + 1.6, Fade: 0.45})
	v.legend = append(v.legend, plotting.Key{Text: "my tour", Ink: myInk, Line: true})
	v.Gap()
	if !finished {
		v.Inked(myInk, fmt.Sprintf("My tour has %d of %d cities.", len(mine), b.Len()))
		return
	}
	verdict := ""
	switch lead := length - b.TourLength(mine); {
	case !whole:
	case math.Abs(lead) <= 1e-9*math.Abs(length):
		verdict = ", a tie"
	case lead > 0:
		verdict = ", ahead by " + number.Show(lead)
	default:
		verdict = ", behind by " + number.Show(-lead)
	}
	v.Inked(myInk, "My tour: "+number.Show(b.TourLength(mine))+verdict+".")
}
