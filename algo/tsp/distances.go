package tsp

// tabulatedCities is the size up to which a table of all distances (10 MB) beats working them out.
const tabulatedCities = 1120

// Distances answers as Problem.Distance does, but faster, for methods that ask millions of times.
type Distances struct {
	problem *Problem
	n       int32
	table   []float64
}

// NewDistances tabulates a small problem, and shares the matrix of an explicit one.
func NewDistances(p *Problem) *Distances {
	n := p.Len()
	d := &Distances{problem: p, n: int32(n)}
	if n <= tabulatedCities {
		d.table = make([]float64, n*n)
		for from := range n {
			for to := range n {
				d.table[from*n+to] = p.Distance(from, to)
			}
		}
	} else if p.Metric == Explicit {
		d.table = p.Matrix
	}
	return d
}

// Between is the cost of going from one city to a different one.
func (d *Distances) Between(from, to int32) float64 {
	if d.table != nil {
		return d.table[from*d.n+to]
	}
	return d.measure(from, to)
}

//go:noinline
func (d *Distances) measure(from, to int32) float64 { return d.problem.Distance(int(from), int(to)) }

// Around is the length of the closed tour, summed as Problem.TourLength sums it.
func (d *Distances) Around(tour []int32) (length float64) {
	for i, city := range tour[1:] {
		length += d.Between(tour[i], city)
	}
	return length + d.Between(tour[len(tour)-1], tour[0])
}
