package points

import (
	"fmt"
	"math"
)

// Scaling is a way to put columns on a common scale.
type Scaling uint8

const (
	Unscaled Scaling = iota
	ZScore           // mean 0 and standard deviation 1, dividing the variance by n
	MinMax           // from 0 to 1
)

// Scaler maps column j to (x − Offset[j]) / Spread[j]. A constant column has
// no spread, and maps to 0.
type Scaler struct{ Offset, Spread []float64 }

// NewScaler fits a scaling to the columns of s.
func NewScaler(s Set, scaling Scaling) (Scaler, error) {
	if scaling > MinMax {
		return Scaler{}, fmt.Errorf("unknown scaling %d", scaling)
	}
	box, err := s.Bounds()
	if err != nil {
		return Scaler{}, err
	}
	scaler := Scaler{make([]float64, s.Dim), make([]float64, s.Dim)}
	for j := range s.Dim {
		scaler.Spread[j] = 1
		if scaling != Unscaled {
			scaler.Offset[j], scaler.Spread[j] = box.Min[j], box.Max[j]-box.Min[j]
		}
		if !Finite(scaler.Spread[j]) {
			return Scaler{}, fmt.Errorf("column %d: the range from %g to %g overflows", j+1, box.Min[j], box.Max[j])
		}
	}
	if scaling == ZScore {
		scaler.standardise(s)
	}
	return scaler, nil
}

// standardise turns a min-max scaler into a z-score one. Measuring in units of
// the range keeps the squares of huge and tiny values within a float64.
func (c Scaler) standardise(s Set) {
	mean, squares := s.mean(), make([]float64, s.Dim)
	copy(c.Offset, mean)
	for i := range s.Len() {
		for j, v := range s.At(i) {
			d := c.scale(j, v)
			squares[j] += float64(d * d)
		}
	}
	for j, sum := range squares {
		c.Spread[j] *= math.Sqrt(sum / float64(s.Len()))
	}
}

// mean averages offsets from the first row, which is exact for a constant column.
func (s Set) mean() []float64 {
	// Scaling by a power of two rounds nothing, and keeps the sum from overflowing.
	const shrink = 0x1p-32
	first, mean := s.At(0), make([]float64, s.Dim)
	for i := range s.Len() {
		for j, v := range s.At(i) {
			mean[j] += float64((v - first[j]) * shrink)
		}
	}
	for j, sum := range mean {
		mean[j] = first[j] + sum/float64(s.Len())/shrink
	}
	return mean
}

func (c Scaler) scale(column int, v float64) float64 {
	if c.Spread[column] == 0 {
		return 0
	}
	return (v - c.Offset[column]) / c.Spread[column]
}

// Apply returns a scaled copy of s, which has the columns that c was fitted to.
func (c Scaler) Apply(s Set) Set { return s.mapped(c.scale) }

// Invert returns a copy of the scaled set s in the original units.
func (c Scaler) Invert(s Set) Set {
	return s.mapped(func(j int, v float64) float64 { return c.Offset[j] + float64(v*c.Spread[j]) })
}

func (s Set) mapped(f func(column int, v float64) float64) Set {
	out := s.Clone()
	for i := range out.Len() {
		row := out.At(i)
		for j, v := range row {
			row[j] = f(j, v)
		}
	}
	return out
}
