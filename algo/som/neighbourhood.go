package som

import "math"

// Neighbourhood gives h, the share of the rate with which a unit learns, from
// its distance d on the grid to the winner. The winner's own h is always 1.
type Neighbourhood uint8

const (
	Gaussian   Neighbourhood = iota // exp(−d² / 2σ²), with σ the radius
	Bubble                          // 1 up to and including the radius, 0 beyond
	WinnerOnly                      // 0 for every other unit
)

// H returns a unit's h for the given winner and radius.
func (n Neighbourhood) H(g Grid, winner, unit int, radius float64) float64 {
	xx, yy := g.separation(winner, unit)
	if n == Gaussian {
		return bell(xx, radius) * bell(yy, radius)
	}
	return n.flat(xx+yy, radius)
}

func bell(squared, sigma float64) float64 {
	if squared == 0 {
		return 1
	}
	return math.Exp(-squared / (2 * sigma * sigma))
}

func (n Neighbourhood) flat(squared, radius float64) float64 {
	if squared == 0 || n == Bubble && math.Sqrt(squared) <= radius {
		return 1
	}
	return 0
}

// gains works out rate·h for all units at once.
type gains struct {
	ofUnit []float64
	// A Gaussian is one bell along x times another along y, so a step needs an
	// exponential for each distance along an axis, not for each unit.
	alongX, alongY []float64
}

func newGains(g Grid, buffer []float64) gains {
	return gains{buffer, make([]float64, 2*g.Width), make([]float64, g.Height)}
}

func (s *gains) fill(n Neighbourhood, g Grid, winner int, rate, radius float64) {
	if n == Gaussian {
		s.fillGaussian(g, winner, rate, radius)
		return
	}
	clear(s.ofUnit)
	// Rows are at least half a unit apart.
	reach := 0
	if n == Bubble {
		reach = int(2 * radius)
	}
	if g.Topology == Ring {
		reach = g.Width
	}
	column, row := g.Cell(winner)
	for r := max(0, row-reach); r < min(g.Height, row+reach+1); r++ {
		yy := g.squaredY(r - row)
		for c := max(0, column-reach); c < min(g.Width, column+reach+1); c++ {
			s.ofUnit[r*g.Width+c] = rate * n.flat(g.squaredX(g.halves(c, r)-g.halves(column, row))+yy, radius)
		}
	}
}

func (s *gains) fillGaussian(g Grid, winner int, rate, radius float64) {
	column, row := g.Cell(winner)
	centre, stride := g.halves(column, row), 2
	if g.Topology == Hex {
		stride = 1
	}
	for d := 0; d <= max(centre, 2*g.Width-stride-centre); d += stride {
		s.alongX[d] = bell(g.squaredX(d), radius)
	}
	for d := range max(row+1, g.Height-row) {
		s.alongY[d] = bell(g.squaredY(d), radius)
	}
	alongX := s.alongX
	for r := range g.Height {
		hy, d := s.alongY[max(r-row, row-r)], g.halves(0, r)-centre
		units := s.ofUnit[r*g.Width:][:g.Width]
		for c := range units {
			units[c] = rate * (alongX[max(d, -d)] * hy)
			d += 2
		}
	}
}
