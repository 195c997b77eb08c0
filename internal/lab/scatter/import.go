package scatter

import (
	"slices"
	"strings"

	"aiviz/internal/lesson"
	"aiviz/internal/table"
)

const (
	// Painted is the class of points that are painted into labelled data.
	Painted    = "painted"
	unlabelled = "no label"
)

// Import makes a lesson of a table's chosen columns. Its notes say which they were.
func Import(t *table.Table, choice table.Choice) (lesson.Lesson, error) {
	picked, err := t.Select(choice)
	if err != nil {
		return lesson.Lesson{}, err
	}
	data := &lesson.Data{Columns: picked.Features, Points: picked.Points, Classes: picked.ClassNames}
	if slices.Contains(picked.Classes, table.NoClass) {
		data.Classes = append(slices.Clip(data.Classes), unlabelled)
	}
	for _, class := range picked.Classes {
		if class == table.NoClass {
			class = len(data.Classes) - 1
		}
		data.Class = append(data.Class, int32(class))
	}
	return lesson.Lesson{Notes: strings.Join(picked.Notes, " "), Data: data}, nil
}
