package scatter

import (
	"fmt"
	"slices"
	"strings"

	"aiviz/algo/points"
	"aiviz/internal/lesson"
	"aiviz/internal/number"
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
	data := &lesson.Data{Columns: picked.Features, Points: picked.Points, Classes: picked.ClassNames, Label: picked.Label}
	if slices.Contains(picked.Classes, table.NoClass) {
		data.Classes = append(slices.Clip(data.Classes), unlabelled)
	}
	for _, class := range picked.Classes {
		if class == table.NoClass {
			class = len(data.Classes) - 1
		}
		data.Class = append(data.Class, int32(class))
	}
	return lesson.Lesson{Notes: strings.Join(append(picked.Notes, scalingAdvice(data)...), " "), Data: data}, nil
}

// scalingAdvice speaks up when one column would drown the others in every distance.
func scalingAdvice(data *lesson.Data) []string {
	const wide = 10
	scaler, err := points.NewScaler(data.Points, points.ZScore)
	if err != nil {
		return nil
	}
	widest := slices.Index(scaler.Spread, slices.Max(scaler.Spread))
	narrowest := widest
	for j, spread := range scaler.Spread {
		if spread > 0 && spread < scaler.Spread[narrowest] {
			narrowest = j
		}
	}
	if ratio := scaler.Spread[widest] / scaler.Spread[narrowest]; ratio >= wide {
		return []string{fmt.Sprintf("The spread of %s is %s times that of %s, so unscaled it would outweigh it. Scaling by zscore evens them out.",
			data.Columns[widest], number.Round(ratio, 2), data.Columns[narrowest])}
	}
	return nil
}
