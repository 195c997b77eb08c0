package points

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

var (
	// ErrEmpty reports a set without vectors.
	ErrEmpty = errors.New("there are no points")
	// ErrOverflow reports values whose squared distances do not fit in a float64.
	ErrOverflow = errors.New("the values are so far apart that their squared distances overflow; scale the data")
)

// Box is the least and greatest value along each axis.
type Box struct{ Min, Max []float64 }

// Bounds returns the smallest box that holds the set. It is an error for the
// set to be empty or ragged, or to hold a value that is not finite.
func (s Set) Bounds() (Box, error) {
	if s.Dim <= 0 || len(s.Values) == 0 {
		return Box{}, ErrEmpty
	}
	if len(s.Values)%s.Dim != 0 {
		return Box{}, fmt.Errorf("%d values do not make rows of %d", len(s.Values), s.Dim)
	}
	low, high := slices.Clone(s.At(0)), slices.Clone(s.At(0))
	for i := range s.Len() {
		for j, v := range s.At(i) {
			if v > low[j] && v < high[j] {
				continue
			}
			if !Finite(v) {
				return Box{}, fmt.Errorf("row %d, column %d: %v is not a finite number", i+1, j+1, v)
			}
			low[j], high[j] = min(low[j], v), max(high[j], v)
		}
	}
	return Box{low, high}, nil
}

// Finite reports whether v is neither NaN nor infinite.
func Finite(v float64) bool { return math.Abs(v) <= math.MaxFloat64 }

// Measurable is Bounds for a set whose squared distances will be summed. It
// returns ErrOverflow if that sum could overflow.
func (s Set) Measurable() (Box, error) {
	box, err := s.Bounds()
	if err != nil {
		return Box{}, err
	}
	return box, box.checkSum(s.Len())
}

func (b Box) checkSum(terms int) error {
	const roomForRounding = 2
	if !Finite(roomForRounding * float64(terms) * SquaredDistance(b.Min, b.Max)) {
		return ErrOverflow
	}
	return nil
}

// CheckAgainst reports why the squared distances from s to prototypes, such as
// centres or weights, cannot be summed. The message calls the prototypes name.
func (s Set) CheckAgainst(prototypes Set, name string) error {
	box, err := s.Measurable()
	if err != nil {
		return err
	}
	other, err := prototypes.Bounds()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if prototypes.Dim != s.Dim {
		return fmt.Errorf("the %s have %d columns, but the data has %d", name, prototypes.Dim, s.Dim)
	}
	for j := range s.Dim {
		box.Min[j], box.Max[j] = min(box.Min[j], other.Min[j]), max(box.Max[j], other.Max[j])
	}
	if err := box.checkSum(s.Len()); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
