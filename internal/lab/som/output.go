package som

import (
	"slices"

	"aiviz/algo/points"
	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/lab/results"
)

// exportRows is the first kind of result, before the weights.
const exportRows = 0

func (m *model) Outputs(r *run) []lab.Output {
	fit, columns := r.Fit(m.samples()), []string{"unit", "grid column", "grid row"}
	place := func(unit int) []lab.Cell {
		column, row := r.Grid.Cell(unit)
		return []lab.Cell{lab.Num(unit + 1), lab.Num(column + 1), lab.Num(row + 1)}
	}
	if m.export.Kind == exportRows {
		return m.export.Rows(m.Data, columns, func(i int) []lab.Cell { return place(int(fit.Winners[i])) })
	}
	heights := r.UMatrix()
	return results.Vectors{
		Set: r.Weights(), Scaled: m.space.Scale != points.Unscaled, Directions: m.rule == som.DotProduct,
		Columns: slices.Concat(columns, []string{"hits", "U-matrix"}),
		About:   func(unit int) []lab.Cell { return append(place(unit), lab.Num(fit.Hits[unit]), lab.Num(heights[unit])) },
	}.Outputs(m.Space)
}
