package tsp

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/tsp"
	"aiviz/internal/lesson"
	"aiviz/internal/table"
)

// columnHeaded finds the position of the first column with one of the headers, or 0.
func columnHeaded(t *table.Table, headers ...string) int {
	for _, c := range t.Columns {
		word, _, _ := strings.Cut(strings.NewReplacer("_", " ", "(", " ").Replace(strings.ToLower(c.Header)), " ")
		if slices.Contains(headers, word) {
			return c.Position
		}
	}
	return 0
}

// placeColumns finds coordinates by their headers, across and then up.
func placeColumns(t *table.Table) (across, up int, metric tsp.Metric) {
	if across, up = columnHeaded(t, "lon", "lng", "long", "longitude"), columnHeaded(t, "lat", "latitude"); across > 0 && up > 0 {
		return across, up, tsp.GreatCircle
	}
	return columnHeaded(t, "x"), columnHeaded(t, "y"), tsp.Euclidean
}

func namesPlaces(t *table.Table) bool {
	across, up, _ := placeColumns(t)
	return across > 0 && up > 0
}

func fromTable(t *table.Table, choice table.Choice) (lesson.Lesson, error) {
	across, up, metric := placeColumns(t)
	if choice.Columns == "" && across > 0 && up > 0 {
		choice.Columns = fmt.Sprintf("%d,%d", across, up)
	}
	picked, err := t.Select(choice)
	if err != nil {
		return lesson.Lesson{}, err
	}
	if picked.Points.Dim != 2 {
		return lesson.Lesson{}, fmt.Errorf("cities need two columns, and this table offers %d (%s): head them x and y, or latitude and longitude, or give --columns",
			picked.Points.Dim, strings.Join(picked.Features, ", "))
	}
	x, y := 0, 1
	if picked.Positions[0] == up && picked.Positions[1] == across {
		x, y = 1, 0
	} else if picked.Positions[0] != across || picked.Positions[1] != up {
		metric = tsp.Euclidean
	}
	p := &tsp.Problem{Metric: metric}
	for i, row := range picked.Points.Rows() {
		p.Coords = append(p.Coords, tsp.Point{X: row[x], Y: row[y]})
		if picked.Classes != nil {
			name := fmt.Sprint(i + 1)
			if class := picked.Classes[i]; class != table.NoClass {
				name = picked.ClassNames[class]
			}
			p.CityNames = append(p.CityNames, name)
		}
	}
	return lesson.Lesson{Notes: strings.Join(picked.Notes, " "), Cities: p}, p.Validate()
}
