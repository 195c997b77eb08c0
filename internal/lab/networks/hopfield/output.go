package hopfield

import (
	"fmt"

	"aiviz/algo/hopfield"
	"aiviz/internal/lab"
)

func (m *model) Row(r *run) []lab.Cell {
	if r.Phase == hopfield.Store {
		return []lab.Cell{lab.Str(fmt.Sprint("store ", r.Stored)), {}, {}, {}, {}, lab.Num(r.Energy)}
	}
	did := "keep"
	if r.flipped() {
		did = "flip"
	}
	return []lab.Cell{lab.Str(did), lab.Num(r.Sweep), lab.Num(r.Unit + 1), lab.Num(r.Field), lab.Num(int(r.State[r.Unit])), lab.Num(r.Energy)}
}

func (m *model) Result(r *run) []lab.Fact {
	outcome, distances := "running", make([]float64, m.count())
	if r.Settled {
		outcome = m.verdict(r)
	}
	for p := range distances {
		distances[p] = float64(m.distance(r, p))
	}
	return []lab.Fact{
		lab.TextFact("outcome", outcome), lab.NumberFact("units", m.units()), lab.NumberFact("patterns", r.Stored), lab.NumberFact("stable", r.stable()),
		lab.NumberFact("sweeps", r.Sweep), lab.NumberFact("energy", r.Energy),
		lab.DataFact("distances", distances).Reading(lab.ReportVector(distances)), lab.TextFact("state", m.picture(r.State).String()),
	}
}

func (m *model) Outputs(r *run) []lab.Output {
	header, cue := []string{"unit", "row", "column", "cue", "state", "field"}, m.cue()
	cells := func(i int) []int {
		return []int{i/m.size.X + 1, i%m.size.X + 1, int(cue[i]), int(r.State[i]), r.FieldAt(i)}
	}
	if m.exportWeights {
		header, cells = header[:1:1], r.Weights
		for j := range m.units() {
			header = append(header, fmt.Sprint("from ", j+1))
		}
	}
	return []lab.Output{lab.CSV(header, lab.Numbered(m.units(), func(i int) []lab.Cell {
		row := []lab.Cell{lab.Num(i + 1)}
		for _, x := range cells(i) {
			row = append(row, lab.Num(x))
		}
		return row
	}))}
}
