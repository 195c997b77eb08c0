package points

import "math"

// SquaredDistance is |a − b|². It sums squared differences, so that close
// points far from the origin keep their distance.
func SquaredDistance(a, b []float64) float64 {
	b = b[:len(a)]
	sum := 0.0
	for j, v := range a {
		d := v - b[j]
		// The conversion forbids a fused multiply-add, which only some processors would use.
		sum += float64(d * d)
	}
	return sum
}

// Distance is the Euclidean distance |a − b|.
func Distance(a, b []float64) float64 { return math.Sqrt(SquaredDistance(a, b)) }

// Dot is a·b. Unlike gonum's, it is rounded alike on every processor.
func Dot(a, b []float64) float64 {
	sum := 0.0
	for j, v := range a {
		sum += float64(v * b[j])
	}
	return sum
}

// Nearest returns the vector closest to x, the first among equals, and its
// squared distance. An empty set gives −1 and +Inf.
func (s Set) Nearest(x []float64) (index int, squared float64) {
	index, squared = -1, math.Inf(1)
	for i := range s.Len() {
		if d := SquaredDistance(x, s.At(i)); d < squared || i == 0 {
			index, squared = i, d
		}
	}
	return index, squared
}

// Least returns the index of the least of some distances, the first among equals.
func Least(distances []float64) int {
	index, least := 0, math.Inf(1)
	for i, d := range distances {
		if d < least {
			index, least = i, d
		}
	}
	return index
}

// LeastTwo is Least, and also returns the least of the other distances: +Inf
// if there are none. It measures faster when not inlined.
//
//go:noinline
func LeastTwo(distances []float64) (index int, runnerUp float64) {
	// Distances order as their bits do, and integers compare without branching.
	first := math.Float64bits(math.Inf(1))
	second := first
	for i, d := range distances {
		bits := math.Float64bits(d)
		second = min(second, max(first, bits))
		if bits < first {
			index = i
		}
		first = min(first, bits)
	}
	return index, math.Float64frombits(second)
}
