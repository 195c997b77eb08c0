package tsp

import "math"

// A table of all distances beats working them out while it fits the processor's cache, and on
// the globe for much longer.
const (
	tabulatedCities      = 256
	tabulatedGlobeCities = 1500
)

// Distances answers as Problem.Distance does, but faster, for methods that ask millions of times.
type Distances struct {
	problem *Problem
	n       int32
	table   []float64
	// straight holds the coordinates under the two commonest metrics, which get a fast path.
	straight []Point
	rounded  bool
}

// NewDistances tabulates a small problem, and shares the matrix of an explicit one.
func NewDistances(p *Problem) *Distances {
	n := p.Len()
	d := &Distances{problem: p, n: int32(n)}
	switch {
	case n <= tabulatedCities || (p.Metric.OnGlobe() && n <= tabulatedGlobeCities):
		d.table = make([]float64, n*n)
		for from := range n {
			for to := range n {
				d.table[from*n+to] = p.Distance(from, to)
			}
		}
	case p.Metric == Explicit:
		d.table = p.Matrix
	case p.Metric == Euclidean || p.Metric == RoundedEuclidean:
		d.straight, d.rounded = p.Coords, p.Metric == RoundedEuclidean
	}
	return d
}

// Between is the cost of going from one city to a different one.
func (d *Distances) Between(from, to int32) float64 {
	if d.table != nil {
		return d.table[from*d.n+to]
	}
	if d.straight != nil {
		return d.alongLine(d.straight[from], d.straight[to])
	}
	return d.problem.Distance(int(from), int(to))
}

func (d *Distances) alongLine(a, b Point) float64 {
	length := math.Sqrt(squaredGap(a.X-b.X, a.Y-b.Y))
	if d.rounded {
		return nearestInteger(length)
	}
	return length
}

// Around is the length of the closed tour, summed as Problem.TourLength sums it.
func (d *Distances) Around(tour []int32) (length float64) {
	if places := d.straight; places != nil {
		from := places[tour[0]]
		for _, city := range tour[1:] {
			length, from = length+d.alongLine(from, places[city]), places[city]
		}
		return length + d.alongLine(from, places[tour[0]])
	}
	for i, city := range tour[1:] {
		length += d.Between(tour[i], city)
	}
	return length + d.Between(tour[len(tour)-1], tour[0])
}
