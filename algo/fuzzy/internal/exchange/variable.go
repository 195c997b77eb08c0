package exchange

import (
	"fmt"
	"math"

	"aiviz/algo/fuzzy"
)

// Variable is an input or output as a file declares it.
type Variable struct {
	fuzzy.Output
	IsOutput  bool
	HasRange  bool
	Line      int
	TermLines []int
}

func (v *Variable) AddTerm(line int, t fuzzy.Term) {
	v.Terms, v.TermLines = append(v.Terms, t), append(v.TermLines, line)
}

// ReadRange takes two bounds. A range that is unbounded counts as missing.
func (v *Variable) ReadRange(words []string, parse func(string) (float64, error)) error {
	bounds, err := Numbers(words, parse)
	switch {
	case err != nil:
		return err
	case len(bounds) != 2:
		return fmt.Errorf("a range has 2 numbers, not %d", len(bounds))
	case bounds[0] >= bounds[1]:
		return fmt.Errorf("the range from %v to %v is empty", bounds[0], bounds[1])
	}
	v.Min, v.Max = bounds[0], bounds[1]
	v.HasRange = !math.IsInf(v.Min, 0) && !math.IsInf(v.Max, 0)
	return nil
}

// ReadDefault takes a default, of which nan means none.
func (v *Variable) ReadDefault(text string) error {
	value, err := Number(text)
	if v.HasDefault = !math.IsNaN(value); v.HasDefault {
		v.Default = value
	}
	return err
}
