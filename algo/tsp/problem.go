// Package tsp solves the travelling salesman problem step by step.
//
// Cities are indices from 0, and a tour lists each of them once; the edge back to its first city
// is implied. Error messages number the cities from 1, as files do.
package tsp

import (
	"errors"
	"fmt"
	"math"
)

const (
	MaxCities       = 100_000
	MaxMatrixCities = 5_000
	// MaxMagnitude bounds coordinates and distances, so that whole numbers among them are exact.
	MaxMagnitude = 1e15
)

// Point is a place. On the globe, X is the longitude and Y the latitude.
type Point struct{ X, Y float64 }

// Problem is a set of cities and the distances between them. A run shares its slices, so they
// must not change afterwards. Every method but Validate expects a valid problem.
type Problem struct {
	Name    string
	Comment string
	Metric  Metric
	// Coords places the cities. It is empty when the metric is Explicit.
	Coords []Point
	// Display optionally places the cities for drawing only.
	Display []Point
	// Matrix holds the Explicit distance from i to j at i*n+j. Its diagonal is ignored.
	Matrix []float64
	// Asymmetric allows the matrix to differ from its transpose, and makes fixed edges directed.
	Asymmetric bool
	// FixedEdges are the pairs of cities that every tour joins.
	FixedEdges [][2]int
	// CityNames is optional.
	CityNames []string
}

// Len is the number of cities.
func (p *Problem) Len() int {
	if p.Metric == Explicit {
		return int(math.Sqrt(float64(len(p.Matrix))))
	}
	return len(p.Coords)
}

// Distance is the cost of going from one city to another.
func (p *Problem) Distance(from, to int) float64 {
	switch {
	case from == to:
		return 0
	case p.Metric == Explicit:
		return p.Matrix[from*p.Len()+to]
	}
	return p.Metric.between(p.Coords[from], p.Coords[to])
}

// TourLength is the length of the closed tour.
func (p *Problem) TourLength(tour []int) float64 {
	length := 0.0
	for i, city := range tour {
		length += p.Distance(city, tour[(i+1)%len(tour)])
	}
	return length
}

// CheckSize refuses a number of cities that a problem with this metric cannot have.
func CheckSize(cities int, metric Metric) error {
	switch {
	case cities < 1:
		return errors.New("the problem has no cities")
	case metric == Explicit && cities > MaxMatrixCities:
		return fmt.Errorf("%d cities are past the limit of 5,000 for a distance matrix", cities)
	case cities > MaxCities:
		return fmt.Errorf("%d cities are past the limit of 100,000", cities)
	}
	return nil
}

// Validate reports the first reason why the problem cannot be solved.
func (p *Problem) Validate() error {
	if p.Metric > Explicit {
		return fmt.Errorf("unknown metric %d", p.Metric)
	}
	n := p.Len()
	if err := CheckSize(n, p.Metric); err != nil {
		return err
	}
	if len(p.Display) != 0 && len(p.Display) != n {
		return fmt.Errorf("there are %d display positions for %d cities", len(p.Display), n)
	}
	if len(p.CityNames) != 0 && len(p.CityNames) != n {
		return fmt.Errorf("there are %d names for %d cities", len(p.CityNames), n)
	}
	if err := validatePoints(p.Display, Euclidean); err != nil {
		return err
	}
	if err := p.validateDistances(); err != nil {
		return err
	}
	_, err := linkFixedEdges(p)
	return err
}

func (p *Problem) validateDistances() error {
	if p.Metric != Explicit {
		if p.Asymmetric || len(p.Matrix) != 0 {
			return errors.New("a distance matrix or an asymmetric problem needs the explicit metric")
		}
		return validatePoints(p.Coords, p.Metric)
	}
	n := p.Len()
	if n*n != len(p.Matrix) {
		return fmt.Errorf("a matrix of %d distances is not square", len(p.Matrix))
	}
	if len(p.Coords) != 0 {
		return errors.New("a problem with a distance matrix can have display positions, but no coordinates")
	}
	for i := range n {
		for j := range i {
			there, back := p.Matrix[j*n+i], p.Matrix[i*n+j]
			if !InRange(there) || !InRange(back) {
				return fmt.Errorf("a distance between cities %d and %d is not a number within ±%g", j+1, i+1, MaxMagnitude)
			}
			if there != back && !p.Asymmetric {
				return fmt.Errorf("the problem is symmetric, but city %d to %d is %g and the way back is %g", j+1, i+1, there, back)
			}
		}
	}
	return nil
}

// InRange reports whether v can be a coordinate or a distance.
func InRange(v float64) bool { return math.Abs(v) <= MaxMagnitude }

func validatePoints(places []Point, metric Metric) error {
	for i, at := range places {
		if !InRange(at.X) || !InRange(at.Y) {
			return fmt.Errorf("city %d is at (%g, %g): coordinates must be numbers within ±%g", i+1, at.X, at.Y, MaxMagnitude)
		}
		if metric == GreatCircle && (math.Abs(at.Y) > 90 || math.Abs(at.X) > 360) {
			return fmt.Errorf("city %d is at latitude %g, longitude %g, which is not on the globe", i+1, at.Y, at.X)
		}
	}
	return nil
}

// ValidateTour checks that the tour visits every city once and uses every fixed edge.
func (p *Problem) ValidateTour(tour []int) error {
	n := p.Len()
	next := make([]int, n)
	visited := make([]bool, n)
	for i, city := range tour {
		if city < 0 || city >= n {
			return fmt.Errorf("the tour visits city %d, but the cities are 1 to %d", city+1, n)
		}
		if visited[city] {
			return fmt.Errorf("the tour visits city %d twice", city+1)
		}
		visited[city], next[city] = true, tour[(i+1)%len(tour)]
	}
	for city := range n {
		if !visited[city] {
			return fmt.Errorf("the tour misses city %d", city+1)
		}
	}
	for _, edge := range p.FixedEdges {
		from, to := edge[0], edge[1]
		if next[from] != to && (p.Asymmetric || next[to] != from) {
			return fmt.Errorf("the tour lacks the fixed edge from city %d to %d", from+1, to+1)
		}
	}
	return nil
}
