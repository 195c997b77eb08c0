package som

import (
	"math"

	"aiviz/algo/points"
)

// Map is a grid of units and their weights, however they were learned. The
// vectors that its methods take must have as many columns as the weights.
type Map struct {
	Grid    Grid
	weights points.Bank
	dim     int
}

// Weights returns a copy of every unit's weights, row by row.
func (m *Map) Weights() points.Set { return m.weights.Set() }

// Weight returns a copy of one unit's weights.
func (m *Map) Weight(unit int) []float64 {
	w := make([]float64, m.dim)
	m.weights.Read(w, unit)
	return w
}

// SquaredDistances returns those from x to every unit.
func (m *Map) SquaredDistances(x []float64) []float64 {
	distances := m.weights.Buffer()
	m.weights.Measure(distances, x)
	return distances
}

// Winner returns the unit nearest to x, the first among equals.
func (m *Map) Winner(x []float64) int { return points.Least(m.SquaredDistances(x)) }

// UMatrix returns each unit's mean distance to the units that share an edge with it.
func (m *Map) UMatrix() []float64 {
	weights := m.Weights()
	heights, edges := make([]float64, weights.Len()), make([]int, weights.Len())
	for _, edge := range m.Grid.Edges() {
		d := points.Distance(weights.At(edge[0]), weights.At(edge[1]))
		for _, unit := range edge {
			heights[unit] += d
			edges[unit]++
		}
	}
	for unit, n := range edges {
		heights[unit] /= float64(max(1, n))
	}
	return heights
}

// Fit is how a map represents some samples.
type Fit struct {
	// QuantizationError is the mean distance from a sample to its winner.
	QuantizationError float64
	// TopographicError is the share of samples whose two best units do not touch.
	TopographicError float64
	// Winners has each sample's unit.
	Winners []int32
	// Hits has the number of samples that each unit wins.
	Hits []int
}

// Fit maps every sample, on all cores. It costs about half an epoch of training.
func (m *Map) Fit(samples points.Set) Fit {
	n, units := samples.Len(), m.Grid.Units()
	fit := Fit{Winners: make([]int32, n), Hits: make([]int, units)}
	type tally struct{ distance, torn float64 }
	const chunkValues = 1 << 21
	for _, t := range points.MapChunks(n, max(16, chunkValues/(units*m.dim)), func(start, end int) (t tally) {
		distances := m.weights.Buffer()
		for i := start; i < end; i++ {
			m.weights.Measure(distances, samples.At(i))
			winner := points.Least(distances)
			fit.Winners[i] = int32(winner)
			t.distance += math.Sqrt(distances[winner])
			distances[winner] = math.Inf(1)
			if units > 1 && !m.Grid.Touch(winner, points.Least(distances)) {
				t.torn++
			}
		}
		return t
	}) {
		fit.QuantizationError += t.distance
		fit.TopographicError += t.torn
	}
	fit.QuantizationError /= float64(max(1, n))
	fit.TopographicError /= float64(max(1, n))
	for _, winner := range fit.Winners {
		fit.Hits[winner]++
	}
	return fit
}
