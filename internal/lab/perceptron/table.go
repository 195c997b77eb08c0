package perceptron

import (
	"cmp"
	"slices"

	"aiviz/internal/lab"
)

// narrow is the model with only as much in its step table as fits a width, in ems. The weights matter most.
type narrow struct {
	*model
	width float64
}

const (
	// Below this width the columns are headed by the working's symbols.
	terseWidth = 48
	// Below this one, a rule with long numbers leaves its sum and output to the working.
	crampedWidth = 41
)

func (n narrow) inputs() int { return min(n.Dim(), mostDrawnInputs) }

func (n narrow) Outline() lab.Outline {
	columns, symbols := n.columns(mostDrawnInputs), map[string]string{"target": "t", "sum": "v", "output": "y", "error": "e"}
	for i := 1 + n.inputs(); n.width < terseWidth && i < len(columns); i++ {
		columns[i] = cmp.Or(symbols[columns[i]], columns[i])
	}
	var watched []string
	for j := 0; n.perClass && j <= n.inputs(); j++ {
		watched = append(watched, weightName(j)+" "+n.Data.Classes[n.watched])
	}
	return lab.Outline{Columns: narrowed(n, columns, watched)}
}

func (n narrow) Row(s *state) []lab.Cell {
	return narrowed(n, n.row(s, mostDrawnInputs), lab.Nums(withBias(s.Runs[n.watchedUnit()].Unit)[:n.inputs()+1]...))
}

// narrowed cuts down a row or the header. Of one unit per class, only the watched one's weights are shown.
func narrowed[T string | lab.Cell](n narrow, whole, watched []T) []T {
	switch {
	case n.perClass:
		return append(whole[:len(whole)-len(n.Data.Classes)], watched...)
	case n.supervised() && n.config.Graded() && n.width < crampedWidth:
		sum := 2 + n.inputs()
		return slices.Delete(whole, sum, sum+2)
	}
	return whole
}
