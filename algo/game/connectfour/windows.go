package connectfour

import "aiviz/algo/game"

// windows yields the 69 lines of four cells.
func windows(yield func([]int) bool) {
	for first := range Cells {
		for _, d := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
			if c, r := first%Columns+3*d[0], first/Columns+3*d[1]; c >= Columns || r < 0 || r >= Rows {
				continue
			}
			if step := d[1]*Columns + d[0]; !yield([]int{first, first + step, first + 2*step, first + 3*step}) {
				return
			}
		}
	}
}

func discsIn(p game.Position, window []int) (discs [2]int) {
	for _, cell := range window {
		if owner, marked := At(p, cell); marked {
			discs[owner]++
		}
	}
	return discs
}

// WinningLine lists the cells of four in a row, or is nil.
func WinningLine(p game.Position) []int {
	for window := range windows {
		if discs := discsIn(p, window); max(discs[game.Max], discs[game.Min]) == len(window) {
			return window
		}
	}
	return nil
}

// Explain has three terms: the windows with one, two and three discs.
func (Game) Explain(p game.Position) []game.Term {
	terms := []game.Term{{Marks: 1, Weight: WeightOne}, {Marks: 2, Weight: WeightTwo}, {Marks: 3, Weight: WeightThree}}
	for window := range windows {
		discs := discsIn(p, window)
		for i := range terms {
			switch t := &terms[i]; discs {
			case [2]int{game.Max: t.Marks}:
				t.Max = append(t.Max, window)
			case [2]int{game.Min: t.Marks}:
				t.Min = append(t.Min, window)
			}
		}
	}
	return terms
}
