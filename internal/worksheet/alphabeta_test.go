package worksheet

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"aiviz/internal/lesson"
)

func TestAlphaBetaCanBeReworked(t *testing.T) { reread(t, lesson.Lesson{Tab: "games"}) }

func (s student) alphaBeta() [][][]string {
	names, lists := s.givens[0].header[1:], s.givens[0].rows[0][1:]
	rows := each(names, func(name string) []string { return row(name, slices.Repeat([]string{"–"}, 6)) })
	infinite := strings.NewReplacer("Inf", "∞")
	leaves, move := 0, ""
	var search func(name string, maximising bool, alpha, beta float64) float64
	search = func(name string, maximising bool, alpha, beta float64) (v float64) {
		node := slices.Index(names, name)
		if node < 0 {
			leaves++
			return numbers(name)[0]
		}
		children, first, cut, best := strings.Split(lists[node], ", "), []float64{alpha, beta}, "–", ""
		for i, child := range children {
			if alpha >= beta {
				cut = strings.Join(children[i:], ", ")
				break
			}
			if x := search(child, !maximising, alpha, beta); i == 0 || maximising && x > v || !maximising && x < v {
				v, best = x, child
			} else if x == v {
				s.Errorf("a tie at %s", name)
			}
			if maximising {
				alpha = max(alpha, v)
			} else {
				beta = min(beta, v)
			}
		}
		rows[node], move = append(each(line(name, append(first, alpha, beta, v)...), infinite.Replace), cut), best
		return v
	}
	if !s.told("from left to right") || !s.told("Once α ≥ β") || !s.told("returns its v") {
		s.Fatalf("the task has other rules:\n%s", s.text)
	}
	value := search(s.read("MAX moves at ", ","), true, math.Inf(-1), math.Inf(1))
	return [][][]string{rows, {{written(value), move, strconv.Itoa(leaves)}}}
}

func TestElizaMakesNoWorksheet(t *testing.T) {
	changes, err := lesson.ParseAssignments([]string{"game=eliza"})
	if err == nil {
		_, err = variants(t.Context(), lesson.Lesson{Tab: "games", Settings: changes}, 1)
	}
	if err == nil || !strings.Contains(err.Error(), "no game tree") || !strings.Contains(err.Error(), "minimax-tree") {
		t.Errorf("got %v", err)
	}
}
