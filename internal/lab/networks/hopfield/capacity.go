package hopfield

import (
	"sync"

	"aiviz/algo/hopfield"
	"aiviz/plotting"
)

// survey is how recall fares against the number of random patterns.
type survey struct{ exact, overlap []plotting.XY }

// surveys keeps one for each size of network, as nothing else in a lesson changes it.
type surveys struct {
	lock  sync.Mutex
	known map[int]survey
}

func (s *surveys) of(units int) survey {
	const loads, heaviest, work = 14, 0.35, 4e6
	s.lock.Lock()
	defer s.lock.Unlock()
	found, ok := s.known[units]
	if ok {
		return found
	}
	most := max(6, int(heaviest*float64(units)))
	trials := min(200, int(work)/(units*units))
	for patterns := 1; patterns <= most; patterns += 1 + most/loads {
		if recall, err := hopfield.TryLoad(units, patterns, trials, 1); err == nil {
			found.exact = append(found.exact, plotting.XY{X: float64(patterns), Y: recall.Exact})
			found.overlap = append(found.overlap, plotting.XY{X: float64(patterns), Y: recall.Overlap})
		}
	}
	if s.known == nil {
		s.known = map[int]survey{}
	}
	s.known[units] = found
	return found
}

func (m *model) capacityPlot() plotting.Plot {
	found, count := m.surveys.of(m.units()), float64(m.count())
	return plotting.Plot{
		Title: "Recall of random patterns",
		X:     plotting.Axis{Label: "patterns stored", Max: 1.05 * max(count, found.exact[len(found.exact)-1].X), Whole: true},
		Y:     plotting.Axis{Max: 1.05, TicksTo: 1},
		Marks: []plotting.Mark{
			plotting.Guide{At: hopfield.CriticalLoad * float64(m.units()), Name: "0.138 patterns a unit", Stroke: plotting.Stroke{Ink: plotting.Muted, Dashed: true}},
			plotting.Guide{At: count, Name: "this memory", Stroke: plotting.Stroke{Ink: plotting.Removed}},
			plotting.Curve{Points: found.overlap, Name: "mean overlap with the pattern, after settling from it", Stroke: plotting.Stroke{Ink: positiveInk}},
			plotting.Curve{Points: found.exact, Name: "share of patterns that are stable", Stroke: plotting.Stroke{Ink: negativeInk}},
		},
		Legend: []plotting.Key{
			{Text: "overlap", Ink: positiveInk, Line: true}, {Text: "stable", Ink: negativeInk, Line: true},
			{Text: "0.138·N", Ink: plotting.Muted, Line: true, Dashed: true}, {Text: "now", Ink: plotting.Removed, Line: true},
		},
	}
}
