package som

import (
	"context"
	"fmt"

	"aiviz/algo/points"
	"aiviz/algo/som"
	"aiviz/internal/lab"
)

// run is a map in training. A small one also keeps the weights that its last step began with.
type run struct {
	*som.Online
	small  bool
	before points.Set
}

func (r *run) Step() bool {
	if r.small && r.Outcome == som.Running {
		r.before = r.Weights()
	}
	return r.Online.Step()
}

func (r *run) Clone() *run { return &run{Online: r.Online.Clone(), small: r.small, before: r.before} }

// distance is the squared one from the last sample to a unit of a small map, before it moved.
func (r *run) distance(unit int) float64 {
	return points.SquaredDistance(r.Data.At(r.Last.Sample), r.before.At(unit))
}

func (m *model) Start(context.Context) (*run, error) {
	data, err := m.Points()
	if err != nil {
		return nil, err
	}
	online, err := som.NewOnline(data, m.config)
	return &run{Online: online, small: m.small()}, err
}

func (m *model) Completes(r *run) int {
	if r.EpochEnded() {
		return 1
	}
	return 0
}

// Measure reads all the data, so it does so often only where that is cheap.
func (m *model) Measure(r *run) (float64, bool) {
	const cheap, samples = 5_000_000, 120
	every := max(1, r.TotalSteps()/samples)
	if m.Len()*m.grid.Units()*m.Dim() > cheap {
		every = max(every, m.Len())
	}
	if r.Steps%every != 0 && r.Outcome == som.Running {
		return 0, false
	}
	return r.Fit(r.Data).QuantizationError, true
}

func (m *model) Row(r *run) []lab.Cell {
	last := r.Last
	row := []lab.Cell{lab.Num(r.Epoch()), lab.Num(last.Sample + 1)}
	if m.small() {
		for unit := range m.grid.Units() {
			row = append(row, lab.Num(r.distance(unit)))
		}
	}
	row = append(row, lab.Num(last.Winner+1), lab.Num(last.Rate))
	if m.neighbourhood != som.WinnerOnly {
		row = append(row, lab.Num(last.Radius))
	}
	return append(row, lab.Nums(last.After[:min(m.Dim(), mostWeightColumns)]...)...)
}

func (m *model) Result(r *run) []lab.Fact {
	fit := r.Fit(r.Data)
	weights := lab.VectorsFact("weights", r.Weights().Rows())
	if readable := 25; m.grid.Units() > readable {
		weights.Text = fmt.Sprintf("%d vectors, which --json lists", m.grid.Units())
	}
	facts := []lab.Fact{
		lab.NumberFact("rows", m.Len()), lab.DataFact("columns", m.Data.Columns),
		lab.NumberFact("quantization_error", fit.QuantizationError), lab.NumberFact("topographic_error", fit.TopographicError),
		weights, lab.DataFact("u_matrix", r.UMatrix()), lab.DataFact("hits", fit.Hits),
	}
	if readable := 25; m.Len() <= readable {
		winners := make([]float64, len(fit.Winners))
		for i, unit := range fit.Winners {
			winners[i] = float64(unit + 1)
		}
		facts = append(facts, lab.DataFact("winners", winners).Reading(lab.ReportVector(winners)))
	}
	return facts
}
