package rbf

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/points"
	"aiviz/algo/rbf"
	"aiviz/internal/lab"
)

// exportUnits is the second kind of result, after the rows.
const exportUnits = 1

// classOf is the class that outputs name, and by how much it leads the next.
func (m *model) classOf(outputs []float64) (class int, lead float64) {
	if len(m.Data.Classes) == 2 {
		if lead = 2*outputs[0] - 1; lead > 0 {
			return 1, lead
		}
		return 0, -lead
	}
	class, lead = floats.MaxIdx(outputs), 1
	for k, y := range outputs {
		if k != class {
			lead = min(lead, outputs[class]-y)
		}
	}
	return class, lead
}

// watched is the output that the working follows: that of the sample's own class, or else the first.
func watched(r *rbf.Run) int {
	if r.Epoch == 0 {
		return 0
	}
	return floats.MaxIdx(r.Targets.At(r.Sample))
}

// outputNames are the classes that have an output, or the target's column.
func (m *model) outputNames(r *rbf.Run) []string {
	names := m.lesson.Data.Columns
	if m.task == classes {
		names = m.Data.Classes
	}
	return names[len(names)-r.Targets.Dim:]
}

func (m *model) Row(r *rbf.Run) []lab.Cell {
	k := watched(r)
	if !m.delta {
		return lab.Nums(float64(r.Steps), float64(r.Rank), r.Weights.At(k)[0], r.Weights.At(k)[r.Steps], r.Error)
	}
	t, y := r.Targets.At(r.Sample)[k], r.Outputs[k]
	cells := lab.Nums(float64(r.Epoch), float64(r.Sample+1), t, y, t-y, r.Error)
	if !r.Measured {
		cells[len(cells)-1] = lab.Cell{}
	}
	return cells
}

func (m *model) Result(r *rbf.Run) []lab.Fact {
	outcomes := [...]string{rbf.Running: "running", rbf.Solved: "solved", rbf.EpochLimit: "reached the last epoch", rbf.Diverged: "diverged"}
	facts := []lab.Fact{
		lab.TextFact("outcome", outcomes[r.Outcome]), lab.NumberFact("rows", m.Len()), lab.NumberFact("error", r.MeanSquaredError()),
	}
	if m.task == classes {
		wrong := 0
		r.EachPrediction(func(i int, outputs []float64) {
			if class, _ := m.classOf(outputs); class != int(m.Data.Class[i]) {
				wrong++
			}
		})
		facts = append(facts, lab.NumberFact("misclassified", wrong))
	}
	return append(facts, lab.VectorsFact("centres", r.Centres.Rows()),
		lab.DataFact("widths", r.Widths).Reading(lab.ReportVector(r.Widths)), lab.VectorsFact("weights", r.Weights.Clone().Rows()))
}

func (m *model) Outputs(r *rbf.Run) []lab.Output {
	if m.export.Kind == exportUnits {
		return []lab.Output{m.unitTable(r)}
	}
	var header []string
	for _, name := range m.outputNames(r) {
		header = append(header, "output "+name)
	}
	if m.task == classes {
		header = append(header, "predicted")
	}
	outputs, activity := make([]float64, r.Targets.Dim), make([]float64, r.Len()+1)
	return m.export.Rows(m.lesson.Data, header, func(i int) []lab.Cell {
		r.Predict(outputs, activity, r.Inputs.At(i))
		switch m.task {
		case curve:
			return lab.Nums(m.Unscale(points.Set{Dim: 2, Values: []float64{0, outputs[0]}}).Values[1])
		case classes:
			class, _ := m.classOf(outputs)
			return append(lab.Nums(outputs...), lab.Str(m.Data.Classes[class]))
		}
		return lab.Nums(outputs...)
	})
}

// unitTable lists the bias and then the units, in the scale that they were learned in.
func (m *model) unitTable(r *rbf.Run) lab.Output {
	header := slices.Concat([]string{"unit"}, m.inputNames(), []string{"width"})
	for j := 1; j < len(header) && m.space.Scale != points.Unscaled; j++ {
		header[j] += " (scaled)"
	}
	for _, name := range m.outputNames(r) {
		header = append(header, "weight to "+name)
	}
	return lab.CSV(header, lab.Numbered(r.Len()+1, func(j int) []lab.Cell {
		cells := append([]lab.Cell{lab.Str("bias")}, make([]lab.Cell, r.Inputs.Dim+1)...)
		if j > 0 {
			cells = lab.Nums(slices.Concat([]float64{float64(j)}, r.Centres.At(j-1), r.Widths[j-1:j])...)
		}
		for k := range r.Targets.Dim {
			cells = append(cells, lab.Num(r.Weights.At(k)[j]))
		}
		return cells
	}))
}
