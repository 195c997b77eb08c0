package layers

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/neural"
	"aiviz/internal/lab"
	"aiviz/internal/number"
	"aiviz/plotting"
)

type unit struct{ layer, index int }

func (m *model) weightsOf(u unit) []float64 { return m.weights[u.layer][u.index] }

func (m *model) last() unit { return m.units[len(m.units)-1] }

func (m *model) layer(layer int) []unit {
	return slices.DeleteFunc(slices.Clone(m.units), func(u unit) bool { return u.layer != layer })
}

func rowsOf(lines []line) [][]float64 {
	rows := make([][]float64, len(lines))
	for i, l := range lines {
		rows[i] = l[:]
	}
	return rows
}

// and is the unit that fires when each input with the sign 1 is on, and each with −1 is off.
func and(signs []float64) []float64 {
	row := append([]float64{0.5}, signs...)
	for _, sign := range signs {
		row[0] -= max(sign, 0)
	}
	return row
}

func or(inputs int) []float64 { return append([]float64{-0.5}, ones(inputs)...) }

func ones(n int) []float64 { return slices.Repeat([]float64{1}, n) }

// wire works out every weight from the corners or the lines.
func (m *model) wire() error {
	if err := m.findLines(); err != nil {
		return err
	}
	m.weights = [][][]float64{rowsOf(m.lines)}
	switch {
	case m.depth == 2 && !m.fromCorners && len(m.outputRow) > 0:
		m.weights = append(m.weights, [][]float64{m.outputRow})
	case m.depth == 2:
		m.weights = append(m.weights, [][]float64{and(ones(len(m.lines)))})
	case m.depth == 3:
		if m.pieces = m.corners.pieces(); len(m.pieces) == 0 {
			return lab.Refuse("corners", "they enclose nothing")
		}
		var gates [][]float64
		for _, piece := range m.pieces {
			gates = append(gates, and(piece.signs))
		}
		m.weights = append(m.weights, gates, [][]float64{or(len(gates))})
	}
	return m.build()
}

func (m *model) findLines() error {
	if !m.fromCorners {
		for _, row := range m.lineRows {
			m.lines = append(m.lines, line(row))
		}
		return nil
	}
	for _, row := range m.cornerRows {
		m.corners = append(m.corners, xy(row))
	}
	m.lines = m.corners.lines()
	if i := slices.IndexFunc(m.lines, func(l line) bool { return l.normal() == plotting.XY{} }); i >= 0 {
		return lab.Refuse("corners", "corners %d and %d are in one place, so no line joins them", i+1, (i+1)%len(m.corners)+1)
	}
	return nil
}

// grain is the last decimal place of a unit's sum that binary arithmetic gets right.
func grain(weights []float64) float64 {
	return number.PowerOfTen(max(1e-11*floats.Norm(weights, 1), 1e-290))
}

// build raises each bias by half a grain, so that a sum that is 0 in decimals fires, as it does by hand.
func (m *model) build() (err error) {
	shape := neural.Shape{Inputs: 2}
	var rows [][]float64
	for l, layer := range m.weights {
		shape.Layers = append(shape.Layers, neural.Layer{Units: len(layer), Activation: neural.Step})
		for j, weights := range layer {
			m.units = append(m.units, unit{l, j})
			rows = append(rows, append([]float64{weights[0] + grain(weights)/2}, weights[1:]...))
		}
	}
	if m.network, err = neural.NewNetwork(shape); err != nil {
		return err
	}
	return m.network.SetRows(rows)
}

// response is what every unit makes of one input, by layer.
type response struct {
	weights       [][][]float64
	sums, outputs [][]float64
}

func (m *model) respond(at plotting.XY) response {
	pass, r := m.network.NewPass(), response{weights: m.weights}
	m.network.Forward(pass, []float64{at.X, at.Y})
	for _, span := range m.network.Spans {
		r.sums, r.outputs = append(r.sums, pass.Sums[span.First:span.End]), append(r.outputs, pass.Values[span.First:span.End])
	}
	return r
}

func (r response) sum(u unit) float64 {
	grain := grain(r.weights[u.layer][u.index])
	return number.Snap(r.sums[u.layer][u.index]-grain/2, grain) + 0
}

func (r response) output(u unit) float64 { return r.outputs[u.layer][u.index] }
