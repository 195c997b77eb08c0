package worksheet

import (
	"strconv"
	"strings"
	"testing"

	"aiviz/internal/lesson"
)

func TestAHopfieldUpdateCanBeReworked(t *testing.T) {
	reread(t, lesson.Lesson{Tab: "networks"}.With("model", "hopfield"))
}

// hopfield works out both energies in full, and not one from the other.
func (s student) hopfield() [][][]string {
	given := each(s.givens[0].rows, func(cells []string) []float64 { return numbers(strings.Join(cells[1:], " ")) })
	patterns, state := given[:len(given)-1], given[len(given)-1]
	var w [][]float64
	var matrix [][]string
	for i := range state {
		w = append(w, make([]float64, len(state)))
		for j := range state {
			for _, x := range patterns {
				if i != j {
					w[i][j] += x[i] * x[j]
				}
			}
		}
		matrix = append(matrix, line(strconv.Itoa(i+1), w[i]...))
	}
	energy := func() (e float64) {
		for j := range state {
			for i := range j {
				e -= w[i][j] * state[i] * state[j]
			}
		}
		return e
	}
	name := s.read("update unit ", " alone")
	unit, before, field := int(numbers(name)[0])-1, energy(), 0.0
	for j := range state {
		field += w[unit][j] * state[j]
	}
	if field > 0 {
		state[unit] = 1
	} else if field < 0 {
		state[unit] = -1
	}
	return [][][]string{matrix, {line(name, before, field, state[unit], energy())}}
}
