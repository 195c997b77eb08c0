package som

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"aiviz/algo/points"
)

// Map is a grid of units and their weights, however they were learned. The
// vectors that its methods take must have as many columns as the weights.
type Map struct {
	Grid    Grid
	Rule    Rule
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

// Winner returns the unit that matches x best, the first among equals.
func (m *Map) Winner(x []float64) int { return m.rank(m.weights.Buffer(), x) }

// rank fills a buffer with every unit's mismatch with x, and returns the winner.
func (m *Map) rank(mismatches, x []float64) int {
	if m.Rule == Nearest {
		m.weights.Measure(mismatches, x)
		return points.Least(mismatches)
	}
	w := make([]float64, m.dim)
	for unit := range mismatches {
		m.weights.Read(w, unit)
		mismatches[unit] = m.Rule.mismatch(x, w)
	}
	return floats.MinIdx(mismatches)
}

// UMatrix returns each unit's mean distance to the units that share an edge with it.
func (m *Map) UMatrix() []float64 {
	weights := m.Weights()
	heights, edges := make([]float64, weights.Len()), make([]int, weights.Len())
	for a, b := range m.Grid.Edges() {
		d := points.Distance(weights.At(a), weights.At(b))
		for _, unit := range [...]int{a, b} {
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
	for _, t := range points.MapChunks(n, m.chunk(), func(start, end int) (t tally) {
		mismatches, w := m.weights.Buffer(), make([]float64, m.dim)
		for i := start; i < end; i++ {
			winner := m.rank(mismatches, samples.At(i))
			fit.Winners[i] = int32(winner)
			m.weights.Read(w, winner)
			t.distance += points.Distance(samples.At(i), w)
			mismatches[winner] = math.Inf(1)
			if units > 1 && !m.Grid.Touch(winner, floats.MinIdx(mismatches)) {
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

// chunk is how many samples make a job for one core.
func (m *Map) chunk() int { return max(4, (1<<18)/(m.Grid.Units()*m.dim)) }

// Members returns the samples that a unit wins. It is far quicker than Fit, as
// a few rivals rule most samples out.
func (m *Map) Members(samples points.Set, unit int) []int {
	own, mismatches := m.Weight(unit), m.weights.Buffer()
	var members []int
	type rival struct {
		unit    int
		weights []float64
	}
	var rivals []rival
	for i := range samples.Len() {
		x := samples.At(i)
		mismatch := m.Rule.mismatch(x, own)
		if slices.ContainsFunc(rivals, func(r rival) bool {
			other := m.Rule.mismatch(x, r.weights)
			return other < mismatch || other == mismatch && r.unit < unit
		}) {
			continue
		}
		if winner := m.rank(mismatches, x); winner == unit {
			members = append(members, i)
		} else {
			rivals = append(rivals, rival{winner, m.Weight(winner)})
		}
	}
	return members
}

// Labels returns the commonest class among each unit's samples, the lowest
// among equals, or −1 for a unit that wins none.
func (f Fit) Labels(class []int32) []int32 {
	type vote struct{ unit, class int32 }
	votes := map[vote]int{}
	labels, most := slices.Repeat([]int32{-1}, len(f.Hits)), make([]int, len(f.Hits))
	for i, unit := range f.Winners {
		v := vote{unit, class[i]}
		votes[v]++
		if n := votes[v]; n > most[unit] || n == most[unit] && v.class < labels[unit] {
			labels[unit], most[unit] = v.class, n
		}
	}
	return labels
}
