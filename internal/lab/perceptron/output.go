package perceptron

import (
	"aiviz/algo/perceptron"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/results"
)

// exportRows is the second kind of result, after the weights.
const exportRows = 1

func (m *model) Outputs(s *state) []lab.Output {
	units, inputs := s.Units(), s.Lead().Inputs
	switch {
	case m.export.Kind != exportRows:
		return m.weightOutputs(units)
	case m.perClass:
		return m.export.Rows(m.Data, []string{"predicted"}, func(i int) []lab.Cell {
			return []lab.Cell{lab.Str(m.Data.Classes[perceptron.Winner(units, inputs.At(i))])}
		})
	}
	return m.export.Rows(m.Data, []string{"sum", "output"}, func(i int) []lab.Cell {
		response := units[0].Respond(inputs.At(i))
		return lab.Nums(response.Sum, response.Output)
	})
}

func (m *model) weightOutputs(units []perceptron.Unit) []lab.Output {
	weights := points.Set{Dim: m.Dim()}
	for _, unit := range units {
		weights.Values = append(weights.Values, unit.Weights...)
	}
	return results.Vectors{
		Set: weights, Scaled: m.space.Scale != points.Unscaled, Directions: true, Columns: []string{"fires for", "threshold", "bias"},
		About: func(i int) []lab.Cell {
			cells := []lab.Cell{{}, lab.Num(units[i].Threshold), lab.Num(units[i].Bias)}
			if m.supervised() {
				cells[0] = lab.Str(m.Data.Classes[m.classOf(i)])
			}
			return cells
		},
	}.Outputs(m.Space)
}
