package som

import (
	"context"
	"fmt"

	"aiviz/algo/points"
	"aiviz/algo/som"
	"aiviz/internal/lab"
	"aiviz/internal/number"
)

// run is a map in training, either online or in batches.
type run struct {
	*som.Map
	online *som.Online
	batch  *som.Batch
	// A small map keeps the weights that its last step began with.
	small  bool
	before points.Set
	record *record
}

func (r *run) Step() bool {
	if r.batch != nil {
		return r.batch.Step()
	}
	if r.small && !r.finished() {
		r.before = r.Weights()
	}
	return r.online.Step()
}

func (r *run) Clone() *run {
	c := *r
	if r.batch != nil {
		c.batch = r.batch.Clone()
		c.Map = &c.batch.Map
	} else {
		c.online = r.online.Clone()
		c.Map = &c.online.Map
	}
	return &c
}

func (r *run) Bytes() int {
	if r.batch != nil {
		return r.batch.Bytes()
	}
	return r.online.Bytes()
}

func (r *run) progress() (steps, total int) {
	if r.batch != nil {
		return r.batch.Steps, r.batch.TotalSteps()
	}
	return r.online.Steps, r.online.TotalSteps()
}

func (r *run) finished() bool {
	steps, total := r.progress()
	return steps == total
}

// last is the update of the last step, if that presented a sample.
func (r *run) last() (som.Update, bool) {
	if r.batch != nil || r.online.Steps == 0 {
		return som.Update{}, false
	}
	return r.online.Last, true
}

func (m *model) Start(context.Context) (*run, error) {
	data, err := m.Points()
	if err != nil {
		return nil, err
	}
	r := &run{small: m.small(), record: &record{}}
	if m.batch {
		if r.batch, err = som.NewBatch(data, m.config); err != nil {
			return nil, err
		}
		r.Map = &r.batch.Map
	} else {
		if r.online, err = som.NewOnline(data, m.config); err != nil {
			return nil, err
		}
		r.Map = &r.online.Map
	}
	r.record.start, r.record.foreseen = m.drawnWeights(r), m.foresight(r)
	return r, nil
}

// samples are the rows as the map learns them, once a run has started.
func (m *model) samples() points.Set {
	data, _ := m.Points()
	return data
}

func (m *model) Completes(r *run) int {
	if m.batch && r.batch.Phase == som.Moved || !m.batch && r.online.EpochEnded() {
		return 1
	}
	return 0
}

const mostWeightColumns = 16

func (m *model) columns(weightName func(j int) string) []string {
	if m.batch {
		return []string{"epoch", "action", "from", "to", "radius"}
	}
	columns := []string{"epoch", "sample"}
	if m.small() {
		for unit := range m.grid.Units() {
			columns = append(columns, m.measureName()+number.Subscript(unit+1))
		}
	}
	columns = append(columns, "winner", "η")
	if m.neighbourhood != som.WinnerOnly {
		columns = append(columns, "radius")
	}
	for j := range min(m.Dim(), mostWeightColumns) {
		columns = append(columns, weightName(j))
	}
	return columns
}

// besideWorking is the model for the screen's step table. In the working w₁ is
// the first unit, so there the winner's weights go by their columns' names.
type besideWorking struct{ *model }

func (b besideWorking) Outline() lab.Outline {
	return lab.Outline{Columns: b.columns(func(j int) string { return "new w " + b.Data.Columns[j] })}
}

func tracedWeightName(j int) string { return "w" + number.Subscript(j+1) }

func (m *model) Row(r *run) []lab.Cell {
	if b := r.batch; b != nil {
		action := [...]string{som.Assigned: "assign samples", som.Averaged: "average units", som.Moved: "move units"}[b.Phase]
		return []lab.Cell{lab.Num(b.Epoch), lab.Str(action), lab.Num(b.From + 1), lab.Num(b.To), lab.Num(b.Radius)}
	}
	last := r.online.Last
	row := []lab.Cell{lab.Num(r.online.Epoch()), lab.Num(last.Sample + 1)}
	for _, w := range r.before.Rows() {
		row = append(row, lab.Num(m.measure(m.samples().At(last.Sample), w)))
	}
	row = append(row, lab.Num(last.Winner+1), lab.Num(last.Rate))
	if m.neighbourhood != som.WinnerOnly {
		row = append(row, lab.Num(last.Radius))
	}
	return append(row, lab.Nums(last.After[:min(m.Dim(), mostWeightColumns)]...)...)
}

func (m *model) Result(r *run) []lab.Fact {
	const readable = 25
	fit, rows := r.Fit(m.samples()), r.Weights().Rows()
	weights := lab.DataFact("weights", rows).Reading(fmt.Sprintf("%d vectors, which --json lists", len(rows)))
	if len(rows) <= readable {
		weights = lab.VectorsFact("weights", rows)
	}
	facts := []lab.Fact{
		lab.NumberFact("rows", m.Len()), lab.DataFact("columns", m.Data.Columns),
		lab.NumberFact("quantization_error", fit.QuantizationError), lab.NumberFact("topographic_error", fit.TopographicError),
		weights, lab.DataFact("u_matrix", r.UMatrix()), lab.DataFact("hits", fit.Hits),
	}
	if m.Len() <= readable {
		winners := make([]float64, len(fit.Winners))
		for i, unit := range fit.Winners {
			winners[i] = float64(unit + 1)
		}
		facts = append(facts, lab.DataFact("winners", winners).Reading(lab.ReportVector(winners)))
	}
	if m.Data.Class != nil {
		labels := make([]string, len(rows))
		for unit, class := range fit.Labels(m.Data.Class) {
			if class >= 0 {
				labels[unit] = m.Data.Classes[class]
			}
		}
		facts = append(facts, lab.DataFact("labels", labels))
	}
	if x := m.newPoint(); x != nil {
		facts = append(facts, lab.NumberFact("point_unit", r.Winner(x)+1))
	}
	return facts
}
