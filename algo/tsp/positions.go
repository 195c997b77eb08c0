package tsp

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

const maxLandmarks = 200

// Positions says where to draw each city: at its display position, else at its coordinates
// (in decimal degrees on the globe), else where multidimensional scaling puts it.
// The caller owns the result.
func (p *Problem) Positions() []Point {
	if len(p.Display) > 0 {
		return slices.Clone(p.Display)
	}
	if p.Metric == Explicit {
		return p.classicalScaling()
	}
	positions := slices.Clone(p.Coords)
	if p.Metric == Geo {
		for i, at := range positions {
			positions[i] = Point{decimalDegrees(at.X), decimalDegrees(at.Y)}
		}
	}
	return positions
}

// classicalScaling scales up to maxLandmarks cities exactly, and places every city by its
// distances to those (landmark MDS), so that the time grows only linearly beyond that.
func (p *Problem) classicalScaling() []Point {
	landmarks := p.landmarks()
	m := len(landmarks)
	means := make([]float64, m)
	for i, a := range landmarks {
		for _, b := range landmarks {
			means[i] += p.squaredSeparation(a, b) / float64(m)
		}
	}
	grandMean := floats.Sum(means) / float64(m)
	gram := mat.NewSymDense(m, nil)
	for i, a := range landmarks {
		for j, b := range landmarks[:i+1] {
			gram.SetSym(j, i, (means[i]+means[j]-grandMean-p.squaredSeparation(a, b))/2)
		}
	}
	axes := principalAxes(gram)
	positions := make([]Point, p.Len())
	for city := range positions {
		for i, landmark := range landmarks {
			product := (means[i] - p.squaredSeparation(city, landmark)) / 2
			positions[city].X += axes[0][i] * product
			positions[city].Y += axes[1][i] * product
		}
	}
	return positions
}

// principalAxes returns the two leading eigenvectors, each divided by the root of its eigenvalue.
// An axis along which the cities do not spread is zero.
func principalAxes(gram *mat.SymDense) [2][]float64 {
	m := gram.SymmetricDim()
	axes := [2][]float64{make([]float64, m), make([]float64, m)}
	var eigen mat.EigenSym
	if !eigen.Factorize(gram, true) {
		return axes
	}
	var vectors mat.Dense
	eigen.VectorsTo(&vectors)
	values := eigen.Values(nil)
	for rank, axis := range axes[:min(2, m)] {
		value := values[m-1-rank]
		if value <= 1e-9*math.Abs(values[m-1]) {
			break
		}
		mat.Col(axis, m-1-rank, &vectors)
		// An eigenvector's sign is arbitrary; this puts the first city at the lower left.
		floats.Scale(-math.Copysign(1/math.Sqrt(value), axis[0]), axis)
	}
	return axes
}

// landmarks picks each city as far as it can be from those picked before.
func (p *Problem) landmarks() []int {
	nearest := slices.Repeat([]float64{math.Inf(1)}, p.Len())
	picked := make([]int, min(p.Len(), maxLandmarks))
	for i := range picked {
		picked[i] = floats.MaxIdx(nearest)
		for city := range nearest {
			nearest[city] = min(nearest[city], p.squaredSeparation(picked[i], city))
		}
		nearest[picked[i]] = -1
	}
	return picked
}

func (p *Problem) squaredSeparation(a, b int) float64 {
	mean := (p.Distance(a, b) + p.Distance(b, a)) / 2
	return mean * mean
}
