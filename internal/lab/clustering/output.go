package clustering

import (
	"strconv"

	"aiviz/algo/cluster"
	"aiviz/algo/points"
	"aiviz/internal/lab"
	"aiviz/internal/lab/results"
	"aiviz/internal/number"
)

// exportCentres is the second kind of result, after the rows.
const exportCentres = 1

// outputs lists the rows or the centres. Before the first assignment there are no codes, and only c-means has grades.
func (m *model) outputs(centres points.Set, coding cluster.Coding, grades []float32) []lab.Output {
	if m.export.Kind == exportCentres {
		return results.Vectors{
			Set: m.Tidy(centres), Scaled: m.space.Scale != points.Unscaled, Directions: m.method == hebbianMethod,
			Columns: []string{"cluster", "size"}, About: func(c int) []lab.Cell { return []lab.Cell{lab.Num(c + 1), lab.Num(coding.Counts[c])} },
		}.Outputs(m.Space)
	}
	columns := []string{"cluster"}
	for c := 0; c < m.k && grades != nil; c++ {
		columns = append(columns, "membership "+strconv.Itoa(c+1))
	}
	return m.export.Rows(m.Data, columns, func(i int) []lab.Cell {
		cells := make([]lab.Cell, len(columns))
		if coding.Codes != nil {
			cells[0] = lab.Num(int(coding.Codes[i]) + 1)
		}
		for c := range cells[1:] {
			// Digits past these are those of the float32 that stores the grade.
			cells[1+c] = lab.Num(number.Snap(float64(grades[i*m.k+c]), 1e-7))
		}
		return cells
	})
}

// codes is each point's cluster, once there are any.
func (r *kmeansRun) codes() []uint16 {
	if r.Phase == cluster.Started {
		return nil
	}
	codes := make([]uint16, len(r.Assignment))
	for i, c := range r.Assignment {
		codes[i] = uint16(c)
	}
	return codes
}

func (m kmeans) Outputs(r *kmeansRun) []lab.Output {
	return m.outputs(r.Centres, cluster.Coding{Codes: r.codes(), Counts: r.Counts}, nil)
}

func (m elbow) Outputs(r *elbowRun) []lab.Output { return m.outputs(r.chosen.Centres, r.coding, nil) }

func (m cmeans) Outputs(r *cmeansRun) []lab.Output {
	r.regrade()
	return m.outputs(r.Centres, cluster.Quantise(r.Data, r.Graded), r.Memberships)
}

func (m competitive) Outputs(r *competitiveRun) []lab.Output {
	return m.outputs(r.Units, r.Fields(), nil)
}
