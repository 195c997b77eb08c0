package tsp

import (
	"io"
	"sync"

	"aiviz/algo/tsp"
	"aiviz/algo/tsp/tsplib"
	"aiviz/internal/lab"
)

func (m *model) Outputs(r *run) []lab.Output { return TourOutputs(r.board().Problem, r.answer()) }

// TourOutputs are the files of a tour and its problem.
func TourOutputs(p *tsp.Problem, tour []int) []lab.Output {
	text := func(extension string, format func() (string, []string, error)) lab.Output {
		return lab.Output{Extension: extension, Write: func(w io.Writer) ([]string, error) {
			content, notes, err := format()
			if err == nil {
				_, err = io.WriteString(w, content)
			}
			return notes, err
		}}
	}
	problem := func() (content string, notes []string, err error) {
		content, lost := tsplib.Format(p)
		if lost.ExactDistances {
			notes = append(notes, "TSPLIB rounds distances to whole numbers, so tours in that file will measure differently.")
		}
		if lost.CityNames {
			notes = append(notes, "TSPLIB has no city names; the CSV keeps them.")
		}
		return content, notes, nil
	}
	return []lab.Output{
		text(".tour", func() (string, []string, error) { return tsplib.FormatTour(p, tour), nil, p.ValidateTour(tour) }),
		citiesInOrder(p, tour), text(".tsp", problem), text(".atsp", problem),
	}
}

// citiesInOrder can be opened again as a table of cities.
func citiesInOrder(p *tsp.Problem, tour []int) lab.Output {
	header := []string{"id", "name", "x", "y", "to next"}
	if p.Metric.OnGlobe() {
		header[2], header[3] = "longitude", "latitude"
	}
	places := sync.OnceValue(p.Positions)
	if err := p.ValidateTour(tour); err != nil {
		return lab.Output{Extension: ".csv", Write: func(io.Writer) ([]string, error) { return nil, err }}
	}
	return lab.CSV(header, lab.Numbered(len(tour), func(i int) []lab.Cell {
		city := tour[i]
		row := []lab.Cell{lab.Num(city + 1), {}, {}, {}, lab.Num(p.Distance(city, tour[(i+1)%len(tour)]))}
		if len(p.CityNames) > 0 {
			row[1] = lab.Str(p.CityNames[city])
		}
		if len(p.Coords)+len(p.Display) > 0 {
			row[2], row[3] = lab.Num(places()[city].X), lab.Num(places()[city].Y)
		}
		return row
	}))
}
