package points

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Plane is the plane through a set's mean that keeps most of its variance.
type Plane struct {
	Mean []float64
	// Axes are the first two principal components: unit vectors whose largest
	// coordinate is positive. With one column, the second is zero.
	Axes [2][]float64
	// Deviation is the standard deviation along each axis, dividing the variance by n − 1.
	Deviation [2]float64
	// Explained is each axis's share of the whole variance.
	Explained [2]float64
}

// PCA finds the plane of the first two principal components of s.
func PCA(s Set) (Plane, error) {
	if _, err := s.Measurable(); err != nil {
		return Plane{}, err
	}
	plane := Plane{Mean: s.mean(), Axes: [2][]float64{make([]float64, s.Dim), make([]float64, s.Dim)}}
	covariance := s.covariance(plane.Mean)
	var eigen mat.EigenSym
	if !eigen.Factorize(covariance, true) {
		return Plane{}, errors.New("the principal components did not converge")
	}
	var vectors mat.Dense
	eigen.VectorsTo(&vectors)
	ascending, total := eigen.Values(nil), covariance.Trace()
	for a := range min(2, s.Dim) {
		axis := mat.Col(plane.Axes[a], s.Dim-1-a, &vectors)
		if -floats.Min(axis) > floats.Max(axis) {
			floats.Scale(-1, axis)
		}
		if variance := ascending[s.Dim-1-a]; variance > 0 {
			plane.Deviation[a], plane.Explained[a] = math.Sqrt(variance), min(1, variance/total)
		}
	}
	return plane, nil
}

// covariance centres a batch of rows at a time, to spare a copy of the whole set.
func (s Set) covariance(mean []float64) *mat.SymDense {
	const batch = 128
	n := s.Len()
	covariance, centred := mat.NewSymDense(s.Dim, nil), New(batch, s.Dim)
	for start := 0; start < n; start += batch {
		rows := min(batch, n-start)
		for i := range rows {
			floats.SubTo(centred.At(i), s.At(start+i), mean)
		}
		block := mat.NewDense(rows, s.Dim, centred.Values[:rows*s.Dim])
		covariance.SymRankK(covariance, 1/float64(max(1, n-1)), block.T())
	}
	return covariance
}

// Project returns the coordinates in the plane of every vector of s.
func (p Plane) Project(s Set) Set {
	out, centred := New(s.Len(), 2), make([]float64, len(p.Mean))
	for i := range s.Len() {
		floats.SubTo(centred, s.At(i), p.Mean)
		out.At(i)[0], out.At(i)[1] = floats.Dot(centred, p.Axes[0]), floats.Dot(centred, p.Axes[1])
	}
	return out
}

// At returns the vector whose coordinates in the plane are u and v.
func (p Plane) At(u, v float64) []float64 {
	x := make([]float64, len(p.Mean))
	for j := range x {
		x[j] = p.Mean[j] + float64(u*p.Axes[0][j]) + float64(v*p.Axes[1][j])
	}
	return x
}
