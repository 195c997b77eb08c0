// Package tictactoe is noughts and crosses. Max plays X. Cells count from 0 at the top left, row by row, and are the moves' codes.
package tictactoe

import (
	"slices"

	"aiviz/algo/game"
)

const (
	Side  = 3
	Cells = Side * Side
	full  = 1<<Cells - 1
)

var lines = [][]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}

func mask(cells []int) (bits uint64) {
	for _, cell := range cells {
		bits |= 1 << cell
	}
	return bits
}

// filled counts the lines that lie wholly within each set of cells.
var filled = func() (counts [full + 1]int8) {
	for cells := range counts {
		for _, line := range lines {
			if mask(line)&^uint64(cells) == 0 {
				counts[cells]++
			}
		}
	}
	return counts
}()

type Game struct{}

// At says whose mark is in a cell.
func At(p game.Position, cell int) (owner game.Player, marked bool) { return p.Owner(1 << cell) }

// WinningLine lists the cells of three in a row, or is nil.
func WinningLine(p game.Position) []int {
	for _, line := range lines {
		if m := mask(line); p.A&m == m || p.B&m == m {
			return slices.Clone(line)
		}
	}
	return nil
}

func (Game) Start() game.Position { return game.Position{} }

func (Game) Outcome(p game.Position) game.Outcome {
	switch {
	case filled[p.A&full] > 0:
		return game.MaxWins
	case filled[p.B&full] > 0:
		return game.MinWins
	case p.A|p.B == full:
		return game.Draw
	}
	return game.InPlay
}

func (Game) Moves(from game.Position, moves []game.Move) []game.Move {
	for cell := range Cells {
		if _, marked := At(from, cell); !marked {
			moves = append(moves, game.Move{To: from.Mark(1 << cell), Code: cell})
		}
	}
	return moves
}

// Evaluate is the number of lines still open to X, which hold no O, less the number open to O.
func (Game) Evaluate(p game.Position) float64 { return float64(filled[full&^p.B] - filled[full&^p.A]) }

// Explain has one term: the open lines.
func (Game) Explain(p game.Position) []game.Term {
	open := game.Term{Weight: 1}
	for _, line := range lines {
		if p.B&mask(line) == 0 {
			open.Max = append(open.Max, slices.Clone(line))
		}
		if p.A&mask(line) == 0 {
			open.Min = append(open.Min, slices.Clone(line))
		}
	}
	return []game.Term{open}
}

func (Game) Win() float64 { return 100 }
