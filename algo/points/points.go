// Package points holds the vectors that the learning algorithms work on.
package points

import "slices"

// Set is a list of vectors of one dimension, stored row by row.
type Set struct {
	Dim    int
	Values []float64
}

// New returns n zero vectors.
func New(n, dim int) Set { return Set{Dim: dim, Values: make([]float64, n*dim)} }

// FromRows copies rows, which must be of equal length, into a Set.
func FromRows(rows [][]float64) Set {
	if len(rows) == 0 {
		return Set{}
	}
	return Set{Dim: len(rows[0]), Values: slices.Concat(rows...)}
}

// Len is the number of vectors.
func (s Set) Len() int {
	if s.Dim == 0 {
		return 0
	}
	return len(s.Values) / s.Dim
}

// At returns vector i. It shares the set's storage.
func (s Set) At(i int) []float64 { return s.Values[i*s.Dim : (i+1)*s.Dim : (i+1)*s.Dim] }

// Rows returns every vector. They share the set's storage.
func (s Set) Rows() [][]float64 {
	rows := make([][]float64, s.Len())
	for i := range rows {
		rows[i] = s.At(i)
	}
	return rows
}

// Clone returns a copy that shares nothing with s.
func (s Set) Clone() Set { return Set{Dim: s.Dim, Values: slices.Clone(s.Values)} }
